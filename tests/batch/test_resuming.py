import os
import shutil
import signal
import subprocess
import sys
from copy import copy
from itertools import islice
from pathlib import Path

import numpy as np
import pydicom
import pytest
from PIL import Image
from scan_files import dicom, marked, marked_hounsfield, save, write_itk, write_series, zipped
from studies import lesion_phantom, names_in

import lunglens
from lunglens import destinations
from lunglens.batch import enhance as enhancing
from lunglens.batch import predict as predicting
from lunglens.batch import runner
from lunglens.errors import LungLensError, UsageError
from lunglens.scans.preprocessing import to_levels

FILES = 12
KILLED_AFTER_FIVE = """
import os, signal, sys, lunglens
for count, _ in enumerate(lunglens.predict_each(sys.argv[1], "in", out="rows.csv"), 1):
    if count == 5:
        os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture(scope="module")
def classifier(phantom_model):
    return lunglens.Classifier(phantom_model)


@pytest.fixture(autouse=True)
def archive(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    for seed in range(FILES):
        draw(f"in/{seed:02}.bmp", seed)


def draw(path, seed):
    """A shade flatter than the training data, so that the batch is said to differ."""
    Image.fromarray(to_levels(0.85 * lesion_phantom(seed).pixels + 0.08)).save(path)


@pytest.fixture
def scored(monkeypatch):
    names, predict_scan = [], predicting.predict_scan

    def noting(classifier, scan, window):
        names.append(Path(scan.name).stem)
        return predict_scan(classifier, scan, window)

    monkeypatch.setattr(predicting, "predict_scan", noting)
    return names


def interrupt(classifier, after, **options):
    # Given only these, so that no thread is still working ahead when the next run starts.
    rows = lunglens.predict_each(classifier, sorted(Path("in").iterdir())[:after], **options)
    assert len(list(islice(rows, after))) == after
    rows.close()


def test_an_archive_resumes_until_it_or_a_headers_data_file_changes(classifier, scored):
    def begun():
        rows = lunglens.predict_each(classifier, "in.zip/00.bmp", "a.mhd", out="rows.csv")
        assert "error" not in [row.status for row in islice(rows, 2)]
        rows.close()
        names, scored[:] = sorted(scored), []
        return names

    zipped(Path("in"), Path("in.zip"))
    write_itk(marked_hounsfield()[None], Path("a.mhd"))
    assert (begun(), begun()) == (["00", "a"], [])
    Path("a.raw").write_bytes(marked_hounsfield(9).tobytes())
    assert begun() == ["a"]
    draw("in/00.bmp", 99)
    zipped(Path("in"), Path("in.zip"))
    assert begun() == ["00"]


def test_a_killed_run_resumes_to_the_same_file_and_the_same_warning(classifier, scored, capsys):
    lunglens.predict(classifier, "in", out="whole.csv")
    warning = capsys.readouterr().err
    killed = subprocess.run([sys.executable, "-c", KILLED_AFTER_FIVE, classifier.folder])
    assert killed.returncode == -signal.SIGKILL
    Path("rows.csv").write_bytes(Path("rows.csv").read_bytes()[:-9])
    scored.clear()
    assert len(lunglens.predict(classifier, "in", out="rows.csv")) == FILES
    assert sorted(scored) == [f"{number:02}" for number in range(5, FILES)]
    assert Path("rows.csv").read_bytes() == Path("whole.csv").read_bytes()
    assert "differ from the training" in warning and warning in capsys.readouterr().err
    assert names_in(".") == ["in", "rows.csv", "whole.csv"]


def test_only_what_changed_or_failed_is_scored_again(classifier, scored):
    options = {"out": "rows.jsonl", "explain": "heat"}
    Path("in/04.bmp").write_text("damaged")
    interrupt(classifier, FILES, **options)
    before = Path("in/01.bmp").stat()
    draw("in/01.bmp", 50)
    os.utime("in/01.bmp", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert Path("in/01.bmp").stat().st_size == before.st_size
    Path("in/02.bmp").unlink()
    draw("in/02a.bmp", 51)
    gone = max(Path("heat").glob("*.png"))
    gone.unlink()
    Path("rows.jsonl").write_text('{"pa')
    scored.clear()
    resumed = lunglens.predict(classifier, "in", **options)
    assert sorted(scored) == ["01", "02a", "04", gone.name[:2]]
    assert resumed == lunglens.predict(classifier, "in", explain="heat")
    assert len(Path("rows.jsonl").read_text().splitlines()) == FILES


@pytest.mark.parametrize(
    "change", [{"window": (40, 400)}, {"slices": True}, {"explain": "heat"}, "model", "precision"]
)
def test_rows_from_other_options_or_another_model_are_not_reused(classifier, scored, change):
    interrupt(classifier, 3, out="rows.csv")
    if change == "model":
        card = Path(shutil.copytree(classifier.folder, "model"), "card.json")
        card.write_text(card.read_text().replace('"opacity"', '"nodule"'))
        classifier = lunglens.Classifier("model")
    if change == "precision":
        classifier = copy(classifier)
        classifier.precision = "int8" if classifier.precision == "float32" else "float32"
    scored.clear()
    lunglens.predict(classifier, "in", out="rows.csv", **change if isinstance(change, dict) else {})
    assert len(scored) == FILES


def test_two_runs_cannot_write_one_file(classifier):
    interrupt(classifier, 1, out="rows.csv")
    first = lunglens.predict_each(classifier, "in", out="rows.csv")
    next(first)
    with pytest.raises(UsageError, match="Another run"):
        lunglens.predict(classifier, "in", out="rows.csv")
    list(first)
    assert len(Path("rows.csv").read_text().splitlines()) == FILES + 1


def test_a_damaged_journal_is_named(classifier):
    interrupt(classifier, 1, out="rows.csv")
    next(Path(".lunglens").glob("work-*/journal")).write_bytes(b"?" * 5000)
    with pytest.raises(LungLensError, match=r"journal.*Delete it"):
        lunglens.predict(classifier, "in", out="rows.csv")


class Doubling:
    scale, precision, digest, arguments = 2, "float32", "doubling", ()

    def __init__(self, *_):
        pass

    def __call__(self, pixels):
        return pixels.repeat(2, axis=0).repeat(2, axis=1)

    hounsfield = __call__
    close = __init__


@pytest.fixture
def enhance_until(monkeypatch):
    """Interrupts `enhance` once so many files have been moved into place."""
    monkeypatch.setattr(enhancing, "Enhancer", Doubling)
    monkeypatch.setattr(runner, "ahead", lambda function, jobs, threads: map(function, jobs))

    def run(moves, *paths, out="out"):
        move, left = destinations.move, iter(range(moves))

        def failing(draft, target):
            if next(left, None) is None:
                raise KeyboardInterrupt
            move(draft, target)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(destinations, "move", failing)
            lunglens.enhance(*paths, out=out)

    return run


def test_enhance_keeps_what_it_finished_and_replaces_only_its_own_stale_files(enhance_until):
    enhance_until(4, "in")
    kept = Path("out/00.bmp").stat()
    draw("in/01.bmp", 50)
    for name in ("02", "04"):
        Path(f"out/{name}.bmp").write_text("the user's")
    result = lunglens.enhance("in", out="out")
    assert [Path(error.split(":")[0]).stem for error in result.errors] == ["02", "04"]
    assert Path("out/02.bmp").read_text() == Path("out/04.bmp").read_text() == "the user's"
    assert Path("out/00.bmp").stat().st_ino == kept.st_ino
    assert names_in("out") == names_in("in") and len(result.files) == FILES - 2
    for file in result.files:
        np.testing.assert_array_equal(np.asarray(Image.open(file))[::2, ::2], Image.open(f"in/{file.name}"))


def test_enhance_resumes_into_a_folder_that_lies_among_its_inputs(enhance_until):
    enhance_until(4, "in", out="in/larger")
    result = lunglens.enhance("in", out="in/larger")
    assert not result.failed and len(names_in("in/larger")) == result.scans == FILES
    assert lunglens.enhance("in", out="in/larger", overwrite=True).scans == FILES
    with pytest.raises(UsageError, match="one of the inputs"):
        lunglens.enhance("in/larger", out="in/larger", overwrite=True)
    assert len(names_in("in/larger")) == FILES


@pytest.mark.parametrize("views", [False, True])
def test_a_series_that_was_cut_in_two_is_one_series_after_resuming(enhance_until, views):
    if views:
        for index in range(3):
            save(dicom(marked(), "CR"), Path(f"series/{index}.dcm"))
    else:
        write_series(Path("series"), [marked_hounsfield()] * 3)
    enhance_until(2, "series")
    result = lunglens.enhance("series", out="out")
    assert not result.failed and len(names_in("out")) == len(result.files) == 3
    assert len({pydicom.dcmread(file).SeriesInstanceUID for file in result.files}) == 1


def test_a_target_that_cannot_be_written_costs_only_its_scan(enhance_until, monkeypatch):
    def move(draft, target, move=destinations.move):
        if target.name == "001.dcm":
            raise PermissionError(13, "Permission denied")
        move(draft, target)

    write_series(Path("in/ct"), [marked_hounsfield()] * 3)
    monkeypatch.setattr(destinations, "move", move)
    result = lunglens.enhance("in", out="out")
    assert result.scans == FILES and "001.dcm cannot be written" in result.errors[0]
    assert names_in("out/ct") == []
