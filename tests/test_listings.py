"""Searches, listings and logs at sizes that are too large for a filter's inline tests."""

import re
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snipshell.doors.recorded.replay import replay
from snipshell.filtering.pipeline import Context, Pipeline
from snipshell.store.setup import Setup

NAMES = ["a.py", "b-1-c.py", "01 intro.md", "2024", "Dec 20 notes", "a b", "x: y"]
ODD_NAMES = ["to do:", " padded", "padded ", "[id]", "tab\there"]
FOLDERS = st.lists(st.sampled_from(["services", "payments-2-old", "a.b", "my docs"]), max_size=4)
TEXTS = st.sampled_from(["", "  x = 1 \r", "\tother.py:3: y", "--", "12:00:01", "src/a.py"])


def paths(names):
    return st.builds(lambda folders, name: "/".join([*folders, name]), FOLDERS, st.sampled_from(names))


def cut(command, lines):
    """Without snip's notes."""
    output = replay(Setup(), command, "".join(line + "\n" for line in lines), 0).output
    return [line for line in output.split("\n")[:-1] if not re.match(r"\[\w+ (?:output|every)", line)]


UNNUMBERED = [f"src/shop/cart.py:    total = add_tax(item_{number})" for number in range(8)]


@pytest.mark.parametrize(
    "command",
    [
        "grep -r tax src",
        "grep -r tax src tests | head",
        "grep -r -m 9 tax src/ tests --include=*.py",
        "grep -r tax src/shop/cart.py src/shop/till.py",
        "grep -r tax src/shop/*.py | head",
    ],
)
def test_matches_without_numbers_go_under_a_file_that_was_searched(command):
    assert cut(command, UNNUMBERED) == ["src/shop/cart.py", *(line.partition(":")[2] for line in UNNUMBERED), ""]


@pytest.mark.parametrize(
    "command",
    [
        "rg src build.log",
        "grep -r -m 9 src build.log",
        "grep -r --exclude-dir src tax build.log",
        "grep -r -e tax -e src build.log",
        "rg -g x -t py src build.log",
        "rg tax src/shop/cart.py",
        "rg tax src/*.log | head",
        "rg tax *.py | head",
    ],
)
def test_lines_of_one_file_that_look_like_names_stay(command):
    assert cut(command, UNNUMBERED) == UNNUMBERED


@given(st.dictionaries(paths(NAMES).map("./".__add__), st.lists(TEXTS, min_size=1, max_size=4), max_size=25))
def test_every_match_can_be_read_back(files):
    lines = [f"{path}:{number}:{text}" for path, texts in files.items() for number, text in enumerate(texts, 1)]
    read, name = [], None
    for line in cut("grep -rn x .", lines):
        if not line:
            name = None
        elif name:
            read.append(f"{name}:{line}")
        elif re.search(r":\d+:", line):
            read.append(line)
        else:
            name = line
    assert read == lines


@given(st.lists(paths(NAMES), max_size=60, unique=True), st.lists(paths(ODD_NAMES), max_size=1))
def test_every_path_can_be_read_back(ordinary, odd):
    lines = sorted(ordinary + odd)
    shown, read, folder = cut("git ls-files", lines), [], ""
    for line in filter(None, shown):  # A blank line is not needed to tell where a folder ends.
        if line.endswith(":"):
            folder = line[:-1] + "/"
        else:
            read.append(folder + line)
    assert shown == lines or (not odd and sorted(read) == lines)


@given(st.lists(st.tuples(st.sampled_from(["dev", "root"]), st.sampled_from([4, 15]), st.sampled_from(NAMES))))
def test_every_row_of_ls_has_the_same_columns(files):
    files *= 8
    lines = [f"-rw-r--r-- 1 {owner:4} staff  640 Mar {day:2} 10:15 {name}" for owner, day, name in files]
    rows = list(zip(cut("ls -l", lines), files, strict=True))
    assert all(row.endswith(f" {name}") for row, (_, _, name) in rows)
    columns = [row.removesuffix(name).split() for row, (_, _, name) in rows]
    assert len(set(map(len, columns))) <= 1
    for field in (0, 1):
        if len({file[field] for file in files}) > 1:
            assert all(str(file[field]) in row for row, file in zip(columns, files, strict=True))


