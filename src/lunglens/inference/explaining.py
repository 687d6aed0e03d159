"""The heat-map files that `predict --explain` writes."""

import re
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image

from lunglens.arrays import Floats
from lunglens.files import atomic_file
from lunglens.inference.heat_maps import overlay
from lunglens.scans.reading import open_scan
from lunglens.scans.scan import Source, Window

SUFFIX = ".heat.png"
LONGEST_STEM = 50

Input = Source | np.ndarray | Image.Image


class HeatMapFolder:
    def __init__(self, folder: Path, window: Window | None) -> None:
        self.folder, self._window = folder, window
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

    def write(self, scan: Input, stem: str, heats: dict[int, Floats], numbered: bool) -> dict[int, str]:
        """Draw each heat map over the original slice at its position, and return the files' paths."""
        paths = {}
        for position, plane in enumerate(islice(open_scan(scan).planes, max(heats) + 1)):
            if position in heats:
                path = self.folder / f"{stem}{f'~slice{position + 1}' if numbered else ''}{SUFFIX}"
                with atomic_file(path) as draft:
                    picture = Image.fromarray(overlay(plane.shown(self._window), heats[position]))
                    picture.save(draft, compress_level=1)
                paths[position] = str(path)
        return paths
