import shutil
import subprocess
import sys

import pytest

from lunglens.destinations import claim, report_folder, streamed_file
from lunglens.errors import UsageError


def report(folder, files, purpose="audit", inputs=()):
    with report_folder(folder, purpose, ["*.html"], inputs) as place:
        for name, text in files.items():
            (place.draft / name).write_text(text)


def shown(folder):
    return {file.name: file.read_text() for file in folder.iterdir() if file.is_file()}


def killed(script):
    """Run a block that dies at its end with no chance to tidy up."""
    head = "import os\nfrom lunglens.destinations import *\n"
    assert subprocess.run([sys.executable, "-c", f"{head}{script}; os._exit(9)"]).returncode == 9


def test_a_report_replaces_its_own_earlier_files_even_when_moved(tmp_path):
    report(tmp_path / "a", {"one.html": "1", "two.html": "2"})
    (tmp_path / "a/notes.txt").write_text("mine")
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    report(tmp_path / "b", {"one.html": "new"})
    assert shown(tmp_path / "b") == {"one.html": "new", "notes.txt": "mine"}


@pytest.mark.parametrize("cause", ["edited", "purpose", "input"])
def test_anything_else_is_refused(tmp_path, cause):
    report(tmp_path, {"one.html": "1"})
    if cause == "edited":
        (tmp_path / "one.html").write_text("2")
    before, inputs = shown(tmp_path), [tmp_path / "one.html"] * (cause == "input")
    with pytest.raises(UsageError, match=r"one\.html"):
        report(tmp_path, {"one.html": "3"}, "evaluate" if cause == "purpose" else "audit", inputs)
    assert shown(tmp_path) == before


def test_a_failed_run_leaves_nothing(tmp_path):
    with pytest.raises(ZeroDivisionError), report_folder(tmp_path / "a/b", "audit", []) as place:
        (place.draft / "one.html").write_text(str(1 / 0))
    assert not list(tmp_path.iterdir())


def test_one_run_a_key_at_a_time(tmp_path):
    with claim(tmp_path, "enhance", key="a") as first, claim(tmp_path, "enhance", key="b"):
        with pytest.raises(UsageError, match="Another run"), claim(tmp_path, "enhance", key="a"):
            pass
        assert first.scratch.is_dir()


def test_files_of_one_name_from_different_origins_are_all_kept(tmp_path):
    def add(origin, text):
        with claim(tmp_path, "predict") as place:
            (place.draft / "x").write_text(text)
            return place.add(place.draft / "x", "IM1", ".heat.png", origin).name

    first, second = add("a", "1"), add("b", "2")
    assert (add("a", "3"), add("b", "4")) == ("IM1.heat.png", second)
    assert shown(tmp_path) == {first: "3", second: "4"}


def test_a_streamed_file_is_still_ours_after_a_kill_unless_edited(tmp_path):
    rows = tmp_path / "rows.csv"
    killed(
        f"with streamed_file({str(rows)!r}, 'predict') as file, file.open() as stream:"
        "stream.write(b'a\\nb\\n'); stream.flush()"
    )
    assert rows.read_text() == "a\nb\n"
    rows.write_text("a\nmine\n")
    with pytest.raises(UsageError, match="already exists"), streamed_file(rows, "predict"):
        pass
    rows.write_text("a\nb")
    for text in (b"c\n", b"d\n"):
        with streamed_file(rows, "predict") as file, file.open() as stream:
            stream.write(text)
        assert rows.read_bytes() == text


def test_the_next_run_removes_the_decoded_scans_of_a_killed_one(tmp_path):
    killed(f"with claim({str(tmp_path)!r}, 'audit') as place: (place.scratch / 'a.pixels').touch()")
    assert list(tmp_path.rglob("*.pixels"))
    with claim(tmp_path, "evaluate"):
        assert not list(tmp_path.rglob("*.pixels"))
