"""Sends a line's output down the road without a door, with the clock in the test's hands."""

import re
from contextlib import closing
from pathlib import Path

from snipshell.agents.running import Agent
from snipshell.doors.planning.job import Job
from snipshell.doors.planning.plan import LinePlan
from snipshell.doors.road.trip import Trip
from snipshell.fitting.limit import Limit
from snipshell.store import ledger
from snipshell.store.setup import Setup

LIMIT = 3000
CAUSE = b"error: the index is locked\n"
STEPS = b"".join(b"copied part %d of the archive\n" % number for number in range(600))
LONG = STEPS + CAUSE + STEPS
CHATTER = b"chatter that nobody needs\n" * 40


class Reading:
    """Plays both the reader and the harness. With `draft`, the harness is one that reads a file at the end."""

    def __init__(self, text, draft=False, columns=0, limit=None, agent=""):
        self.replaceable, self.data, self.streams, self.taken_back, self.now = draft, b"", set(), 0, 10.0
        self.line = LinePlan(text, Setup())
        job = Job(self.line.setup, self.line.scope, Agent(agent), "agent")
        job.line, job.limit = self.line, job.limit if agent else limit or Limit(LIMIT)
        self.trip = Trip(job, self, columns)

    def write(self, stream, data):
        self.data += data
        self.streams.add(stream)

    def take_back(self):
        self.data, self.taken_back = b"", self.taken_back + 1

    def begin(self, index=0):
        self.trip.begin(self.line.plan(self.line.verdicts[index]), self.now)
        return self

    def feed(self, data, stream=1):
        self.trip.feed(data, self.now, stream)
        return self

    def wait(self, seconds):
        """Returns what is shown meanwhile."""
        before, self.now = len(self.data), self.now + seconds
        while (deadline := self.trip.pacer.deadline) is not None and deadline <= self.now:
            self.trip.pacer.tick(deadline)
        return self.data[before:]

    def finish(self, status=1):
        self.trip.finish(status, self.now)
        self.trip.close()
        return self.data


def saved(text):
    [path] = re.findall(rb"\[full output: (.+)\]\n\Z", text)
    return Path(path.decode()).expanduser()


def unnumbered(text):
    return re.sub(rb"/s\d+\.log", b"/s.log", text)


def rows(columns):
    with closing(ledger.open_ledger(Setup().ledger_path)) as database:
        return database.execute(f"SELECT {columns} FROM commands").fetchall()


def configure(home, text):
    (home / ".config/snip").mkdir(parents=True, exist_ok=True)
    (home / ".config/snip/config.toml").write_text(text)
