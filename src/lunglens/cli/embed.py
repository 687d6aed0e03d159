"""The shell around `embed`, which keeps no vector in memory."""

from collections import Counter
from pathlib import Path

from lunglens.batch.embed import embed_each
from lunglens.console import say
from lunglens.scans.scan import Window


def embed(
    model: Path,
    /,
    *paths: Path,
    out: Path,
    slices: bool = False,
    window: Window | None = None,
    scheduler: str | None = None,
) -> int:
    """Describe scans by vectors, one each. Run again after an interruption, it resumes.

    Args:
        model: A classifier's folder, or the name of a shipped one.
        paths: Files, or folders to search.
        out: A .csv file, or a .npz file with the arrays paths and embeddings.
        slices: Give a volume a vector for each slice, in place of their mean.
        window: Centre and width for CT, in Hounsfield units. By default, the model's own.
        scheduler: Run on the Dask cluster at this address, such as tcp://head:8786.
    """
    counts = Counter[str]()
    for row in embed_each(model, *paths, out=out, slices=slices, window=window, scheduler=scheduler):
        counts[row.status] += 1
        if row.status == "error":
            say(f"{row.path}: {row.reason}")
    say(f"{', '.join(f'{count} {status}' for status, count in counts.most_common())}. Vectors: {out}")
    return int("error" in counts)
