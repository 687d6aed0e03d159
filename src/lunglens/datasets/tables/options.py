"""The options that say how to read a table, shared by every command that takes data."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypedDict, runtime_checkable


@runtime_checkable
class Frame(Protocol):
    """A pandas DataFrame, known without importing pandas."""

    @property
    def index(self) -> Any: ...

    def to_csv(self, *arguments: Any, **options: Any) -> Any: ...


if TYPE_CHECKING:
    Data: TypeAlias = Path | str | Frame
    """A folder, a table's file, or a DataFrame."""
else:
    # The command line is built from the annotations, and no DataFrame can be typed there.
    Data = Path | str


class TableOptions(TypedDict, total=False):
    images: Path | str | None
    """The folder that holds the table's files, if it is not the table's own."""
    patients: list[Data] | None
    """A table of file names and patient ids to add to the data. May be repeated."""
    path_column: str | None
    """The column of file names, if its name is not a usual one."""
    label_column: str | None
    """The column of classes, if its name is not a usual one."""
    findings: list[str] | None
    """The findings to use, among a table's columns or in its labels, such as Effusion,Mass."""
    unsure: str | None
    """What a finding's empty and -1 cells mean: unknown, absent or present. Or, for each by itself,
    empty=absent,-1=unknown. A finding that a source never lists is unknown, unless unlisted=absent."""
    age_bands: list[float | str] | None
    """The ages at which the report starts a new subgroup, such as 40,60,80. By default, quartiles."""
    patient_column: str | None
    """The column of patient ids, if its name is not a usual one."""
    split_column: str | None
    """The column that says train, val or test, if its name is not a usual one."""
    sheet: str | None
    """The sheet to read, in a workbook with several tables."""
