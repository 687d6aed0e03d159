import io
import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

import lunglens
from lunglens.cli import COMMANDS, expanded, main

WATCHED = """
import sys

def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print("NETWORK", arguments, flush=True)
        raise OSError("no network")

sys.addaudithook(watch)
from lunglens.cli import main
status = main(sys.argv[1:])
print("LOADED", *sorted({"torch", "pandas", "scipy", "sklearn", "matplotlib"} & set(sys.modules)))
sys.exit(status)
"""


def watched(tmp_path, *arguments):
    """Run the command as a new user would, with none of the variables that switch usage data off."""
    environment = {
        name: value for name, value in os.environ.items() if "TELEMETRY" not in name and name != "CI"
    }
    command = [sys.executable, "-c", WATCHED, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=environment | {"HOME": str(tmp_path)})
    assert done.returncode == 0, done.stderr
    assert "NETWORK" not in done.stdout
    return done.stdout


def test_predict_loads_no_heavy_library_and_opens_no_connection(phantom_model, phantom_table, tmp_path):
    image = next((phantom_table.parent / "images").iterdir())
    lines = watched(tmp_path, "predict", phantom_model, image, "--explain", tmp_path / "heat").splitlines()
    assert str(image) in lines[1]
    assert lines[-1] == "LOADED"
    assert not (tmp_path / "intel").exists()


def test_csv_redirected_on_windows(phantom_model, phantom_table, tmp_path, monkeypatch):
    shutil.copy(next((phantom_table.parent / "images").iterdir()), scan := tmp_path / "Łódź.jpg")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), "cp1252", newline="\r\n"))
    assert main(["predict", str(phantom_model), str(scan), "--format", "csv"]) == 0
    _, row, end = written.getvalue().decode().split("\r\n")
    assert row.startswith(f"{scan},") and "\r" not in row + end


def test_wildcards_as_windows_leaves_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b[1].png", "a.png"):
        (tmp_path / name).touch()
    assert expanded(["--out", "*.png", "b[1].*", "*.jpg"]) == ["--out", "a.png", *["b[1].png"] * 2, "*.jpg"]


@pytest.mark.skipif(sys.platform != "linux", reason="Reads the peak from /proc.")
def test_explaining_a_picture_of_10000_pixels_takes_under_a_gigabyte(phantom_model, phantom_table, tmp_path):
    with Image.open(next((phantom_table.parent / "images").iterdir())) as small:
        small.resize((10_000, 10_000), Image.Resampling.NEAREST).save(tmp_path / "a.png", compress_level=1)
    script = (
        "import sys, lunglens.cli; lunglens.cli.main(sys.argv[1:]); print(open('/proc/self/status').read())"
    )
    command = [sys.executable, "-c", script, "predict", phantom_model, "a.png", "--explain", "heat"]
    kibibytes = re.search(r"VmHWM:\s*(\d+)", subprocess.check_output(command, cwd=tmp_path, text=True))[1]
    assert (tmp_path / "heat" / "a.heat.png").exists() and int(kibibytes) * 1024 < 10**9


def test_the_demo_works_offline_and_says_that_it_is_synthetic(tmp_path):
    output = watched(tmp_path, "demo", "--out", tmp_path / "demo")
    assert "synthetic" in output
    assert (
        json.loads((tmp_path / "demo" / "model-run" / "metrics.json").read_text())["accuracy"]["value"] > 0.85
    )
    assert len(list((tmp_path / "demo" / "heat-maps").iterdir())) >= 5


def test_the_demo_leaves_a_users_folder_alone(tmp_path):
    (tmp_path / "predictions.csv").write_text("mine")
    assert main(["demo", "--out", str(tmp_path)]) == 2
    assert (tmp_path / "predictions.csv").read_text() == "mine"


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_a_python_function_with_help(command, capsys):
    assert getattr(lunglens, command.replace("-", "_")).__name__ == command.replace("-", "_")
    assert main([command, "--help"]) == 0
    assert f"lunglens {command}" in capsys.readouterr().out


def test_results_go_to_standard_output_and_an_error_row_gives_status_one(phantom_model, capsys):
    assert main(["predict", str(phantom_model), "missing.png", "--format", "jsonl"]) == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out)["status"] == "error"
    assert "1 error" in printed.err


@pytest.mark.parametrize(
    ("call", "status", "message"),
    [
        ("train data", 2, "--out"),
        ("train data --out m --budget huge", 2, "huge"),
        ("train data --out m --recipe none", 2, "no recipe none"),
        ("train data --out m --seed -1", 2, "--seed"),
        ("train data --out m", 1, "data"),
        ("predict m a.png", 1, "not a model folder"),
        ("reproduce default data --out r", 2, "no paper default"),
        ("frobnicate", 2, "frobnicate"),
    ],
)
def test_a_wrong_call_and_a_failure_have_their_own_status(
    call, status, message, capsys, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert main(call.split()) == status
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
