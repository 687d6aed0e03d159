"""Every command that writes, against every kind of occupied destination. Nothing is ever lost."""

import inspect
import shutil
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import pytest
from studies import phantom_series

import lunglens
from lunglens.cli import COMMANDS, main
from lunglens.datasets.phantoms import write_phantoms
from lunglens.destinations import STATE_FOLDER, Destination, claim
from lunglens.inference.enhancer import SHIPPED
from lunglens.inference.shipped import find_model

# Each call, and one of the files that it writes. The data and the scan are in the working folder.
CALLS = {
    "demo": ("demo --out out", "out/phantoms/labels.csv"),
    "fetch": ("fetch covid-ct --out out", "out/labels.csv"),
    "audit": ("audit data/labels.csv --out out", "out/report.html"),
    "evaluate": ("evaluate {model} data/labels.csv --out out", "out/predictions.csv"),
    "compare": ("compare {model} {model} data/labels.csv --out out", "out/comparison.json"),
    "reproduce": ("reproduce nw-capsnet data/labels.csv --budget smoke --out out", "out/split.csv"),
    "train": ("train data/labels.csv --recipe scratch --overwrite --out out", "out-run/split.csv"),
    "train-enhancer": ("train-enhancer data/labels.csv --overwrite --out out", "out-run/split.csv"),
    "train-segmenter": ("train-segmenter data/masks.csv --overwrite --out out", "out-run/split.csv"),
    "segment": ("segment IM1.dcm --out out", "out/measurements.csv"),
    "embed": ("embed {model} IM1.dcm --out out/vectors.npz", "out/vectors.npz"),
    "adapt": ("adapt {model} data/labels.csv --overwrite --out out", "out-run/split.csv"),
    "predict": ("predict {model} IM1.dcm --out out/rows.csv", "out/rows.csv"),
    "predict --explain": ("predict {model} IM1.dcm --explain out", "out/IM1.heat.png"),
    "predict --dicom": ("predict {model} IM1.dcm --dicom out", None),
    "enhance": ("enhance IM1.dcm --overwrite --out out", "out/IM1.dcm"),
}
KEEPS_BOTH = ("predict --explain", "predict --dicom")
SAVES_A_MODEL = {"train": find_model("covid-ct"), "adapt": find_model("covid-ct"), "train-enhancer": SHIPPED}
READS_A_TABLE = [
    name for name, (call, result) in CALLS.items() if "data/labels.csv" in call and result.endswith(".csv")
]


class Stop(BaseException):
    pass


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    write_phantoms(folder / "data", patients=12, per_patient=1)
    images = sorted(each.name for each in (folder / "data" / "images").iterdir())
    rows = [f"images/{image},images/{mask}" for image, mask in pairwise(images)]
    (folder / "data" / "masks.csv").write_text("\n".join(["path,lung_mask", *rows]))
    phantom_series(folder, slices=1)[0].rename(folder / "IM1.dcm")
    return folder


class Case:
    def __init__(self, name, model, monkeypatch):
        self.name, self.monkeypatch = name, monkeypatch
        self.arguments = [word.format(model=model) for word in CALLS[name][0].split()]
        self.result = CALLS[name][1] and Path(CALLS[name][1])
        if not self.result:
            # Named by its content.
            assert main(self.arguments) == 0
            self.result = next(Path("out").glob("*.report.dcm"))
            shutil.rmtree("out")

    def while_running(self, action):
        """Start the command, act once it holds the folder of its result, and stop it there."""

        @contextmanager
        def held(place, hold=Destination.held):
            with hold(place):
                if self.result.parent.resolve() == place.folder.resolve():
                    patch.undo()
                    action(place)
                    raise Stop
                yield

        with self.monkeypatch.context() as patch, pytest.raises(Stop):
            patch.setattr(Destination, "held", held)
            main(self.arguments)

    def publish(self, place, text="an earlier result\n"):
        (place.draft / "x").write_text(text)
        place.publish(place.draft / "x", self.result.name)

    def loses_nothing(self, refused=True):
        before = contents()
        assert (main(self.arguments) != 0) == refused
        after = contents()
        assert {name: after.get(name) for name in before} == before
        assert after == before or not refused or self.name == "demo"


