"""Each action alone, without the guards."""

import pytest

from snipshell.doors.planning.plan import new_context
from snipshell.filtering.document import parse_yaml
from snipshell.filtering.model import Catalog
from snipshell.filtering.pipeline import Pipeline
from snipshell.filtering.schema import ACTIONS, Checker
from snipshell.filtering.text import split_lines
from snipshell.store.loader import catalog_entry


def load(steps, keys="name: it"):
    return Checker().filter(parse_yaml(f"{{{keys}, match: {{command: it}}, pipeline: [{steps}]}}".encode()))


def build(steps, succeeded=True, **options):
    others = [
        load("{action: remove_lines, pattern: ^ok}", "name: tests, detect: '=+ tests', last_line: 'done'"),
        load("{action: remove_lines, pattern: ^cc}", "name: build, detect: 'cc ', lossless: true"),
        load("{action: remove_lines, pattern: ^ok}", "name: dies, detect: ['# ', '## '], last_line: end"),
        load("{action: include, name: loop}", "name: loop"),
    ]
    context = new_context(Catalog({spec["name"]: catalog_entry(spec, "", False) for spec in others}), **options)
    context.course.end(0 if succeeded else 1)
    return Pipeline(load(steps)["pipeline"], context), context


def run(steps, text, **options):
    """The result, which must be the same whether the lines come together or one by one."""
    lines = split_lines(text)
    whole, single = build(steps, **options)[0], build(steps, **options)[0]
    result = whole.feed(lines) + whole.finish()
    assert [out for line in lines for out in single.feed([line])] + single.finish() == result
    return "\n".join(result)


FILES = "a.py: x\nb.py: y\nb.py: z\nother"
EVENTS = '{"pkg": "a", "n": 1}\nplain\n{"pkg": "b", "n": 2}\n[1]\n{"pkg": "a", "n": 3}'
NESTED = '{"b": [{"c": 1.5}], "a": null, "d": {"e": true, "f": "x"}}'
BLOCK = "a\nBEGIN x\n  a\nEND\na"
PAIR = "start: '^go (?P<key>.+)', end: '^ok (?P<key>.+)'"
PLACES = r"lines: ['(?P<place>\d) (?P<text>.+)']"

