"""The saved output is whole or says that it is not, and its folder stays within bounds."""

import os
import re
import resource
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snipshell.store import tape, tee
from snipshell.store.pointers import has_pointer, pointer_path
from snipshell.store.setup import Setup
from snipshell.store.tape import Tape
from snipshell.store.tee import Tee, Unsaved

MIB = 1 << 20
BLOCK = b"".join(b"%063d\n" % number for number in range(1024))  # 64 KiB


@pytest.fixture
def folder(home):
    return home / ".local/share/snip/tee"


class Saved(Tee):
    """With a tape of its own."""

    def __init__(self, **settings):
        setup = Setup()
        setup.config = setup.config | {f"tee.{key}": value for key, value in settings.items()}
        self.tape = Tape(setup.config["tee.max_file_size"])
        self.add = self.tape.add
        super().__init__(setup, self.tape)

    def end(self):
        self.close(self.pointer(False).encode())
        self.tape.close()


def saved(data, **settings):
    copy = Saved(**settings)
    copy.add(data)
    assert copy.secure()
    copy.end()
    return copy


def logs(folder):
    return sorted(path.name for path in folder.glob("*.log"))


def in_another_process(code):
    environment = os.environ | {"PYTHONPATH": f"{Path(tee.__file__).parents[2]}:{Path(__file__).parent}"}
    argv = [sys.executable, "-c", f"import os, resource, test_tee\ncopy = test_tee.Saved()\n{code}"]
    return subprocess.run(argv, env=environment, capture_output=True, text=True, check=False)


def test_64_mib_are_kept_whole_in_flat_memory_and_a_byte_more_is_not_called_full():
    copy = Saved()
    tracemalloc.start()
    for _ in range(1024):
        copy.add(BLOCK)
    assert copy.secure()
    assert (copy.has_every_line, os.path.getsize(copy.path)) == (True, 64 * MIB)
    assert copy.pointer(True) == "[full output: ~/.local/share/snip/tee/s1.log]\n"
    copy.add(b"x")
    assert not copy.has_every_line
    assert re.fullmatch(r"\[partial output: \S+s1.log; .*tee.max_file_size.*\]\n", copy.pointer(True))
    for _ in range(256):
        copy.add(BLOCK)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    copy.end()
    assert peak < 6 * MIB
    assert 63 * MIB < os.path.getsize(copy.path) <= 64 * MIB
    os.unlink(copy.path)


@given(st.lists(st.binary(max_size=300), max_size=20), st.integers(0, 3000), st.integers(0, 3000), st.booleans())
def test_a_tape_gives_back_any_part_but_what_it_says_is_missing(parts, start, end, roomy):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tape, "MAX_FILE_BYTES", 10_000 if roomy else 200)
        held, data = Tape(held=100), b"".join(parts)
    for part in parts:
        held.add(part)
    assert not (roomy and held.missing)
    wanted = bytes(byte for at, byte in enumerate(data) if start <= at < end and at not in held.missing)
    assert (b"".join(held.read(start, end)), held.last(100)) == (wanted, data[-100:])
    held.close()


@given(st.lists(st.tuples(st.lists(st.integers(0, 400), max_size=8), st.booleans()), max_size=12))
def test_the_file_is_current_and_its_note_is_true(steps):
    copy, output = Saved(max_file_size=1000, max_files=1), b""
    for lengths, secure in [*steps, ([], True)]:
        data = b"\n".join(b"%d" % (length % 10) * length for length in lengths)
        copy.add(data)
        output += data
        if not secure:
            continue
        assert copy.secure()
        content = Path(copy.path).read_bytes()
        assert copy.has_every_line == (content == output) == (len(output) <= 1000)
        if not copy.has_every_line:
            head, size, lines, tail = re.split(rb"\[snip: (\d+) bytes omitted here, in (\d+) lines.*\n", content)
            assert len(content) <= 1000
            assert output.endswith(tail)
            assert output[: -len(tail) - int(size)] in (head, head[:-1])
            assert int(lines) == max(output.count(b"\n") - (head + tail).count(b"\n"), 0)
    copy.end()


def test_output_that_no_pointer_names_leaves_nothing_even_after_a_kill(folder, home, monkeypatch):
    monkeypatch.delenv("XDG_CACHE_HOME")
    copy = Saved()
    copy.add(BLOCK * 60)
    assert copy.secure()
    copy.close(b"a text with no pointer")
    copy.tape.close()
    assert in_another_process("copy.add(b'x' * 9_000_000); os.kill(os.getpid(), 9)").returncode == -signal.SIGKILL
    assert [path for path in home.rglob("*") if path.is_file() and path.stat().st_size > 2 * MIB] == logs(folder) == []


