"""The heat-map files that `predict --explain` writes."""

from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image

from lunglens.inference.predictions import Prediction
from lunglens.inference.scan_result import ScanResult
from lunglens.outputs.writer import ScanOutput


@dataclass(frozen=True)
class HeatMapWriter:
    """Draws the slice behind each row that has a label, and puts the file's path in the row."""

    folder: Path
    lead: str | None = None
    """The class to explain. By default, each row's own."""

    def write(self, output: ScanOutput[Prediction]) -> None:
        result: ScanResult = output.result
        if not result.driving:
            return
        # The scan's row is explained by the slice that drove it most, and each later row by its own.
        rows = list(zip([result.driving[0], *range(len(output.records) - 1)], output.records, strict=True))
        loaded, paths = result.loaded, {}
        for kept, picture in result.overlays(
            {kept: self.lead or row.lead for kept, row in reversed(rows) if row.lead}
        ):
            number = f"~slice{loaded.positions[kept] + 1}" if loaded.total_slices > 1 else ""
            name = f"{output.stem}{number}.heat.png"
            Image.fromarray(picture).save(output.draft(self.folder, name), compress_level=1)
            paths[kept] = str(self.folder / name)
        output.records = [replace(row, heat_map=paths[kept]) if row.lead else row for kept, row in rows]
