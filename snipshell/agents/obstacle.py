"""What `snip init` and `snip doctor` say of a setting that keeps snip from working."""

from __future__ import annotations

from typing import NamedTuple


class Obstacle(NamedTuple):
    cause: str
    remedy: str
