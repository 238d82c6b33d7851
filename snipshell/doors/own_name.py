"""Runs Python through a link named `snip`, so that `pkill python` does not end a line, nor `pgrep -f python` find us.

`shellrc/lib/python.sh` and `bin/snip` use the links once they exist. Until then, we make them and start again.
"""

from __future__ import annotations

import os
import sys

from snipshell.store import cache, paths

NAME = "snip"


def is_adopted() -> bool:
    return os.path.basename(sys.orig_argv[0]) == NAME


def adopt() -> None:
    """Returns if we have the name already, or cannot get it."""
    if is_adopted() or not (caches := cache.directory()):
        return
    boot = f"{paths.PACKAGE}/boot.py"
    folder = f"{caches}/bin/{len(boot)}"  # Keeps installs apart by something that a shell can work out for free.
    links = {f"{folder}/boot.py": boot, f"{folder}/{NAME}": sys.executable}
    try:
        if not all(os.path.islink(link) and os.readlink(link) == target for link, target in links.items()):
            _make(folder, links)
        os.execv(f"{folder}/{NAME}", [f"{folder}/{NAME}", "-SI", f"{folder}/boot.py", *sys.argv[1:]])
    except OSError:
        pass


def _make(folder: str, links: dict[str, str]) -> None:
    """A link gets its name only once it has been tried: a copied Python may not find its library through one."""
    from subprocess import DEVNULL, call

    os.makedirs(os.path.dirname(folder), 0o700, exist_ok=True)
    os.makedirs(folder, 0o700, exist_ok=True)
    for link, target in links.items():
        trial = f"{link}.{os.getpid()}"
        os.symlink(target, trial)
        argv = [trial, "-SI", "-c", f"import os, sys; sys.exit(os.__file__ != {os.__file__!r})"]
        if target == sys.executable and call(argv, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL):
            os.unlink(trial)
            raise OSError("Python does not start through a link")
        os.replace(trial, link)