def test_what_the_agent_read_is_kept_and_deleted_with_the_output(folder):
    saved(b"first\n", max_files=1)
    pointer = saved(b"second\n", max_files=1).pointer(False)
    assert (sorted(os.listdir(folder)), (folder / "s2.read").read_text()) == (["s2.log", "s2.read"], pointer)


def test_old_output_expires_but_its_number_is_not_used_again(folder):
    for age in (9, 6, 8):
        os.utime(saved(b"a secret\n", max_days=99).path, (time.time() - age * 86_400,) * 2)
    tee.expire(Setup())
    assert {path.name: path.read_text() for path in folder.glob("*.log")} == {"s2.log": "a secret\n", "s3.log": ""}
    assert saved(b"new\n").path.endswith("s4.log")
    assert logs(folder) == ["s2.log", "s4.log"]


def test_a_spill_makes_no_folder_in_the_project():
    Path(".git").mkdir()
    copy = Saved(project_marker=".git")
    copy.add(BLOCK * 20)
    assert not Path(".snip").exists()
    assert copy.secure()
    assert Path(".snip/tee/s1.log").read_bytes() == BLOCK * 20
    copy.end()


@pytest.mark.parametrize("secure_early", [False, True])
@pytest.mark.parametrize("size", [20_000, 2_000_000])
def test_a_file_cut_by_ulimit_is_not_called_full(folder, secure_early, size):
    done = in_another_process(
        f"resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)); copy.add(b'a'); {secure_early} and copy.secure()\n"
        f"copy.add(b'b' * {size}); print(copy.secure(), copy.has_every_line, copy.pointer(True)); copy.end()"
    )
    assert re.match(r"True False \[partial output: \S+s1.log; it stops after 5000 bytes \(file too", done.stdout)
    assert (folder / "s1.log").read_bytes() == b"a" + b"b" * 4999


def test_a_filter_makes_no_cut_that_the_file_cannot_hold(snip, noisy):
    assert "chatter 99" not in snip("noisy").stdout
    limited = snip("noisy", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))).stdout
    assert (limited.count("chatter"), has_pointer(limited)) == (100, False)


def test_with_no_room_at_all_there_is_no_file(folder):
    done = in_another_process(
        "resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)); copy.add(b'a'); print(copy.secure(), copy.secure())"
    )
    assert (done.stdout, os.listdir(folder)) == ("False False\n", [])


def test_the_folder_keeps_to_its_total_size_and_never_reuses_a_number(folder):
    for _ in range(5):
        saved(b"x" * 1000, max_total_size=3500)
    assert logs(folder) == ["s3.log", "s4.log", "s5.log"]
    growing = Saved(max_total_size=3500)
    growing.secure()
    growing.add(b"x" * 9000)
    growing.end()
    assert logs(folder) == ["s6.log"]
    assert saved(b"x", max_total_size=3500).path.endswith("s7.log")


def test_a_crowded_folder_keeps_to_its_count_at_once_and_to_its_age_soon(folder):
    for _ in range(2 * tee.ROTATE_EVERY + tee.MANY_FILES):
        saved(b"x", max_files=60)
    assert sorted(path.name for path in folder.iterdir()) == sorted(
        f"s{number}.{ending}" for number in range(31, 91) for ending in ("log", "read")
    )
    os.utime(folder / "s89.log", (0, 0))
    for _ in range(tee.ROTATE_EVERY):
        saved(b"x", max_files=60)
    assert not (folder / "s89.log").exists()


def test_a_running_commands_file_comes_back_after_it_was_rotated_away():
    server = Saved()
    server.add(b"started\n")
    server.secure()
    saved(b"another command\n", max_files=1)
    server.add(b"still here\n")
    assert server.secure()
    assert Path(pointer_path(server.pointer(True))).expanduser().read_bytes() == b"started\nstill here\n"
    server.end()


@pytest.mark.parametrize("make", [Saved, Unsaved])
@pytest.mark.parametrize("label", ["full output", "filtered output", "output of head"])
def test_every_pointer_is_recognised_and_a_cap_makes_it_partial(make, label, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "odd: name; here"))
    copy = make()
    copy.label = label
    whole = copy.pointer(True)
    copy.mark_partial("only 70 commits; add -n")
    partial = copy.pointer(True)
    assert whole.startswith(f"[{label}: /")
    assert (partial[:17], partial[-27:]) == ("[partial output: ", "; only 70 commits; add -n]\n")
    assert "full" not in partial.replace(str(tmp_path), "")
    assert pointer_path(whole) == pointer_path(partial) == whole[len(label) + 3 : -2]
    assert has_pointer(f"a\r\n{partial[:-1]}\r\nExit code 1")


@pytest.mark.parametrize("line", ["[INFO: /var/log/app.log]", "[note: s1.log]", "say [full output: x]", "[]"])
def test_other_lines_are_no_pointers(line):
    assert not has_pointer(line)
