"""The heat-map files that `predict --explain` writes."""

import re
from dataclasses import replace
from pathlib import Path

from PIL import Image

from lunglens.files import atomic_file
from lunglens.inference.predictions import Prediction
from lunglens.inference.scan_result import ScanResult

SUFFIX = ".heat.png"
LONGEST_STEM = 50


def safe_stem(name: str) -> str:
    """A scan's name as the start of a file name, on any file system."""
    return re.sub(r"[^\w%+=.-]+", "_", Path(name).stem).strip("._")[:LONGEST_STEM] or "scan"


class Stems:
    """Gives each scan of a run a stem that no other has."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def reserve(self, name: str) -> str:
        stem = safe_stem(name)
        uses = self._uses[stem.casefold()] = self._uses.get(stem.casefold(), 0) + 1
        return stem if uses == 1 else f"{stem}~{uses}"


def write_heat_maps(
    result: ScanResult, rows: list[tuple[int, Prediction]], folder: Path, stem: str
) -> list[Prediction]:
    """Draw each answered row's kept slice, and return the rows with their files' paths."""
    loaded, paths = result.loaded, {}
    for kept, picture in result.overlays({kept: row.lead for kept, row in reversed(rows) if row.lead}):
        number = f"~slice{loaded.positions[kept] + 1}" if loaded.total_slices > 1 else ""
        paths[kept] = folder / f"{stem}{number}{SUFFIX}"
        with atomic_file(paths[kept]) as draft:
            Image.fromarray(picture).save(draft, compress_level=1)
    return [replace(row, heat_map=str(paths[kept])) if row.lead else row for kept, row in rows]
