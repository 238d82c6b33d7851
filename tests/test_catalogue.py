"""What must hold for every built-in filter."""

import re
import runpy
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from snipshell.authoring.verify import TEST_COLUMNS, load_filter, verify_file
from snipshell.doors.planning.plan import new_context
from snipshell.filtering.capture import Capture
from snipshell.filtering.document import parse_yaml
from snipshell.filtering.language import EveryStep, FilterFile, InjectRule
from snipshell.filtering.model import Filter
from snipshell.filtering.pipeline import Pipeline
from snipshell.filtering.schema import ACTIONS, keys_of
from snipshell.filtering.text import render, split_lines
from snipshell.store import paths
from snipshell.store.loader import filter_files
from snipshell.store.setup import Setup
from snipshell.store.tee import Unsaved

ROOT = Path(__file__).parents[1]
FILES = filter_files(paths.BUILTIN_FILTERS, recursive=True)
PROSE = """\
The archive was moved to the second shelf on Tuesday, and nobody has asked for it since.
  An indented remark, with  two spaces and a number: 42.

Die Datei konnte nicht geöffnet werden, weil sie gesperrt ist.
設定を 読み込めません。
That is all for now.
"""
# They drop what they do not know, invent a verdict, or leave a path that cannot be opened.
FORBIDDEN_ACTIONS = {"compact_path", "head", "tail", "dedup", "match_output", "on_empty", "format_template"}

every_file = pytest.mark.parametrize("path", FILES, ids=lambda path: Path(path).stem)


@cache
def spec_of(path):
    return load_filter(path)[0]


@pytest.fixture
def setup():
    return Setup()


@pytest.fixture(scope="module")
def generator():
    return runpy.run_path(str(ROOT / "scripts/catalogue.py"))


def every_step(steps, catalog):
    for step in steps:
        yield step
        included = catalog.load(step["name"]).pipeline if step["action"] == "include" else []
        yield from every_step(included + step.get("pipeline", []) + step.get("otherwise", []), catalog)


def filtered(spec, catalog, batches, terminal=False, injected=False):
    context = new_context(catalog, TEST_COLUMNS * terminal, injected)
    context.course.follow(Filter(spec))
    context.course.end(0)
    context.course.read([line for batch in batches for line in batch])
    pipeline = Pipeline(spec["pipeline"], context)
    return [line for batch in batches for line in pipeline.feed(batch)] + pipeline.finish()


def test_there_are_at_least_132_filters():
    assert sum(not spec_of(path)["fragment"] for path in FILES) >= 132


def test_names_are_unique():
    assert [name for name, count in Counter(spec_of(path)["name"] for path in FILES).items() if count > 1] == []


@every_file
def test_the_inline_tests_pass(path, setup):
    report = verify_file(setup, path)
    assert report.failures + report.notes == []
    assert report.passed


@every_file
def test_the_file_is_complete(path, setup):
    spec = spec_of(path)
    assert spec["name"] == Path(path).stem
    assert spec["description"].strip()
    assert spec["fragment"] or spec["streams"] == ["stderr", "stdout"]
    # The loader reads only up to the tests, so a key after them would be lost.
    assert setup.catalog.load(spec["name"]).pipeline == spec["pipeline"]
    assert setup.catalog.entries[spec["name"]]["detect"] == spec["detect"]


@every_file
def test_samples_name_their_source_and_failures_their_facts(path):
    for test in spec_of(path)["tests"]:
        assert re.fullmatch(r"captured: \S.*|docs|written", test["source"]), test["name"]
        assert test["facts"] or not test["exit_code"], test["name"]


@every_file
def test_only_safe_actions_are_used(path, setup):
    spec = spec_of(path)
    actions = {step["action"] for step in every_step(spec["pipeline"], setup.catalog)}
    assert not actions & FORBIDDEN_ACTIONS
    assert not (spec["detect"] and "by_shape" in actions)


@every_file
@pytest.mark.parametrize("terminal", [False, True], ids=["pipe", "terminal"])
def test_unknown_output_passes_through(path, terminal, setup):
    capture = Capture(setup.catalog.load(Path(path).stem), new_context(setup.catalog, 200 * terminal), Unsaved())
    assert capture.feed(PROSE.encode()) + capture.finish(0) == PROSE.encode()
    assert capture.failure is None


@every_file
def test_the_division_of_the_input_changes_nothing(path, setup):
    spec = spec_of(path)
    for test in spec["tests"]:
        # A redraw spans lines, and is played before the pipeline sees them.
        redraws = test["terminal"] or re.search(r"\x1b\[\d*[AF]", test["input"])
        text = render(test["input"], new_context(setup.catalog).redraw) if redraws else test["input"]
        lines, conditions = split_lines(text, spec["verbatim"]), (test["terminal"], test["injected"])
        whole = filtered(spec, setup.catalog, [lines], *conditions)
        assert filtered(spec, setup.catalog, [[line] for line in lines], *conditions) == whole, test["name"]


def test_the_catalogue_page_is_current(generator):
    page = generator["page"](ROOT / "filters")
    assert generator["PAGE"].read_text("utf-8") == page, "run: python -m scripts.catalogue"


def test_the_page_keeps_text_in_its_cell(generator):
    assert generator["cell"]("a | b\n<c> `<d>`") == r"a \| b &lt;c> `<d>`"


def test_a_list_of_tools_may_have_a_bom_and_crlf_but_needs_its_tabs(generator, tmp_path):
    listing = tmp_path / "system/passed-through.tsv"
    listing.parent.mkdir()
    listing.write_bytes(b"\xef\xbb\xbfdu\tNo noise.\r\n\r\n")
    assert generator["passed_through"](tmp_path) == [["du", "No noise."]]
    listing.write_text("du No noise.\n")
    with pytest.raises(ValueError, match=r"passed-through\.tsv: line 1"):
        generator["passed_through"](tmp_path)


@pytest.mark.parametrize("action", ACTIONS)
def test_the_reference_names_each_action_with_its_parameters(action):
    rows = (ROOT / "docs/filters.md").read_text("utf-8").split("\n")
    [row] = [row for row in rows if row.startswith(f"| `{action}` |")]
    named = set(re.findall(r"`(\w+)`", row)) | (
        {"start", "until", "through", "while", "hunks"} if "block" in row else set()
    )
    assert keys_of(ACTIONS[action]).keys() - keys_of(EveryStep).keys() <= named


def written_actions(steps):
    for step in steps:
        yield step["action"]
        yield from written_actions(step.get("pipeline", []) + step.get("otherwise", []))


def test_the_compatibility_section_lists_just_what_no_built_in_filter_uses():
    documents = [parse_yaml(Path(path).read_bytes()) for path in FILES]
    unused = {*ACTIONS, *keys_of(FilterFile), *(f"inject.{key}" for key in keys_of(InjectRule))}
    for document in documents:
        unused -= {*document, *written_actions(document.get("pipeline", []))}
        unused -= {f"inject.{key}" for key in document.get("inject", ())}
    section = (ROOT / "docs/filters.md").read_text("utf-8").partition("\n## Compatibility\n")[2].partition("\n#")[0]
    first_cells = " ".join(re.findall(r"(?m)^\| (`.*?) \|", section))
    assert set(re.findall(r"`(.+?)`", first_cells)) == unused


def test_the_first_example_of_the_guide_passes_its_test(setup, tmp_path):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/filters.md").read_text("utf-8"), re.S)[1]
    (tmp_path / "deploy.yaml").write_text(example)
    report = verify_file(setup, str(tmp_path / "deploy.yaml"))
    assert (example.count("\n"), report.passed, report.failures + report.notes) == (10, 1, [])
