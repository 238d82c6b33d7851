"""What a reader is asked to do, as known before the line runs."""

from __future__ import annotations

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.agents.running import Agent
    from snipshell.doors.planning.plan import LinePlan, Plan
    from snipshell.screen.scope import Scope
    from snipshell.store.setup import Setup


class Job:
    """Either a whole `line`, whose functions say where each command starts, or one `command`."""

    def __init__(self, setup: Setup, scope: Scope, agent: Agent, door: str) -> None:
        self.setup, self.scope, self.agent, self.door = setup, scope, agent, door
        self.limit, self.started = agent.limit(setup), time.monotonic()
        self.line: LinePlan | None = None
        self.command: Plan | None = None
        self.beside = False  # The shell was running already.
        self.certain = True  # If not, the line's text may be that of an earlier one.
        self.whole_script = False  # The line is all that its shell runs, so the shell would become its last command.

    @property
    def may_fit(self) -> bool:
        return bool(self.limit.size) and not self.scope.refusal
