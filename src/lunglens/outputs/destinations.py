"""The folder for a report and the files beside it, all of which name scans."""

from pathlib import Path

from lunglens.errors import UsageError
from lunglens.inference.folder import CARD_FILE


def prepare_out(out: Path) -> None:
    """Make the folder for results, so that a bad one is met before the work."""
    for folder in (out.resolve(), *out.resolve().parents):
        if (folder / CARD_FILE).is_file():
            raise UsageError(f"{folder} is a model folder, which must name no scan. Choose another --out.")
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"{out} cannot be a folder for the results: {error.strerror}.") from None
