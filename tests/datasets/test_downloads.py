import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import openpyxl
import pytest
from listings import listed, touch

from lunglens.datasets import downloads
from lunglens.datasets.loading import load_dataset
from lunglens.errors import DataError, UsageError

SPLITS = ("train", "val", "test")
ARCHIVE, TEST_LIST = "/Images-processed/CT_COVID.zip", "/Data-split/COVID/testCT_COVID.txt"


def zipped(names, content=b"picture"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(name, content)
    return data.getvalue()


def repository():
    """The publisher's layout, with one image per class and split."""
    files = {}
    for kind in ("COVID", "NonCOVID"):
        names = [f"CT_{kind}/{kind}%{split}.png" for split in SPLITS]
        files[f"/Images-processed/CT_{kind}.zip"] = zipped([*names, "__MACOSX/._x.png", "../../stray.png"])
        for split in SPLITS:
            files[f"/Data-split/{kind}/{split}CT_{kind}.txt"] = f"{kind}%{split}.png\r\n\r\n".encode()
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [("File name", "Patient ID"), *((f"COVID%{split}", f"COVID {split} ") for split in SPLITS)]:
        book.active.append(row)
    book.save(saved)
    rows = "".join(f"0,NonCOVID%{split}.png,NonCOVID {split}\n" for split in SPLITS)
    return files | {
        "/COVID-CT-MetaInfo.xlsx": saved.getvalue(),
        "/NonCOVID-CT-MetaInfo.csv": f",image name,patient id\n{rows}".encode(),
    }


@pytest.fixture
def mirror(monkeypatch):
    state = SimpleNamespace(files=repository(), cut=0)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            data = state.files.get(self.path)
            self.send_response(404 if data is None else 200)
            self.send_header("Content-Length", str(len(data or b"") + state.cut))
            self.end_headers()
            self.wfile.write(data or b"")

    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        state.address = f"http://127.0.0.1:{server.server_port}"
        yield state
        server.shutdown()


def test_fetch_gives_a_table_with_patients_and_the_official_split(mirror, tmp_path, capsys):
    out = tmp_path / "data/covid"
    fetched = downloads.fetch("covid-ct", out=out, mirror=mirror.address)
    assert listed(load_dataset(fetched.table), out) == [
        (f"CT_{kind}/{kind}%{split}.png", label, f"{kind} {split}", split)
        for kind, label in (("COVID", "covid"), ("NonCOVID", "non-covid"))
        for split in SPLITS
    ]
    assert "no open licence" in capsys.readouterr().err
    assert len(list(tmp_path.rglob("*.png"))) == fetched.images == 6


@pytest.mark.parametrize(
    ("changes", "cut", "cause"),
    [
        ({ARCHIVE: None}, 0, "404"),
        ({ARCHIVE: b"<html>Sign in</html>"}, 0, "damaged"),
        ({}, 5, "broke off"),
        ({TEST_LIST: b"../../stray.png"}, 0, "does not hold"),
        ({ARCHIVE: zipped(["big.png"], bytes(30_000))}, 0, "unpacks to over"),
        ({ARCHIVE: bytes(30_000)}, 0, "is over"),
    ],
)
def test_a_failed_fetch_says_why_and_leaves_nothing(mirror, tmp_path, monkeypatch, changes, cut, cause):
    monkeypatch.setattr(downloads, "MAX_BYTES", 20_000)
    mirror.files |= changes
    mirror.cut = cut
    with pytest.raises(DataError, match=cause):
        downloads.fetch("covid-ct", out=tmp_path / "covid", mirror=mirror.address)
    assert not any(tmp_path.iterdir())


def test_fetch_refuses_a_used_folder_and_an_unknown_name(mirror, tmp_path):
    with pytest.raises(UsageError, match="already exists"):
        downloads.fetch("covid-ct", out=touch(tmp_path, "labels.csv"), mirror=mirror.address)
    with pytest.raises(UsageError, match="The choice is covid-ct"):
        downloads.fetch("covid", out=tmp_path / "new", mirror=mirror.address)
    assert [path.name for path in tmp_path.iterdir()] == ["labels.csv"]
