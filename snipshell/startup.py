"""What `boot.py` runs, once per command: it spares what a usual start of Python costs."""

from __future__ import annotations

import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec


class LateSite:
    """Sets up site-packages, which takes 6 ms, only when an import has failed without it."""

    @classmethod
    def find_spec(cls, name: str, path: object, target: object = None) -> ModuleSpec | None:
        sys.meta_path.remove(cls)
        import site
        from importlib.machinery import PathFinder

        environment = os.path.dirname(os.path.dirname(sys.executable))
        if os.path.exists(f"{environment}/pyvenv.cfg"):  # Started through a link, Python has not seen it.
            sys.prefix = sys.exec_prefix = environment
        site.main()
        return None if path else PathFinder.find_spec(name)


def main() -> None:
    gc.set_threshold(50_000)  # Start-up makes no garbage, so collecting during it only costs time.
    if os.path.basename(sys.executable) == "snip":  # See doors/own_name.py.
        sys.executable = os.readlink(sys.executable)
    if sys.flags.no_site:
        sys.meta_path.append(LateSite)
    if sys.argv[1:2] == ["--copy"]:
        from snipshell.doors.running.copier import copy

        copy(sys.argv[2])
    from snipshell import entry

    entry.main()
