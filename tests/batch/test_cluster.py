import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path

import distributed
import numpy as np
import pytest
from PIL import Image
from scan_files import zipped
from studies import eventually, free_port, instance_uids, lesion_phantom, names_in, phantom_series

import lunglens
from lunglens.batch import cluster
from lunglens.errors import LungLensError, ModelError, UsageError
from lunglens.scans.preprocessing import to_levels

WORKER = """
import asyncio, sys, distributed

async def main():
    worker = distributed.Worker(sys.argv[1], host="127.0.0.1", nthreads=1, dashboard_address="127.0.0.1:0")
    await (await worker).finished()

asyncio.run(main())
"""


def local_cluster(workers):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    )


@contextmanager
def worker_process(address):
    """In another working directory, as a worker on another machine would be."""
    with subprocess.Popen(
        [sys.executable, "-c", WORKER, address], cwd="/", stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def classifier(phantom_model):
    return lunglens.Classifier(phantom_model)


@pytest.fixture(scope="module")
def address():
    with local_cluster(1) as running:
        yield running.scheduler_address


@pytest.fixture(autouse=True)
def archive(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    phantom_series(Path("in/ct"), 2)
    for seed in range(3):
        Image.fromarray(to_levels(lesion_phantom(seed).pixels)).save(f"in/{seed}.png")


def test_with_one_of_two_workers_killed_the_rows_are_those_of_a_local_run(classifier):
    for copy in range(30):
        shutil.copy(f"in/{copy % 3}.png", f"in/copy{copy}.png")
    Path("in/broken.png").write_text("text")
    given = ["in", "missing.png", lesion_phantom(9).pixels]
    options = {"slices": True, "explain": "heat", "dicom": "reports"}
    local = lunglens.predict(classifier, *given, out="local.csv", **options)
    written = names_in("heat"), instance_uids(Path("reports").glob("*.dcm"))
    for folder in ("heat", "reports"):
        shutil.rmtree(folder)
    with local_cluster(0) as running, ExitStack() as stack:
        at, workers = running.scheduler_address, running.scheduler.workers
        victim = stack.enter_context(worker_process(at))
        rows = lunglens.predict_each(classifier, *given, out="remote.csv", scheduler=at, **options)
        remote = [next(rows) for _ in range(5)]
        # Alone so far, it holds every result that has not been fetched yet.
        assert any(worker.processing or worker.has_what for worker in workers.values())
        stack.enter_context(worker_process(at))
        eventually(lambda: len(workers) == 2)
        victim.kill()
        remote += rows
        assert len(workers) == 1
    assert remote == local
    assert Path("remote.csv").read_bytes() == Path("local.csv").read_bytes()
    assert (names_in("heat"), instance_uids(Path("reports").glob("*.dcm"))) == written


def test_auto_on_an_archive_gives_the_local_rows(address):
    archive = zipped(Path("in"), Path("in.zip"))
    assert lunglens.predict("auto", archive, scheduler=address) == lunglens.predict("auto", archive)


def test_enhance_gives_the_same_pixels_on_a_cluster(address):
    Path("in/broken.png").write_text("text")
    local, remote = (lunglens.enhance("in", out=f"out{bool(at)}", scheduler=at) for at in (None, address))
    assert (remote.scans, remote.errors) == (4, local.errors)
    assert names_in(remote.out) == names_in(local.out)
    for here, there in zip(local.files, remote.files, strict=True):
        np.testing.assert_array_equal(lunglens.read(here).pixels, lunglens.read(there).pixels)


@pytest.mark.parametrize("unseen", ["0.png", ".shared-"])
def test_a_worker_that_does_not_share_the_disk_stops_the_run(classifier, address, monkeypatch, unseen):
    look, client = cluster._look, threading.current_thread()

    def other_disk(path):
        return None if unseen in path.name and threading.current_thread() != client else look(path)

    monkeypatch.setattr(cluster, "_look", other_disk)
    with pytest.raises(LungLensError, match=f"does not see .*{unseen}"):
        lunglens.predict(classifier, "in", explain="heat", scheduler=address)


def test_a_worker_with_another_model_at_that_path_stops_the_run(phantom_model, address):
    classifier = lunglens.Classifier(shutil.copytree(phantom_model, "model"))
    card = Path("model/card.json")
    card.write_text(card.read_text().replace('"opacity"', '"nodule"'))
    with pytest.raises(ModelError, match="another model"):
        lunglens.predict(classifier, "in", scheduler=address)


def test_a_scan_that_dask_gives_up_on_costs_only_its_own_row(classifier, address, monkeypatch):
    result, fates = distributed.Future.result, iter([distributed.KilledWorker("task", None, 3)])

    def fated(future):
        if death := next(fates, None):
            raise death
        return result(future)

    monkeypatch.setattr(distributed.Future, "result", fated)
    first, *rest = lunglens.predict(classifier, "in", scheduler=address)
    assert (first.path, first.status) == ("in/0.png", "error") and "workers died" in first.reason
    assert rest == lunglens.predict(classifier, "in")[1:]


def test_a_lost_scheduler_is_an_error_and_the_run_resumes_here(classifier, capsys):
    with local_cluster(1) as running:
        rows = lunglens.predict_each(
            classifier, ["in"] * 20, out="a.csv", scheduler=running.scheduler_address
        )
        next(rows)
    with pytest.raises(LungLensError, match="scheduler was lost"):
        list(rows)
    assert lunglens.predict(classifier, "in", out="a.csv") == lunglens.predict(classifier, "in")
    assert "Resuming" in capsys.readouterr().err


def test_a_wrong_address_is_named_and_earlier_rows_are_left_alone(classifier, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    lunglens.predict(classifier, "in", out="rows.csv")
    with pytest.raises(LungLensError, match="No Dask scheduler answers"):
        lunglens.predict(classifier, "in", out="rows.csv", scheduler=f"127.0.0.1:{free_port()}")
    with pytest.raises(UsageError, match="not an address"):
        lunglens.predict(classifier, "in", out="rows.csv", scheduler="127.0.0.1:port")
    assert len(Path("rows.csv").read_text().splitlines()) == 5


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "lunglens.batch.cluster")
    with pytest.raises(UsageError, match=r"\.\[cluster\]"):
        lunglens.enhance("in", out="out", scheduler="127.0.0.1:1")
    assert not Path("out").exists()


def test_plain_predict_imports_nothing_for_clusters_resuming_or_dicom(phantom_model):
    code = "import sys; from lunglens.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "predict", phantom_model, "in/0.png"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "lunglens.batch.runner" in loaded
    assert not loaded & {"distributed", "dask", "sqlite3", "filelock", "highdicom", "pydicom", "pynetdicom"}
