"""`snip gain`: what snip explained, saved and cost, from the ledger."""
