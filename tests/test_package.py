"""The package as others meet it: its names, their types, and what it asks to have installed."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib import import_module
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from programs import program

import lunglens

ROOT = Path(__file__).parents[1]
DOCS = "\n".join(
    page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
)
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
REQUIRED = {canonicalize_name(each.name): each for each in map(Requirement, PROJECT["dependencies"])}
LOADED_BY_OTHERS = {
    *("httptools", "uvloop", "python-multipart"),  # Uvicorn and FastAPI
    *("pyjpegls", "pylibjpeg", "pylibjpeg-openjpeg", "python-gdcm"),  # pydicom
    "onnxscript",  # PyTorch's exporter
    "openvino-telemetry",
}
SHOWN_BY_RELEASES = """
from lunglens.datasets.phantoms import write_phantoms
from lunglens.inference.enhancer import Enhancer
from lunglens.networks.backbones import build_backbone
from lunglens.networks.capsules import PrimaryCapsules, RoutedCapsules, margin_loss, squash
from lunglens.networks.covariance import CovarianceHead
from lunglens.networks.heads import CapsuleHead, DenseHead
from lunglens.networks.siamese import PairHead, contrastive_loss
from lunglens.networks.wavelet_cnn import WaveletCNN
from lunglens.networks.wavelets import WaveletPool, WaveletPyramid, haar
lunglens.networks.enhancers
"""


def test_every_name_that_the_docs_show_or_once_showed_exists():
    text = DOCS + SHOWN_BY_RELEASES
    for line in re.findall(r"^from lunglens\S* import .*", text, re.MULTILINE):
        exec(line, {})
    for dotted in set(re.findall(r"(?<![\w/.-])lunglens(?:\.\w+)+", text)):
        found = lunglens
        for part in dotted.split(".")[1:]:
            found = getattr(found, part, None) or import_module(f"{found.__name__}.{part}")
    assert all(getattr(lunglens, name).__name__ == name for name in lunglens.__all__)


def test_mypy_sees_real_types(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import lunglens\nreveal_type(lunglens.read('a.png'))\nlunglens.missing\n"
    )
    # Only the modules behind `read` are followed, which takes a second and not a minute.
    (settings := tmp_path / "mypy.ini").write_text(
        f"[mypy]\nmypy_path = {ROOT / 'src'}\nfollow_imports = skip\nno_site_packages = True\n"
        "[mypy-lunglens,lunglens.scans.reading,lunglens.scans.scan]\nfollow_imports = silent\n"
    )
    command = [sys.executable, "-m", "mypy", "--config-file", settings, script]
    said = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path).stdout
    assert 'Revealed type is "lunglens.scans.scan.Scan"' in said
    assert "[attr-defined]" in said


def test_the_dependencies_are_those_that_the_source_uses():
    imported = set()
    for file in ROOT.glob("src/**/*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = (
                    [node.module] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
                )
                imported |= {name.split(".")[0] for name in names}
    installed = packages_distributions()
    providers = [
        set(map(canonicalize_name, installed.get(name, [name])))
        for name in imported - sys.stdlib_module_names - {"lunglens"}
    ]
    extras = {
        canonicalize_name(Requirement(line).name)
        for name, lines in PROJECT["optional-dependencies"].items()
        for line in lines
        if name != "dev"
    }
    assert [each for each in providers if not each & {*REQUIRED, *extras}] == []
    assert set(REQUIRED).difference(LOADED_BY_OTHERS, *providers) == set()


def test_no_telemetry_library_that_ignores_the_opt_out_is_allowed():
    assert "2025.2.0" not in REQUIRED["openvino-telemetry"].specifier


@pytest.mark.parametrize(("required", "outcome"), [("", pytest.skip), ("1", pytest.fail)])
def test_a_missing_program_fails_the_run_in_ci(required, outcome, monkeypatch):
    monkeypatch.setenv("LUNGLENS_REQUIRE_PROGRAMS", required)
    with pytest.raises(outcome.Exception, match="needs no-such-program"):
        program("no-such-program")
