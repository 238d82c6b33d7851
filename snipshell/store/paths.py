"""Where snip's files live."""

from __future__ import annotations

import os
import stat

from snipshell.store.files import short_hash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PACKAGE = os.path.dirname(os.path.dirname(__file__))
INSTALLED = os.path.exists(f"{PACKAGE}/filters")  # In a checkout, the data lies beside the package.
BUILTIN_FILTERS = f"{PACKAGE if INSTALLED else os.path.dirname(PACKAGE)}/filters"
SHELLRC = f"{PACKAGE if INSTALLED else os.path.dirname(PACKAGE)}/shellrc"


def home() -> str:
    return (os.environ.get("HOME") or os.path.expanduser("~")).rstrip("/")


def abbreviate(path: str) -> str:
    return "~" + path.removeprefix(home()) if os.environ.get("HOME") and path.startswith(home() + "/") else path


def config_directory() -> str:
    return f"{home()}/.config/snip"


def config_file() -> str:
    return os.environ.get("SNIP_CONFIG") or f"{config_directory()}/config.toml"


def trust_file() -> str:
    return f"{config_directory()}/trusted.json"


def cache_directory() -> str:
    return (os.environ.get("XDG_CACHE_HOME") or f"{home()}/.cache") + "/snip"


def data_directory() -> str:
    """XDG is respected unless a ledger is already where the Go snip keeps it."""
    usual = f"{home()}/.local/share/snip"
    if os.environ.get("XDG_DATA_HOME") and not os.path.exists(f"{usual}/tracking.db"):
        return os.environ["XDG_DATA_HOME"] + "/snip"
    return usual


def find_upwards(start: str, name: str) -> str:
    """The nearest directory at or above `start` that holds `name`; empty if there is none."""
    while start.startswith("/"):
        if os.path.exists(f"{start}/{name}"):
            return start
        if start == "/":
            break
        start = os.path.dirname(start)
    return ""


def fallback_roots() -> list[str]:
    """Where a sandbox that refuses the home directory may still let us write. Each home has its own."""
    return [f"{root}-{short_hash(home())[-6:]}" for root in shared_fallback_roots()]


def shared_fallback_roots() -> list[str]:
    """Earlier releases wrote here for all of a user's homes. What they left is still read."""
    temporary = (os.environ.get("TMPDIR") or "/tmp").rstrip("/")
    bases = dict.fromkeys([temporary, "/tmp"] + ["/dev/shm"] * _shared_memory_lasts())
    return [f"{base}/snip-{os.getuid()}" for base in bases]


def _shared_memory_lasts() -> bool:
    """bubblewrap gives each command a new /dev, in which `shm` is a plain folder and not a mount of its own."""
    try:
        return os.stat("/dev/shm").st_dev != os.stat("/dev").st_dev
    except OSError:
        return False


def is_private(directory: str) -> bool:
    """A real directory that only we can enter, so that nobody else can have planted files in it."""
    try:
        status = os.lstat(directory)
    except OSError:
        return False
    return status.st_uid == os.getuid() and stat.S_ISDIR(status.st_mode) and not status.st_mode & 0o077


def writable_directories(preferred: str, name: str) -> Iterator[str]:
    """`preferred`, then the folder `name` in each fallback root, each created as it is asked for."""
    for root in ["", *fallback_roots()]:
        directory = f"{root}/{name}" if root else preferred
        try:
            if root:
                os.makedirs(root, 0o700, exist_ok=True)
                if not is_private(root):
                    continue
            os.makedirs(os.path.dirname(directory), 0o700, exist_ok=True)  # The mode holds only for the last part.
            os.makedirs(directory, 0o700, exist_ok=True)
        except OSError:
            continue
        if os.access(directory, os.W_OK):
            yield directory
