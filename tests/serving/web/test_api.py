import base64
import csv
import gzip
import io
import json
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path, PurePosixPath
from unittest.mock import ANY

import numpy as np
import pydicom
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from scan_files import chest, dicom, save
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from web_servers import drawn, film, noise, parts, picture, running, series

import lunglens
from lunglens.datasets.phantoms import write_phantoms
from lunglens.inference.shipped import find_model
from lunglens.serving.service import load_models

FIELDS = ("path", "status", "label", "probabilities", "reason", "model", "patient", "study", "series")


def predicted(model, *paths, under, **options):
    """The rows of `lunglens.predict`, as the API should give them."""
    rows = [asdict(row) for row in lunglens.predict(model, *paths, **options)]
    named = {} if model == "auto" else {"model": ANY}
    return [
        {name: row[name] for name in FIELDS} | named | {"path": row["path"].removeprefix(f"{under}/")}
        for row in rows
    ]


@pytest.mark.parametrize("name", ["model", "findings"])
def test_rows_are_those_of_predict_in_the_order_sent(client, models, tmp_path, name):
    files = [picture(tmp_path / "z.png", size=(170, 110)), noise(tmp_path / "noise.png")]
    files += [tmp_path / "notes.txt", tmp_path / "cut.png", picture(tmp_path / "é 71%0.JPG", lesion=False)]
    files[2].write_text("not a scan")
    files[3].write_bytes(files[0].read_bytes()[:200])
    rows = client.post("/api/predict", params={"model": name}, files=parts(*files)).json()
    assert rows == predicted(models[name], *files, under=tmp_path)
    assert [row["status"] for row in rows[1:4]] == ["refused", "error", "error"]
    assert rows[0]["label"] == {"model": "opacity", "findings": "<b>effusion</b>|opacity"}[name]
    assert rows[0]["model"] == name


def test_with_no_model_named_the_one_that_fits_a_scan_answers(models, tmp_path):
    files = parts(picture(tmp_path / "ct.png"), noise(tmp_path / "noise.png"))
    with running({"chest-xray": lunglens.Classifier("chest-xray"), "model": models["model"]}) as client:
        rows = client.post("/api/predict", files=files).json()
    assert [(row["model"], row["label"]) for row in rows] == [("model", "opacity"), (None, None)]


def test_a_hospital_zip_gives_the_rows_of_predict_auto(shipped, hospital):
    response = shipped.post("/api/predict", files=parts(hospital))
    rows = response.json()
    assert rows == predicted("auto", hospital, under=hospital.parent)
    assert {row["path"]: (row["patient"], row["model"]) for row in rows if row["label"]} == {
        f"hospital.zip/P{number}/{path}": (f"MRN{number}", model)
        for number in (1, 2)
        for path, model in {"CT/axial": "covid-ct", "CR/PA.dcm": "chest-xray"}.items()
    }
    assert json.loads(response.headers["LungLens-Passed-Over"])[".txt"] == 2


def test_archives_and_headers_with_their_data_are_read_under_any_name(client, models, tmp_path):
    shutil.make_archive(tmp_path / "in" / "a", "zip", picture(tmp_path / "one" / "1.png").parent)
    (tmp_path / "in" / "cut.zip").write_bytes(b"PK")
    header = "ObjectType = Image\nNDims = 2\nDimSize = 128 128\nElementType = MET_UCHAR\n"
    (tmp_path / "in" / "v.mhd").write_text(f"{header}ElementDataFile = v.raw\n")
    (tmp_path / "in" / "v.raw").write_bytes(Image.open(tmp_path / "one" / "1.png").tobytes())
    for under in (tmp_path, tmp_path / "in"):
        rows = client.post("/api/predict", files=parts(*sorted(tmp_path.glob("in/*")), under=under)).json()
        assert rows == predicted(models["model"], tmp_path / "in", under=under)
        assert [row["status"] == "error" for row in rows] == [False, True, False]
    files = parts(*tmp_path.glob("in/[av].*"), under=tmp_path)
    archive = zipfile.ZipFile(io.BytesIO(client.post("/api/enhance", files=files).content))
    assert {"in/a.zip/1.png", "in/v.mhd"} <= {*archive.namelist()}


