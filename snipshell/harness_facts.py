"""Generated from snipshell/agents/harnesses/ by `python -m scripts.harnesses`."""

# fmt: off
# ruff: noqa: E501
from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PROGRAMS = ["agy", "aider", "amp", "antigravity", "claude", "cline", "codex", "copilot", "cursor-agent", "gemini", "goose", "grok", "kilo", "kilocode", "opencode", "openhands", "pi"]
HOOKED = ["antigravity", "claude", "codex", "copilot", "cursor", "gemini", "grok", "kilocode", "opencode", "pi"]
REREAD_FILE = ["claude"]
MARKS: dict[str, tuple[str, ...]] = {
    'claude': ('CLAUDECODE',),
    'codex': ('CODEX_TOOL_CALL_ID',),
    'copilot': ('COPILOT_AGENT_SESSION_ID', 'COPILOT_AGENT'),
    'gemini': ('GEMINI_CLI',),
    'grok': ('GROK_AGENT=1',),
    'kilocode': ('KILO',),
    'opencode': ('OPENCODE',),
    'pi': ('PI_CODING_AGENT',),
    'aider': ('OR_APP_NAME=Aider',),
    'amp': (),
    'antigravity': ('ANTIGRAVITY_AGENT',),
    'cline': ('CLINE_ACTIVE',),
    'cursor': ('CURSOR_AGENT',),
    'goose': (),
    'openhands': (),
    'roo': ('ROO_ACTIVE',),
    'windsurf': ('WINDSURF_CASCADE_TERMINAL',),
}
SCRIPT_MARKS: dict[str, tuple[str, str]] = {
    'codex': ('CODEX_TOOL_CALL_ID', 'exec-'),
}
ENVELOPES: dict[str, dict[str, Any]] = {
    'claude': {'begins': '', 'holds': 'pwd -P >|', 'ends': ('-cwd', '/cwd-????'), 'opens': '&& eval ', 'closes': ' && pwd -P >|', 'filler': ' < /dev/null', 'quoted': True},
    'gemini': {'begins': 'shopt -u', 'holds': '_bgpids_file=', 'ends': ('',), 'opens': ' EXIT\n', 'closes': '\n)', 'filler': '', 'quoted': False},
    'pi': {'begins': '', 'holds': '[ ! -r ', 'ends': ('',), 'opens': ' # snipshell\n', 'closes': '', 'filler': '', 'quoted': False},
}
