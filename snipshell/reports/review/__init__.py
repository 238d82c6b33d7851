"""`snip review`: an output, with what the agent did and did not read of it."""