def test_a_folder_gives_the_rows_that_predict_gives_for_it(client, models, tmp_path):
    folder = series(tmp_path / "export", prefix="a", SeriesNumber=1)
    series(folder, [False] * 3, prefix="b", SeriesNumber=2, SeriesInstanceUID="1.2.3")
    save(dicom(chest(1), ImageType=["ORIGINAL", "PRIMARY", "LOCALIZER"]), folder / "scout.dcm")
    for name in (".DS_Store", "DICOMDIR", "notes.txt"):
        (folder / name).write_text("other")
    files = parts(*sorted(folder.iterdir()), under=tmp_path)
    for slices in (False, True):
        rows = client.post("/api/predict", params={"slices": slices}, files=files).json()
        assert rows == predicted(models["model"], folder, under=tmp_path, slices=slices)
        assert len(rows) == 2 + slices * 8


def test_slices_under_bare_or_equal_names_are_one_scan(client, models, tmp_path):
    files = sorted(series(tmp_path).iterdir(), reverse=True)
    (expected,) = predicted(models["model"], tmp_path, under=tmp_path)
    (row,) = client.post("/api/predict", files=parts(*files)).json()
    assert row == expected | {"path": "005.dcm and 5 more"}
    (row,) = client.post("/api/predict", files=[("file", ("blob", f.read_bytes())) for f in files]).json()
    assert row["probabilities"] == expected["probabilities"]


FOLDERS = st.text("aA./\\:~é<\0 ", max_size=8) | st.sampled_from(["../../", "/", "C:\\", "é" * 300 + "/"])
STEMS = st.text("aA:~é<\0 ", max_size=3) | st.just("é" * 300)


@given(st.lists(st.tuples(FOLDERS, STEMS), min_size=1, max_size=3))
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_no_name_loses_a_file_or_leads_out_of_a_folder(client, tmp_path, chosen):
    content = picture(tmp_path / "a.png", size=(16, 16)).read_bytes()
    files = [("file", (f"{folder}/x{stem}.png", content)) for folder, stem in [*chosen, chosen[0]]]
    rows = client.post("/api/predict", files=files).json()
    assert [row["status"] != "error" for row in rows] == [True] * len(files)
    names = zipfile.ZipFile(io.BytesIO(client.post("/api/enhance", files=files).content)).namelist()
    assert len({name.casefold() for name in names}) == len(files)
    assert not any(name.startswith("/") or ".." in PurePosixPath(name).parts for name in names)


def test_concurrent_clients_each_get_their_own_answer(client, models, tmp_path):
    files = [picture(tmp_path / f"{seed}.png", seed, seed % 2) for seed in range(16)]
    with ThreadPoolExecutor(16) as pool:
        rows = list(pool.map(lambda f: client.post("/api/predict", files=parts(f)).json()[0], files * 2))
    assert rows == predicted(models["model"], *files, under=tmp_path) * 2


def test_a_body_larger_than_what_is_held_in_memory_arrives_whole(client, models, tmp_path):
    Image.fromarray(drawn(0).pixels).resize((1000, 900)).save(tmp_path / "large.tif")
    rows = client.post("/api/predict", files=parts(tmp_path / "large.tif")).json()
    assert rows == predicted(models["model"], tmp_path / "large.tif", under=tmp_path)
    assert rows[0]["label"] == "opacity"


def test_the_servers_window_is_used(models, tmp_path):
    folder = series(tmp_path / "ct", [True, True])
    with running(models, window=(-550, 1400)) as client:
        rows = client.post("/api/predict", files=parts(*folder.iterdir(), under=tmp_path)).json()
        assert client.get("/api/models").json()[0]["window"] == [-550, 1400]
    assert rows == predicted(models["model"], folder, under=tmp_path, window=(-550, 1400))
    assert rows != predicted(models["model"], folder, under=tmp_path)


def test_a_batch_from_another_source_is_warned_of(client, tmp_path):
    files = sorted(write_phantoms(tmp_path, patients=6, seed=5).with_name("images").iterdir())
    assert "LungLens-Warning" not in client.post("/api/predict", files=parts(*files)).headers
    assert "differ" in client.post("/api/predict", files=parts(*files[:1] * 12)).headers["LungLens-Warning"]


