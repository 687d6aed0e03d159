"""The viewer in real Chromium. Each test leaves its last screen as viewer.png in its temporary folder."""

import base64
import io

import nibabel
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from programs import program
from scan_files import dicom, marked, marked_hounsfield, save
from web_servers import TOKEN, drawn, noise, picture, running, series

import lunglens
from lunglens.serving.guard import Access

expect.set_options(timeout=60_000)

NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium", "chromium-browser"))
        yield browser.new_page(viewport={"width": 1280, "height": 720})


@pytest.fixture
def page(tab, client, tmp_path):
    faults, addresses = [], []
    listeners = {"pageerror": lambda e: faults.append(e), "request": lambda r: addresses.append(r.url)}
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.goto(str(client.base_url))
    expect(tab.locator("#model option")).to_have_count(2)
    yield tab
    tab.screenshot(path=tmp_path / "viewer.png")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults
    assert all(address.removeprefix("blob:").startswith("http://127.0.0.1:") for address in addresses)


def drop(page, *paths, rows):
    """Drag files or folders onto the page, as from a file manager."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 300, "data": data})
    expect(page.locator("#table tbody tr")).to_have_count(rows)
    expect(page.locator("#download")).to_be_enabled()


def column(page, number):
    return page.locator(f"#table td:nth-child({number})").all_text_contents()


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


def shown(page, shape):
    """The fitted image, cut from the canvas and brought to `shape`."""
    canvas = screen(page)
    (height, width), scale = canvas.shape[:2], min(np.divide(canvas.shape[:2], shape))
    left, top = (max(0, margin / 2) for margin in (width - scale * shape[1], height - scale * shape[0]))
    box = (left, top, width - left, height - top)
    return np.asarray(Image.fromarray(canvas.astype(np.uint8)).resize(shape[::-1], Image.BOX, box), float)


def shows(page, pixels):
    return np.abs(shown(page, pixels.shape)[..., 0] - 255 * pixels).mean() < 3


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
    expect(page.locator("#tally")).to_contain_text("1 refused, 1 error. Passed over 1 other file.")
    expect(page.get_by_text("For research, not diagnosis", exact=True)).to_be_in_viewport()

    rows = lunglens.predict(models["model"], folder, out=tmp_path / "expected.csv")
    with page.expect_download() as download:
        page.click("#download")
    expected = (tmp_path / "expected.csv").read_bytes().replace(f"{tmp_path}/".encode(), b"")
    assert sorted(download.value.path().read_bytes().splitlines()) == sorted(expected.splitlines())

    rising = [f"{p:.3f}" for p in sorted(row.probabilities["opacity"] for row in rows if row.label)]
    for order in (rising[::-1], rising):
        page.get_by_role("button", name="opacity").click()
        assert column(page, 5) == [*order, "", ""]
    for name, words in {"noise": "Not the kind of image", "cut.png": "Export it again."}.items():
        page.locator("#table").get_by_text(name).click()
        expect(page.locator("#reason")).to_contain_text(words)
    page.get_by_role("button", name="Scan", exact=True).click()
    page.locator("#table").get_by_text("ct-series").click()
    screen(page)
    press(page, "h", "e")
    screen(page)


def test_every_format_is_shown_as_it_is_read(page, tmp_path):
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
    expect(page.locator("#table tbody tr")).to_have_count(5)
    for file in files:
        page.locator("#table").get_by_text(file.name).click()
        assert shows(page, lunglens.read(file).pixels[0]), file.name


def test_a_series_is_scrolled_and_windowed_by_keyboard(page, models, tmp_path):
    folder = series(tmp_path / "ct")
    with page.expect_file_chooser() as chooser:
        page.evaluate(NEXT_FRAME)
        press(page, "o")
    chooser.value.set_files(sorted(folder.iterdir()))
    screen(page)
    for _ in range(20):
        press(page, "Tab")
        if page.evaluate("document.activeElement.tagName") == "TR":
            break
    press(page, "Enter", "Home")
    pixels = lunglens.read(folder).pixels
    for place, row in enumerate(lunglens.predict(models["model"], folder, slices=True)[1:3]):
        expect(page.locator("#slice-name")).to_have_text(f"Slice {place + 1} of 6 · 00{place}.dcm")
        expect(page.locator("#slice-score")).to_contain_text(f"opacity {row.probabilities['opacity']:.3f}")
        assert shows(page, pixels[place])
        press(page, "ArrowDown")
    press(page, "End")
    expect(page.locator("#slice-score")).to_contain_text("shows no lung")
    press(page, "Home", "l", "l", "Shift+W")
    assert shows(page, lunglens.read(folder, window=(-450, 1427)).pixels[0])
    page.select_option("#preset", "Mediastinum")
    assert shows(page, lunglens.read(folder, window=(40, 400)).pixels[0])
    page.fill("#level", "-100")
    assert shows(page, lunglens.read(folder, window=(-100, 400)).pixels[0])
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
    assert np.percentile(np.abs(seen - np.asarray(Image.open(row.heat_map))), 95) < 8
    down, right = np.unravel_index((seen[..., 0] - seen[..., 2]).argmax(), (110, 170))
    assert drawn(0).mask[down * 128 // 110, right * 128 // 170]


def test_only_the_marked_side_is_enhanced(page, tmp_path):
    file = picture(tmp_path / "a.png")
    drop(page, file, rows=1)
    original = screen(page)
    expect(page.locator("#enhanced-mark")).to_be_hidden()
    page.focus("#canvas")
    press(page, "e", "ArrowRight", "ArrowRight")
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
    expect(page.locator("#table td:nth-child(3)")).to_have_text(["<b>effusion</b>, opacity", ""])
    expect(page.locator("#path")).to_have_text("noise.png")
    press(page, "k", "m")
    assert page.text_content("#card-text") == client.get("/api/models").json()[1]["description"]
    expect(page.locator("#card")).to_be_visible()
    press(page, "Escape")
    plain = screen(page)
    press(page, "h")
    assert (screen(page) != plain).any()
    assert page.text_content("#path") == column(page, 1)[0] == name
    expect(page.locator("main img, main b")).to_have_count(0)
    with page.expect_download() as download:
        press(page, "d")
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("\"'=<img")


def test_the_token_is_asked_for_a_full_queue_waited_out_and_failures_explained(page, models, tmp_path):
    (tmp_path / "large.png").write_bytes(bytes(2**21))
    with running(models, Access(token=TOKEN), max_upload=1) as client:
        page.goto(str(client.base_url))
        for token, words in (("wrong", "LUNGLENS_TOKEN"), (TOKEN, "not accepted")):
            expect(page.locator("#sign-in-text")).to_contain_text(words)
            page.fill("#token", token)
            press(page, "Enter")
        page.route("**/worklist?*", lambda r: r.fulfill(status=503, headers={"Retry-After": "0.01"}), times=1)
        drop(page, picture(tmp_path / "a.png"), rows=1)
        assert column(page, 3) == ["opacity"]
        drop(page, tmp_path / "large.png", rows=2)
        expect(page.locator("#failure")).to_contain_text("limit of 1 MiB")
    drop(page, picture(tmp_path / "b.png"), rows=3)
    expect(page.locator("#failure")).to_contain_text("The server does not answer")
    assert column(page, 2)[1:] == ["error", "error"]
    page.click("#clear")
    expect(page.locator("#invitation")).to_be_visible()
