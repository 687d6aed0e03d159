import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from listings import listed, table, touch

from lunglens.datasets.loading import load_dataset
from lunglens.datasets.tables import grids
from lunglens.errors import DataError

CLEAN = (
    "path,label,patient,split\nim/a.png,covid,007,train\nim/b é.png,None,7,val\nim/c.1.png,covid,P 1,test\n"
)
EXPECTED = [
    ("im/a.png", "covid", "007", "train"),
    ("im/b é.png", "None", "7", "val"),
    ("im/c.1.png", "covid", "P 1", "test"),
]
HEADER, *ROWS = CLEAN.splitlines(keepends=True)
AS_SAVED = {
    "clean": CLEAN,
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n").replace("/", "\\"),
    "old mac": CLEAN.replace("\n", "\r"),
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "padded": CLEAN.replace(",", " , "),
    "title": "Scans, by site, 2020\n\n" + CLEAN + ",,,\n\n",
    "headers": CLEAN.replace(HEADER, "Image Index,Finding Labels,PATIENT ID,Set\n"),
    "joined": HEADER + ROWS[0] + HEADER + "".join(ROWS[1:]),
    "split spellings": CLEAN.replace("train", "Training").replace("val", "validation"),
    "no extension": CLEAN.replace(".png", ""),
    "bare names": CLEAN.replace("im/", "").replace("a.png", "A.PNG"),
    "another machine": CLEAN.replace("im/", "D:\\export\\im\\"),
    "decomposed accent": CLEAN.replace("é", "e\u0301"),
}


@pytest.fixture
def folder(tmp_path):
    return touch(tmp_path, *(row[0] for row in EXPECTED))


def workbook(path, **tables):
    book = openpyxl.Workbook()
    for name, rows in tables.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_table_reads_the_same_however_it_was_saved(folder, form):
    dataset = load_dataset(table(folder, AS_SAVED[form]))
    assert listed(dataset, folder) == EXPECTED
    assert dataset.classes == ("None", "covid")
    assert len(set(dataset.groups)) == 3


@pytest.mark.parametrize(("encoding", "separator"), [("cp1252", ";"), ("utf-16", "\t")])
def test_excels_plain_csv_and_unicode_text(folder, encoding, separator):
    (folder / "t.txt").write_bytes(CLEAN.replace(",", separator).replace("\n", "\r\n").encode(encoding))
    assert listed(load_dataset(folder / "t.txt"), folder) == EXPECTED


def test_notes_may_hold_lines_commas_and_quotes(folder):
    text = 'path,label,notes\na,x,"left, upper, lobe\nsmall, round, solid"\nc.1,y,2" wide\n'
    assert len(load_dataset(table(folder, text))) == 2


@pytest.mark.parametrize("column", ["png_path", "Path to image", "jpgFile"])
def test_a_column_of_paths_wins_over_ids_that_match_files(tmp_path, column):
    touch(tmp_path, "1.png", "2.png", "masks/1.png")
    text = f"id,mask_path,{column},label\n1,masks/1.png,2.png,a\n2,,1.png,b\n"
    assert [row[:2] for row in listed(load_dataset(table(tmp_path, text)), tmp_path)] == [
        ("2.png", "a"),
        ("1.png", "b"),
    ]


@pytest.mark.parametrize(
    "rows",
    [
        ["{here}/P001/ct/7.png,P001"],
        ["/abs/P001/ct/7.png,P001"],
        ["D:\\P001\\ct\\7.png,P001"],
        ["../7.png,P001"],
        ["ct/7.png,", "P003/ct/8.png,"],
        ["7.png,", "9.png,"],
        ["7.png,P001", "8.png,P003"],
        ["/old/P002/ct/7.png,", "/new/P003/ct/8.png,", "/new/P003/ct/6.png,"],
    ],
)
def test_a_missing_file_is_not_replaced_by_another_patients(tmp_path, rows):
    touch(tmp_path, "P001/ct/1.png", "P002/ct/7.png", "P003/ct/8.png", "P003/ct/6.png", "9.png")
    text = "path,patient,label\n" + "".join(f"{row.format(here=tmp_path)},a\n" for row in rows)
    with pytest.raises(DataError, match=r"^labels.csv, row 2: no file"):
        load_dataset(table(tmp_path, text))


@given(
    present=st.sets(st.tuples(st.sampled_from(["P1", "P2", "P3"]), st.sampled_from("12")), min_size=1),
    wanted=st.sets(st.tuples(st.sampled_from(["P1", "P2", "P3"]), st.sampled_from("12")), min_size=1),
    form=st.sampled_from(["{}/ct/{}.png", "{}\\CT\\{}", "/old/{}/ct/{}.png", "../data/{}/ct/{}.png"]),
)
def test_rows_reach_their_own_files_or_none(tmp_path_factory, present, wanted, form):
    folder = touch(tmp_path_factory.mktemp("rows"), *(f"{p}/ct/{n}.png" for p, n in present))
    file = table(folder, "path,label\n" + "".join(f"{form.format(*row)},a\n" for row in sorted(wanted)))
    if wanted <= present:
        found = [row[0] for row in listed(load_dataset(file), folder)]
        assert found == [f"{p}/ct/{n}.png" for p, n in sorted(wanted)]
    else:
        with pytest.raises(DataError, match="no file"):
            load_dataset(file)


