"""The shell around `segment`, which in Python also takes arrays and an opened model."""

from pathlib import Path

from lunglens.batch import segment as batch


def segment(
    *paths: Path, out: Path, model: Path | None = None, dicom: bool = False, scheduler: str | None = None
) -> batch.Measurements:
    return batch.segment(*paths, out=out, model=model, dicom=dicom, scheduler=scheduler)


segment.__doc__ = batch.segment.__doc__
