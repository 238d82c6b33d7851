"""Masks credentials in a command before it is stored.

The rules only find where a secret starts. It is masked from there to the end of its shell word, so no rule needs to
know how it is quoted. A rule's pattern is loaded only if the command has one of its signs, and each takes linear time.
"""

from __future__ import annotations

from re import Match

from snipshell.filtering.regex import pattern

MAX_STORED_LENGTH = 1000
MASK = "***"

# A name stands for a secret if it has one of the first anywhere, or a part that ends in one of the second.
_STEMS = (
    "token", "secret", "passw", "passphrase", "passcode", "credential", "apikey", "accesskey", "privatekey",
    "authkey", "authorization", "cookie", "signature", "sonar.login", "_pat_", "connectionstring", "connection_string",
)  # fmt: skip
_ENDINGS = ("pass", "pwd", "pw", "key", "keys", "auth", "cred", "creds", "sig", "psk", "jwt", "otp", "salt")
_HARMLESS_PARTS = ("bypass", "compass", "monkey", "hotkey", "valkey")
_TAKE_NO_SECRET = ("file", "path", "dir", "stdin", "tests")  # As in `--password-file`.
_NAME_SIGNS = (*_STEMS, *_ENDINGS, "_pat")
_NAME_PARTS = r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+"
_NAME = r"(?<![\w.-])[\w.-]+"
_ASSIGNS = r"""[\\"'\]]*[ \t]*(?:[:+?]?=>?|:(?!:))[ \t]*"""
_NEXT_WORD = r"""[\\"',]*(?:\s|\\\n)+(?![\s;&|<>-])"""
_SETTERS = ("set", "setenv", "config", "env", "--name", "--key")  # As in `npm config set NAME VALUE`.

_KEY_PREFIXES = (
    "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "sk-", "sk_live_", "sk_test_", "rk_live_",
    "rk_test_", "xoxa-", "xoxb-", "xoxp-", "xoxr-", "xoxs-", "npm_", "pypi-", "hf_", "hvs.", "AKIA", "ASIA", "AIza",
    "eyJ",
)  # fmt: skip
_READS_A_SECRET = ("-stdin", "--with-token", "sudo -S", "secret ", "passwd", "login", "--passphrase-fd")
# Signs, and what stands right before a secret in a command that has one of them.
_LEAD_INS = (
    (("earer", "EARER"), r"(?i:\bbearer)\s+"),
    (("hooks",), r"hooks\.slack\.com/services/|/api/webhooks/"),
    (("PRIVATE KEY",), r"PRIVATE KEY-----"),
    ((" -u", "-user"), r"""\s(?:-u|--(?:proxy-)?user)[ =]?["']?(?!\d+:\d+\b)[^\s:]+:"""),
    (("mysql", "mariadb"), r"""[\s'"]-p(?=\S)"""),
    (("sshpass", "login", "mongo"), r"""[\s'"]-p\s*"""),
    (("sqlcmd", "zip "), r"""[\s'"]-P\s*"""),
    (("redis-cli", "valkey-cli"), r"\s(?:-a|AUTH)[ =]"),
    (("curl", "secret "), r"\s(?:-b|--body|--value|--from-literal)[ =]"),
    (("ssh-keygen", "openssl"), r"\s-[NPk]\s+"),
    (("PASSWORD", "password", "IDENTIFIED", "identified"), r"""(?i:\b(?:password|identified by))\s+(?=\\?['"]\S)"""),
    (_READS_A_SECRET, r"""\b(?:echo(?: -n)?|printf(?: ['"]?%s\S{0,4})?)\s+|<<<\s*"""),
    (_KEY_PREFIXES, rf"\b(?=(?:{'|'.join(_KEY_PREFIXES)})[\w.-]{{16}})"),
)
_URL_WITH_USER = r"(://(?=[^\s/@:]*:(?!\d+/)|[^\s/@:]{16}))(\S*)"
_HEREDOC = r"""(?<!<)<<-?[ \t]*\\?(?:'([^']+)'|"([^"]+)"|([^\s'";&|<>()]+))"""
_QUOTED = r"""'[^']*'?|\$'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?|\$\([^()]*\)|\\."""
_PIECE = rf"""(?s)(;?\s+)|(?<!\S)#[^\n]*|{_QUOTED}|[^\s'"\\;$]+|."""


def mask(command: str) -> str:
    if "<<" in command and "\n" in command:
        command = _without_heredocs(command)
    if len(command) > 2 * MAX_STORED_LENGTH:  # The cut may part a secret from its sign, as a password from its @.
        command = command[: 2 * MAX_STORED_LENGTH]
        command = command[: -len(command.rsplit(None, 1)[-1])] + MASK if command.strip() else ""
    if "://" in command and "@" in command:
        command = pattern(_URL_WITH_USER).sub(_without_user, command)
    starts = _after_names(command)
    for signs, lead_in in _LEAD_INS:
        if any(sign in command for sign in signs):
            starts += [match.end() for match in pattern(lead_in).finditer(command)]
    return (_mask_words(command, starts) if starts else command)[:MAX_STORED_LENGTH]


def _without_heredocs(command: str) -> str:
    """A body is a file's content or a program, where a secret can take any form."""
    kept: list[str] = []
    delimiters: list[str] = []  # The next one last.
    for line in command.split("\n"):
        if not delimiters:
            kept.append(line)
            delimiters = ["".join(groups) for groups in reversed(pattern(_HEREDOC).findall(line))]
        elif line.lstrip("\t") == delimiters[-1]:
            kept.append(delimiters.pop())
        elif kept[-1] != MASK:
            kept.append(MASK)
    return "\n".join(kept)


def _without_user(url: Match[str]) -> str:
    user, at, rest = url[2].rpartition("@")
    return f"://{MASK}@{rest}" if at and (":" in user or "/" not in user) else url[0]


def _after_names(command: str) -> list[int]:
    """Where the values of `NAME=…`, `"name": …`, `--name …` and `set NAME …` start, for names of secrets."""
    lowered = command.lower()
    if not any(sign in lowered for sign in _NAME_SIGNS):
        return []
    starts, after_setter = [], False
    for match in pattern(_NAME).finditer(command):
        name = match[0]
        if _is_secret(name):
            value = pattern(_ASSIGNS).match(command, match.end())
            if not value and (after_setter or name[0] == "-") and not name.lower().endswith(_TAKE_NO_SECRET):
                value = pattern(_NEXT_WORD).match(command, match.end())
            starts += [value.end()] if value else []
        after_setter |= name.lower() in _SETTERS
    return starts


def _is_secret(name: str) -> bool:
    if any(stem in f"{name.lower()}_" for stem in _STEMS):
        return True
    parts = map(str.lower, pattern(_NAME_PARTS).findall(name))
    return any(part.endswith(_ENDINGS) and part not in _HARMLESS_PARTS for part in parts)


def _mask_words(command: str, starts: list[int]) -> str:
    kept, masking = [], False
    starts = sorted(starts, reverse=True)
    for piece in pattern(_PIECE).finditer(command):
        text, first = piece[0], None
        while starts and starts[-1] < piece.end():
            first = starts[-1] if first is None else first
            starts.pop()
        if piece[1]:  # The space between words.
            kept.append(text)
            masking = False
        elif first is not None and not masking:
            before = text[: first - piece.start()]
            kept.append(before + MASK + (before[0] if before.startswith(("'", '"')) else ""))
            masking = True
        elif not masking:
            kept.append(text)
    return "".join(kept)