# The action, its parameters, the input and the result.
HUNK = "@@ -1,3 +1,2 @@\n-a\n\n--- b\n+c\n"
CASES = [
    ("keep_lines", "pattern: b", "abc\nxyz\nb", "abc\nb"),
    ("keep_lines", "pattern: [^a, z$]", "abc\nmno\nxyz", "abc\nxyz"),
    ("keep_lines", "pattern: c$", "abc\r\nx\x0cc\r\n", "abc\nx\x0cc"),
    ("remove_lines", "pattern: b", "abc\nxyz\n\nb", "xyz\n"),
    ("remove_lines", "pattern: ^ok, unless: slow", "ok 1\nok 2 slow", "ok 2 slow"),
    ("strip_ansi", "", "\x1b[1;31mred\x1b[0m \x1b]8;;file:///a\x1b\\link\x1b]8;;\x07", "red link"),
    ("render", "", "10%\r\x1b[32m100%\x1b[0m\nab\bc\nlong line\r\x1b[Kshort", "100%\nac\nshort"),
    ("truncate_lines", "", "x" * 80 + "\n" + "x" * 81, "x" * 80 + "\n" + "x" * 77 + "..."),
    ("truncate_lines", "max: 4, ellipsis: …", "éééé\nééééé", "éééé\nééé…"),
    ("truncate_bytes", "", "a\nb", "a\nb"),
    ("truncate_bytes", "max: 3", "a\nb", "a\nb"),
    ("truncate_bytes", "max: 30", "x" * 40, "xxxx\n... truncated at 30 bytes"),
    ("truncate_bytes", "max: 9, overflow_msg: cut", "é" * 9, "éé\ncut"),
    ("truncate_bytes", "max: 5", "abc\ndefgh", "abc\nd"),
    ("head", "", "x\n" * 12, "x\n" * 10 + "+2 more lines"),
    ("head", "n: 2", "a\nb", "a\nb"),
    ("head", "n: 1, overflow_msg: more", "a\nb", "a\nmore"),
    ("tail", "", "x\n" * 12, "+2 earlier lines" + "\nx" * 10),
    ("tail", "n: 2", "a\nb", "a\nb"),
    ("tail", "n: 1, overflow_msg: less", "a\nb", "less\nb"),
    ("replace", "pattern: a, replacement: b", "aXa\na", "bXb\nb"),
    ("replace", r"pattern: '(?P<k>\w)=(\d)', replacement: '$2${k}${1}x$$'", "a=1", "1aax$"),
    ("replace", r"pattern: (a), replacement: '[$1x$9]\1'", "a", r"[]\1"),
    ("replace", "pattern: '.*', replacement: x", "abc", "x"),  # Go skips an empty match right after another.
    ("regex_extract", r"pattern: '(\w)=(\d)', format: '$2 in $0'", "x a=1 y\nnone", "1 in a=1"),
    ("regex_extract", r"pattern: '(\w)=(\d)'", "x a=1 y", "a 1"),
    ("regex_extract", r"pattern: '\d+'", "took 12 s", "12"),
    ("regex_extract", r"pattern: '(\d+)', format: '$1ms, $$1'", "took 12", "12ms, $12"),
    ("json_schema", "max_depth: 2", '[{"a": 1}]', "[{\n  a: number\n}]"),
    ("dedup", "", "a\n b \nb\nc", "b (x2)\na\nc"),
    ("dedup", r"normalize: ['\d+'], top: 1", "a\nretry 1\nretry 2", "retry (x2)"),
    ("group_by", r"pattern: '^(\S+):'", FILES, "b.py: 2\na.py: 1"),
    ("group_by", r"pattern: '^(\S+):', top: 1, format: '{{.Count}} in {{.Key}}'", FILES, "2 in b.py"),
    ("group_by", r"pattern: '^(\S+):', append: true", FILES, FILES + "\nb.py: 2\na.py: 1"),
    ("aggregate", "patterns: {py: py, none: q, b: ^b}", FILES, "b: 2\nnone: 0\npy: 3"),
    ("aggregate", "patterns: {py: py}, format: '{{.py}} files', append: true", FILES, FILES + "\n3 files"),
    ("state_machine", "states: {a: {}, start: {keep: x, until: ^--, next: a}}", "x\ny\n--\ny\n--", "x\ny\n--"),
    ("state_machine", "states: {b: {keep: b}, a: {until: go, next: b}}", "a\ngo\na\nb", "a\nb"),
    ("match_output", r"pattern: 'a\nb'", "a\nb", "ok"),
    ("match_output", "pattern: a, message: fine, unless: warn", "a\nb", "fine"),
    ("match_output", "pattern: a, unless: warn", "a\nwarn", "a\nwarn"),
    ("on_empty", "", " \n\n", "ok"),
    ("on_empty", "message: nothing", "", "nothing"),
    ("on_empty", "", "\na", "\na"),
    ("format_template", r'template: "{{.count}}:\n{{.lines}}\n\n"', "a\nb", "2:\na\nb"),
    ("json_extract", "fields: [b, gone, a]", '{"a": 1,\n"b": "x"}', "b: x\na: 1"),
    ("json_extract", "fields: [a, b], format: '{{.a}} {{.b}}'", '{"a": true, "b": [1, 2.5]}', "true [1 2.5]"),
    ("json_schema", "max_depth: 1", NESTED, "{\n  a: ...\n  b: ...\n  d: ...\n}"),
    ("json_schema", "", '{"b": [1], "a": null}', "{\n  a: null\n  b: [number]\n}"),
    ("json_schema", "", '{"d": {"f": "x", "e": true}}', "{\n  d: {\n    e: bool\n    f: string\n  }\n}"),
    ("ndjson_stream", "group_by: pkg", EVENTS, "a: 2 events\nb: 1 events"),
    ("ndjson_stream", "group_by: pkg, format: '{{.Key}}{{range .Events}} {{.n}}{{end}}'", EVENTS, "a 1 3\nb 2"),
    ("compact_path", "", "src/lib/a.c\nvendor/b.go\ntests/c.py", "lib/a.c\nb.go\ntests/c.py"),
    ("include", "name: tests", "ok 1\nnot ok 2", "not ok 2"),
    ("note_cap", "n: 1, pattern: a", "a\nb", "a\nb"),  # test_listings.py has what it notes.
    ("remove_block", "start: ^@@, while: ^@@, hunks: true, message: +$added -$removed", HUNK + "- x", "+1 -2\n- x"),
    ("cap", "n: 2", "a\nb\nc\nd", "a\nb\n[+2 more]"),
    ("cap", "n: 1, pattern: ^item, message: '$count past $n'", "top\nitem\n a\nitem\n b", "top\nitem\n a\n1 past 1"),
    ("cap", "n: 1, unless: ^total", "a\nb\ntotal", "a\ntotal\n[+1 more]"),
    ("collapse", "pattern: ^ok", "ok\nok\nbad\nok", "[2 similar lines]\nbad\nok"),
    ("collapse", "pattern: ., keep_first: 1, keep_last: 1, message: $count", "a\nb\nc\nd", "a\n2\nd"),
    ("collapse", "pattern: ., keep_first: 1, keep_last: 1", "a\nb\nc", "a\nb\nc"),
    ("collapse", "pattern: '^(?P<key>.)', message: $key$count", "a\na\nb\nb\nb", "a2\nb3"),
    ("collapse", "pattern: ^ok, message: '', min: 1", "ok\nbad", "bad"),
    ("tally", "pattern: ^ok, message: $count passed", "ok\nbad\nok", "bad\n2 passed"),
    ("tally", "pattern: ^ok, message: $count passed", "bad", "bad"),
    ("thin_logs", "message: $count more", "level=info\n" * 5 + "level=warn", "level=info\n" * 3 + "level=warn\n2 more"),
    ("fold_repeats", "", "retry\n" * 3 + "again\n" * 2 + "retry", "retry (x3)\nagain\nagain\nretry"),
    ("fold_repeats", "", "}\n}\n}\n\n\n\nend", "}\n}\n}\n\n\n\nend"),
    ("group_under", r"pattern: '^(?P<key>\S+): (?P<item>.*)'", FILES, "a.py: x\nb.py:\ny\nz\nother"),
    ("group_under", r"pattern: '^(?P<key>\S+):(?P<item>.*)', join: ','", FILES, "a.py: x\nb.py: y, z\nother"),
    ("keep_block", "start: BEGIN, through: END}, {action: remove_lines, pattern: a", BLOCK, "BEGIN x\n  a\nEND"),
    ("remove_block", "start: BEGIN, through: END", BLOCK, "a\na"),
    ("remove_block", "start: BEGIN, until: END", BLOCK, "a\nEND\na"),
    ("remove_block", "start: 'BEGIN (.)', while: '^ ', message: '$1: $count'", BLOCK, "a\nx: 2\nEND\na"),
    ("remove_block", "start: BEGIN", BLOCK, "a"),
    ("remove_block", "start: BEGIN, through: END, min: 4", BLOCK, BLOCK),
    ("remove_block", "start: ^diff, message: +$added -$removed", "diff\n--- a\n+++ b\n-x\n+y\n+z", "+2 -1"),
    (
        "section",
        "start: BEGIN, until: END, pipeline: [{action: replace, pattern: a, replacement: in}],"
        " otherwise: [{action: replace, pattern: a, replacement: out}]",
        BLOCK,
        "out\nBEGIN x\n  in\nEND\nout",
    ),
    (
        "section",
        "start: ^#, until: ^#, pipeline: [{action: cap, n: 1}]",
        "#1\na\n#2\nb",
        "#1\n[+1 more]\n#2\n[+1 more]",
    ),
    ("replace_text", r"pattern: '^hint:\n(?:  .*\n)+'", "a\nhint:\n  b\n  c\nd", "a\nd"),
    ("replace_text", r"pattern: '(\w)\n(\d)$', replacement: $1=$2", "a\n1\nb", "a=1\nb"),
    (
        "fold_places",
        r"pattern: '^(?P<place>\S+): (?P<text>.*)\n  .*'",
        "a:1: old\n  f()\nb:2: new\n  g()\nc:3: old\n  h()\nend",
        "a:1: old\n  f()\n  same at: c:3\nb:2: new\n  g()\nend",
    ),
    (
        "under_files",
        r"pattern: '(?P<key>[^:]+):\d+:'",
        "services/billing/rates.py-1-x\nservices/billing/rates.py:2:y\nservices/billing/rates.py:7:z\nodd",
        "services/billing/rates.py\n1-x\n2:y\n7:z\n\nodd",
    ),
    (
        "under_folders",
        "",
        "services/billing/handlers/a\ntop\nservices/billing/handlers/b\nservices/billing/handlers/c",
        "top\n\nservices/billing/handlers:\na\nb\nc\n",
    ),
    ("around_matches", "pattern: a", "a" * 1001, "a" * 1001),  # No search; test_listings.py has those.
    ("drop_columns", r"pattern: '^(?P<c>\w+ )', columns: c, message: '[$values]'", "dev a\ndev b", "[dev]\na\nb"),
    ("drop_columns", r"pattern: '^(?P<c>\w+ )', columns: c, message: ''", "dev a\nroot b", "dev a\nroot b"),
    ("by_shape", "", "ok 0\ncc a\ncc b\nok 1\n== tests\nok 2\ndone\nok 3", "ok 0\nok 1\n== tests\ndone\nok 3"),
    ("by_shape", "otherwise: [{action: remove_lines, pattern: x}]", "x\n== tests\nx\ndone\nx", "== tests\nx\ndone"),
    ("by_shape", "", "# a\n## b\nok 2", "# a\n## b\nok 2"),
    ("by_shape", "except: tests", "== tests\nok\ndone", "== tests\nok\ndone"),
    ("by_shape", "", "about == tests\nok\ndone", "about == tests\nok\ndone"),
    ("by_shape", "", "cc once\nmine", "cc once\nmine"),
    ("by_shape", "", "== tests\nok\n== tests\nok", "== tests\nok\n== tests\nok"),
    ("by_shape", "", "cc a\ncc b\nmine\ncc mine", "mine\ncc mine"),
    ("by_shape", "", "== tests\ndone 1\n\ndone 2\nok", "== tests\ndone 1\n\ndone 2\nok"),
    ("steps", "pipeline: [{action: remove_lines, pattern: a}, {action: remove_lines, pattern: b}]", "a\nb\nc", "c"),
    ("header", "until: ^$, pipeline: [{action: remove_lines, pattern: ^v}]", "v1\nx\n\nv2", "x\n\nv2"),
    ("header", "start: ^v, while: ^v, pipeline: [{action: remove_lines, pattern: ^v}]", "x\nv1\ny\nv2", "x\ny\nv2"),
    ("pair", PAIR, "go a\ngo b\nok b\nok a", "ok b\nok a"),
    ("pair", PAIR, "go a\ngo b\nok b", "go a\nok b"),
    ("pair", PAIR, "go a\nlog\nok a", "go a\nlog\nok a"),
    ("pair", PAIR, "go a\nlog\ngo b\nok b", "go a\nlog\nok b"),
    ("pair", PAIR + ", ignore: ^log", "go a\nlog\nok a", "log\nok a"),
    ("pair", "start: ^go, end: ^ok", "go a\ngo b\nok", "go a\nok"),
    ("remove_lines", "pattern: ^a, followed_by: ^b", "a1\na2\nb\na3\nc\na4", "b\na3\nc\na4"),
    ("remove_lines", "pattern: ^a, preceded_by: ^b", "a1\nb\na2\na3\nc\na4", "a1\nb\nc\na4"),
    ("remove_lines", "pattern: ^a, preceded_by: ^b, followed_by: ^c", "b\na1\nc\nb\na2\nd", "b\nc\nb\na2\nd"),
    ("remove_lines", "pattern: ^a, or_last: true", "a1\nb\na2\na3", "a1\nb"),
    ("remove_empty_headings", "pattern: ':$', until: ^total", "a:\n\nb:\nrow\nc:\ntotal", "b:\nrow\ntotal"),
    ("remove_empty_headings", "pattern: ':$', nested: true", "a:\n b:\n c:\n  row\nd:\n e:\nx", "a:\n c:\n  row\nx"),
    ("replace_text", "lines: ['(a.)', some: b, optional: ''], replacement: $1", "a1\nb\nb\n\nc\na2\nc", "a1\nc\na2\nc"),
    ("replace_text", "lines: [a], followed_by: b$, not_followed_by: ^x", "a\nb\na\nxb\na", "b\na\nxb\na"),
    ("fold_places", PLACES + ", heading: ^=", "1 x\n2 x\n= b\n3 x", "1 x\n  same at: 2\n= b\n3 x"),
    ("fold_places", PLACES, "1 x\nmake: Entering directory 'b'\n2 x", "1 x\nmake: Entering directory 'b'\n2 x"),
]


