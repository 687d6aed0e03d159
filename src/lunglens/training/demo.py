"""`lunglens demo`: the whole job on generated phantoms."""

from dataclasses import dataclass
from io import StringIO
from pathlib import Path

from lunglens.batch.predict import predict
from lunglens.console import say
from lunglens.datasets.phantoms import write_phantoms
from lunglens.errors import UsageError
from lunglens.inference.predictions import Prediction
from lunglens.outputs.tables import write_rows
from lunglens.training.classifiers.command import Trained, train

NOTICE = "These images are synthetic phantoms with planted opacities. The figures say nothing about patients."
NOTICE_FILE = "SYNTHETIC.txt"
PATIENTS = 150


@dataclass(frozen=True)
class Demonstration:
    trained: Trained
    predictions: list[Prediction]

    def __str__(self) -> str:
        table = StringIO()
        classes = list(self.trained.evaluation.metrics.per_class)
        list(write_rows(self.predictions, classes, table, "table"))
        return f"{self.trained}\n\n{table.getvalue()}\n{NOTICE}"


def demo(*, out: Path | str = "lunglens-demo") -> Demonstration:
    """Generate chest phantoms, then train, evaluate and predict on them. Nothing is downloaded.

    Args:
        out: The folder for the phantoms, the model, its report and the heat maps.
    """
    folder = Path(out)
    if folder.is_dir() and any(folder.iterdir()) and not (folder / NOTICE_FILE).exists():
        raise UsageError(f"{folder} holds other files. Choose an empty or new --out.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / NOTICE_FILE).write_text(NOTICE + "\n")
    say(NOTICE)
    table = write_phantoms(folder / "phantoms", patients=PATIENTS)
    trained = train(table, out=folder / "model", recipe="scratch", overwrite=True)
    new = write_phantoms(folder / "new-phantoms", patients=6, per_patient=1, seed=1).parent / "images"
    rows = predict(trained.model, new, out=folder / "predictions.csv", explain=folder / "heat-maps")
    return Demonstration(trained, rows)
