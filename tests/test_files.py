"""Filter and config files as people save them: they work, or one line says which file and why."""

import json
from pathlib import Path

import pytest

from snipshell.store import cache, paths
from snipshell.store.setup import Setup

RULE = "name: mine\nmatch:\n  command: tool\npipeline:\n  - action: on_empty\n    message: no\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


@pytest.fixture
def save(home):
    def write(name, content, root=home / ".config/snip"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return root / name

    return write


@pytest.mark.parametrize(
    "content",
    [
        RULE.replace("\n", "\r\n"),
        "\ufeff" + RULE,
        RULE.encode("utf-16"),
        f"\n\n---\n{RULE}\n\n---\n",
        RULE + "later_key: 1",
    ],
)
def test_a_filter_loads_however_it_was_saved(save, content):
    save("filters/my filter.YML", content)
    assert Setup().catalog.load("mine").pipeline[0]["message"] == "no"


def test_a_filter_loads_without_a_step_whose_action_is_gone(save):
    path = save("filters/tool.yaml", RULE + "  - {action: group_paths, pattern: '(?P<path>.+)'}")
    setup = Setup()
    assert [step["action"] for step in setup.catalog.load("mine").pipeline] == ["on_empty"]
    [(where, advice)] = setup.skipped_steps
    assert (where, setup.problems) == (str(path), [])
    assert "group_paths" in advice
    assert "under_folders" in advice


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (RULE + "name: again", "twice"),
        (RULE.replace("on_empty", "shrink"), "unknown action 'shrink'"),
        (RULE + "  - {action: head, n: many}", "step 2: n: expected a whole number"),
        (RULE + "\tx: 1", "line 7"),
        (RULE + "  - {action: keep_lines, pattern: '('}", "bad pattern"),
        (RULE + "  - {action: include, name: gone}", "gone"),
        (RULE + "  - {action: format_template, template: '{{upper .x}}'}", "upper"),
        (RULE.encode() + b"# caf\xe9", "UTF-8"),
        (BOMB, "expands to more than"),
        ("a: " + "[" * 100_000, "nest"),
        ("#" * 2_000_000, "larger than"),
    ],
    ids=range(12),
)
def test_a_broken_filter_is_named_with_its_cause(save, content, cause):
    save("filters/tool.yaml", content)
    complaint = Setup().complaint("tool")
    assert ("tool.yaml" in complaint, cause in complaint, complaint.count("\n")) == (True, True, 1)
    assert not Setup().complaint("git")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[tee]\nmode = 'often'", "tee.mode"),
        ("[tee]\nmax_files = '5'", "whole number"),
        ("tee = 1", "a table"),
        ("[filters.override.x]\nkeep_lines = '('", "bad pattern"),
        ("a = 1".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_broken_config_is_named_with_its_cause(save, content, cause):
    save("config.toml", content)
    assert cause in Setup().complaint("git").partition("config.toml")[2]


def test_a_config_with_a_bom_crlf_variables_and_foreign_keys(save, monkeypatch, tmp_path):
    save("config.toml", '\ufeff[tracking]\r\ndb_path = "${env.PLACE}/a b.db"\r\n[economics]\r\ntier = 1\r\n')
    for place in ("/one", "/two"):
        monkeypatch.setenv("PLACE", place)
        assert Setup().ledger_path == f"{place}/a b.db"
    assert Setup().unused_keys[0].endswith("economics")


def test_a_users_filter_replaces_or_outranks_a_built_in_and_config_disables_one(save):
    save("filters/a.yaml", "name: git-log\nmatch: {command: other}")
    save("filters/b.yaml", "name: mine\nmatch: {command: pytest}")
    save("config.toml", "[filters.enable]\ngit-status = false")
    find = Setup().catalog.find
    assert [find("git", ["log"]), find("pytest", []), find("git", ["status"])] == [None, "mine", None]


def test_overrides_and_global_limits(save, snip, noisy):
    save("config.toml", "[filters.override.noisy]\nremove_lines = '^chatter .. '\n[filters.global]\nmax_lines = 2")
    assert snip("noisy").stdout.splitlines()[1:3] == ["chatter 1 that nobody needs to read", "+9 more lines"]
    save("config.toml", "[filters.override.noisy]\nstream_mode = 'full'")
    assert snip("noisy").stdout.count("chatter") == 100


def test_project_config_counts_only_while_trusted(save, snip):
    project = save(
        ".snip/config.toml", "mode = 'project'\n[routing]\ndeny = ['git']\n[tee]\nenabled = false", Path.cwd()
    )
    assert "git" not in Setup().config["routing.deny"]
    assert str(project) in snip("trust").stdout
    assert list(json.loads(Path(paths.trust_file()).read_text())) == [str(project)]
    assert "git" in Setup().config["routing.deny"]
    assert Setup().config["tee.enabled"]
    assert ".snip/config.toml" in snip("config").stdout
    snip("untrust")
    assert Setup().untrusted == [str(project)]


def test_a_damaged_cache_is_rebuilt(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    expected = Setup().catalog.entries
    for path in (tmp_path / "cache/snip").iterdir():
        path.write_bytes(path.read_bytes()[:50])
    assert Setup().catalog.entries == expected


def test_many_projects_do_not_push_the_built_in_filters_out_of_the_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for number in range(cache.MAX_FILES + 5):
        cache.cached("user" if number else "builtins", str(number), lambda sources: "value")
    kinds = [path.name.partition("-")[0] for path in (tmp_path / "cache/snip").iterdir()]
    assert (kinds.count("builtins"), kinds.count("user")) == (1, cache.MAX_FILES)


def test_verify_fails_on_a_wrong_test_or_a_broken_file_and_only_notes_a_missing_test(save, snip):
    untested = snip("verify", save("a.yaml", RULE))
    assert (untested.returncode, "no tests" in untested.stdout) == (0, True)
    assert snip("verify", save("b.yaml", RULE + "tests: [{input: '', expected: 'no'}]")).returncode == 0
    assert snip("verify", save("c.yaml", RULE + "tests: [{input: a, expected: b}]")).returncode == 1
    assert snip("verify", save("d.yaml", "name: [")).returncode == 1


def test_verify_lets_the_files_of_a_folder_include_each_other(save, snip, tmp_path):
    save("set/part.yaml", "name: part\nfragment: true\npipeline: [{action: head, n: 1}]", tmp_path)
    save("set/a.yaml", RULE + "  - {action: include, name: part}\ntests: [{input: a, expected: a}]", tmp_path)
    assert snip("verify", tmp_path / "set").returncode == 0


def test_check_names_what_is_cleaned_up_in_a_block(snip):
    said = snip("check", "--", "if [ ! -d app ]; then git clone url app; cat app/README; fi").stdout.splitlines()
    assert said[1:-1] == ["  raw: it is a block (`if`)", "  only cleaned up: git clone url app"]


def test_check_explains_each_pipeline(snip):
    report = json.loads(snip("check", "--json", "--", "cd a && git log; cat f").stdout)
    assert [row["filter"] or row["reason"][:10] for row in report["pipelines"]] == [
        "it is a sh",
        "git-log",
        "it shows a",
    ]
