"""Runs a line or a command under a reader of its own."""