def test_a_listing_that_is_shown_in_parts_gets_no_heading():
    lines = [f"services/payments/handlers/part_{number}.py" for number in range(20)]
    catalog = Setup().catalog
    pipeline = Pipeline(catalog.load("find").pipeline, Context(catalog))
    assert pipeline.feed(lines[:10]) + pipeline.drain() + pipeline.feed(lines[10:]) + pipeline.finish() == lines


@pytest.mark.parametrize("command", ["grep -rn x .", "grep x app.log", "rg -n x", "find .", "fd"])
def test_no_filter_caps_a_search(command):
    lines = [f"a/b:{number}:x" for number in range(1, 2101)]
    assert re.findall(r"(\d+):x", "\n".join(cut(command, lines))) == [str(number) for number in range(1, 2101)]


@pytest.mark.parametrize("command", ["find src", "find src | grep part", "rg --files src", "tar tf src.tar"])
def test_a_listing_that_overflows_keeps_each_name_with_its_folder(command):
    lines = [f"src/package_{folder}/part_{folder}_{name}.py" for folder in range(30) for name in range(100)]
    shown, read, folder = cut(command, lines), [], ""
    for line in filter(None, shown):
        if line.endswith(":"):
            folder = line[:-1] + "/"
        elif not line.startswith("["):
            read.append(folder + line)
    assert 0 < len(read) < len(lines)
    assert set(read) <= set(lines)


def test_matches_that_find_ran_keep_their_file_when_they_overflow():
    lines = [f"src/shop/part_{file}.py:{number}:file {file} here" for file in range(40) for number in range(1, 100)]
    read, name = [], ""
    for line in cut("find src -exec grep -Hn file {} +", lines):
        if line[:1].isdigit():
            read.append(f"{name}:{line}")
        elif not line.startswith("["):
            name = line
    assert len({row.partition(":")[0] for row in read}) == 40
    assert set(read) < set(lines)


@given(st.lists(paths(NAMES), min_size=1, max_size=30, unique=True), st.sampled_from(["", "/"]))
def test_paths_below_a_long_root_can_be_read_back_in_order(below, ending):
    root = "/var/folders/3g/k2v9x7q1m5t8w4z6r0b3n7c90000gn/T/checkout"
    lines = [f"{root}/{path}" for path in below if ": " not in path]
    read, folder = [], ""
    for line in filter(None, cut(f"find {root} | grep a", [root + ending, *lines])):
        if line.endswith(":"):
            folder = line[:-1].rstrip("/") + "/"
        else:
            read.append(folder + line)
    assert [path for path in read if path.rstrip("/") != root] == lines


FILLER = "var a=function(e){return e+1};" * 40
MINIFIED = f"{FILLER}fetch(API_URL+'/v2');{FILLER}retry(api_url,503);{FILLER}"


@pytest.mark.parametrize(
    ("command", "place"),
    [
        ("grep -rin api_url dist", "dist/app.js:1:"),
        (r"grep -r --include='*.js' 'fetchx\?(API\|retry([a-z_]*,' .", "./dist/app.js:"),
        ("rg -e 'API_URL' -e 'retry.+503' | head", "dist/app.js.map:"),
        ("grep -in api_url app.min.js", "1:"),
    ],
)
def test_a_minified_line_keeps_every_match(command, place):
    (shown,) = (line for line in cut(command, [place + MINIFIED]) if not line.startswith("[head"))
    assert shown.startswith(place + "var a=")
    assert len(shown) < len(MINIFIED) / 3
    assert "fetch(API_URL+'/v2');" in shown
    assert "retry(api_url,503);" in shown


