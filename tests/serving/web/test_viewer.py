"""The viewer in real Chromium. A test that fails leaves its screen as viewer.png in its temporary folder."""

import base64
import csv
import io
import re
import shutil
import zipfile

import nibabel
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from programs import program
from scan_files import dicom, marked, marked_hounsfield, save, write_series
from scipy import ndimage
from web_servers import TOKEN, drawn, film, noise, picture, running, series

import lunglens
from lunglens.datasets.phantoms import write_phantoms
from lunglens.inference.auto import AutoClassifier
from lunglens.serving.guard import Access

expect.set_options(timeout=60_000)

NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
LAPTOP = {"width": 1280, "height": 625}
ROWS = "#table .scan"
CT_SPACING = (0.8, 0.6)


@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium", "chromium-browser"))
        yield browser.new_page(viewport=LAPTOP)


def visit(page, client):
    """With the outlines off, so that the canvas shows the scan alone."""
    page.evaluate("window.onbeforeunload = null")
    page.goto(str(client.base_url))
    page.evaluate("document.getElementById('outline').checked = false")


@pytest.fixture
def page(tab, client, tmp_path, request):
    faults, addresses, failed = [], [], request.session.testsfailed
    listeners = {"pageerror": lambda e: faults.append(e), "request": lambda r: addresses.append(r.url)}
    for event, listener in listeners.items():
        tab.on(event, listener)
    visit(tab, client)
    yield tab
    if request.session.testsfailed > failed:
        tab.screenshot(path=tmp_path / "viewer.png")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults
    assert all(address.removeprefix("blob:").startswith("http://127.0.0.1:") for address in addresses)


def settled(page, rows):
    expect(page.locator(ROWS)).to_have_count(rows)
    expect(page.locator("#worklist")).to_have_attribute("aria-busy", "false")
    assert page.locator(ROWS).count() == rows


def drop(page, *paths, rows=None):
    """Drag files or folders onto the page, as from a file manager."""
    expect(page.locator("#model option")).not_to_have_count(0)
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 300, "data": data})
    if rows is not None:
        settled(page, rows)


def column(page, number):
    return page.locator(f"{ROWS} td:nth-child({number})").all_text_contents()


def choose(page, name):
    page.locator(f"{ROWS} td:first-child").filter(has_text=name).first.click()


def downloaded(page):
    """The file that Download CSV gives."""
    with page.expect_download() as download:
        page.keyboard.press("d")
    return download.value.path().read_bytes()


def table(content):
    return sorted(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))), key=lambda row: row["path"])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def screen(page):
    """The canvas once all has arrived, as RGB."""
    expect(page.locator("#zoom-in")).to_be_enabled()
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
    page.evaluate(NEXT_FRAME)
    data = page.evaluate("document.getElementById('canvas').toDataURL()").partition(",")[2]
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB"), float)


def shown(page, shape, spacing=(1, 1)):
    """The fitted image, cut from the canvas in its true proportions and brought to `shape`."""
    canvas, extent = screen(page), np.multiply(shape, spacing)
    (height, width), scale = canvas.shape[:2], min(canvas.shape[:2] / extent)
    top, left = np.maximum(canvas.shape[:2] - scale * extent, 0) / 2
    box = (left, top, width - left, height - top)
    return np.asarray(Image.fromarray(canvas.astype(np.uint8)).resize(shape[::-1], Image.BOX, box), float)


def shows(page, pixels, spacing=(1, 1), within=3):
    return np.abs(shown(page, pixels.shape, spacing)[..., 0] - 255 * pixels).mean() < within