def test_a_sheet_does_not_give_one_patients_id_to_another(tmp_path):
    touch(tmp_path, "data/a/P002/ct/7.png", "data/b/P003/ct/8.png")
    sheet = table(tmp_path, "path,patient\n/old/a/P001/ct/7.png,P001\n/old/b/P003/ct/8.png,P003\n")
    assert [s.patient for s in load_dataset(tmp_path / "data", patients=[sheet]).samples] == [None, "P003"]


def test_patients_are_as_the_user_sees_them(tmp_path):
    ids = {"7": "7", "7.0": "7", "007": "007", "1.10": "1.10", "1.1": "1.1", "NA": None, "n/a": None}
    touch(tmp_path, *(f"{at}.png" for at in range(len(ids))))
    text = "path,label,patient\n" + "".join(f"{at}.png,a,{cell}\n" for at, cell in enumerate(ids))
    assert [sample.patient for sample in load_dataset(table(tmp_path, text)).samples] == list(ids.values())


def test_a_workbooks_ids_keep_their_formats_and_its_errors_are_named(tmp_path):
    file = touch(tmp_path, "7.png", "007.png", "1234.png") / "t.xlsx"
    book = workbook(
        file, scans=[[], ["id", "label", "patient"], [7, "a", 12], [7, "b", 12], [1234, "b", 12345]]
    )
    for cell, pattern in {"A3": "000", "A5": "000", "C3": '"P"0000', "C5": "00\\-00"}.items():
        book["scans"][cell].number_format = pattern
    book.save(file)
    assert [row[:3] for row in listed(load_dataset(file), tmp_path)] == [
        ("007.png", "a", "P0012"),
        ("7.png", "b", "12"),
        ("1234.png", "b", "123-45"),
    ]
    book["scans"]["C4"] = "#N/A"
    book.save(file)
    with pytest.raises(DataError, match="row 4: #N/A is a formula's error"):
        load_dataset(file)


def test_a_number_is_refused_where_its_zeros_cannot_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr("lunglens.datasets.tables.samples.UNFORMATTED_SUFFIXES", (".csv",))
    with pytest.raises(DataError, match="'7' may be shown as 007"):
        load_dataset(table(touch(tmp_path, "7.png", "007.png"), "id,label\n7,a\n"))


def test_columns_that_identify_people_are_set_aside_and_others_spelt_one_way(tmp_path, capsys):
    people = ["Ada Vance", "Bo Ek", "Cy Oke", "Di Wu", "Ed Roy", "Flo Ng"]
    personal = [
        "Patient Name",
        "DOB",
        "date_of_birth",
        "MRN",
        "Address",
        "AccessionNumber",
        "Referring doctor",
    ]
    header = ["path", "label", "patient", "sex", "age", "Site name", "Wer", "Akte", *personal]
    rows = [
        [f"{name}.png", "a", f"p{at}", "MmFfMF"[at], f"0{50 + at}Y", "north", name, f"900100{at}", *"x" * 7]
        for at, name in enumerate(people)
    ]
    touch(tmp_path, *(row[0] for row in rows))
    samples = load_dataset(table(tmp_path, "\n".join(map(",".join, [header, *rows])))).samples
    assert list(samples[0].extra) == ["sex", "age", "Site name"]
    assert "".join(sample.extra["sex"] for sample in samples) == "MMFFMF"
    assert samples[0].caption == "labels.csv, row 2"
    assert "Patient Name" in capsys.readouterr().err


def test_a_workbook_with_a_title_numbers_and_merged_patients(folder):
    rows = [
        ["Cohort"],
        [],
        ["File name", "Class", "Patient ID", "Age"],
        ["a", 1, 12, 40.5],
        ["c.1", 0, None, 41],
    ]
    book = workbook(folder / "t.xlsx", notes=[["Read me"]], scans=rows)
    book["scans"].merge_cells("C4:C5")
    book.save(folder / "t.xlsx")
    dataset = load_dataset(folder / "t.xlsx")
    assert listed(dataset, folder) == [("im/a.png", "1", "12", None), ("im/c.1.png", "0", "12", None)]
    assert (dataset.samples[0].origin, dataset.samples[0].extra) == ("t.xlsx, row 4", {"Age": "40.5"})


def test_a_workbook_with_two_tables_needs_a_choice(folder):
    workbook(folder / "t.xlsx", one=[["path", "label"], ["a", "x"]], two=[["path", "label"], ["c.1", "y"]])
    with pytest.raises(DataError, match=r"one, two.*--sheet"):
        load_dataset(folder / "t.xlsx")
    assert load_dataset(folder / "t.xlsx", sheet="two").classes == ("y",)


