"""The reports in real Chromium, on paper and on a phone."""

import shutil

import pytest
from playwright.sync_api import sync_playwright
from programs import program

import lunglens
from lunglens.datasets.phantoms import write_phantoms
from lunglens.inference.folder import run_folder

COPIES = 7
# Every element that reaches past the screen's edge, or whose content does not fit in it.
CUT = """[...document.querySelectorAll("main *")].filter((each) => {
  const box = each.getBoundingClientRect();
  const spills = each.clientWidth && each.scrollWidth > each.clientWidth + 1;
  return box.width && (box.left < 0 || box.right > 390 || spills);
}).map((each) => each.outerHTML.slice(0, 100))"""


@pytest.fixture(scope="module")
def page():
    chromium = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page()


@pytest.fixture(scope="module")
def reports(phantom_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    table = write_phantoms(folder / "data", patients=COPIES, per_patient=1, size=64)
    rows = ["path,label,Patient Name"]
    for number, line in enumerate(table.read_text("utf-8-sig").splitlines()[1:]):
        path, label = line.split(",")[:2]
        shutil.copy(table.parent / path, table.parent / f"copy-{number}.png")
        rows += [f"{path},{label},Jane Roe", f"copy-{number}.png,{label},John Doe"]
    (copied := table.with_name("copied.csv")).write_text("\n".join(rows))
    lunglens.audit(copied, out=folder / "audit")
    return {"audit": folder / "audit" / "report.html", "training": run_folder(phantom_model) / "report.html"}


def show(page, report, media, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(media=media)
    page.goto(report.as_uri())
    return page.inner_text("body")


@pytest.mark.parametrize("kind", ["audit", "training"])
def test_a_printed_report_is_whole_and_names_no_person_or_path(page, reports, kind, tmp_path_factory):
    printed = show(page, reports[kind], "print", 718)
    # Unlike inner text, text content holds what is hidden.
    held = page.locator("main :is(p, li, th, td, figcaption)").all_text_contents()
    packed = "".join(printed.split())
    assert [text for text in held if "".join(text.split()) not in packed] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 718
    assert not any(secret in page.content() for secret in ("Jane Roe", str(tmp_path_factory.getbasetemp())))
    assert "synthetic" in page.inner_text("h1")
    wanted = [f"copy-{number}.png" for number in range(COPIES)] if kind == "audit" else ["Who paid"]
    assert all(text in printed for text in wanted)


@pytest.mark.parametrize("kind", ["audit", "training"])
def test_nothing_is_cut_off_on_a_phone(page, reports, kind):
    show(page, reports[kind], "screen", 390)
    assert page.evaluate(CUT) == []
    titles = page.locator(".cards tbody tr").first.locator("td")
    assert titles.count()
    assert "none" not in titles.evaluate_all(
        "(all) => all.map((td) => getComputedStyle(td, '::before').content)"
    )
