"""Who gets in, how much they may send, and what is left of it."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pydicom
import pytest
from web_servers import TOKEN, parts, picture, running, series

import lunglens
from lunglens.errors import LungLensError, UsageError
from lunglens.inference.auto import AutoClassifier
from lunglens.serving import command, intake, uploads
from lunglens.serving.guard import Access
from lunglens.serving.spool import Spool

BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    """The folder that stands in for the system's temporary one."""
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    return tmp_path / "temporary"


def kept(temporary):
    return list(temporary.glob("lunglens-uploads-*/*/"))


def until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("It never happened.")


def begin_upload(client):
    """Send over a mebibyte of a longer body, and return the open socket."""
    connection = socket.create_connection((client.base_url.host, client.base_url.port))
    connection.sendall(
        b"POST /api/predict HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000\r\n"
        b"Content-Type: multipart/form-data; boundary=b\r\n\r\n"
        b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n' + bytes(1_500_000)
    )
    return connection


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
        ({"Host": "[::1]:9000"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "127.0.0.1.other.example"}, 403),
        ({"Host": "[::1"}, 403),
        ({"Host": "other.example", "Origin": "http://other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_rejected(client, headers, status):
    assert {client.get(path, headers=headers).status_code for path in ("/", "/api/health")} == {status}


def test_beyond_loopback_everything_but_health_and_the_page_needs_the_token(models):
    with running(models, Access("192.0.2.1", ("lungs.example",), TOKEN)) as client:
        described = client.get("/openapi.json").json()
        assert described["security"] == [{"token": []}]
        for path in ({*described["paths"]} - {"/api/health"}) | {"/api/viewer/slices"}:
            for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": b"Bearer \xe9"}):
                assert client.post(path, headers=headers).status_code == 401
        assert client.get("/").status_code == client.get("/api/health").status_code == 200
        for host, status in {"192.0.2.1:80": 200, "LUNGS.example": 200, "other.example": 403}.items():
            assert client.get("/api/models", headers=BEARER | {"Host": host}).status_code == status
        assert client.get("/api/models", headers=BEARER | {"Origin": "https://lungs.example"}).is_success


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "lungs.example"])
def test_no_other_address_is_served_without_a_token(host):
    with pytest.raises(UsageError, match="needs a token"):
        Access(host)


@pytest.mark.parametrize(
    ("options", "token", "words"),
    [
        ({"allow_host": ["lungs.example"]}, "", "needs a token"),
        ({"allow_host": ["https://lungs.example"]}, TOKEN, "bare name"),
        ({}, "short", "16 or more"),
        ({"port": 70000}, "", "--port"),
        ({"queue": 0}, "", "at least 1"),
    ],
)
def test_a_wrong_call_starts_nothing(monkeypatch, options, token, words):
    monkeypatch.setenv("LUNGLENS_TOKEN", token)
    with pytest.raises(UsageError, match=words):
        lunglens.serve("no-model", **options)


def test_a_taken_port_is_named(client, models, monkeypatch):
    monkeypatch.setattr(command, "load_models", lambda _: models)
    with pytest.raises(LungLensError, match=f"port {client.base_url.port}: Address already in use"):
        lunglens.serve(port=client.base_url.port)


