import re

import numpy as np
import openpyxl
import pytest
from listings import table, touch

from lunglens import labelling
from lunglens.datasets.labels import match_classes
from lunglens.datasets.loading import find_images, load_dataset
from lunglens.datasets.splits import assign_splits, write_split
from lunglens.errors import DataError

FINDINGS = ("Effusion", "Mass", "Pleural Thickening")
TRUTH = [[1, 0, 0], [0, 1, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1], [0, 0, 1]]


def rows(header, *lines):
    return "\n".join([f"path,{header}", *(f"{at}.png,{line}" for at, line in enumerate(lines))])


def in_cells(mark="|", none="No Finding", wrap="{}"):
    lists = [mark.join(np.compress(flags, FINDINGS)) for flags in TRUTH]
    return rows("label", *(f'"{wrap.format(names) if names else none}"' for names in lists))


def in_columns(absent="0", present="1", header="", cell=lambda flags: ""):
    lines = (",".join((absent, present)[flag] for flag in flags) + cell(flags) for flags in TRUTH)
    return rows(",".join(FINDINGS) + header, *lines)


AS_SAVED = {
    "bars": in_cells(),
    "spaced bars": in_cells(" | ", "no findings"),
    "trailing bar": in_cells(none="Normal", wrap="{}|"),
    "commas": in_cells(", ", "None"),
    "semicolons": in_cells(";"),
    "lines": in_cells("\n"),
    "pandas lists": in_cells("', '", "[]", "['{}']"),
    "respelt": in_cells().replace("Effusion|Mass", "mass|EFFUSION|Mass").replace("|Pleural ", "|Pleural_"),
    "columns": in_columns(),
    "floats": in_columns("0.0", "1.0"),
    "numpy": in_columns("0.000e+00", "1.000e+00"),
    "booleans": in_columns("FALSE", "TRUE"),
    "words": in_columns("no", "Yes"),
    "crosses": in_columns("", "x"),
    "a column for none": in_columns(header=",No Finding", cell=lambda flags: f",{int(not any(flags))}"),
    "beside sex and age": in_columns(header=",Sex,Age", cell=lambda flags: f",{flags[0]},61"),
    "both ways": in_columns(
        header=",label", cell=lambda f: f",{'|'.join(np.compress(f, FINDINGS)) or 'None'}"
    ),
}


@pytest.fixture
def folder(tmp_path):
    return touch(tmp_path, *(f"{at}.png" for at in range(len(TRUTH))))


@pytest.mark.parametrize("form", AS_SAVED)
def test_findings_read_the_same_however_they_are_listed(folder, form):
    dataset = load_dataset(table(folder, AS_SAVED[form]))
    assert (dataset.multi_label, dataset.classes, dataset.targets.tolist()) == (True, FINDINGS, TRUTH)
    assert [sample.label for sample in dataset.samples[2:4]] == ["Effusion|Mass", "No Finding"]
    assert set(dataset.samples[0].extra) <= {"Sex", "Age"}
    assert dataset.class_counts() == {"Effusion": 2, "Mass": 3, "Pleural Thickening": 2, "No Finding": 1}


def test_a_workbook_of_booleans_and_a_saved_split_read_the_same(folder):
    book = openpyxl.Workbook()
    for row in (["File", *FINDINGS], *([f"{at}.png", *map(bool, flags)] for at, flags in enumerate(TRUTH))):
        book.active.append(row)
    book.save(folder / "t.xlsx")
    dataset = load_dataset(folder / "t.xlsx")
    assert dataset.notes == ("These columns were read as findings: Effusion, Mass, Pleural Thickening.",)
    write_split(dataset, folder / "split.csv")
    assert load_dataset(folder / "split.csv").targets.tolist() == dataset.targets.tolist() == TRUTH


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        (
            rows("label", '"Pneumonia, viral"', "Pneumonia", "normal"),
            ("Pneumonia", "Pneumonia, viral", "normal"),
        ),
        (rows("label", '"1,0"', "1", "0"), ("0", "1")),
        (rows("covid,normal", "1,0", "0,1"), ("covid", "normal")),
        (rows("label,smoker,diabetic", "a,1,1", "b,0,1"), ("a", "b")),
    ],
)
def test_one_class_a_scan_is_not_taken_for_several(folder, text, classes):
    dataset = load_dataset(table(folder, text))
    assert (dataset.multi_label, dataset.classes) == (False, classes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (rows("label", "a|b", ""), r"(?s)row 3: '1.png' has no label.*Write No Finding"),
        (rows("label", "a|b", "a|No Finding"), "row 3: 'No Finding' and 'a' contradict"),
        (rows("a,b", "1,1", "0,-1.0"), "row 3: b is '-1.0', which is neither"),
        (rows("a,b", "1,1", "0,"), "row 3: b is empty, which is neither"),
        (rows("a,b", "1,1", "0,1", "0,o"), r"(?s)row 4: b is 'o'.*--findings"),
        (rows("a,b,c", "1,1,yes (left)", "0,1,no change"), "row 2: c is 'yes .left.'"),
        (rows("a,b,B", "1,1,0"), "2 columns are for 'b'"),
        (rows("a,age", "1,50", "0,60"), "no column of labels.*--findings"),
        ("path,label\n0.png,a\n0.png,b", r"(?s)'b' here and 'a'.*in one row"),
    ],
)
def test_an_ambiguous_table_is_refused_with_its_cause(folder, text, cause):
    with pytest.raises(DataError, match=cause):
        load_dataset(table(folder, text))