def contents():
    return {
        file: (file.is_symlink(), file.read_bytes())
        for file in Path().rglob("*")
        if file.is_file() and STATE_FOLDER not in file.parts
    }


def write(path, text="path,status\nthe user's own\n"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


@pytest.fixture(params=CALLS)
def case(request, inputs, phantom_model, tmp_path, monkeypatch):
    def too_late(*arguments, **options):
        pytest.fail("The work began before the destination was refused.")

    monkeypatch.chdir(shutil.copytree(inputs, tmp_path / "here"))
    monkeypatch.setattr("lunglens.datasets.cache.load_each", too_late)
    monkeypatch.setattr("lunglens.datasets.downloads.urlopen", too_late)
    monkeypatch.setattr("lunglens.training.demo.PATIENTS", 4)
    return Case(request.param, phantom_model, monkeypatch)


def test_every_command_with_an_out_is_here():
    functions = {name: getattr(lunglens, name.replace("-", "_")) for name in COMMANDS}
    assert {name for name, each in functions.items() if "out" in inspect.signature(each).parameters} <= set(
        CALLS
    )


@pytest.mark.parametrize("occupant", ["user's", "link", "folder", "another command's", "edited"])
def test_a_file_that_is_not_provably_ours(case, occupant):
    if occupant == "user's":
        write(case.result)
    elif occupant == "link":
        write("mine.csv")
        case.result.parent.mkdir(parents=True)
        case.result.symlink_to(Path("mine.csv").absolute())
    elif occupant == "folder":
        write(case.result / "notes.txt")
    elif occupant == "another command's":
        with claim(case.result.parent, "another command") as place:
            case.publish(place)
    else:
        case.while_running(case.publish)
        write(case.result)
    case.loses_nothing(refused=case.name not in KEEPS_BOTH)


@pytest.mark.parametrize("case", READS_A_TABLE, indirect=True)
def test_an_input_even_if_we_wrote_it(case):
    table = Path("data/labels.csv").read_text(encoding="utf-8-sig").replace("images/", "../data/images/")
    case.while_running(lambda place: case.publish(place, table))
    case.arguments[case.arguments.index("data/labels.csv")] = str(case.result)
    case.loses_nothing()


def test_a_file_where_the_folder_should_be(case):
    write("out")
    case.loses_nothing()


@pytest.mark.parametrize("out", ["model/inside", "link/inside"])
def test_a_place_inside_a_model(case, out):
    shutil.copytree(SHIPPED, "model")
    Path("link").symlink_to("model")
    case.arguments[-1] = case.arguments[-1].replace("out", out)
    case.loses_nothing()
    assert not Path("model/inside").exists()


def test_a_folder_that_the_same_command_is_using(case, capsys):
    if case.name in KEEPS_BOTH:
        # Neither replaces a file of the other's, so either outcome is safe.
        case.while_running(lambda place: (case.publish(place), main(case.arguments)))
        assert case.result.read_text() == "an earlier result\n"
    else:
        case.while_running(lambda place: case.loses_nothing())
        assert "Another run" in capsys.readouterr().err


@pytest.mark.parametrize("case", SAVES_A_MODEL, indirect=True)
@pytest.mark.parametrize("occupant", ["scans beside", "edited", "other kind", "unrelated card", "unasked"])
def test_a_model_is_replaced_only_if_whole_and_alone(case, occupant, capsys):
    (other,) = set(SAVES_A_MODEL.values()) - {SAVES_A_MODEL[case.name]}
    if occupant == "unrelated card":
        write("out/card.json", '{"kind": "birthday"}')
    else:
        shutil.copytree(other if occupant == "other kind" else SAVES_A_MODEL[case.name], "out")
    if occupant == "unasked":
        case.arguments.remove("--overwrite")
    if occupant in ("scans beside", "edited"):
        write("out/NOTICE" if occupant == "edited" else "out/scans/IM1.dcm")
    case.loses_nothing()
    assert ("--overwrite" in capsys.readouterr().err) == (occupant == "unasked")
