"""The reader's lifecycle. A keeper starts the reader, tells it when the line has ended, and takes over if it dies.

The reader is a process in a session of its own, so it outlives whatever signal ends the line, and shows what it holds.
It reads the line to its end, shows the final text, writes the ledger, and then stays only for a job left behind.
"""

from __future__ import annotations

import os
import signal

from snipshell.doors import process
from snipshell.doors.running.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from snipshell.doors.running.watched import Watched

RAW_POLL_SECONDS = 0.005
READER_KILLED = b"\n[snip: its reader was killed; some output may be missing or repeated here]\n"

# The keeper sends the line's status, or this when the line is being stopped.
_ATTEND = b"attend"
# The reader reports: nobody reads its output; it could not write; it holds nothing; it stays for a job left behind.
_UNREAD, _UNWRITTEN, _EMPTY, _STAYING = b"u", b"w", b"e", b"s"


def keep(line: Watched, reader: Reader) -> NoReturn:
    """Ends as the line did. It never raises, so that the line can never run twice."""
    heard = b""
    try:
        try:
            heard, lived = _run_reader(line, reader)
        except OSError:  # No process could be started.
            heard, lived = _EMPTY, False
        if not lived:
            _copy_raw(line, reader, complete=_EMPTY in heard)
    finally:
        reader.remove_files()
        process.end_as(line.status or int(_UNWRITTEN in heard))  # The command would have failed to write too.


def _run_reader(line: Watched, reader: Reader) -> tuple[bytes, bool]:
    """What the reader reported, and whether it lived to do its work."""
    (messages, telling), (reports, reporting) = os.pipe(), os.pipe()
    if not (pid := os.fork()):
        try:
            os.close(telling)
            os.close(reports)
            os.setsid()
            process.outlive_the_line()
            _be_the_reader(line, reader, messages, reporting)
            os._exit(0)
        finally:
            os._exit(1)
    os.close(messages)
    os.close(reporting)
    for stand_in in reader.stand_ins:
        stand_in.stop_writing()
    line.before_stopping = lambda: _send(telling, _ATTEND + b"\n")
    heard, told = b"", False
    while _STAYING not in heard:
        if line.wait([reports]):
            if not (report := os.read(reports, 64)):
                return heard, not os.waitpid(pid, 0)[1]
            heard += report
            if _UNREAD in report or _UNWRITTEN in report:  # The command learns of it from its own next write.
                reader.close_stand_ins()
        if line.status is not None and not told:
            told = True
            _send(telling, b"%d\n" % line.status)
    return heard, True


def _be_the_reader(line: Watched, reader: Reader, messages: int, reporting: int) -> None:
    reader.on_write_error = lambda error: _send(reporting, _write_failure(error))
    try:
        reader.start()
        while reader.status is None:
            if not reader.step(messages):
                continue
            last = os.read(messages, 4096).split()[-1:]
            if last == [_ATTEND]:
                reader.attend()
            elif last:
                reader.status = int(last[0])
            else:
                line.abandon()
                reader.status = -signal.SIGKILL
        reader.finish()
    finally:
        if reader.give_up():
            _send(reporting, _EMPTY)
    reader.close()
    if reader.has_writers(line.may_still_write()):
        _send(reporting, _STAYING)
        reader.linger(line.may_still_write)


def _copy_raw(line: Watched, reader: Reader, complete: bool) -> None:
    """With `complete`, all that the reader had read has been shown."""
    outlet, channels = reader.outlet, [each for each in (reader.channel, reader.run_channel) if each]
    if not complete:
        rewound = [stand_in.rewind() for stand_in in reader.stand_ins]
        if all(rewound) and outlet.takes_drafts:
            outlet.take_back()
        else:
            outlet.write(1, READER_KILLED)
    reader.pass_on()
    for channel in channels:
        channel.reply_for_the_dead()
    while True:
        ended, asking = line.status is not None or reader.at_end, [each for each in channels if each.receive()]
        reader.pass_on()
        while reader.run_channel and reader.run_channel.read_copy():
            continue  # The copier must never have to wait.
        for channel in asking:
            channel.take_request()
            channel.reply("")
        if ended:
            return
        line.wait([], RAW_POLL_SECONDS)


def _write_failure(error: OSError) -> bytes:
    if isinstance(error, BrokenPipeError | ConnectionResetError):
        return _UNREAD
    process.say(f"snip: write error: {error.strerror}\n")
    return _UNWRITTEN


def _send(descriptor: int, message: bytes) -> None:
    try:
        os.write(descriptor, message)
    except OSError:
        pass  # The other process is gone.
