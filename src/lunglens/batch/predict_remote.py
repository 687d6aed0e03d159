"""`predict --scheduler`: the same answers, from a cluster's workers."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import tee
from pathlib import Path

from lunglens.batch.cluster import CRASHED, Model, anchored, connect, identity
from lunglens.batch.predict_task import Answer, Answerer, Job, Runner
from lunglens.inference.classifier import Classifier
from lunglens.inference.predictions import Prediction
from lunglens.inference.shipped import CLASSIFIERS
from lunglens.scans.reading import as_source
from lunglens.scans.scan import Source


def _as_typed(row: Prediction, heat_maps: Path | None) -> Prediction:
    if heat_maps is None or row.heat_map is None:
        return row
    return replace(row, heat_map=str(heat_maps / Path(row.heat_map).name))


@contextmanager
def on_cluster(address: str, classifier: Classifier, answerer: Answerer) -> Iterator[Runner]:
    # Each worker has the shipped models, wherever its LungLens is installed.
    folder = classifier.folder
    name = folder.name if folder.parent == CLASSIFIERS else folder.absolute()
    heat_maps, dicom = (each and each.absolute() for each in (answerer.heat_maps, answerer.dicom))
    remote = answerer._replace(heat_maps=heat_maps, dicom=dicom)
    model = Model(Classifier, (name,), identity(classifier))
    with connect(address, model, filter(None, (heat_maps, dicom))) as cluster:

        def run(jobs: Iterable[Job]) -> Iterator[Answer]:
            asked, echoed = tee(jobs)
            sent = ((anchored(scan) if isinstance(scan, Source) else scan, stem) for scan, stem in asked)
            answers = cluster.map(remote.answer, sent, lambda job: as_source(job[0]).files)
            for answer, job in zip(answers, echoed, strict=True):
                if answer is None:
                    yield Answer([Prediction(as_source(job[0]).name, "error", reason=CRASHED)], None, [])
                elif answer.rows[0].status == "error":
                    # The fault may be that worker's alone, and its message would quote absolute paths.
                    yield answerer.answer(classifier, job)
                else:
                    yield answer._replace(rows=[_as_typed(row, answerer.heat_maps) for row in answer.rows])

        yield run
