"""Fits an output without a door, and checks what is shown against what was printed."""

import re

from snipshell.encoding import decode, encode
from snipshell.fitting import LOG
from snipshell.fitting.digest import Digest
from snipshell.fitting.excerpt import fit
from snipshell.fitting.limit import Limit

GAP = re.compile(r"\[lines (\d+)-(\d+) omitted(?:: .*)?\]")
SHORTENED = re.compile(r"(.*) \[lines (\d+)-\2 shortened\]", re.S)


def digest_of(*parts, size=30_000, terms=()):
    """Each part is a text, or a kind and a text."""
    digest = Digest(size)
    for part in parts:
        kind, text = (LOG, part) if isinstance(part, str) else part
        digest.expect(kind, list(terms))
        digest.add(encode(text))
    return digest


def fitted(output, status=1, limit=10_000, kind=LOG, terms=(), failed=False):
    parts = output if isinstance(output, list) else [(kind, output)]
    limit = Limit(limit) if isinstance(limit, int) else limit
    room = limit.size_for(status)
    text = fit(digest_of(*parts, size=limit.size, terms=terms), limit, room, status, True, failed).text
    assert limit.cost(encode(text)) <= room
    account_for(text, "".join(text for _, text in parts))
    return text


def account_for(text, output, after=0):
    """Every line is shown exactly, or named by a note, once and in order. Gives the numbers of those shown."""
    printed = (output if isinstance(output, str) else decode(output)).removesuffix("\n").split("\n")
    shown, number = [], after + 1
    for line in text.removesuffix("\n").split("\n"):
        if gap := GAP.fullmatch(line):
            assert number == int(gap[1]) <= int(gap[2])
            number = int(gap[2])
        elif short := SHORTENED.fullmatch(line):
            assert int(short[2]) == number
            assert all(part.strip() in printed[number - 1] for part in short[1].split("[…]"))
        else:
            assert line == printed[number - 1]
            shown.append(number)
        number += 1
    assert number == len(printed) + 1
    return shown


def chatter(start, stop):
    return "".join(
        f"10:{n // 60 % 60:02}:{n % 60:02} INFO stored batch {n} rows={n * 7 % 999}\n" for n in range(start, stop)
    )


def prose(count, seed=0):
    """Lines that are all different, and report nothing."""
    words = re.findall(r"\w+", "oak elm ash yew fir pine birch lime plum pear fig palm teak larch beech cedar maple")
    return [" ".join(words[(n + seed) // 17**power % 17] for power in range(5)) for n in range(count)]