def test_a_dropped_folder_is_listed_sorted_and_downloaded_as_predict_would(page, models, tmp_path):
    folder = tmp_path / "phantoms"
    series(folder / "ct-series", [False] * 4 + [True] * 11 + [False] * 3, seed=3)
    for seed in range(7):
        picture(folder / f"{seed + 1:02}.png", seed, lesion=seed % 2)
    noise(folder / "noise.png")
    (folder / "cut.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    (folder / "labels.csv").write_text("path,label")
    picture(folder / ".thumbnails" / "01.png")
    drop(page, folder, rows=10)
    expect(page.locator("#tally")).to_contain_text("1 refused, 1 error. Passed over: .csv 1.")
    expect(page.get_by_text("For research, not diagnosis", exact=True)).to_be_in_viewport()
    page.select_option("#model", "model")
    settled(page, 10)

    rows = lunglens.predict(models["model"], folder, out=tmp_path / "expected.csv")
    expected = table((tmp_path / "expected.csv").read_bytes().replace(f"{tmp_path}/".encode(), b""))
    assert [{name: row[name] for name in expected[0]} for row in table(downloaded(page))] == expected

    rising = [f"{p:.3f}" for p in sorted(row.probabilities["opacity"] for row in rows if row.label)]
    page.select_option("#ranked", "opacity")
    for order in (rising[::-1], rising):
        page.locator("#table th:nth-child(4) button").click()
        assert column(page, 4) == [*order, "", ""]
    for name, words in {
        "noise": "neither axial CT nor",
        "cut.png": "Export it again.",
    }.items():
        choose(page, name)
        expect(page.locator("#reason")).to_contain_text(words)


def test_a_hospital_zip_is_grouped_answered_as_by_predict_auto_and_opened(page, shipped, hospital, tmp_path):
    visit(page, shipped)
    rows = lunglens.predict("auto", hospital, out=tmp_path / "expected.csv")
    drop(page, hospital, rows=len(rows))
    written = (tmp_path / "expected.csv").read_bytes()
    expected, listed = table(written.replace(f"{hospital.parent}/".encode(), b"")), table(downloaded(page))
    assert [{name: row[name] for name in expected[0]} for row in listed] == expected
    assert [(row["patient"], row["model"]) for row in listed if row["label"]] == [
        (patient, model) for patient in ("MRN1", "MRN2") for model in ("chest-xray", "covid-ct")
    ]
    expect(page.locator("#table .patient")).to_have_text(["Patient MRN1", "Patient MRN2"])
    studies = [re.compile(f"{title}.*P{n}/") for n in (1, 2) for title in ("Chest film", "CT chest")]
    expect(page.locator("#table .study")).to_have_text(studies)
    page.locator(ROWS).filter(has_text="Axial").last.click()
    expect(page.locator("#answered-by")).to_have_text("by covid-ct")
    expect(page.locator("#identity")).to_contain_text("MRN2")
    screen(page)
    press(page, "Home")
    assert shows(
        page, lunglens.read(hospital.with_name("export") / "P2/CT/axial").pixels[0], CT_SPACING, within=4
    )
    # Unpacked, they are the same scans.
    drop(page, hospital.with_name("export"))
    expect(page.locator("#tally")).to_contain_text(f"{len(rows)} scans added again")
    settled(page, len(rows))


def test_opening_a_scan_sends_only_its_own_part_of_a_zip(page, tmp_path):
    with zipfile.ZipFile(tmp_path / "large.zip", "w") as archive:
        for seed in range(2):
            archive.write(picture(tmp_path / "a.png", seed), f"{seed}.png")
            archive.writestr(f"{seed}.pdf", bytes(2**21))
    drop(page, tmp_path / "large.zip", rows=2)
    page.evaluate(
        """{ const send = fetch;
        window.fetch = (to, init) => {
          if (to.includes("slices")) window.sent = init.body.get("file").size;
          return send(to, init);
        };
        } null"""
    )
    press(page, "j")
    # Enlarging and reducing a noisy phantom moves it by 3.3 levels.
    assert shows(page, lunglens.read(tmp_path / "a.png").pixels[0], within=4)
    assert page.evaluate("sent") < 2**18


def test_each_scan_is_listed_once_and_a_removed_one_stays_away(page, tmp_path):
    for disc, seeds in {"first": (1, 2), "second": (3, 2)}.items():
        for name, seed in zip("ab", seeds, strict=True):
            picture(tmp_path / disc / "export" / f"{name}.png", seed)
    series(tmp_path / "first" / "export" / "ct", [True])
    drop(page, tmp_path / "first" / "export", rows=3)
    drop(page, tmp_path / "first" / "export")
    expect(page.locator("#tally")).to_contain_text("3 scans added again")
    # Another scan under a name that is taken is no repeat.
    drop(page, tmp_path / "second" / "export", rows=4)
    assert column(page, 1)[:3] == ["a.png", "a.png", "b.png"]
    page.get_by_role("button", name="Remove export/b.png").click()
    choose(page, "ct")
    press(page, "Delete")
    expect(page.locator("#path")).to_have_text("export/a.png")
    page.select_option("#model", "findings")
    settled(page, 2)
    assert column(page, 1) == ["a.png", "a.png"]
    drop(page, tmp_path / "first" / "export", rows=4)


def test_patients_in_folders_can_be_told_apart_and_all_fits_the_screen(page, tmp_path):
    for seed, name in enumerate(("Anders", "Baker")):
        deep = tmp_path / "export" / name / f"Study {'1.2.840.113619.' * 4}" / "Series 2 lung kernel"
        series(deep / "CT", [True] * 2, seed, PatientID=None)
        picture(deep / "picture.png", seed)
    drop(page, tmp_path / "export", rows=4)
    choose(page, "Baker")
    screen(page)
    expect(page.locator("#lungs")).to_have_attribute("aria-busy", "false")
    names = page.locator("#table tbody tr > :first-child")
    for name in ("Anders", "Baker"):
        expect(names.filter(has_text=name)).to_have_count(2)
    assert names.evaluate_all("cells => cells.every((cell) => cell.scrollWidth <= cell.clientWidth)")
    assert page.locator("#canvas").bounding_box()["height"] > 480
    for part in ("#table th:nth-child(4)", "#label", "#slice", "#preset", "#tally"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    overflowing = "all => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.id)"
    for size in ({"width": 360, "height": 740}, LAPTOP):
        page.set_viewport_size(size)
        assert not page.locator("html, #rows, #findings, #tools").evaluate_all(overflowing)


def test_the_worklist_and_its_order_are_not_lost_unasked_nor_stored(page, tmp_path):
    drop(page, *(picture(tmp_path / f"{seed}.png", seed, lesion=seed == 1) for seed in range(3)), rows=3)
    page.select_option("#ranked", "opacity")
    page.locator("#table th:nth-child(4) button").click()
    page.select_option("#model", "findings")
    settled(page, 3)
    assert (column(page, 1)[0], page.input_value("#ranked")) == ("1.png", "opacity")
    expect(page.locator("#path")).to_have_text("0.png")
    with page.expect_event("dialog") as asked:
        page.evaluate("void setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    stored = "async () => localStorage.length + sessionStorage.length + (await indexedDB.databases()).length"
    assert page.evaluate(stored) == 0
    for answer, rows in {"Keep it": 3, "Clear": 0}.items():
        page.click("#clear")
        page.locator("#clearing").get_by_role("button", name=answer).click()
        settled(page, rows)
    expect(page.locator("#invitation")).to_be_visible()


def test_the_warning_of_another_source_is_of_all_scans_together_as_in_predict(
    page, client, models, tmp_path, capfd
):
    # Alike within each request but not as a whole, and then the other way round.
    write_phantoms(tmp_path / "varied", patients=24, seed=5)
    for number in range(32):
        picture(tmp_path / "varied" / "images" / f"a{number}.png", size=(128, 128 + number))
    write_phantoms(tmp_path / "more", patients=24, seed=6)
    shutil.move(tmp_path / "more" / "images", tmp_path / "varied" / "images" / "more")
    for number in range(12):
        series(tmp_path / "alike" / str(number), [True], SeriesInstanceUID=f"1.2.{number}")
    for folder, count, differ in (
        (tmp_path / "varied" / "images", 128, False),
        (tmp_path / "alike", 12, True),
    ):
        lunglens.predict(models["model"], folder)
        said = capfd.readouterr().err
        assert ("differ" in said) == differ
        visit(page, client)
        drop(page, folder, rows=count)
        assert page.locator("#shift").is_visible() == differ
        assert page.text_content("#shift") in said
    press(page, "Delete", "Delete", "Delete")
    expect(page.locator("#shift")).to_be_hidden()


def test_work_waits_for_a_lost_server_and_for_no_file_that_was_moved(page, models, tmp_path):
    folder = tmp_path / "in"
    files = [picture(folder / f"{seed}.png", seed) for seed in range(4)]
    series(folder / "ct", [True] * 2)
    with running(models) as client:
        visit(page, client)
        drop(page, picture(tmp_path / "first.png", 9), rows=1)
    drop(page, folder)
    expect(page.locator("#waiting")).to_contain_text("The server does not answer")
    assert (column(page, 1), page.is_disabled("#download")) == (["first.png"], True)
    for file in (files[1], folder / "ct" / "000.dcm"):
        file.rename(tmp_path / file.name)
    with running(models, port=client.base_url.port):
        settled(page, 6)
        expect(page.locator(".notice:visible")).to_have_count(0)
        failed = {row["path"]: row["reason"] for row in table(downloaded(page)) if row["status"] == "error"}
        assert failed.keys() == {"in/1.png", "in/ct"}
        assert failed["in/ct"].startswith("in/ct/000.dcm has been moved")
        (tmp_path / "1.png").rename(files[1])
        drop(page, folder)
        expect(page.locator("#table .status.error")).to_have_count(0)
        settled(page, 6)


def test_a_batch_over_the_limit_is_split_between_scans(page, models, tmp_path):
    folder, filler = tmp_path / "in", {"EncapsulatedDocument": bytes(200_000)}
    for number in (1, 2):
        ids = {"SeriesNumber": number, "SeriesInstanceUID": f"1.2.{number}"}
        series(folder, [True] * 3, number, prefix=f"{'xy'[number - 1]}", **ids, **filler)
    for seed in range(5):
        film(folder / f"film{seed}.dcm", seed, **filler)
        with picture(folder / f"{seed}.png", seed).open("ab") as stream:
            stream.write(bytes(2**21 if seed == 2 else 400_000))
    with running(models, max_upload=1) as client:
        visit(page, client)
        drop(page, folder, rows=12)
        rows = table(downloaded(page))
    (failed,) = (row for row in rows if row["status"] == "error")
    assert failed["path"] == "in/2.png" and "limit of 1 MiB" in failed["reason"]
    whole = [row.probabilities["opacity"] for row in lunglens.predict(models["model"], folder)[-2:]]
    split = [float(row["p_opacity"]) for row in rows if "of 4 slices" in row["reason"]]
    assert sorted(split) == pytest.approx(sorted(whole), abs=1e-6)


def test_a_fault_on_one_scan_costs_no_other_its_answer(page, tmp_path, monkeypatch):
    predict = AutoClassifier.predict
    monkeypatch.setattr(
        AutoClassifier,
        "predict",
        lambda own, scan, window: predict(own, scan, window) if scan.name != "1.png" else 1 / 0,
    )
    drop(page, *(picture(tmp_path / f"{seed}.png", seed) for seed in range(3)), rows=3)
    assert [status == "error" for status in column(page, 2)] == [False, True, False]


def test_every_format_is_shown_as_it_is_read_in_its_true_proportions(page, tmp_path):
    Image.fromarray(marked().astype(np.uint16) * 257).save(tmp_path / "1.png")
    Image.fromarray(marked(41, 55).astype(np.float32) / 255).save(tmp_path / "2.tif")
    negative = {"PhotometricInterpretation": "MONOCHROME1", "WindowCenter": 100, "WindowWidth": 180}
    save(dicom(marked(41, 55), "CR", **negative), tmp_path / "3.dcm")
    padded = marked_hounsfield()
    padded[-12:] = 2000
    save(dicom(padded, PixelPaddingValue=2000), tmp_path / "4.dcm")
    nibabel.save(nibabel.Nifti1Image(marked_hounsfield().T[..., None], np.eye(4)), tmp_path / "5.nii.gz")
    files = sorted(tmp_path.iterdir())
    page.set_input_files("#files", files)
    settled(page, 5)
    for file in files:
        choose(page, file.name)
        spacing = CT_SPACING if file.suffix == ".dcm" else (1, 1)
        assert shows(page, lunglens.read(file).pixels[0], spacing), file.name


def test_sides_are_marked_only_where_the_file_gives_them(page, tmp_path):
    # The mark is in the first rows and columns: for this prone patient, at the back and on the left.
    save(dicom(marked_hounsfield(), ImageOrientationPatient=[-1, 0, 0, 0, -1, 0]), tmp_path / "prone.dcm")
    across = {"ImageOrientationPatient": [0, 1, 0, 0, 0, -1], "SeriesInstanceUID": "1.2"}
    save(dicom(marked_hounsfield(), **across), tmp_path / "sagittal.dcm")
    film(tmp_path / "mirrored.dcm", PatientOrientation=["R", "F"])
    film(tmp_path / "silent.dcm")
    picture(tmp_path / "picture.png")
    nibabel.save(nibabel.Nifti1Image(marked_hounsfield()[..., None], np.eye(4)), tmp_path / "careless.nii")
    drop(page, *tmp_path.iterdir(), rows=6)
    sides = {
        "careless": "",
        "mirrored": "HRFL",
        "silent": "",
        "sagittal": "HPFA",
        "picture": "",
        "prone": "ALPR",
    }
    for name, edges in sides.items():
        choose(page, name)
        screen(page)
        assert page.text_content("#edges") == edges, name
    assert shown(page, (40, 56), CT_SPACING)[-4, -8, 0] > 200
    boxes = {mark.text_content(): mark.bounding_box() for mark in page.locator("#edges b").all()}
    assert boxes["A"]["y"] < boxes["P"]["y"] and boxes["R"]["x"] < boxes["L"]["x"]


def test_a_volumes_slices_have_one_number_that_of_its_reason(page, tmp_path):
    volume = np.stack([drawn(0, lesion=at == 1).pixels.T * 1500 - 1350 for at in range(5)], -1)
    affine = nibabel.affines.from_matvec(np.diag([-0.7, -0.7, 5]), [90, 90, 10])
    nibabel.save(nibabel.Nifti1Image(volume.astype(np.int16), affine), tmp_path / "v.nii")
    drop(page, tmp_path / "v.nii", rows=1)
    screen(page)
    first = re.search(r"driven by v.nii#(\d)", page.text_content("#reason"), re.IGNORECASE)[1]
    assert page.text_content("#slice-name") == f"Slice {first} of 5"
    for number in range(5, 0, -1):
        press(page, "Home" if number == 5 else "ArrowDown")
        assert page.text_content("#slice-name") == f"Slice {number} of 5"
        assert shows(page, drawn(0, lesion=number == 2).pixels)


def test_a_label_below_another_class_is_explained(page, models, tmp_path, monkeypatch):
    classifier, file = models["model"], picture(tmp_path / "a.png", lesion=False)
    drop(page, file, rows=1)
    expect(page.locator("#note")).to_be_hidden()
    even = {"slope": 0.01, "biases": (1.0, 0.0)}
    for words, change in {
        "that share is 0.050": {"prevalence": (0.95, 0.05)},
        "“opacity” is called from 0.100 up": {"positive": 1, "positive_threshold": 0.1},
    }.items():
        calibration = classifier.card.calibration.model_copy(update=even | change)
        monkeypatch.setattr(
            classifier, "card", classifier.card.model_copy(update={"calibration": calibration})
        )
        page.locator("#model").dispatch_event("change")
        expect(page.locator("#note")).to_contain_text(words)
        assert page.text_content("#label") == "opacity"
        assert page.text_content("#note").startswith("“clear” has the higher probability")


def test_down_gives_the_next_slice_wherever_the_focus_is(page, tmp_path):
    picture(tmp_path / "in" / "z.png")
    drop(page, series(tmp_path / "in" / "ct", [True] * 3).parent, rows=2)
    screen(page)
    for action in (
        lambda: None,
        lambda: choose(page, "ct"),
        lambda: (page.focus("#preset"), page.select_option("#preset", "Bone")),
        lambda: page.click("#slice", position={"x": 3, "y": 9}),
        lambda: page.focus("#level"),
    ):
        action()
        press(page, "PageUp", "ArrowDown", "ArrowDown", "ArrowUp")
        assert page.text_content("#slice-name") == "Slice 2 of 4 · 001.dcm"
    assert [page.input_value(part) for part in ("#preset", "#level")] == ["Bone", "400"]
    assert page.text_content("#path") == "in/ct"


def test_lungs_and_opacities_are_outlined_and_measured_as_segment_does(page, tmp_path):
    volume = [np.rint(drawn(seed).pixels * 1500 - 1350).astype(np.int16) for seed in (0, 0, 1)]
    folder = write_series(tmp_path / "ct", volume, PixelSpacing=[2.8, 2.1])
    drop(page, folder, noise(tmp_path / "noise.png"), rows=2)
    choose(page, "ct")
    screen(page)
    expect(page.locator("#regions span")).to_have_text(["right lung", "left lung", "opacity"])
    (row,) = lunglens.segment(folder, out=tmp_path / "out")
    for title, name, rounding in (("lung, ml", "lung_ml", 0.51), ("opacity, %", "opacity_percent", 0.051)):
        cells = page.locator("#measurements tr").filter(has_text=title).locator("td").all_text_contents()
        expected = [getattr(row, side + name) for side in ("right_", "left_", "")]
        assert [float(cell) for cell in cells] == pytest.approx(expected, abs=rounding)
    lung, opacity = (
        np.asarray(nibabel.load(file).dataobj).T[::-1] for file in (row.lung_mask, row.opacity_mask)
    )
    colours = page.locator("#regions i").evaluate_all("all => all.map((each) => each.style.borderColor)")
    press(page, "s")
    for key, at in {"Home": 0, "End": 2}.items():
        press(page, key)
        canvas = screen(page)
        scale = len(canvas) / 128 * np.array([1, 0.75])
        for colour, region in zip(colours, (lung[at] == 1, lung[at] == 2, opacity[at] == 1), strict=True):
            line = np.argwhere(np.abs(canvas - [*map(int, re.findall(r"\d+", colour))]).max(axis=-1) < 30)
            down, right = ((line - [0, (canvas.shape[1] - 128 * scale[1]) / 2]) / scale).astype(int).T
            rim = ndimage.binary_dilation(region, np.ones((3, 3))) & ~ndimage.binary_erosion(region)
            assert len(line) > 30 and rim[down, right].mean() > 0.95
    press(page, "s")
    assert not np.ptp(screen(page), axis=-1).any()
    choose(page, "noise")
    expect(page.locator("#lung-note")).to_contain_text("Not outlined")


def test_a_series_is_scrolled_and_windowed_by_keyboard(page, models, tmp_path):
    folder = series(tmp_path / "ct")
    with page.expect_file_chooser() as chooser:
        page.evaluate(NEXT_FRAME)
        press(page, "o")
    chooser.value.set_files(sorted(folder.iterdir()))
    screen(page)
    press(page, "Home")
    pixels = lunglens.read(folder).pixels
    for place, row in enumerate(lunglens.predict(models["model"], folder, slices=True)[1:3]):
        expect(page.locator("#slice-name")).to_have_text(f"Slice {place + 1} of 6 · 00{place}.dcm")
        expect(page.locator("#slice-score")).to_contain_text(f"opacity {row.probabilities['opacity']:.3f}")
        assert shows(page, pixels[place], CT_SPACING)
        press(page, "ArrowDown")
    press(page, "End")
    expect(page.locator("#slice-score")).to_contain_text("shows no lung")
    press(page, "Home", "l", "l", "Shift+W")
    assert shows(page, lunglens.read(folder, window=(-450, 1427)).pixels[0], CT_SPACING)
    page.select_option("#preset", "Mediastinum")
    assert shows(page, lunglens.read(folder, window=(40, 400)).pixels[0], CT_SPACING)
    page.fill("#level", "-100")
    assert shows(page, lunglens.read(folder, window=(-100, 400)).pixels[0], CT_SPACING)
    page.hover("#canvas")
    page.mouse.wheel(0, 100)
    expect(page.locator("#slice-name")).to_contain_text("Slice 2 of 6")


def test_zoom_pan_and_window_by_mouse_and_keys(page, tmp_path):
    dot = np.full((100, 100), 100, np.uint8)
    dot[38:42, 58:62] = 255
    Image.fromarray(dot).save(tmp_path / "dot.png")
    drop(page, tmp_path / "dot.png", rows=1)

    def measured():
        rows, columns = np.nonzero(screen(page)[..., 0] > 178)
        return pytest.approx((columns.mean(), rows.mean(), len(rows) ** 0.5), abs=2.5)

    x, y, side = measured().expected
    box = page.locator("#canvas").bounding_box()
    page.mouse.move(box["x"] + x, box["y"] + y)
    expect(page.locator("#readout")).to_have_text("Original: 255")
    page.mouse.wheel(0, -300)
    assert measured() == (x, y, side * 1.25**3)
    page.mouse.down()
    page.mouse.move(box["x"] + x - 70, box["y"] + y + 30)
    page.mouse.up()
    press(page, "Shift+ArrowDown")
    assert measured() == (x - 70, y + 70, side * 1.25**3)
    page.mouse.down(button="right")
    page.mouse.move(box["x"] + x - 70, box["y"] + y + 90)
    page.mouse.up(button="right")
    expect(page.locator("#level")).to_have_value("70")
    press(page, "0", "+", "-")
    assert measured() == (x, y, side)


def test_the_heat_map_is_that_of_predict_and_lies_on_the_opacity(page, models, tmp_path):
    file = picture(tmp_path / "a.png", size=(170, 110))
    drop(page, file, rows=1)
    screen(page)
    press(page, "h")
    seen = shown(page, (110, 170))
    (row,) = lunglens.predict(models["model"], file, explain=tmp_path / "heat")
    above_legend = np.abs(seen - np.asarray(Image.open(row.heat_map)))[:-14]
    assert np.percentile(above_legend, 95) < 8
    down, right = np.unravel_index((seen[..., 0] - seen[..., 2]).argmax(), (110, 170))
    assert drawn(0).mask[down * 128 // 110, right * 128 // 170]
    expect(page.locator("#legend")).to_contain_text("used for “opacity”")
    scale = page.locator("#heat-scale i").evaluate("bar => getComputedStyle(bar).backgroundImage")
    *colour, weight = map(float, re.findall(r"\(([\d., ]+)\)", scale)[-1].split(","))
    grey = 255 * lunglens.read(file).pixels[0, down, right]
    assert seen[down, right] == pytest.approx(weight * np.array(colour) + (1 - weight) * grey, abs=30)
    page.select_option("#lead", "clear")
    expect(page.locator("#legend")).to_contain_text("used for “clear”")
    assert np.ptp(shown(page, (110, 170))[down, right]) < 10


def test_only_the_marked_side_is_enhanced(page, tmp_path):
    file = picture(tmp_path / "a.png")
    drop(page, file, rows=1)
    original = screen(page)
    expect(page.locator("#enhanced-mark")).to_be_hidden()
    press(page, "e")
    screen(page)
    press(page, "ArrowRight", "ArrowRight")
    changed = np.nonzero((screen(page) != original).any(axis=(0, 2)))[0]
    expect(page.locator("#enhanced-mark")).to_contain_text("ENHANCED")
    edge = page.locator("#enhanced-side").bounding_box()["x"] - page.locator("#canvas").bounding_box()["x"]
    assert changed[0] == pytest.approx(edge, abs=2) == 0.6 * original.shape[1]
    stage = page.locator("#canvas").bounding_box()
    page.mouse.move(stage["x"] + edge, stage["y"] + stage["height"] / 2)
    page.mouse.down()
    page.mouse.move(stage["x"] - 20, stage["y"] + stage["height"] / 2)
    page.mouse.up()
    expect(page.locator("#split")).to_have_value("0")
    assert shows(page, lunglens.read(lunglens.enhance(file, out=tmp_path / "out").files[0]).pixels[0])


def test_another_model_answers_the_same_files_and_all_text_stays_text(page, client, tmp_path):
    name = '=<img src=x onerror="alert(1)">.png'
    drop(page, picture(tmp_path / name), noise(tmp_path / "noise.png"), rows=2)
    press(page, "j")
    page.select_option("#model", "findings")
    expect(page.locator(f"{ROWS} td:nth-child(3)")).to_have_text(["<b>effusion</b>, opacity", ""])
    expect(page.locator("#path")).to_have_text("noise.png")
    press(page, "k", "m")
    assert page.text_content("#card-text") == client.get("/api/models").json()[1]["description"]
    expect(page.locator("#card")).to_be_visible()
    press(page, "Escape")
    plain = screen(page)
    press(page, "h")
    assert (screen(page) != plain).any()
    assert page.text_content("#path") == column(page, 1)[0] == name
    expect(page.locator("main img, main b:not(#edges b)")).to_have_count(0)
    assert table(downloaded(page))[0]["path"] == f"'{name}"


def test_the_token_is_asked_for_and_a_full_queue_waited_out(page, models, tmp_path):
    with running(models, Access(token=TOKEN)) as client:
        visit(page, client)
        for token, words in (("wrong", "LUNGLENS_TOKEN"), (TOKEN, "not accepted")):
            expect(page.locator("#sign-in-text")).to_contain_text(words)
            page.fill("#token", token)
            press(page, "Enter")
        page.route("**/worklist?*", lambda r: r.fulfill(status=503, headers={"Retry-After": "0.01"}), times=1)
        drop(page, picture(tmp_path / "a.png"), rows=1)
        assert column(page, 3) == ["opacity"]
