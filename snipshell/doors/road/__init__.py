"""The one road that output takes: its record, the final text, and what is shown meanwhile."""
