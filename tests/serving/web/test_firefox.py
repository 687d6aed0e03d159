"""The viewer's main flows in Firefox, by WebDriver. It needs Firefox and geckodriver on the PATH."""

import base64
import csv
import shutil
import subprocess
from contextlib import suppress

import httpx
import pytest
from studies import eventually, free_port
from web_servers import picture, running

import lunglens
from lunglens.serving.service import load_models

DOWN, HOME, DELETE = "\ue015", "\ue011", "\ue017"


class Firefox:
    def __init__(self, driver, downloads):
        prefs = {"browser.download.dir": str(downloads), "browser.download.folderList": 2}
        options = {"moz:firefoxOptions": {"args": ["-headless"], "prefs": prefs}}
        answer = driver.post("/session", json={"capabilities": {"alwaysMatch": options}}).json()
        self.driver, self.session = driver, f"/session/{answer['value']['sessionId']}"

    def post(self, path, **fields):
        response = self.driver.post(f"{self.session}/{path}", json=fields)
        assert response.is_success, response.text
        return response.json()["value"]

    def run(self, script):
        return self.post("execute/sync", script=f"return {script}", args=[])

    def texts(self, selector):
        return self.run(f"[...document.querySelectorAll('{selector}')].map((each) => each.textContent)")

    def on(self, selector, action, **fields):
        (element,) = self.post("element", using="css selector", value=selector).values()
        self.post(f"element/{element}/{action}", **fields)

    def press(self, keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.post("actions", actions=[{"type": "key", "id": "keys", "actions": actions}])


@pytest.fixture
def firefox(tmp_path):
    if not (shutil.which("geckodriver") and (shutil.which("firefox") or shutil.which("firefox-esr"))):
        pytest.skip("needs Firefox and geckodriver")
    port = free_port()
    with (
        subprocess.Popen(["geckodriver", "--port", str(port), "--websocket-port", "0"]) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as driver,
    ):

        def started():
            with suppress(httpx.ConnectError):
                return driver.get("/status").is_success

        try:
            eventually(started)
            browser = Firefox(driver, tmp_path)
            yield browser
            (tmp_path / "viewer.png").write_bytes(
                base64.b64decode(driver.get(f"{browser.session}/screenshot").json()["value"])
            )
            driver.delete(browser.session)
        finally:
            process.terminate()


def test_a_zip_is_answered_viewed_and_downloaded_across_a_restart(firefox, hospital, tmp_path):
    models, rows = load_models([]), lunglens.predict("auto", hospital)
    kept, moved = picture(tmp_path / "kept.png", 8), picture(tmp_path / "moved.png", 9)
    with running(models) as client:
        firefox.post("url", url=str(client.base_url))
        eventually(lambda: firefox.texts("#model option"))
    for files in ([hospital], [kept, moved]):
        firefox.on("#files", "value", text="\n".join(map(str, files)))
    eventually(lambda: "does not answer" in firefox.texts("#waiting")[0])
    moved.unlink()
    with running(models, port=client.base_url.port):
        eventually(lambda: len(firefox.texts("#table .scan")) == len(rows) + 2)
        assert firefox.texts("#table .patient") == ["Patient MRN1", "Patient MRN2"]
        firefox.on('td[title="moved.png"]', "click")
        assert "has been moved" in firefox.texts("#reason")[0]
        firefox.press(DELETE)
        firefox.on('td[title="hospital.zip/P2/CT/axial"]', "click")
        eventually(lambda: firefox.texts("#regions span") == ["right lung", "left lung", "opacity"])
        firefox.run("document.getElementById('preset').focus()")
        firefox.press(f"{HOME}{DOWN}hed")
        assert firefox.texts("#slice-name") == ["Slice 2 of 6 · 001.dcm"]
        assert firefox.texts("#preset :checked") + firefox.texts("#edges") == ["Lung", "ALPR"]
        eventually(lambda: firefox.run("document.getElementById('stage').ariaBusy") == "false")
        eventually(lambda: "ENHANCED" in firefox.texts("#enhanced-mark")[0])
        assert firefox.texts("#message, #failure") == ["", ""]
        saved = tmp_path / "lunglens-auto.csv"
        eventually(lambda: saved.exists() and saved.stat().st_size)
    listed = {row["path"]: row["label"] for row in csv.DictReader(saved.read_text("utf-8-sig").splitlines())}
    del listed["kept.png"]
    assert listed == {row.path.removeprefix(f"{hospital.parent}/"): row.label or "" for row in rows}
