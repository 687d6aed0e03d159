"""Slices in their own units, as they travel to the viewer and back. viewer/frames.js is the other end.

A frame is the length of its header (uint32), the header (JSON) and the values, row by row. All is
little-endian and padded to four bytes, so that the browser can use the values where they lie.
"""

from pathlib import Path
from typing import IO, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError

from lunglens.errors import UsageError
from lunglens.scans.limits import check_size
from lunglens.scans.values import Levels, Plane

PADDING = -(2**15)
"""Stands for NaN among 16-bit values."""
LONGEST_HEADER = 2**12


class Header(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    name: str = ""
    number: PositiveInt | None = None
    """Within its file, if that holds the whole scan."""
    spacing: tuple[float, float] | None = None
    """Between rows and between columns, in mm."""
    edges: str = ""
    """The patient's side at the top, right, bottom and left, such as ALPR."""
    width: PositiveInt
    height: PositiveInt
    type: Literal["int16", "float32"]
    black: float
    white: float
    hounsfield: bool


def _narrowed(values: np.ndarray) -> np.ndarray:
    """In 16 bits if they lose nothing by it, which halves what a browser holds of a volume."""
    values = np.ascontiguousarray(values, "<f4")
    padding = np.isnan(values)
    with np.errstate(invalid="ignore"):
        narrow = values.astype("<i2")
    if not np.all(((narrow == values) & (narrow != PADDING)) | padding):
        return values
    narrow[padding] = PADDING
    return narrow


def write_frame(stream: IO[bytes], plane: Plane, **facts: object) -> None:
    values = _narrowed(plane.values)
    height, width = values.shape
    fields = facts | {"width": width, "height": height, "type": values.dtype.name}
    header = Header.model_validate(fields | plane.levels._asdict()).model_dump_json().encode()
    header += b" " * (-len(header) % 4)
    stream.writelines(
        [len(header).to_bytes(4, "little"), header, values.tobytes(), bytes(-values.nbytes % 4)]
    )


def read_frame(path: Path) -> Plane:
    damaged = UsageError("This is not a slice from the viewer. Reload the page.")
    with path.open("rb") as stream:
        length = min(int.from_bytes(stream.read(4), "little"), LONGEST_HEADER)
        try:
            header = Header.model_validate_json(stream.read(length))
        except ValidationError:
            raise damaged from None
        check_size(1, header.height, header.width, 4)
        count = header.height * header.width
        stored = np.fromfile(stream, np.dtype(header.type).newbyteorder("<"), count)
    if len(stored) < count or header.black == header.white:
        raise damaged
    values = stored.astype(np.float32)
    if header.type == "int16":
        values[stored == PADDING] = np.nan
    levels = Levels(header.black, header.white, header.hounsfield)
    return Plane(values.reshape(header.height, header.width), levels)
