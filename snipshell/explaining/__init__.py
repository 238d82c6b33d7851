"""What a failure looks like, and which lines of a log say why it happened. No I/O.

`explain.explain` is the way in. The guards of a filter import only `errors`, which is quick to load.
"""

Lines = dict[int, str]  # By their number in the saved output, in order, without the line feed.