@pytest.mark.parametrize(("action", "parameters", "text", "expected"), CASES, ids=[case[0] for case in CASES])
def test_result(action, parameters, text, expected):
    assert run(f"{{action: {action}, {parameters}}}", text) == expected


def test_every_action_has_a_case():
    assert {case[0] for case in CASES} == set(ACTIONS)


def test_a_template_sees_the_counts_of_earlier_steps():
    steps = r"""{action: aggregate, patterns: {py: py}, append: true}, {action: group_by, pattern: '^(\w)\.'},
        {action: format_template, template: '{{.stats.py}} {{index .groups "b"}} {{.count}}'}"""
    assert run(steps, FILES) == "3 2 2"


@pytest.mark.parametrize(("step", "text"), [("{action: on_empty}", ""), ("{action: match_output, pattern: a}", "a")])
def test_no_verdict_without_success(step, text):
    assert run(step, text, succeeded=False) == text


@pytest.mark.parametrize("step", ["{action: json_extract, fields: a}", "{action: json_schema}"])
def test_text_that_is_no_json_raises_for_the_guards(step):
    with pytest.raises(ValueError, match="Expecting value"):
        run(step, "plain")


@pytest.mark.parametrize(
    ("options", "kept"),
    [({}, "terminal\ninjected"), ({"columns": 80}, "pipe\ninjected"), ({"injected": True}, "terminal")],
)
def test_when_chooses_steps(options, kept):
    names = ["pipe", "terminal", "injected"]
    steps = ", ".join(f"{{action: remove_lines, pattern: {name}, when: {name}}}" for name in names)
    assert run(steps, "\n".join(names), **options) == kept


