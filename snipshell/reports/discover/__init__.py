"""`snip discover`: what snip would have done for the work in agents' histories."""
