"""From a line to its plan, and to the functions that a shell needs for it."""
