"""`snip init --agent codex`, for every way in which TOML can spell the table of variables."""

import pytest
import tomlkit
from test_init import CODEX, init, save

from snipshell.agents.editing import loaders, tomltext
from snipshell.agents.editing.environment import ShellEnvironment

SPELLINGS = [
    "",
    '[P]\ninherit = "all"',
    "[P] # Mine.",
    '[P]\nset.A = "1"',
    '[P]\nset . "A" = "1" # Mine.\ninherit = "all"\nset.B = \'2\'',
    '[P]\nset = { A = "1" }',
    '[P]\n"set"={A="1",B="}"}  # Mine.',
    "[P]\nset = {}",
    '[P.set]\nA = "1"\n\n# About the next table.',
    '  [ "P" . \'set\' ]\n  A = """\n[P.set]\nBASH_ENV = "x""""',
    '[P.set]\nA = "1"\n[other]\n[P]\ninherit = "all"',
    '[P]\ninherit = "all"\n[other]\n[P.set]',
    '[P.filters]\n"AWS_*" = "exclude"',
    '[P]\nfilters."AWS_*" = "exclude"\nexclude = [\n  "a]", # }\n]',
    'P.set.A = "1"',
    'P.set.A = "1"\nbetween = 1\nP.inherit = "all"',
    'P.inherit = "all"',
    'P.set = { A = "1" }',
    "P = {}",
    'P = { inherit = "all" }',
    'P = { set = { A = "1" }, inherit = "all" }',
    'P = { set.A = "1", filters = { B = "exclude" } }',
    "P = { set = {} }",
    'P = {\n  set = {\n    A = "1", # TOML 1.1\n  },\n}',
    "[P.set]\nBASH_ENV = '~/mine.sh' # Mine.",
    "P.set.'BASH_ENV' = '~/mine.sh'",
    '[P]\nset = { BASH_ENV = "~/mine.sh", ZDOTDIR = "/z" }',
    '[profiles.a.P.set]\nA = "1"\n[profiles.b]\nP.set.A = "1"',
]
BEFORE = "model = 'a' # [P]\nwhen = 1979-05-27 07:32:00Z\nnested = [[1, {P = {set = 2}}], []]\n"
AFTER = "\n\n[[servers]]\nname = '''a'''' \n[[servers]]\n"


def document(spelling, before, after, newline):
    return (before + spelling + after).replace("P", "shell_environment_policy").replace("\n", newline)


@pytest.mark.parametrize("layout", [("", "", "\n"), (BEFORE, "\n", "\r\n"), (BEFORE, AFTER, "\n")], ids=range(3))
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_only_our_variables_are_added_and_every_byte_comes_back(home, spelling, layout):
    text = document(spelling, *layout)
    try:
        expected = tomltext.parse(text)
    except ValueError:
        assert "TOML 1.1" in text
        pytest.skip(f"tomlkit {tomlkit.__version__} does not know TOML 1.1")
    values = expected.setdefault("shell_environment_policy", {}).setdefault("set", {})
    values |= {loaders.USERS_OWN + name: values[name] for name in loaders.environment() if name in values}
    values |= loaders.environment() | {"SHLVL": "01"}
    path = save(home / CODEX, text)
    init("--agent", "codex")
    edited = path.read_bytes().decode()
    assert tomltext.parse(edited) == expected
    assert "\r" not in text or edited.count("\r\n") == edited.count("\n")
    init("--agent", "codex", "--uninstall")
    assert path.read_bytes().decode() == text


@pytest.mark.parametrize("spelling", [text for text in SPELLINGS if "A =" in text or "~" in text])
def test_a_file_that_changed_meanwhile_loses_only_our_variables(spelling):
    edit, text = ShellEnvironment("", loaders.environment()), document(spelling, BEFORE, AFTER, "\n")
    assert edit.remove("new = 1\n" + edit.add(text)) == "new = 1\n" + text