def test_lines_picked_by_grep_skip_lossy_steps_and_filters():
    text = "== tests\nok\ndone"
    assert run("{action: cap, n: 1, lossy: true}, {action: by_shape}", text, lossless_only=True) == text


@pytest.mark.parametrize(
    "step",
    [
        "{action: collapse, pattern: a}",
        "{action: fold_repeats}",
        "{action: group_under, pattern: '(?P<key>a)'}",
        r"{action: replace_text, pattern: 'a\nb'}",
        "{action: fold_places, pattern: '(?P<text>a)'}",
        "{action: remove_block, start: a, min: 2}",
    ],
)
def test_a_slow_command_gets_held_lines_back(step):
    pipeline, _ = build(step)
    assert (pipeline.feed(["a"]), pipeline.drain(), pipeline.finish()) == ([], ["a"], [])


def test_a_step_that_needs_the_end_shows_its_newest_lines_once():
    pipeline, _ = build("{action: tail, n: 1}")
    assert pipeline.feed(["a", "b"]) + pipeline.drain() == []
    assert (pipeline.waiting(), pipeline.newest(), pipeline.newest()) == (True, ["a", "b"], [])


def test_output_too_large_to_hold_passes_through():
    lines = ["x" * 1000] * 5000
    pipeline, _ = build("{action: match_output, pattern: x}")
    assert pipeline.feed(lines) + pipeline.feed(["last"]) + pipeline.finish() == [*lines, "last"]


def test_filters_that_include_each_other_raise():
    with pytest.raises(RecursionError, match="include each other"):
        build("{action: include, name: loop}")


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{action: shout}", "step 1: unknown action 'shout'"),
        ("{action: keep_lines}", "step 1: pattern: is missing"),
        ("{action: keep_lines, pattern: '('}", "pattern: bad pattern"),
        ("{action: head, n: -1}", "n: expected a whole number"),
        ("{action: head, when: never}", "when: expected one of"),
        ("{action: group_under, pattern: a}", "needs a group"),
        ("{action: keep_block, start: a, lossy: true}", "takes neither"),
        ("{action: state_machine, states: {}}", "at least one state"),
        ("{action: format_template, template: '{{shout .}}'}", "shout"),
    ],
)
def test_a_bad_step_is_refused_with_its_place(step, message):
    with pytest.raises(ValueError, match=message):
        load(step)
