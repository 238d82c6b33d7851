"""`snip shell`: the lines typed there, and the programs started from it."""
