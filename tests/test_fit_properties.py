import random
from pathlib import Path

import pytest
from fits import account_for, chatter, prose

from snipshell.encoding import decode, encode
from snipshell.fitting import DIFF, FILE_READ, LISTING, LOG, SEARCH, stretch
from snipshell.fitting.digest import Digest
from snipshell.fitting.excerpt import behind_slice, fit, news, shows_failure
from snipshell.fitting.limit import Limit

RUNS = sorted(Path(__file__).with_name("failed_runs").glob("*.log"))
REAL_LINES = [line for run in RUNS for line in run.read_text().splitlines(keepends=True) if "\x1b" not in line]


@pytest.fixture(autouse=True, params=["held whole", "flood"])
def _sizes(request, monkeypatch):
    if request.param == "flood":
        monkeypatch.setattr(stretch, "WHOLE", 8_000)
        monkeypatch.setattr(stretch, "WHOLE_LINES", 300)
        monkeypatch.setattr(stretch, "BLOCK", 2_000)


def passage(rng):
    count, name = rng.choice([1, 3, 30, 300]), f"src/d{rng.randrange(9)}/f{rng.randrange(99)}.py"
    makers = [
        lambda: chatter(0, count),
        lambda: "\n".join(prose(count, rng.randrange(999))) + "\n",
        lambda: "\n" * count,
        lambda: "é漢😀 \udcff\x0c\u2028 " * count + "\n",
        lambda: "x" * rng.choice([700, 9_000, 300_000]) + " needle " + "y" * count + "\n",
        lambda: "".join(f"____ test_{n} ____\n  f()\nE   KeyError: {n % 3}\n" for n in range(count)),
        lambda: "".join(f"{name}{n // 5}:{n}:needle\n" for n in range(count)),
        lambda: "".join(f"{name}{n}\n1:needle\n2-near\n\n" for n in range(count)),
        lambda: "".join(f"./d{n}:\na\nb\n\n" for n in range(count)),
        lambda: "".join(f"{name}{n // 4}/{n}\n" for n in range(count)),
        lambda: f"diff --git a/{name} b/{name}\n--- a/{name}\n+++ b/{name}\n" + "@@ -1 +1 @@\n-a\n+b\n" * count,
        lambda: "".join(rng.choices(REAL_LINES, k=count)),
        lambda: "@@ -1,9 +1,9 @@\nFATAL: no\nunfinished",
    ]
    return encode(rng.choice(makers)())


def case(seed):
    rng = random.Random(seed)
    size = rng.choice([200, 700, 3_000, 12_000])
    limit = Limit(
        size, in_bytes=rng.random() < 0.3, lines=rng.choice([0, 0, size // 25]), on_failure=max(size // 2, 200)
    )
    stretches = [
        (
            rng.choice([LOG, LOG, SEARCH, LISTING, DIFF, FILE_READ]),
            b"".join(passage(rng) for _ in range(rng.randint(1, 5))),
        )
        for _ in range(rng.choice([1, 1, 2, 6]))
    ]
    return rng, limit, stretches, rng.choice([0, 1, None])


def digest_in_chunks(limit, stretches, chunk, read=lambda digest: None):
    digest = Digest(limit.size)
    for kind, data in stretches:
        digest.expect(kind, ["needle"])
        for at in range(0, len(data), chunk):
            digest.add(data[at : at + chunk])
        read(digest)
    return digest


def assert_within(text, limit, room):
    data = encode(text)
    units = len(data) if limit.in_bytes else len(data.decode("utf-8", "replace").encode("utf-16-le")) // 2
    assert units <= room
    assert data.count(b"\n") <= (limit.lines or units)


@pytest.mark.parametrize("seed", range(40))
def test_the_final_text_fits_and_depends_only_on_the_bytes(seed):
    rng, limit, stretches, status = case(seed)
    whole, room = b"".join(data for _, data in stretches), limit.size_for(status)
    digest = digest_in_chunks(limit, stretches, len(whole))
    final = fit(digest, limit, room, status, True)
    assert_within(final.text, limit, room)
    account_for(final.text, whole)
    assert set(final.causes) <= set(final.text.split("\n"))
    assert digest.line_count == whole.count(b"\n")

    def read(digest):
        told = news(digest.since(0), 0, limit, room, True, set(), True)
        return shows_failure(digest), told, fit(digest, limit, room, 0, True)

    chunk = rng.choice([1 if len(whole) < 9_000 else 61, 997, 70_001])
    assert fit(digest_in_chunks(limit, stretches, chunk, read), limit, room, status, True) == final


@pytest.mark.parametrize("seed", range(25))
def test_news_and_additions_keep_their_bounds(seed):
    rng, limit, stretches, status = case(seed)
    whole = b"".join(data for _, data in stretches)
    digest = digest_in_chunks(limit, stretches, len(whole))
    after = rng.randrange(digest.line_count)
    text = news(digest.since(after), after, limit, limit.size, True, set(), True)
    assert_within(text, limit, limit.size)
    account_for(text, whole, after)
    added = behind_slice(digest, status, decode(whole[-300:]), True)
    assert len(added.text) <= 2_800
    assert set(added.causes) <= set(added.text.split("\n"))
