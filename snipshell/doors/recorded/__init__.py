"""The output of a line that has already run."""
