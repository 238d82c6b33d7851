"""Starts a command as the shell would have, and ends this process as that command ended."""

from __future__ import annotations

import errno
import fcntl
import os
import signal
from select import select

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

# Python ignores these, and children would inherit that: `yes | head` then prints an error.
RESET_SIGNALS = (signal.SIGPIPE, signal.SIGXFSZ)
PIPE_SIZE = 1 << 20
_PRIVATE = "__snip_"


def restore_environment() -> dict[str, str]:
    """Undo what our launchers and Python did to the environment; return the launchers' `__snip_` variables."""
    names = [name for name in os.environ if name.startswith(_PRIVATE)]
    private = {name.removeprefix(_PRIVATE): os.environ.pop(name) for name in names}
    if "ctype" in private and os.getenv("LC_CTYPE", "").endswith("UTF-8"):  # Python sets it in the C locale.
        del os.environ["LC_CTYPE"]
        os.environ.update({"LC_CTYPE": private["ctype"]} if private["ctype"] else {})
    os.environ.update(entry.partition("=")[::2] for entry in private.get("dropped", "").split("\x1e")[:-1])
    return private


def say(message: str) -> None:
    try:
        write(2, os.fsencode(message))
    except (OSError, UnicodeError):
        pass  # stderr is closed.


def write(descriptor: int, data: bytes) -> None:
    """All of it, even where a program that shares the descriptor has made it non-blocking."""
    view = memoryview(data)
    while view:
        try:
            view = view[os.write(descriptor, view) :]
        except BlockingIOError:
            select([], [descriptor], [])


def resize_pipe(descriptor: int, size: int = PIPE_SIZE) -> None:
    """Where the system allows it."""
    try:
        fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, size)
    except (OSError, AttributeError):
        pass


def replace_with(argv: list[str], program: str = "") -> NoReturn:
    """Become the command. `program` is the file to run, where that is not what `argv` begins with."""
    for number in RESET_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvpe(program or argv[0], argv, _environment(program or argv[0], {}))
    except OSError as error:
        if error.errno == errno.ENOEXEC:
            replace_with(_through_a_shell(argv))
        missing = error.errno == errno.ENOENT
        say(f"snip: {argv[0]}: {'command not found' if missing and '/' not in argv[0] else error.strerror}\n")
        os._exit(127 if missing else 126)


def spawn(argv: list[str], extra_environment: dict[str, str], descriptors: dict[int, int], program: str = "") -> int:
    """Start the command with each of `descriptors` replaced by its value. Raises OSError if it did not start."""
    actions = [(os.POSIX_SPAWN_DUP2, source, target) for target, source in descriptors.items()]
    environment = _environment(program or argv[0], extra_environment)
    try:
        return os.posix_spawnp(program or argv[0], argv, environment, file_actions=actions, setsigdef=RESET_SIGNALS)
    except OSError as error:
        if error.errno != errno.ENOEXEC:
            raise
        return spawn(_through_a_shell(argv), extra_environment, descriptors)


def end_as(code: int) -> NoReturn:
    """Exit with the command's status, or die of its signal: after SIGINT, a shell skips the rest of the line."""
    if code < 0:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # Our core would overwrite the command's.
        if -code != signal.SIGKILL:
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    os._exit(code if code >= 0 else 128 - code)


def detach(work: Callable[[], None], keep: int = -1) -> None:
    """In a process that holds none of the agent's descriptors, so that nothing waits for it."""
    try:
        if os.fork():
            return
    except OSError:
        return
    try:
        os.setsid()
        signal.set_wakeup_fd(-1)
        close_standard(0, 1, 2)
        os.closerange(3, keep)
        os.closerange(max(keep + 1, 3), 1024)
        work()
    finally:
        os._exit(0)


def outlive_the_line() -> None:
    """A harness that ends a line may signal every descendant of its shell."""
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGIO):
        signal.signal(number, signal.SIG_IGN)
    close_standard(0)


def exists(pid: int) -> bool:
    """A negative number stands for a process group."""
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True


def close_standard(*descriptors: int) -> None:
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nothing, descriptor)
    if nothing > 2:
        os.close(nothing)


def _through_a_shell(argv: list[str]) -> list[str]:
    """For an executable text file with no #! line."""
    from shutil import which

    return [which("bash") or "/bin/sh", which(argv[0]) or argv[0], *argv[1:]]


def _environment(program: str, extra: dict[str, str]) -> dict[str, str]:
    """A shell sets `_` to the program that it starts, which was ours."""
    return {**os.environ, **extra, **({"_": program} if "_" in os.environ else {})}
