"""Patterns mean what they mean in RE2, wherever Python's own syntax differs."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snipshell.filtering.clues import clues
from snipshell.filtering.regex import expander, pattern


@pytest.mark.parametrize(
    ("source", "text", "found"),
    [
        (r"[[:alpha:]]+", "1ab]é", "ab"),
        (r"[[:^digit:][:space:]]+", "1a b2", "a b"),
        (r"[^[:punct:]]+", "[a]", "a"),
        (r"a\z", "a\n", None),
        (r"a$", "a\n", None),
        (r"(?m)^b$", "a\nb\nc", "b"),
        (r"^b", "a\nb", None),
        (r"a.b", "a\nb", None),
        (r"(?s)a.b", "a\nb", "a\nb"),
        (r"\p{L}+", "1é字2", "é字"),
        (r"\pN\PN", "a٣b", "٣b"),
        (r"[\p{Lu}\d]+", "aÉ1b", "É1"),
        (r"\p{^L}", "a1", "1"),
        (r"\p{Greek}+\p{Han}", "aαβ字", "αβ字"),  # noqa: RUF001
        (r"a(?i)b", "AB aB", "aB"),
        (r"(a(?i)b)c", "aBC aBc", "aBc"),
        (r"a(?i)b|c", "C", "C"),
        (r"(?i:a)b", "AB Ab", "Ab"),
        (r"(?i)a(?-i)b", "AB Ab", "Ab"),
        (r"(?i)\W+", "ski-", "-"),
        (r"(?U)a+", "aaa", "a"),
        (r"(?U)a+?", "aaa", "aaa"),
        (r"\Qa.b(\E+", "axb( a.b((", "a.b(("),
        (r"\Q[a", "[a", "[a"),
        (r"\x{41}\x42[\x{e0}-\x{e9}]", "ABé", "ABé"),
        (r"\w+", "éa_1", "a_1"),
        (r"\d", "٣4", "4"),
        (r"\s", "\xa0\x0b ", " "),
        (r"[\W]+", "aé-b", "é-"),
        (r"\bb", "éb", "b"),
        (r"a{,2}", "aa{,2}", "a{,2}"),
        (r"a{2}b{1,}", "aaabb", "aabb"),
        (r"[]a]+", "x]a", "]a"),
        (r"[[a&&~~||]+", "x[a&~|", "[a&~|"),
        (r"[\w-.]+", " a-b.c ", "a-b.c"),
        (r"[\s-x]+", "a x-b", " x-"),
        (r"\S+", " a\vb ", "a\vb"),
        (r"(?i)é+ab*", "ÉéABBab", "ÉéABB"),
        (r"a(?!b).", "ab ac", "ac"),
        (r"caf.", "caf\udce9", "caf\udce9"),
    ],
)
def test_match(source, text, found):
    match = pattern(source).search(text)
    assert (match and match[0]) == found


@pytest.mark.parametrize("source", [r"(?P<n>\d)", r"(?<n>\d)"])
def test_both_spellings_of_a_named_group(source):
    assert pattern(source).search("a1")["n"] == "1"


@pytest.mark.parametrize(
    ("template", "expected"),
    [("$1 ${1}x $name ${name}", "a ax b b"), ("$0", "ab"), ("[$1x$3$9$gone]", "[]"), (r"$$1 $ \1 \n", r"$1 $ \1 \n")],
)
def test_replacement(template, expected):
    assert expander(template)(pattern("(a)(?P<name>b)(c)?").search("ab")) == expected


@pytest.mark.parametrize("source", ["(", ")", "[a", "*", "a\\", "[z-a]", "[[:vowel:]]", r"\p{Nothing}", r"\x{110000}"])
def test_a_bad_pattern_is_named(source):
    with pytest.raises(ValueError, match="bad pattern"):
        pattern(source)


PIECES = [*"a.^$|()[]{}*+?-\\", "(?i)", "(?:", "(?P<n>", "[^", "[:word:]", r"\Q", r"\E", r"\d", r"\x{", "{1,", "41}"]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_compiling_raises_nothing_but_value_errors(source):
    with suppress(ValueError):
        assert pattern(source)


@given(st.text().filter(lambda text: r"\E" not in text and not text.endswith("\\")))
def test_quoted_text_matches_itself(text):
    assert pattern(rf"^\Q{text}\E$").search(text)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"go: \S+ downloading v1\.", [" downloading v1."]),
        (r"(?:PASS|FAIL) \w+|tests?$", ["FAIL", "PASS", "test"]),
        (r"(?:a long option)?ok(?!a long refusal)", ["ok"]),
        (r"done|\d+", ["", "done"]),
        (r"(?i)done", [""]),
        (r"\x41", [""]),
    ],
)
def test_clues(source, expected):
    assert clues(source) == expected


@given(
    st.lists(st.sampled_from([*"ab.|()*?", "(?!", "(?=", "ab", r"\.", "{2}"]), max_size=8), st.text("ab.", max_size=6)
)
def test_a_text_that_matches_has_a_clue(pieces, text):
    source = "".join(pieces)
    with suppress(ValueError):
        assert not pattern(source).search(text) or any(clue in text for clue in clues(source))