@pytest.mark.parametrize(("name", "chosen"), [("model", None), ("model", "clear"), ("findings", None)])
def test_heat_maps_are_those_of_predict(client, models, tmp_path, name, chosen):
    scans = [picture(tmp_path / "a.png", size=(170, 110)), noise(tmp_path / "b.png"), series(tmp_path / "ct")]
    files = parts(*scans[:2], *scans[2].iterdir(), under=tmp_path)
    rows = client.post("/api/explain", params={"model": name, "class": chosen}, files=files).json()
    written = lunglens.predict(models[name], *scans, explain=tmp_path / "heat", explain_class=chosen)
    assert rows[1]["heat_map"] is None
    for place in (0, 2):
        sent = Image.open(io.BytesIO(base64.b64decode(rows[place]["heat_map"])))
        assert np.array_equal(sent, Image.open(written[place].heat_map))


def test_scans_are_segmented_as_the_command_does(shipped, tmp_path):
    folder = tmp_path / "in"
    series(folder / "ct", SliceThickness=2)
    film(folder / "film.dcm", SeriesInstanceUID="1.2.3")
    noise(folder / "noise.png")
    (folder / "torn.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    files = parts(*sorted(filter(Path.is_file, folder.rglob("*"))), under=tmp_path)
    written = lunglens.segment(folder, out=tmp_path / "out", dicom=True)
    rows = shipped.post("/api/segment", files=files).json()
    assert [row["model"] for row in rows] == ["ct-lungs", "xray-lungs", None, None]
    for row, expected in zip(rows, written, strict=True):
        assert f"{tmp_path}/{row.pop('path')}" == expected.path
        assert row == {name: getattr(expected, name) for name in row.keys() - {"model"}} | {"model": ANY}
    assert rows[0]["right_lung_ml"] > 0 < rows[0]["opacity_percent"]

    archive = zipfile.ZipFile(io.BytesIO(shipped.post("/api/segment?dicom=true", files=files).content))
    assert archive.read("measurements.csv") == written.table.read_bytes().replace(
        f"{tmp_path}/".encode(), b""
    )
    first, second, *_ = csv.DictReader(io.StringIO(archive.read("measurements.csv").decode("utf-8-sig")))
    for name in (first["overlay"], second["lung_mask"]):
        assert archive.read(name) == (tmp_path / "out" / name).read_bytes()
    sent = gzip.decompress(archive.read(first["lung_mask"]))
    assert sent == gzip.decompress((tmp_path / "out" / first["lung_mask"]).read_bytes())
    objects = [archive.read(name) for name in archive.namelist() if name.startswith("dicom/ct")]
    assert {pydicom.dcmread(io.BytesIO(each)).Modality for each in objects} == {"SEG", "SR"}
    plain = zipfile.ZipFile(io.BytesIO(shipped.post("/api/segment?files=true", files=files).content))
    assert plain.namelist() == [name for name in archive.namelist() if not name.startswith("dicom/")]


def test_a_segmenter_that_is_served_becomes_the_default(phantom_model, tmp_path):
    own = shutil.copytree(find_model("ct-lungs", "segmenter"), tmp_path / "auto")
    files = parts(picture(tmp_path / "ct.png"), film(tmp_path / "film.dcm"))
    with running(load_models([own, phantom_model])) as client:
        assert [each["name"] for each in client.get("/api/segmenters").json()] == ["auto~2", "auto"]
        assert [each["name"] for each in client.get("/api/models").json()] == ["model"]
        for name, used in {"": ["auto~2", None], "auto": ["ct-lungs", "xray-lungs"]}.items():
            rows = client.post("/api/segment", params={"model": name}, files=files).json()
            assert [row["model"] for row in rows] == used


def test_one_file_is_enhanced_as_the_command_does(client, tmp_path):
    file = picture(tmp_path / "é; a.png", size=(40, 30))
    response = client.post("/api/enhance", params={"scale": 4}, files=parts(file))
    assert response.content == lunglens.enhance(file, out=tmp_path / "out", scale=4).files[0].read_bytes()
    assert response.headers["content-disposition"].endswith("''%C3%A9%3B%20a.png")


def test_an_enhanced_series_comes_back_as_one_new_series(client, tmp_path):
    files = sorted(series(tmp_path / "ct", [True]).iterdir())
    response = client.post("/api/enhance", files=parts(*files, under=tmp_path))
    archive = zipfile.ZipFile(io.BytesIO(response.content))
    assert archive.namelist() == ["ct/000.dcm", "ct/001.dcm"]
    first, second = (pydicom.dcmread(io.BytesIO(archive.read(name))) for name in archive.namelist())
    assert first.pixel_array.shape == (256, 256)
    assert first.SeriesInstanceUID == second.SeriesInstanceUID != pydicom.dcmread(files[0]).SeriesInstanceUID


def test_models_are_listed(client):
    listed = client.get("/api/models").json()
    assert [(each["name"], each["multi_label"]) for each in listed] == [("model", False), ("findings", True)]
    assert listed[0]["classes"] == ["clear", "opacity"]
    assert listed[0]["description"]


FILE = {"files": {"file": ("a.png", b"")}}
MULTIPART = {"headers": {"content-type": "multipart/form-data; boundary=b"}}
OPENING = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
HEADER = {"width": 4, "height": 4, "type": "int16", "black": 0, "white": 1, "hounsfield": False}


def excerpt(**changes):
    fields = {"members": ["a.png"], "spans": [[0, 2]]} | changes
    return {"files": [("file", ("a.zip", b"PK")), ("file", ("data", json.dumps(fields)))]}


def frame(**changes):
    header = json.dumps(HEADER | changes).encode()
    return {"files": {"file": len(header).to_bytes(4, "little") + header + bytes(32)}}


@pytest.mark.parametrize(
    ("route", "sent", "status", "words"),
    [
        ("predict?model=other", FILE, 404, "has auto, model, findings"),
        ("segment?model=model", FILE, 404, "No such segmenter"),
        ("explain?model=model&class=other", FILE, 404, "from clear, opacity"),
        ("predict?modle=findings", FILE, 422, "Option modle"),
        ("predict", FILE | {"data": {"model": "findings"}}, 422, "Options go in the address"),
        ("predict", FILE | {"data": {"file": "a.png"}}, 422, "no file name"),
        ("predict", {"json": {}}, 415, "multipart"),
        ("predict", MULTIPART | {"content": b"text"}, 400, "Send"),
        ("predict", MULTIPART | {"content": OPENING + b"half"}, 400, "cut short"),
        ("predict", {"files": {"file": ("export/notes.txt", b"text")}}, 422, "holds no scan"),
        ("enhance?scale=3", FILE, 422, "'2' or '4'"),
        ("enhance", FILE, 422, "a.png: the file is empty"),
        ("viewer/slices", FILE, 422, "a.png: the file is empty"),
        ("viewer/heat?class=other", frame(), 404, "from clear, opacity"),
        ("viewer/heat?class=clear", FILE, 422, "not a slice"),
        ("viewer/enhanced", frame(width=5), 422, "not a slice"),
        ("viewer/enhanced", frame(white=0), 422, "not a slice"),
        ("viewer/enhanced", frame(width=10**9), 422, "over the limit"),
        ("viewer/csv", {"files": {"file": b"[{}]"}}, 422, "not data from the viewer"),
        ("viewer/slices?excerpt=true", excerpt(members=["../a.png"]), 422, "not a scan from the viewer"),
        ("viewer/slices?excerpt=true", excerpt(spans=[[2**40, 2**40 + 1]]), 422, "not a scan from"),
        ("viewer/slices?excerpt=true", excerpt(), 422, "not a ZIP"),
    ],
)
def test_a_wrong_request_is_told_what_is_wrong(client, route, sent, status, words):
    response = client.post(f"/api/{route}", **sent)
    assert response.status_code == status
    assert words in response.json()["detail"]


@pytest.fixture(scope="module")
def described(client):
    return schemathesis.openapi.from_dict(client.get("/openapi.json").json())


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
@pytest.mark.parametrize("route", ["predict", "explain", "segment", "enhance"])
@given(data=st.data())
@settings(max_examples=12, suppress_health_check=list(HealthCheck))
def test_generated_requests_cause_no_server_error(client, described, route, mode, data):
    case = data.draw(described[f"/api/{route}"]["POST"].as_strategy(generation_mode=mode))
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
    case.call_and_validate(base_url=str(client.base_url), checks=checks)
