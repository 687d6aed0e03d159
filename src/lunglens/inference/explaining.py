"""The heat-map files that `predict --explain` writes."""

import re
from dataclasses import replace
from pathlib import Path

from PIL import Image

from lunglens.files import atomic_file
from lunglens.inference.examining import Examination, Input
from lunglens.inference.predictions import Prediction
from lunglens.scans.scan import Source

SUFFIX = ".heat.png"
LONGEST_STEM = 50


class HeatMapFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._uses: dict[str, int] = {}

    def holds(self, scan: Input) -> bool:
        """Whether this is one of its own files, met because the folder lies among the inputs."""
        return (
            isinstance(scan, Source)
            and scan.name.endswith(SUFFIX)
            and scan.files[0].parent.resolve() == self.folder.resolve()
        )

    def reserve(self, name: str) -> str:
        """A stem that no other scan of this run has, on any file system."""
        stem = re.sub(r"[^\w%+=.-]+", "_", Path(name).stem).strip("._")[:LONGEST_STEM] or "scan"
        uses = self._uses[stem.casefold()] = self._uses.get(stem.casefold(), 0) + 1
        return stem if uses == 1 else f"{stem}~{uses}"

    def write(self, examined: Examination, stem: str, rows: list[tuple[int, Prediction]]) -> list[Prediction]:
        """Draw each answered row's kept slice, and return the rows with their files' paths."""
        loaded, paths = examined.loaded, {}
        for kept, picture in examined.overlays({kept: row.lead for kept, row in reversed(rows) if row.lead}):
            number = f"~slice{loaded.positions[kept] + 1}" if loaded.total_slices > 1 else ""
            paths[kept] = self.folder / f"{stem}{number}{SUFFIX}"
            with atomic_file(paths[kept]) as draft:
                Image.fromarray(picture).save(draft, compress_level=1)
        return [replace(row, heat_map=str(paths[kept])) if row.lead else row for kept, row in rows]