def test_too_much_is_refused_whether_or_not_its_length_is_declared(models, temporary, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_FILES", 3)
    with running(models, max_upload=2) as client:
        large = client.build_request("POST", "/api/predict", files={"file": bytes(3 * 2**20)})
        headers = {"content-type": large.headers["content-type"]}
        for content in (large.read(), iter([large.read()])):
            response = client.post("/api/predict", content=content, headers=headers)
            assert (response.status_code, "2 MiB" in response.text) == (413, True)
        assert client.post("/api/predict", files=[("file", b"")] * 4).status_code == 413
        assert not kept(temporary)


def test_a_full_queue_says_when_to_return_and_health_still_answers(models, temporary, tmp_path, monkeypatch):
    arrived, release, predict_scan = threading.Semaphore(0), threading.Event(), AutoClassifier.predict

    def held(*arguments):
        arrived.release()
        release.wait()
        return predict_scan(*arguments)

    monkeypatch.setattr(AutoClassifier, "predict", held)
    monkeypatch.setattr(command, "cores", lambda: 1)
    files = parts(picture(tmp_path / "a.png"))
    with running(models, queue=2) as client, ThreadPoolExecutor() as pool:
        try:
            waiting = [pool.submit(client.post, "/api/predict", files=files) for _ in range(2)]
            assert arrived.acquire(timeout=60) and arrived.acquire(timeout=60)
            assert len(kept(temporary)) == 2
            response = client.post("/api/predict", files=files)
            assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
            assert client.get("/api/health").json() == {"status": "ok"}
        finally:
            release.set()
        assert [each.result().status_code for each in waiting] == [200, 200]
        assert client.post("/api/enhance", files=files).is_success
        assert not kept(temporary)


def test_an_abandoned_or_stalled_upload_gives_up_its_place_and_files(models, temporary, monkeypatch):
    with running(models, queue=1) as client:
        with begin_upload(client):
            until(lambda: kept(temporary))
        until(lambda: client.post("/api/predict", files={"file": b""}).is_success)
        monkeypatch.setattr(intake, "STALL_SECONDS", 0.1)
        with begin_upload(client) as connection:
            assert connection.recv(12) == b"HTTP/1.1 408"
        assert not kept(temporary)


def test_a_fault_is_logged_without_its_message(models, temporary, monkeypatch, capfd):
    def failing(classifier, scan, window):
        raise ValueError(scan.name)

    monkeypatch.setattr(AutoClassifier, "predict", failing)
    with running(models) as client:
        assert client.post("/api/predict", files={"file": ("PATIENT.png", b"")}).status_code == 500
        assert not kept(temporary)
    log = capfd.readouterr().err
    assert "ValueError" in log and "PATIENT" not in log


def test_a_killed_servers_uploads_go_at_the_next_start_and_a_living_ones_stay(temporary):
    (dead := temporary / "lunglens-uploads-dead" / "upload").mkdir(parents=True)
    dead.with_name("lock").touch()
    with Spool() as first, Spool():
        assert first.new_folder().parent.stat().st_mode & 0o777 == 0o700
        assert not dead.parent.exists()
    assert not list(temporary.iterdir())


def test_it_goes_on_after_its_temporary_folder_is_cleaned_away(models, temporary, tmp_path, monkeypatch):
    files, predict = parts(picture(tmp_path / "a.png")), AutoClassifier.predict
    with running(models) as client:
        expected = client.post("/api/predict", files=files).json()
        for cleaned in (next(temporary.iterdir()), temporary):
            shutil.rmtree(cleaned)
            assert client.post("/api/predict", files=files).json() == expected
            assert [each.stat().st_mode & 0o777 for each in temporary.iterdir()] == [0o700]
        with monkeypatch.context() as patch:
            patch.setattr(AutoClassifier, "predict", lambda *each: shutil.rmtree(temporary) or predict(*each))
            response = client.post("/api/predict", files=files)
        assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
        assert client.post("/api/enhance", files=files).is_success
    assert not list(temporary.iterdir())


@pytest.mark.filterwarnings("ignore:Unknown encoding")
def test_the_command_logs_no_patient_data_and_leaves_nothing(phantom_model, temporary, tmp_path):
    with pydicom.config.disable_value_validation():
        folder = series(
            tmp_path / "PATIENT", [True], SeriesInstanceUID="PATIENT", SpecificCharacterSet="PATIENT"
        )
    arguments = [sys.executable, "-m", "lunglens", "serve", phantom_model, "--port", "0"]
    environment = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(arguments, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline())[0]
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                rows = client.post("/api/predict", files=parts(*folder.iterdir(), under=tmp_path)).json()
                assert client.get("/PATIENT?PATIENT").status_code == 404
        finally:
            server.terminate()
        assert server.stderr.read() == "Stopped.\n"
    assert (server.returncode, [row["label"] for row in rows]) == (0, ["opacity"])
    assert not list(temporary.glob("lunglens-*"))