@pytest.mark.parametrize(
    ("command", "place"),
    [
        ("grep -rn API_URL logs", "logs/events.jsonl:1:"),
        ("grep -n API_URL events.log", "1:"),
        ("grep -rno 'API_URL.*' dist", "dist/app.js:1:"),
        (r"grep -rnE 'fetch|\d\d\d' dist", "dist/app.js:1:"),
        ("grep -rnE '(fetch)?[0-9]' dist", "dist/app.js:1:"),
        ("grep -rn --exclude-dir retry API_URL dist", "dist/app.js:1:"),
        ("grep -rne retry -e API_URL dist", "dist/app.js:1:"),
        ('grep -rn "$retry" dist | head', "dist/app.js:1:"),
        ("grep -rn API_URL dist | grep 503", "dist/app.js:1:"),
    ],
)
def test_a_long_line_stays_if_it_is_a_record_or_its_match_is_unsure(command, place):
    assert cut(command, [place + MINIFIED]) == [place + MINIFIED]


def test_a_fitted_search_spends_little_on_a_line_that_it_cannot_show():
    lines = [f"logs/a.jsonl:1:{FILLER * 40}wanted{FILLER}", "src/a.py:2:wanted"]
    shown = cut("grep -rn wanted .", lines)
    assert "wanted" in shown[0]
    assert len(shown[0]) < 1000
    assert lines[1] in shown


@pytest.fixture
def history():
    commit = "commit refs/heads/main\ncommitter dev <dev@example.com> {0} +0000\ndata <<END\nStep {0}\nEND\n"
    subprocess.run(["git", "init", "-qb", "main"], check=True)
    subprocess.run(
        ["git", "fast-import", "--quiet"], input="".join(map(commit.format, range(1, 91))).encode(), check=True
    )


@pytest.mark.parametrize(
    "config",
    ["log.decorate=no", "color.ui=always", "format.pretty=%s", "format.pretty=%h%n%s%n%h %an", "core.abbrev=6"],
)
@pytest.mark.parametrize("options", [[], ["--oneline"]])
def test_git_log_shows_whole_commits_and_says_once_where_to_go_on(snip, history, config, options):
    subprocess.run(["git", "config", *config.split("=")], check=True)
    log = snip("run", "--", "git", "log", *options).stdout
    assert re.findall(r"Step (\d+)", log) == [str(step) for step in range(90, 40, -1)]
    assert re.findall(r"--skip=\d+", log) == ["--skip=50"]


def test_git_log_names_no_limit_that_was_not_reached(snip, history):
    subprocess.run(["git", "branch", "older", "main~41"], check=True)
    assert "--skip" not in snip("run", "--", "git", "log", "older").stdout


@pytest.mark.parametrize("options", [["-90"], ["-n", "99"], ["--reverse"], ["--all"], ["--grep=Step"], ["main~80.."]])
def test_git_log_adds_no_count_to_a_question_of_its_own(snip, history, options):
    raw = subprocess.run(["git", "log", *options], capture_output=True, text=True, check=True).stdout
    assert re.findall(r"Step \d+", snip("run", "--", "git", "log", *options).stdout) == re.findall(r"Step \d+", raw)


def test_a_filtered_diff_still_applies(snip):
    script = r"""git init -q; seq 50 >a; echo b >b; echo c >c; printf 'd \r\n' >'d e'; echo f >f; echo g >g
        git add .; git commit -qm start
        git mv a a2; echo more >>b; chmod +x c; printf 'e \r\n' >'d e'; touch empty; rm f; printf last >g; echo h >h
        git add -A; git commit -qm change"""
    subprocess.run(["bash", "-ec", script], check=True)
    patch = snip("run", "--", "git", "diff", "HEAD~", "HEAD", input=b"").stdout
    assert patch.count(b"\nindex ") == 1  # Of the empty file, which has no hunk.
    subprocess.run(["git", "checkout", "-q", "--detach", "HEAD~"], check=True)
    subprocess.run(["git", "apply", "--index"], input=patch, check=True)
    assert subprocess.run(["git", "diff", "--cached", "--quiet", "@{-1}"], check=False).returncode == 0


def test_a_search_with_context_loses_nothing_and_gets_no_pointer():
    rows = ["-1-import tax", ":2:total = add_tax(item)", "-3-return total"]
    search = "--\n".join("".join(f"src/shop/{name}.py{row}\n" for row in rows) for name in ("cart", "till", "stock"))
    shown = replay(Setup(), "rg -n -C1 add_tax src", search, 0).output
    assert shown.count("src/shop/till.py") == 1
    assert "output:" not in shown
