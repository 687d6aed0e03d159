"""The benchmarks. Each yields its rows of the table as they are measured."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.speed.inputs import XRAY_SIDE, Inputs, MissingInputError
from benchmarks.speed.table import (
    COMMAND_LINE,
    HTTP,
    PYTHON,
    duration,
    faster,
    memory,
    peak_memory,
    row,
)
from benchmarks.speed.timing import Command, Run, command_line, ours, peer, race, run
from lunglens.inference.folder import CARD_FILE, SPLIT_FILE, run_folder
from lunglens.scans.limits import MAX_SLICES

PLAIN, ONNX_RUNTIME, EAGER = "plain script", "ONNX Runtime, float32", "itself, eager float32"
LOADED_WAYS = ("in_python", "over_http")
XRAYS = 200
SERIES_SLICES, LONG_SERIES_SLICES = 300, MAX_SLICES
TRAINING_FILMS, TRAINING_VOLUMES = 16_000, 100
PAPER_SECONDS, PAPER_TRIAL = 2.5, 4
SMALL_SIDE, LARGE_SIDE, SMALL_PICTURES = 224, 2500, 40


def _predict(model: Path, folder: Path) -> Command:
    return command_line("predict", model, folder, "--format", "jsonl")


def _card(model: Path) -> dict[str, Any]:
    return json.loads((model / CARD_FILE).read_text(encoding="utf-8"))


def _warm_up(inputs: Inputs, model: Path, files: list[Path]) -> None:
    """Fill the cache of compiled graphs. The `cold` benchmark times the run that does so."""
    run(_predict(model, inputs.folder_of(files, 1)), 1)


def _folders(
    inputs: Inputs,
    what: str,
    model: Path,
    files: list[Path],
    count: int,
    peers: dict[str, Command],
) -> Iterator[str]:
    """Predict a small folder and a large one, every way.

    Args:
        peers: Each one's command less the folder.
    """
    _warm_up(inputs, model, files)
    large = inputs.scaled(count)
    for size in sorted({inputs.scaled(count / 10), large}):
        folder, work = inputs.folder_of(files, size), f"{size} {what}"
        commands = [_predict(model, folder), *(ours(way, "predict", model, folder) for way in LOADED_WAYS)]
        commands += [[*command, folder] for command in peers.values()]
        whole, python, http, *others = race(commands, size)
        for name, theirs in zip(peers, others, strict=True):
            yield faster(work, COMMAND_LINE, whole.seconds, name, theirs.seconds)
            yield faster(work, PYTHON, python.loaded, name, theirs.loaded)
            yield faster(work, HTTP, http.loaded, name, theirs.loaded)


def slices(inputs: Inputs) -> Iterator[str]:
    model, files = inputs["model"], inputs.pictures("slices")
    peers = {PLAIN: peer("plain_script"), ONNX_RUNTIME: peer("onnx_predict", model)}
    return _folders(inputs, "slices", model, files, len(files), peers)


def cold(inputs: Inputs) -> Iterator[str]:
    model, folder = inputs["model"], inputs.folder_of(inputs.pictures("slices"), 1)
    first = run(_predict(model, folder), 1, XDG_CACHE_HOME=str(inputs.new_folder()))
    _warm_up(inputs, model, list(folder.iterdir()))
    commands = [_predict(model, folder), ours("in_python", "predict", model, folder)]
    commands += [peer("plain_script", folder), peer("onnx_predict", model, folder)]
    whole, python, plain, onnx_runtime = race(commands, 1, rounds=inputs.scaled(3, least=1))
    yield faster("One image", COMMAND_LINE, whole.seconds, PLAIN, plain.seconds)
    yield faster("One image", COMMAND_LINE, whole.seconds, ONNX_RUNTIME, onnx_runtime.seconds)
    yield faster("One image", "Python, whole process", python.seconds, PLAIN, plain.seconds)
    yield faster("One image, the model's first use", COMMAND_LINE, first.seconds, PLAIN, plain.seconds)


def xrays(inputs: Inputs) -> Iterator[str]:
    model, files = inputs["xray-model"], inputs.dicom_xrays()
    peers = {name: peer("xray_toolkits", name) for name in ("TorchXRayVision", "MONAI")}
    return _folders(inputs, f"DICOM X-rays of {XRAY_SIDE:,} px", model, files, XRAYS, peers)


def series(inputs: Inputs) -> Iterator[str]:
    model, count, readers = inputs["model"], inputs.scaled(SERIES_SLICES), ("ITKReader", "PydicomReader")
    folder = inputs.ct_series(count)
    read, *others = race(
        [ours("in_python", "read", folder), *(peer("monai_series", r, folder) for r in readers)], 1
    )
    for reader, theirs in zip(readers, others, strict=True):
        yield faster(
            f"Reading a series of {count} slices", PYTHON, read.loaded, f"MONAI, {reader}", theirs.loaded
        )
    folder = inputs.ct_series(count := inputs.scaled(LONG_SERIES_SLICES))
    yield peak_memory(f"A series of {count:,} slices", run(_predict(model, folder), 1).megabytes)
    masks = run(command_line("segment", folder, "--out", inputs.new_folder()))
    yield peak_memory(f"Segmenting a series of {count:,} slices", masks.megabytes)


def segment(inputs: Inputs) -> Iterator[str]:
    series = inputs["series"]
    run(command_line("segment", next(series.iterdir()), "--out", inputs.new_folder()))
    theirs, work = (
        run(peer("lungmask_series", series, inputs.new_folder())),
        f"a series of {len([*series.iterdir()])} slices",
    )
    whole = run(command_line("segment", series, "--out", inputs.new_folder()))
    yield faster(f"Segmenting {work}", COMMAND_LINE, whole.seconds, "lungmask", theirs.seconds)
    yield peak_memory(f"Segmenting {work}", whole.megabytes)
    whole = run(_predict(Path("covid-ct"), series), 1)
    yield faster(f"`covid-ct` on {work}", COMMAND_LINE, whole.seconds, "lungmask", theirs.seconds)


def papers(inputs: Inputs) -> Iterator[str]:
    if not inputs.papers:
        raise MissingInputError("papers")
    files = inputs.pictures("slices")
    for model in inputs.papers:
        # The pipelines differ a thousandfold in cost, so a trial, which also compiles, sets the count.
        trial = run(ours("in_python", "predict", model, inputs.folder_of(files, PAPER_TRIAL)), PAPER_TRIAL)
        count = inputs.scaled(min(len(files), PAPER_SECONDS * PAPER_TRIAL / trial.loaded))
        folder, card = inputs.folder_of(files, count), _card(model)
        commands = [_predict(model, folder)]
        for job in ("predict", "score"):
            commands += [ours("in_python", job, model, folder), peer("eager_pipeline", job, model, folder)]
        whole, python, eager, scored, eager_scored = race(commands, count)
        work = f"`{card['recipe']['name']}` at `{card['budget']}`, {count} slices"
        yield faster(work, COMMAND_LINE, whole.seconds, EAGER, eager.seconds)
        yield faster(work, PYTHON, python.loaded, EAGER, eager.loaded)
        yield faster(f"{work} already decoded", PYTHON, scored.loaded, EAGER, eager_scored.loaded)


def enhance(inputs: Inputs) -> Iterator[str]:
    model, count, side = inputs["model"], inputs.scaled(SMALL_PICTURES), inputs.scaled(SMALL_SIDE, least=32)
    picture = inputs.deep_picture(side)
    folder, sizes = inputs.folder_of([picture], count), f"{side} to {4 * side} px"
    commands = [ours("in_python", "enhance", folder), peer("onnx_enhance", 4, folder)]
    python, onnx_runtime = (each.loaded / count for each in race(commands, count, rounds=3))
    yield faster(f"Enhancing an array, {sizes}", PYTHON, python, ONNX_RUNTIME, onnx_runtime)
    esrgan = run(peer("eager_esrgan", picture), 1)
    yield faster(f"Enhancing an array, {sizes}", PYTHON, python, "ESRGAN, eager float32", esrgan.loaded)

    def files(source: Path, scale: int) -> tuple[Run, Run]:
        whole = run(command_line("enhance", source, "--scale", scale, "--out", inputs.new_folder()))
        return whole, run(peer("onnx_enhance", scale, source, inputs.new_folder()))

    work, (whole, theirs) = f"Enhancing {count} files, {sizes}", files(folder, 4)
    yield faster(work, COMMAND_LINE, whole.seconds, ONNX_RUNTIME, theirs.seconds)
    http = run(ours("over_http", "enhance", model, folder), count)
    yield faster(work, HTTP, http.loaded, ONNX_RUNTIME, theirs.loaded)
    side = inputs.scaled(LARGE_SIDE, least=side)
    work, (whole, theirs) = (
        f"Enhancing a file of {side:,} px at x2",
        files(inputs.deep_picture(side).parent, 2),
    )
    yield faster(work, COMMAND_LINE, whole.seconds, ONNX_RUNTIME, theirs.seconds)
    yield peak_memory(work, whole.megabytes)


def _grown(what: str, count: int, few: Run, many: Run) -> Iterator[str]:
    """`many` had ten times the `count` of `few`."""
    for name, shown, larger, smaller in (
        ("time", duration, many.seconds, few.seconds),
        ("peak memory", memory, many.megabytes, few.megabytes),
    ):
        against = f"A tenth: {count:,}", shown(smaller), f"{larger / smaller:.2f}x"
        yield row(f"{what.format(10 * count)}, {name}", COMMAND_LINE, shown(larger), *against)


def growth(inputs: Inputs) -> Iterator[str]:
    model, files = inputs["model"], inputs.pictures("slices")
    _warm_up(inputs, model, files)
    count = inputs.scaled(len(files) / 2)
    few, many = (run(_predict(model, inputs.folder_of(files, n)), n) for n in (count, 10 * count))
    return _grown("{:,} slices", count, few, many)


def _train(inputs: Inputs, table: Path, model: Path | None = None, *options: str) -> Run:
    budget, model = "quick" if inputs.fraction >= 1 else "smoke", model or inputs.new_folder() / "model"
    return run(command_line("train", table, "--out", model, "--budget", budget, *options))


def _training_growth(inputs: Inputs, option: str, count: int) -> Iterator[str]:
    tenth = inputs.scaled(count / 10, least=10)
    few, many = (_train(inputs, inputs.table_of(option, n)) for n in (tenth, 10 * tenth))
    return _grown(f"Training on {{:,}} {option}", tenth, few, many)


def films(inputs: Inputs) -> Iterator[str]:
    return _training_growth(inputs, "films", TRAINING_FILMS)


def volumes(inputs: Inputs) -> Iterator[str]:
    return _training_growth(inputs, "volumes", TRAINING_VOLUMES)


def together(inputs: Inputs) -> Iterator[str]:
    alone = _train(inputs, table := inputs["table"]).seconds
    with ThreadPoolExecutor(2) as pool:
        both = max(pool.map(lambda each: _train(inputs, each).seconds, [table, table]))
    against = "One alone", duration(alone), f"{both / alone:.2f}x"
    yield row("Two trainings at once", COMMAND_LINE, duration(both), *against)


def training(inputs: Inputs) -> Iterator[str]:
    """All of `train` against the fine-tune up to its best epoch, on the split that `train` wrote."""
    whole = _train(inputs, inputs["table"], model := inputs.scratch / "model", "--no-test")
    reached = _card(model)["results"]["macro"]["auc"]["value"]
    plain = run(peer("fine_tune", run_folder(model) / SPLIT_FILE, inputs.epochs), inputs.epochs)
    seconds, wanted = max(((when, float(line)) for when, line in plain.lines), key=lambda epoch: epoch[1])
    work, against = f"Training to a validation AUC of {reached:.3f}", f"plain fine-tune, to {wanted:.3f}"
    if reached >= wanted:
        yield faster(work, COMMAND_LINE, whole.seconds, against, seconds)
    else:
        times = duration(whole.seconds), against, duration(seconds)
        yield row(work, COMMAND_LINE, *times, "not reached")