def test_options_name_the_columns_and_the_folder(folder, tmp_path_factory):
    file = table(tmp_path_factory.mktemp("sheet"), "Bild;label;Befund;Akte\na.png;old;new;K1\n")
    columns = {"path_column": "bild", "label_column": "Befund", "patient_column": "Akte"}
    dataset = load_dataset(file, images=folder / "im", **columns)
    assert listed(dataset, folder) == [("im/a.png", "new", "K1", None)]
    with pytest.raises(DataError, match="no column 'Patint'"):
        load_dataset(file, images=folder / "im", **columns | {"patient_column": "Patint"})


def test_spellings_of_a_class_or_patient_are_one(tmp_path):
    labels = ["COVID", "covid ", "Covid", "covid", "non-covid", "Non COVID", "1", "1.0", "-1"]
    touch(tmp_path, *(f"{at}.png" for at in range(len(labels))))
    rows = (
        f"{at}.png,{label},{'Patient 1 ' if at % 2 else 'patient 1'}\n" for at, label in enumerate(labels)
    )
    dataset = load_dataset(table(tmp_path, "path,label,patient\n" + "".join(rows)))
    assert dataset.classes == ("-1", "1", "covid", "non-covid")
    assert set(dataset.groups) == {0}


def test_all_problems_are_listed_at_once_by_row(folder):
    touch(folder, "im/d.png", "im/d.jpg", "im/e.png", "im/f.png", "im/g.png")
    rows = [
        "a,x,train",
        "",
        "gone.png,x,train",
        "c.1,,test",
        "d,x,val",
        "e,x,tset",
        "a,y,train",
        "f,x,y,val",
        ",x,val",
    ]
    with pytest.raises(DataError) as raised:
        load_dataset(table(folder, "\n".join(["path,label,split", *rows, "g,#N/A,val"])))
    for expected in (
        "row 4: no file 'gone.png'",
        "row 5: 'c.1' has no label",
        "row 6: 'd' could be",
        "row 7: unknown split 'tset'",
        "row 8: a.png is 'y' here and 'x' in labels.csv, row 2",
        "row 9: more cells",
        "row 10: no file name",
        "row 11: #N/A",
    ):
        assert expected in str(raised.value)


@pytest.mark.parametrize("name", ["covid/1.png", "C:\\data\\covid\\1.png"])
def test_a_missing_file_is_not_replaced_by_its_namesake_in_another_class(tmp_path, name):
    touch(tmp_path, "normal/1.png")
    with pytest.raises(DataError, match="no file"):
        load_dataset(table(tmp_path, f"path,label\n{name},covid\n"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "It is empty"),
        (b"path,label\n", "no rows"),
        (b"a.png,covid\n", "no column of file names"),
        (b"path,patient\na,1\n", "no column of labels"),
        (b"path,class,diagnosis\na,1,x\n", "'class' and 'diagnosis'"),
        (b'path,label\na,"x\nc.1,y\n', "row 2: a quote"),
        (b'path,label,notes\na,x,"big\nb,x,\nc.1,y,"small\n', "row 2: a quote"),
        (b'path,notes,label\na,"big,x\nc.1,2",y\n', "row 2: a quote"),
        (b'path, label, notes\na, x, "big\nc.1, y, "small\n', "row 2: a quote"),
        (b"id,picture,label\na,c.1.png,x\n", "'id' and 'picture' could each be the path"),
        (b"png_path,dicom_path,label\na.png,a.dcm,x\n", "could each be the path"),
        (b"path,label\na,x\nc.1,NA\n", "row 3: 'c.1' has no label"),
    ],
)
def test_an_unusable_table_is_refused_with_its_cause(folder, content, cause):
    (folder / "t.csv").write_bytes(content)
    with pytest.raises(DataError, match=cause):
        load_dataset(folder / "t.csv")


def test_a_table_past_the_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(grids, "MAX_TABLE_BYTES", 20)
    with pytest.raises(DataError, match="holds over"):
        load_dataset(table(folder, CLEAN))


@given(at=st.floats(0, 1), junk=st.binary(max_size=6), name=st.sampled_from(["t.csv", "t.xlsx"]))
def test_a_damaged_table_loads_or_gives_a_clear_error(tmp_path_factory, at, junk, name):
    folder = touch(tmp_path_factory.mktemp("damaged"), *(row[0] for row in EXPECTED))
    table(folder, CLEAN, "t.csv")
    workbook(folder / "t.xlsx", scans=[line.split(",") for line in CLEAN.splitlines()])
    whole = (folder / name).read_bytes()
    cut = int(at * len(whole))
    (folder / name).write_bytes(whole[:cut] + junk + whole[cut + 4 :])
    try:
        assert 1 <= len(load_dataset(folder / name)) <= 3
    except DataError as error:
        assert name in str(error)
