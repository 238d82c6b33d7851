"""What a command writes to in place of the harness's descriptor: a pipe for a pipe, a file for a file.

Programs go by the kind. Node, for one, drops what a pipe has not taken when it exits, and loses nothing on a file.
"""

from __future__ import annotations

import fcntl
import os
import stat

from snipshell.doors.process import PIPE_SIZE, resize_pipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.doors.running.scratch import Scratch
    from snipshell.doors.running.stand_in_terminal import StandInTerminal

READ_SIZE = 1 << 16
MAX_FILE_BYTES = 2 << 30  # A harness stops a runaway command by the size of its own file, which we keep small.
FILE_POLL_SECONDS = 0.02
MODE_POLL_SECONDS = 0.05  # A change of a terminal's modes wakes nobody.

_WITNESS_BYTES = 64


class StandIn:
    """The command writes to `sink`, or opens `path`, for each of `descriptors`. The reader reads `source`."""

    poll_seconds: float | None = None  # How often to look, where `select` does not tell all.
    selectable = True
    terminal: StandInTerminal | None = None

    def __init__(self, descriptors: list[int], source: int, sink: int, path: str = "") -> None:
        self.descriptors, self.source, self.sink, self.path = descriptors, source, sink, path
        os.set_blocking(source, False)

    def read(self) -> bytes:
        """Empty if nothing is there now. Once no more can come, `source` is -1."""
        if self.source < 0:
            return b""
        try:
            data = os.read(self.source, READ_SIZE)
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

    def rewind(self) -> bool:
        """Whether it can be read again from its start, as it then is."""
        return False

    def stop_writing(self) -> None:
        """In the keeper, which must not count as a writer that the line has left behind."""
        if self.sink >= 0:
            os.close(self.sink)
        self.sink = -1

    def close_sink(self) -> None:
        """Once the command has it."""
        StandIn.stop_writing(self)
        if self.path and not self.terminal:  # With no name, it is gone however we end.
            try:
                os.unlink(self.path)
            except OSError:
                pass

    def close(self) -> None:
        if self.source >= 0:
            os.close(self.source)
        self.source = -1


class _File(StandIn):
    poll_seconds = FILE_POLL_SECONDS
    selectable = False

    def __init__(self, descriptors: list[int], path: str) -> None:
        sink = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_EXCL, 0o600)
        super().__init__(descriptors, os.open(path, os.O_RDONLY), sink, path)
        self._witness = b""
        self._emptier = os.open(path, os.O_WRONLY)

    def read(self) -> bytes:
        """`> /dev/stderr` empties a file, so the last bytes read are checked to be still there."""
        if self.source < 0:
            return b""
        offset = os.lseek(self.source, 0, os.SEEK_CUR)
        if (size := self.waiting()) > MAX_FILE_BYTES and self._emptier >= 0:
            os.ftruncate(self._emptier, 0)
            self.rewind()
            return f"\n[snip: about {size - offset} bytes came too fast to be read, and are lost]\n".encode()
        data = os.read(self.source, READ_SIZE)
        if os.pread(self.source, len(self._witness), offset - len(self._witness)) != self._witness:
            self.rewind()
            data = os.read(self.source, READ_SIZE)
        self._witness = (self._witness + data[-_WITNESS_BYTES:])[-_WITNESS_BYTES:]
        return data

    def waiting(self) -> int:
        return os.fstat(self.source).st_size if self.source >= 0 else 0

    def rewind(self) -> bool:
        self._witness = b""
        return self.source >= 0 and os.lseek(self.source, 0, os.SEEK_SET) == 0

    def stop_writing(self) -> None:
        super().stop_writing()
        if self._emptier >= 0:
            os.close(self._emptier)
        self._emptier = -1

    def has_writers(self) -> bool | None:
        """Linux grants a read lease only on a file that nobody has open for writing."""
        self.stop_writing()
        try:
            fcntl.fcntl(self.source, fcntl.F_SETLEASE, fcntl.F_RDLCK)
        except BlockingIOError:
            return True
        except (OSError, ValueError, AttributeError):
            return None
        return False


def reaches_the_agent(descriptor: int) -> bool:
    """Harnesses read stderr on stdout's descriptor, or on a pipe or socket of its own."""
    try:
        out, other = os.fstat(1), os.fstat(descriptor)
    except OSError:
        return False
    kinds = {stat.S_IFMT(out.st_mode), stat.S_IFMT(other.st_mode)}
    return os.path.samestat(out, other) or kinds in ({stat.S_IFIFO}, {stat.S_IFSOCK})


def stand_ins_for_both(scratch: Scratch, named: bool = False) -> list[StandIn]:
    """For stdout and stderr, which stay apart if they were."""
    groups = [[1]]
    if reaches_the_agent(2):
        groups = [[1, 2]] if os.path.sameopenfile(1, 2) else [[1], [2]]
    return [stand_in_for(descriptors, scratch, named) for descriptors in groups]


def stand_in_for(descriptors: list[int], scratch: Scratch, named: bool = False) -> StandIn:
    """With `named`, it has a path, so that a shell that is running already can open it. Raises OSError."""
    real = descriptors[0]
    if stat.S_ISREG(os.fstat(real).st_mode):
        return _File(descriptors, f"{scratch.for_output()}/{real}")
    if os.isatty(real):
        from snipshell.doors.running.stand_in_terminal import StandInTerminal

        terminal = StandInTerminal(real)
        stand_in = StandIn(descriptors, *terminal.ends, os.ttyname(terminal.ends[1]))
        stand_in.terminal, stand_in.poll_seconds = terminal, MODE_POLL_SECONDS
        return stand_in
    path = f"{scratch.for_output()}/{real}" if named else ""
    if path:
        os.mkfifo(path, 0o600)
        source, sink = os.open(path, os.O_RDONLY | os.O_NONBLOCK), os.open(path, os.O_WRONLY)
    else:
        source, sink = os.pipe()
    resize_pipe(sink)  # To at least what a harness's socket would have taken.
    return StandIn(descriptors, source, sink, path)
