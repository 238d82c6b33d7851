"""A function is not a program: with snip and without, a line prints the same, writes the same and ends the same.

SNIP_FUZZ_EXAMPLES sets how many lines are generated for each shell and way of starting it.
"""

import copy
import os
import random
import re
import shutil
from pathlib import Path

import pytest
from harness import WAYS, Harness

EXAMPLES = int(os.environ.get("SNIP_FUZZ_EXAMPLES", "20"))

# It shows what it was given. `--brief` comes only from its filter, so the file `filtered` tells that it had one.
TALK = """\
#!/bin/sh
for word; do if [ "$word" = --brief ]; then : > "$HOME/filtered"; else printf '<%s>' "$word"; fi; done
echo " A=${A-}"
case $(export -p) in *__snip_*) echo "a variable of snip's came along" ;; esac
[ "${1-}" != fail ] || { echo "it went wrong" >&2; exit 3; }
"""
FILTER = "name: talk\nmatch: {command: [talk, absent]}\nstreams: [stdout, stderr]\ninject: {args: [--brief]}\n"
FILTER += "pipeline: [{action: remove_lines, pattern: ^never}]\n"

BUILTINS = ". : alias break command declare eval exec exit export kill local printf read return set setopt shift "
BUILTINS += "shopt sleep source test trap true type typeset unset wait whence"
ALIASES = "".join(f"\\alias -- '{name}=echo aliased'\n" for name in BUILTINS.split() if name not in (":", "eval"))
# What the user's start-up files, or a harness's snapshot of them, may have done.
STATES = {
    "bash": ["set -u", "set -o posix", "shopt -s failglob", "shopt -s nullglob nocasematch", "set -C", "IFS=:",
             "shopt -s lastpipe 2> /dev/null", "set -E; trap 'echo trapped' ERR"],
    "zsh": ["setopt no_nomatch", "setopt extended_glob", "setopt null_glob", "setopt nounset", "setopt ksh_arrays",
            "setopt sh_word_split glob_subst", "setopt warn_create_global rc_quotes", "setopt no_clobber local_options",
            "typeset -i A", "IFS=:"],
}  # fmt: skip
FUNCTIONS_OVER_BUILTINS = ["printf() { echo mine; }", "read() { echo mine; }", "command() { echo mine; }"]

OPTIONS = ["set -e", "set -u", "set -euo pipefail", "set -a", "set -x", "set -v", "set -f", "set -C", "set -o posix",
           "set -k", "shopt -s failglob", "setopt extended_glob", "emulate sh", "readonly A=0", "IFS=a", "rm a.txt",
           "cd sub", "POSIXLY_CORRECT=1", ". ./trace.sh", ". ./export.sh", ". ./globs.sh"]  # fmt: skip
RESERVED = ["! ", "time ", "command ", "noglob ", "nocorrect ", "env A=2 "]
ASSIGNMENTS = ["A=1", "A+=1", "A=$PWD", "A=$UNSET", "A=${UNSET:-b}", "A=${UNSET?}", "A=$((n=3))", "A=${n:=4}", "A=~/b",
               "A=~nobody_here", "A=*.log", "A[1]=2", "LC_ALL=C", "LC_ALL=xx_YY", "LC_TIME=xx_YY.UTF-8", "LANG=xx",
               "POSIXLY_CORRECT=1", "IFS=l", "PATH=/nowhere", "PATH=sub:$PATH", "TMPDIR=/nowhere", "BASH_XTRACEFD=77",
               "TERM=dumb", "TERM=odd", "COLUMNS=200", "TZ=UTC", "OPTIND=7", "UID=1", "status=1", "path=x", "PS4=x",
               "HISTSIZE=x", "SECONDS=500"]  # fmt: skip
PROGRAMS = ["talk", "talk", "talk", "talk fail", "../bin/talk", "absent", "$PROGRAM"]
WORDS = ["a", "'b c'", "''", "*.txt", "*.log", "--include=*.py", "'*'", "a?", "[ab].txt", "a[", "HEAD^", "HEAD~2",
         "$((n=5))",
         "$UNSET", "${UNSET:-*.log}", "~nobody_here", "{a,b}.log", "$?", "$(talk *.log; echo b)"]  # fmt: skip
REDIRECTIONS = ["2>&1", "2> /dev/null", "> out", "2> errors", "< a.txt", "< missing", "2> missing/x", "< *.log",
                "2> $UNSET", "< ${UNSET?}", "<<< $((n=6))", "<&-", "2>&-", "2>&77", "7> out"]  # fmt: skip
PIPELINES = ["{}"] * 8 + ["{} | cat", "{} | head -n 5", "true | {}", "{} | wc -l"]
BLOCKS = ["{}"] * 8 + ["( {} )", "{{ {}; }}", "if {}; then echo yes; fi", "for i in 1 2; do {}; done"]
PROBES = ["echo $?", "echo $_", 'echo "${A-} ${n-} $-"', 'echo "${PIPESTATUS[@]-}" "${pipestatus[@]-}"']


def generate(chance):
    def some(choices, odds):
        return [chance.choice(choices) for _ in range(2) if chance.random() < odds]

    def command():
        words = [*some(ASSIGNMENTS, 0.2), chance.choice(PROGRAMS), *some(WORDS, 0.25), *some(REDIRECTIONS, 0.15)]
        return chance.choice(PIPELINES).format("".join(some(RESERVED, 0.1)[:1]) + " ".join(words))

    def listed():
        return command() + "".join(chance.choice(["; ", " && ", " || "]) + command() for _ in some([0], 0.25))

    return "; ".join(["true", *some(OPTIONS, 0.25), chance.choice(BLOCKS).format(listed()), *some(PROBES, 0.5)])


