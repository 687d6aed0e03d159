"""Taking up an interrupted `predict --out`.

The rows file is never read back. It is written afresh, from the journal where that still holds, so a torn
line, a deleted scan or an edit by hand cannot get into the result.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from lunglens.batch.journal import model_version, open_journal, unless_known
from lunglens.batch.predict_task import Answer, Answerer, Job, Runner
from lunglens.console import say
from lunglens.files import fingerprint, stamp
from lunglens.inference.classifier import Classifier
from lunglens.inference.predictions import Prediction
from lunglens.scans.scan import Source

# Thousands of numbers a scan, which only feed the warning that a batch differs.
DEPARTURE_TYPE = np.float16


def _key(settings: str, job: Job) -> str:
    """Everything that a scan's answer depends on. Empty for a scan in memory, which is always scored."""
    scan, stem = job
    if not isinstance(scan, Source):
        return ""
    return fingerprint(settings, scan.name, stem, [(file, stamp(file)) for file in scan.files])


def _stamps(files: Iterable[Path]) -> str:
    return fingerprint([stamp(file)[:2] for file in files])


def _entry(answer: Answer) -> dict[str, Any]:
    departure = b"" if answer.departure is None else answer.departure.astype(DEPARTURE_TYPE).tobytes()
    return {
        "rows": [vars(row) for row in answer.rows],
        "departure": b64encode(departure).decode(),
        "files": list(map(str, answer.files)),
        "stamps": _stamps(answer.files),
    }


def _recalled(entry: dict[str, Any] | None) -> Answer | None:
    if entry is None or _stamps(files := list(map(Path, entry["files"]))) != entry["stamps"]:
        return None
    departure = np.frombuffer(b64decode(entry["departure"]), DEPARTURE_TYPE).astype(np.float32)
    return Answer([Prediction(**row) for row in entry["rows"]], departure if departure.size else None, files)


@contextmanager
def resumable(run: Runner, out: Path, classifier: Classifier, answerer: Answerer) -> Iterator[Runner]:
    """`run`, but only for the scans that an interrupted run to the same `out` has not answered alike."""
    settings = fingerprint(model_version(classifier.folder, classifier.precision), answerer, Path.cwd())
    with open_journal(out.with_name(f".{out.name}.resume")) as journal:
        if journal:
            say("Resuming an interrupted run. Its rows are kept, unless file, model or options differ.")

        def run_keyed(keyed: Iterable[tuple[str, Job]]) -> Iterator[Answer]:
            return run(job for _, job in keyed)

        def resume(jobs: Iterable[Job]) -> Iterator[Answer]:
            # Keyed before it is read, so that a file which changes meanwhile does not match later.
            keyed = ((_key(settings, job), job) for job in jobs)
            looked_up = (((key, job), _recalled(journal.get(key))) for key, job in keyed)
            for (key, _), answer, fresh in unless_known(run_keyed, looked_up):
                # An error may have been the disk's or the network's, so it gets another try.
                if fresh and key and answer.rows[0].status != "error":
                    journal.put(key, _entry(answer))
                yield answer

        yield resume