@pytest.mark.parametrize("form", ["bars", "columns", "both ways"])
def test_the_option_chooses_findings(folder, form):
    file = table(folder, AS_SAVED[form])
    two = load_dataset(file, findings=["pleural_thickening,effusion"])
    assert two.targets.tolist() == np.array(TRUTH)[:, [0, 2]].tolist()
    one = load_dataset(file, findings=["Mass"])
    assert (one.classes, one.targets.tolist()) == (("Mass", "No Finding"), [1, 0, 0, 1, 0, 1])
    with pytest.raises(DataError, match="no scan has 'Nodule'"):
        load_dataset(file, findings=["Mass", "Nodule"])


def test_columns_taken_as_findings_are_said_at_once(folder, capsys):
    file = table(folder, in_columns(header=",ICU,Diabetes", cell=lambda flags: f",{flags[0]},no"))
    load_dataset(file)
    assert re.search("ICU, Diabetes.*--findings", capsys.readouterr().err)
    chosen = load_dataset(file, findings=list(FINDINGS))
    assert (chosen.classes, list(chosen.samples[0].extra)) == (FINDINGS, ["ICU", "Diabetes"])


def test_findings_are_matched_to_a_model_by_name(folder):
    dataset = load_dataset(table(folder, in_cells()))
    matched = match_classes(dataset, ["pleural-thickening", "Nodule", "MASS", "effusion"], labelling.FINDINGS)
    assert matched.targets.tolist() == [[c, -1, b, a] for a, b, c in TRUTH]
    with pytest.raises(DataError, match=r"no class 'Pleural Thickening'.*--findings"):
        match_classes(dataset, FINDINGS[:2], labelling.FINDINGS)
    with pytest.raises(DataError, match="the model gives each scan one class"):
        match_classes(dataset, FINDINGS)
    singles = load_dataset(table(folder, rows("label", "mass", "normal")))
    assert match_classes(singles, FINDINGS, labelling.FINDINGS).targets.tolist() == [[-1, 1, -1], [-1, 0, -1]]


def test_findings_do_not_matter_where_no_labels_are_needed(folder):
    assert not find_images(table(folder, rows("label", "a|b", "a|No Finding", ""))).multi_label


@pytest.fixture(scope="module")
def many_files(tmp_path_factory):
    return touch(tmp_path_factory.mktemp("many"), *(f"{at}.png" for at in range(400)))


@pytest.mark.parametrize("seed", range(5))
def test_a_split_by_patient_divides_every_finding(many_files, seed):
    truth = np.random.default_rng(seed).random((400, 3)) < [0.5, 0.2, 0.08]
    lines = (f"{at // 2},{a},{b},{c}" for at, (a, b, c) in enumerate(truth))
    dataset = assign_splits(load_dataset(table(many_files, rows("patient,a,b,c", *lines))), seed)
    assert len({(sample.patient, sample.split) for sample in dataset.samples}) == 200
    for split, share in (("train", 0.65), ("val", 0.15), ("test", 0.2)):
        np.testing.assert_allclose(
            truth[dataset.rows(split)].sum(axis=0) / truth.sum(axis=0), share, atol=0.07
        )