class Comparison:
    def __init__(self, harness):
        self.harness = harness
        self.start_up = harness.snapshot if harness.way == "beside" else Path.home() / ".zshenv"
        harness.environment |= {"SNIP_OWN_BASH_ENV": str(self.start_up), "PROGRAM": "talk"}
        self.plain = copy.copy(harness)
        self.plain.loaders = Path("/nowhere")
        self.plain.environment = harness.environment | {"BASH_ENV": str(self.start_up), "ZDOTDIR": str(Path.home())}
        if harness.way == "beside":
            del self.plain.environment["BASH_ENV"]
        self.was_filtered = False

    def both(self, line, state=""):
        """What came of the line with snip, and without."""
        self.start_up.write_text(f"{state}\n")
        mark = Path.home() / "filtered"
        mark.unlink(missing_ok=True)
        with_snip = self._outcome(line, self.harness)
        self.was_filtered = mark.exists()
        return with_snip, self._outcome(line, self.plain)

    @staticmethod
    def _outcome(line, harness):
        for path in Path().iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        Path("sub").mkdir()
        files = {"a.txt": "a\n", "trace.sh": "set -x\n", "export.sh": "set -a\n", "globs.sh": "talk *.log\necho on\n"}
        for name, text in files.items():
            Path(name).write_text(text)
        text, status = harness.on_file(line)
        written = {str(path): _steady(path.read_text()) for path in Path().rglob("*") if path.is_file()}
        return _steady(text), status, written


def _steady(text):
    """Less timings, line numbers and the depth of a trace."""
    text = re.sub(r"(?m)^\++(\S+:\d+>)?|line \d+: |(?<=:)\d+: ?|(?<=:) ", "", text)
    return re.sub(r"[\d.]+s\b| *\d+% cpu|[\d.]+ total|.*(maxresident|pagefaults).*", "", text)


@pytest.fixture(params=WAYS)
def compare(request, snip, shell, noisy, tmp_path):
    (tmp_path / "bin/talk").write_text(TALK)
    (tmp_path / "bin/talk").chmod(0o755)
    noisy.with_name("talk.yaml").write_text(FILTER)
    return Comparison(Harness(snip, shell, request.param))


def test_generated_lines(compare, shell):
    chance, filtered, differing = random.Random(f"{shell} {compare.harness.way}"), 0, []
    for _ in range(EXAMPLES):
        line, state = generate(chance), chance.choice([""] * 16 + STATES[shell] + FUNCTIONS_OVER_BUILTINS)
        if (shell, compare.harness.way) == ("bash", "beside") and _fails_to_expand_in_a_subshell(line, state):
            continue
        with_snip, without = compare.both(line, state)
        filtered += compare.was_filtered
        if with_snip != without and not _differs_by_chance(line, with_snip, without):
            differing.append(f"{line}\n  after {state!r}\n  with    {with_snip[:2]}\n  without {without[:2]}")
    assert not differing, "\n".join(differing)
    assert filtered, "no line had a function, so nothing was compared"


def _fails_to_expand_in_a_subshell(line, state):
    """The one difference that docs/shell.md admits here: bash then ends otherwise than at the top level."""
    return re.search(r"\. \./|set -[vk]", line) and re.search(r"\?\}|failglob|set -\w*u", f"{line} {state}")


def _differs_by_chance(line, one, other):
    """Stages of a pipeline, and their traces, write at the same time."""
    return "|" in line.replace("||", "") and (sorted(one[0]), *one[1:]) == (sorted(other[0]), *other[1:])


def test_known_risks(compare):
    for line in [
        "talk *.log || echo none; echo after",
        "talk x --include=*.py . ; echo after",
        "talk; (talk *.log; echo after)",
        "time talk",
        "POSIXLY_CORRECT=1 talk",
        "set -o posix; A=1 talk; echo ${A-}",
        "LC_TIME=xx_YY.UTF-8 talk",
        "set -u; talk 2> $UNSET; echo after",
        ". ./export.sh; talk",
        "absent; echo $?",
        "set -eu; talk; echo ${UNSET}",
        "set -x; talk",
        "set -v; talk",
        "shopt -s failglob; talk *.log | cat; talk",
        "exec() { echo mine; }; talk",
    ]:
        with_snip, without = compare.both(line)
        assert with_snip == without, line


def test_everyday_lines_keep_their_filter(compare):
    for line in [
        "talk *.txt; echo after",
        "cd . && talk *.txt && echo after",
        "A=1 LC_ALL=C TZ=UTC TERM=dumb COLUMNS=200 PATH=sub:$PATH talk HEAD^; echo after",
        "set -uo pipefail; PYTHONPATH=$PWD/src talk '*.log'; echo after",
        "set -a; . ./export.sh; set +a; talk",
    ]:
        with_snip, without = compare.both(line)
        assert (with_snip, compare.was_filtered) == (without, True), line


def test_a_glob_that_matches_nothing_keeps_the_filter_where_it_is_no_error(compare, shell):
    with_snip, without = compare.both("talk --include=*.py; echo after", "setopt no_nomatch" * (shell == "zsh"))
    assert (with_snip, compare.was_filtered) == (without, True)


def test_aliases_over_builtins_change_nothing(compare, shell):
    state = "shopt -s expand_aliases\n" * (shell == "bash") + ALIASES
    with_snip, without = compare.both("talk a; talk fail; absent; read", state)
    assert (with_snip, compare.was_filtered) == (without, True)


def test_a_function_over_a_builtin_is_never_called(compare):
    with_snip, without = compare.both("talk a; talk b", "\n".join(FUNCTIONS_OVER_BUILTINS))
    assert with_snip == without
