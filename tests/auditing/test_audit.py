import json
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
from listings import table
from PIL import Image
from scan_files import dicom, save

import lunglens
from lunglens.auditing.screening import screen
from lunglens.datasets.cache import decode
from lunglens.datasets.loading import load_dataset
from lunglens.datasets.splits import assign_splits
from lunglens.errors import DataError, UsageError
from lunglens.files import write_csv


def write(folder, pictures, labels, writer=None, **columns):
    for at, (pixels, label) in enumerate(zip(pictures, labels, strict=True)):
        image, options = writer(pixels, label) if writer else (Image.fromarray(pixels), {})
        image.save(folder / f"{at}.png", **options)
    columns = {"patient": [f"p{at}" for at in range(len(labels))]} | columns
    rows = zip((f"{at}.png" for at in range(len(labels))), labels, *columns.values(), strict=True)
    write_csv(folder / "labels.csv", ["path", "label", *columns], rows)
    return folder / "labels.csv"


def screened(data, folder, seed=0):
    dataset = load_dataset(data)
    return screen(dataset, decode(dataset.sources, 64, folder / "cache"), seed)


def random_labels(seed, count=60):
    return np.random.default_rng(seed).permutation(["a", "b"] * (count // 2))


def flagged(audit):
    return {probe.name for probe in audit.probes if probe.above_chance}


@pytest.mark.parametrize("seed", range(3))
def test_clean_data_with_random_labels_has_no_findings(tmp_path, chests, seed):
    rng = np.random.default_rng(seed)
    columns = {
        "age": rng.integers(20, 90, 60),
        "site": rng.choice(["x", "y", ""], 60),
        "split": ["train", "test"] * 30,
    }
    audit = screened(write(tmp_path, chests, random_labels(seed), **columns), tmp_path, seed).audit
    assert audit.findings == ()
    assert [probe.name for probe in audit.probes] == ["file properties", "border", "thumbnail", "age", "site"]


def test_recognising_a_patient_is_not_a_shortcut(tmp_path, chests):
    patients = np.arange(60) // 4
    labels = random_labels(0, 16)[patients]
    audit = screened(
        write(tmp_path, chests, labels, patient=patients, ward=[f"w{p}" for p in patients]), tmp_path
    ).audit
    assert flagged(audit) == set()


def marked(pixels, label):
    pixels = pixels.copy()
    pixels[1:5, 10:18] = 255 * (label == "b")
    return Image.fromarray(pixels), {"compress_level": 0}


@pytest.mark.parametrize(
    ("writer", "probe", "words"),
    [
        (marked, "border", "border alone"),
        (
            lambda p, label: (Image.fromarray(p), {"compress_level": 9 * (label == "b")}),
            "file properties",
            "file size",
        ),
        (
            lambda p, label: (Image.fromarray(p).resize((128, 128 + (label == "b"))), {}),
            "file properties",
            "File",
        ),
        (lambda p, label: (Image.fromarray(p // (1 + (label == "b"))), {}), "thumbnail", "thumbnail"),
    ],
)
def test_a_planted_shortcut_is_named(tmp_path, chests, writer, probe, words):
    audit = screened(write(tmp_path, chests, random_labels(0), writer), tmp_path).audit
    assert probe in flagged(audit)
    assert any(finding.kind == "shortcut" and words in finding.sentence for finding in audit.findings)


def test_columns_that_give_away_one_class_of_several_are_shortcuts(tmp_path, chests):
    labels = np.array(list("abc") * 20)
    age = np.random.default_rng(0).uniform(20, 80, 60) / np.where(labels == "a", 10, 1)
    data = write(tmp_path, chests, labels, source=np.where(labels == "c", "web", "clinic"), age=age)
    probes = {probe.name: probe for probe in screened(data, tmp_path).audit.probes if probe.above_chance}
    assert {name: next(iter(probe.classes)) for name, probe in probes.items()} == {"source": "c", "age": "a"}
    assert probes["source"].classes["c"].value == 1


def test_the_command_reports_every_planted_fault(tmp_path, chests):
    pictures = [*chests[:30], chests[0], chests[2][4:-4, 3:-5], np.zeros((64, 64), np.uint8), *chests[40:42]]
    labels = ["a", "b"] * 15 + ["a", "b", "a", "<b>rare", "a"]
    patients = ["P031", *(f"p{at}" for at in range(1, 29)), "P031", *"vwxyz"]
    data = write(tmp_path, pictures, labels, patient=patients, split=["train"] * 25 + ["test"] * 10)
    (tmp_path / "34.png").write_bytes(b"not a picture")

    result = lunglens.audit(data, out=tmp_path / "out")

    findings = json.loads((tmp_path / "out/audit.json").read_text())["findings"]
    assert [(f["kind"], [name.removeprefix(str(tmp_path))[1:] for name in f["files"]]) for f in findings] == [
        ("patient-leak", ["0.png", "29.png"]),
        ("label-conflict", ["2.png", "31.png"]),
        ("duplicate", ["0.png", "30.png"]),
        ("duplicate", ["2.png", "31.png"]),
        ("unreadable", ["34.png"]),
        ("blank", ["32.png"]),
        ("tiny-class", ["33.png"]),
    ]
    assert "P031" in findings[0]["sentence"]
    assert "2, 2 of them across splits" in str(result)
    assert not any("P031" in line or ".png" in line for line in result.headlines)
    page = result.report.read_text(encoding="utf-8")
    assert "&lt;b&gt;rare" in page
    assert "<b>rare" not in page
    assert "P031" not in page
    assert str(tmp_path) not in page
    kept = {int(source.files[0].stem) for source in load_dataset(result.cleaned).sources}
    assert set(range(35)) - kept == {0, 2, 31, 32, 34}
    assert findings[2]["drop"] == [str(tmp_path / "0.png")]


def test_the_cleaned_table_has_one_copy_the_largest_and_keeps_linked_patients_together(tmp_path, chests):
    small = np.asarray(Image.fromarray(chests[0]).resize((96, 96), Image.Resampling.LANCZOS))
    patients = [*"abcdefghi", "a", "z"]
    data = write(tmp_path, [small, *[chests[0]] * 8, chests[1], chests[2]], "x" * 11, patient=patients)
    result = lunglens.audit(data, out=tmp_path / "out")
    samples = load_dataset(result.cleaned).samples
    assert [(s.source.files[0].name, s.patient) for s in samples] == [
        ("1.png", "a"),
        ("9.png", "a"),
        ("10.png", "z"),
    ]
    page = result.report.read_text(encoding="utf-8")
    assert (page.count("<b>Drop</b>"), page.count("<b>Keep</b>")) == (8, 1)
    assert lunglens.audit(result.cleaned, out=tmp_path / "again").dropped == ()
    with pytest.raises(UsageError, match="one of the inputs"):
        lunglens.audit(result.cleaned, out=tmp_path / "out")


def test_no_name_reaches_the_page_and_no_other_report_is_replaced(tmp_path, chests):
    names = ["Ada Vance", "Bo Ekman"] * 6
    data = write(tmp_path, [chests[0], *chests[:11]], "ab" * 6, **{"Patient Name": names})
    (tmp_path / "Ada Vance").mkdir()
    (tmp_path / "0.png").rename(tmp_path / "Ada Vance/vance_ct.png")
    (tmp_path / "Ada Vance/vance_2.png").write_bytes(b"damaged")
    text = data.read_text().replace("\n0.png", "\nAda Vance/vance_ct.png")
    data.write_text(text.replace("\n2.png", "\nAda Vance/vance_2.png"))
    page = lunglens.audit(data, out=tmp_path / "out").report
    assert not re.search(
        r"(?i)\b(vance|ekman)", re.sub(r'"data:[^"]*"', "", page.read_text(encoding="utf-8"))
    )
    page.write_text("Another command's report")
    with pytest.raises(UsageError, match="already exists"):
        lunglens.audit(data, out=tmp_path / "out")


def test_patients_who_share_a_picture_stay_in_one_split_of_the_cleaned_table(tmp_path, chests):
    splits = ["train", "train", "test", "train"]
    data = write(tmp_path, chests[[0, 1, 1, 2]], "aaaa", patient="ppqr", split=splits)
    audit = screened(data, tmp_path).audit
    assert (audit.findings[1].kind, audit.dropped) == ("linked-patients", (0, 1))


def test_a_volume_with_a_gap_is_a_finding(tmp_path, chests):
    dataset = load_dataset(write(tmp_path, chests[:3], "aaa"))
    images = decode(dataset.sources, 64, tmp_path)
    entries = (replace(images.entries[0], incomplete="14 slices are missing"), *images.entries[1:])
    audit = screen(dataset, replace(images, entries=entries), 0).audit
    assert (audit.findings[0].kind, audit.dropped) == ("incomplete", (0,))
    assert "14 slices" in audit.findings[0].sentence


def test_rows_stay_aligned_past_an_unreadable_scan_and_copies_stay_together(tmp_path, chests):
    data = write(tmp_path, chests[:12], "a" * 12)
    (tmp_path / "0.png").write_bytes(b"")
    shutil.copy(tmp_path / "3.png", tmp_path / "11.png")
    result = screened(data, tmp_path)
    assert len(result.dataset) == len(result.images.entries) == 11
    assert result.audit.copies == ((2, 10),)
    assert "left out: 1 of 12" in result.dataset.notes[0]
    for seed in range(10):
        samples = assign_splits(result.dataset, seed, result.audit.copies).samples
        assert samples[2].split == samples[10].split


def test_dicom_headers_complete_the_patient_ids(tmp_path, chests):
    for at, patient in enumerate(["H1", "H1", "H2", "H2"]):
        save(dicom(chests[at], "CR", PatientID=patient), tmp_path / f"{at}.dcm")
    rows = "0.dcm,a,,train\n1.dcm,a,,test\n2.dcm,a,mine,train\n3.dcm,a,,train\n"
    result = screened(table(tmp_path, "path,label,patient,split\n" + rows), tmp_path)
    assert [sample.patient for sample in result.dataset.samples] == ["H1", "H1", "mine", "mine"]
    assert result.audit.findings[0].sentence == "Patient H1 is in train and test."


def test_data_with_nothing_readable_is_refused(tmp_path):
    (tmp_path / "1.png").write_bytes(b"")
    with pytest.raises(DataError, match="None of the scans"):
        screened(table(tmp_path, "path,label\n1.png,a\n"), tmp_path)
