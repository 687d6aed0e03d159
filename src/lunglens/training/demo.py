"""`lunglens demo`: the whole job on generated phantoms."""

from dataclasses import dataclass
from pathlib import Path

from lunglens.batch.predict import predict
from lunglens.console import say
from lunglens.datasets.phantoms import write_phantoms
from lunglens.destinations import STATE_FOLDER, claim
from lunglens.errors import UsageError
from lunglens.inference.predictions import Prediction
from lunglens.outputs.tables import prediction_layout, table_text
from lunglens.training.classifiers.command import Trained, train

NOTICE = "These images are synthetic phantoms with planted opacities. The figures say nothing about patients."
NOTICE_FILE = "SYNTHETIC.txt"
PATIENTS = 150


@dataclass(frozen=True)
class Demonstration:
    trained: Trained
    predictions: list[Prediction]

    def __str__(self) -> str:
        classes = list(self.trained.evaluation.metrics.per_class)
        table = table_text(self.predictions, "table", prediction_layout(classes))
        return f"{self.trained}\n\n{table}\n{NOTICE}"


def demo(*, out: Path | str = "lunglens-demo") -> Demonstration:
    """Generate chest phantoms, then train, evaluate and predict on them. Nothing is downloaded.

    Args:
        out: The folder for the phantoms, the model, its report and the heat maps.
    """
    folder = Path(out)
    with claim(folder, "demo") as place:
        # The model is replaced without asking, which is safe only in a folder that the demo began.
        if not place.owns(NOTICE_FILE) and any(each.name != STATE_FOLDER for each in folder.iterdir()):
            raise UsageError(f"{folder} holds other files. Choose an empty or new --out.")
        (notice := place.draft / NOTICE_FILE).write_text(NOTICE + "\n")
        place.publish(notice, NOTICE_FILE)
        say(NOTICE)
        table = write_phantoms(folder / "phantoms", patients=PATIENTS)
        trained = train(table, out=folder / "model", recipe="scratch", overwrite=True)
        new = write_phantoms(folder / "new-phantoms", patients=6, per_patient=1, seed=1).parent / "images"
        rows = predict(trained.model, new, out=folder / "predictions.csv", explain=folder / "heat-maps")
    return Demonstration(trained, rows)
