"""What a command writes to in place of the harness's descriptor: a pipe for a pipe, a file for a file.

Programs go by the kind. Node, for one, drops what a pipe has not taken when it exits, and loses nothing on a file.
"""

from __future__ import annotations

import fcntl
import posix

from snipshell.store import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.doors.running.stand_in_terminal import StandInTerminal

READ_SIZE = 1 << 16
PIPE_SIZE = 1 << 20
MAX_FILE_BYTES = 2 << 30  # A harness stops a runaway command by the size of its own file, which we keep small.
FILE_POLL_SECONDS = 0.02
MODE_POLL_SECONDS = 0.05  # A change of a terminal's modes wakes nobody.

_KIND = 0o170000
_FILE, _PIPE, _SOCKET = 0o100000, 0o010000, 0o140000
_WITNESS_BYTES = 64


class StandIn:
    """The command writes to `sink`, or opens `path`, for each of `descriptors`. The reader reads `source`."""

    poll_seconds: float | None = None  # How often to look, where `select` does not tell all.
    selectable = True
    terminal: StandInTerminal | None = None

    def __init__(self, descriptors: list[int], source: int, sink: int, path: str = "") -> None:
        self.descriptors, self.source, self.sink, self.path = descriptors, source, sink, path
        posix.set_blocking(source, False)

    def read(self) -> bytes:
        """Empty if nothing is there now. Once no more can come, `source` is -1."""
        if self.source < 0:
            return b""
        try:
            data = posix.read(self.source, READ_SIZE)
        except BlockingIOError:
            return b""
        except OSError:  # A pty ends with EIO.
            data = b""
        if not data:
            self.close()
        return data

    def waiting(self) -> int:
        """The most that can have been written and not yet read."""
        return 2 * PIPE_SIZE

    def has_writers(self) -> bool | None:
        """None where the system does not tell."""
        return self.source >= 0

    def columns(self) -> int:
        return self.terminal.columns() if self.terminal else 0

    def close_sink(self) -> None:
        """Once the command has it."""
        if self.sink >= 0:
            posix.close(self.sink)
        self.sink = -1
        if self.path and not self.terminal:  # With no name, it is gone however we end.
            try:
                posix.unlink(self.path)
            except OSError:
                pass

    def close(self) -> None:
        if self.source >= 0:
            posix.close(self.source)
        self.source = -1


class _File(StandIn):
    poll_seconds = FILE_POLL_SECONDS
    selectable = False

    def __init__(self, descriptors: list[int], path: str) -> None:
        sink = posix.open(path, posix.O_WRONLY | posix.O_APPEND | posix.O_CREAT | posix.O_EXCL, 0o600)
        super().__init__(descriptors, posix.open(path, posix.O_RDONLY), sink, path)
        self._witness = b""
        self._emptier = posix.open(path, posix.O_WRONLY)

    def read(self) -> bytes:
        """`> /dev/stderr` empties a file, so the last bytes read are checked to be still there."""
        if self.source < 0:
            return b""
        offset = posix.lseek(self.source, 0, 1)
        if (size := self.waiting()) > MAX_FILE_BYTES and self._emptier >= 0:
            posix.ftruncate(self._emptier, 0)
            posix.lseek(self.source, 0, 0)
            self._witness = b""
            return f"\n[snip: about {size - offset} bytes came too fast to be read, and are lost]\n".encode()
        data = posix.read(self.source, READ_SIZE)
        if posix.pread(self.source, len(self._witness), offset - len(self._witness)) != self._witness:
            posix.lseek(self.source, 0, 0)
            self._witness, data = b"", posix.read(self.source, READ_SIZE)
        self._witness = (self._witness + data[-_WITNESS_BYTES:])[-_WITNESS_BYTES:]
        return data

    def waiting(self) -> int:
        return posix.fstat(self.source).st_size if self.source >= 0 else 0

    def has_writers(self) -> bool | None:
        """Linux grants a read lease only on a file that nobody has open for writing."""
        if self._emptier >= 0:
            posix.close(self._emptier)
        self._emptier = -1
        try:
            fcntl.fcntl(self.source, fcntl.F_SETLEASE, fcntl.F_RDLCK)
        except BlockingIOError:
            return True
        except (OSError, ValueError, AttributeError):
            return None
        return False


class Scratch:
    """A private folder for one line's FIFOs and files, made when it is first needed."""

    def __init__(self) -> None:
        self._folder = ""

    def folder(self) -> str:
        for base in () if self._folder else (files.getenv("TMPDIR", "/tmp"), "/tmp", "/dev/shm"):
            try:
                folder = f"{base}/.snip-line-{posix.urandom(6).hex()}"  # Out of the reach of `rm -rf /tmp/*`.
                if base.startswith("/"):
                    posix.mkdir(folder, 0o700)
                    self._folder = folder
                    break
            except OSError:
                continue
        if not self._folder:
            raise PermissionError("no temporary folder can be written")
        return self._folder

    def remove(self) -> None:
        try:
            for name in posix.listdir(self._folder) if self._folder else ():
                posix.unlink(f"{self._folder}/{name}")
            posix.rmdir(self._folder)
        except OSError:
            pass  # There is none, or the line has cleared the temporary folder.


def reaches_the_agent(descriptor: int) -> bool:
    """Harnesses read stderr on stdout's descriptor, or on a pipe or socket of its own."""
    try:
        out, other = posix.fstat(1), posix.fstat(descriptor)
    except OSError:
        return False
    kinds = {out.st_mode & _KIND, other.st_mode & _KIND}
    return (out.st_dev, out.st_ino) == (other.st_dev, other.st_ino) or kinds in ({_PIPE}, {_SOCKET})


def stand_ins_for_both(scratch: Scratch, named: bool = False) -> list[StandIn]:
    """For stdout and stderr, which stay apart if they were."""
    if not reaches_the_agent(2):
        groups = [[1]]
    else:
        groups = [[1, 2]] if posix.fstat(1)[1:3] == posix.fstat(2)[1:3] else [[1], [2]]
    return [stand_in_for(descriptors, scratch, named) for descriptors in groups]


def stand_in_for(descriptors: list[int], scratch: Scratch, named: bool = False) -> StandIn:
    """With `named`, it has a path, so that a shell that is running already can open it. Raises OSError."""
    real = descriptors[0]
    if posix.fstat(real).st_mode & _KIND == _FILE:
        return _File(descriptors, f"{scratch.folder()}/{real}")
    if posix.isatty(real):
        from snipshell.doors.running.stand_in_terminal import StandInTerminal

        terminal = StandInTerminal(real)
        stand_in = StandIn(descriptors, *terminal.ends, posix.ttyname(terminal.ends[1]))
        stand_in.terminal, stand_in.poll_seconds = terminal, MODE_POLL_SECONDS
        return stand_in
    path = f"{scratch.folder()}/{real}" if named else ""
    if path:
        posix.mkfifo(path, 0o600)
        source, sink = posix.open(path, posix.O_RDONLY | posix.O_NONBLOCK), posix.open(path, posix.O_WRONLY)
    else:
        source, sink = posix.pipe()
    try:
        fcntl.fcntl(sink, fcntl.F_SETPIPE_SZ, PIPE_SIZE)  # At least what a harness's socket would have taken.
    except (OSError, AttributeError):
        pass
    return StandIn(descriptors, source, sink, path)
