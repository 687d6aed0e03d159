"""What a table's columns are for, told from their names and cells."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from lunglens.console import say
from lunglens.datasets.dataset import Sample
from lunglens.datasets.labels import class_key, is_missing, text_key, usual_spellings
from lunglens.datasets.tables.grids import Grid
from lunglens.errors import DataError
from lunglens.scans.finding import SCAN_SUFFIXES

# In order of preference, without case, spaces or punctuation.
USUAL_NAMES = {
    "path": "path filepath imagepath imgpath filename file imagefile imagefilename",
    "label": "label labels class classname classlabel findinglabels findinglabel finding findings "
    "diagnosis category target groundtruth",
    "patient": "patient patientid patientno patientnumber patid pid subject subjectid participant "
    "participantid mrn caseid",
    "split": "split datasplit datasetsplit partition subset set",
}
VAGUE_PATH_NAMES = "imagename imgname imageindex image img scan imageid imgid fname name id"
"""These name the files only in a table with no plainer column of them."""
_PATH_WORD = re.compile(r"\b(path|file|filepath|filename)s?\b")
_OTHER_FILES = re.compile(
    r"mask|\bseg|label|annotation|heat ?map|overlay|thumb|report|\b(size|type|format)\b"
)
_PERSONAL = re.compile(
    r"birth(?! ?weight)|geburt|naissance|nacimiento|nascimento|nascita|address|adresse|street|post ?code"
    r"|postal|zip ?code|phone|telefon|e ?mail|accession|passport|social security|physician|doctor|radiologist"
    r"|(sur|first|last|fore|full|given|family|patient|vor|nach)name|(insurance|hospital|record) ?(n[ou]|#)"
    r"|\b(dob|d o b|born|mrn|ssn|nhs|zip|uid|initials|nom|pr[eé]nom|nombre|apellidos?|nome|cognome|naam)\b"
)
_NAME_OR_ID = re.compile(r"\b(names?|id|identifier)\b")
_THINGS = re.compile(
    r"site|hospital|cent(er|re)|clinic\b|institution|ward|scanner|device|model|manufacturer|vendor|station"
    r"|protocol|source|data ?set|cohort|batch|fold\b|class|label|disease|finding|\bview|kernel|country"
)
MIN_PERSONAL_VALUES = 5


def column_key(name: str) -> str:
    return re.sub(r"[\W_]", "", text_key(name))


def _words(name: str) -> str:
    """`png path` for `png_path` and for `pngPath`."""
    return text_key(re.sub(r"[^\w#]|_|(?<=[a-z])(?=[A-Z])", " ", name))


def mask_name(column: str) -> str | None:
    """`lung` for `lung_mask` or `Lung mask`."""
    name, _, last = _words(column).rpartition(" ")
    return name.replace(" ", "_") if name and last == "mask" else None


def is_age(column: str) -> bool:
    return "age" in _words(column).split() or column_key(column) in ("patientage", "patientsage")


def _says_path(name: str) -> bool:
    return bool(_PATH_WORD.search(words := _words(name))) and not _OTHER_FILES.search(words)


def candidates(header: list[str], named: dict[str, str]) -> dict[str, list[int]]:
    """For each role that the header has, the columns that could play it, best first."""
    keys = [column_key(cell) for cell in header]
    taken = {column_key(name) for name in named.values()}
    # A cell by itself that speaks of a file is a title.
    paths = [column_key(cell) for cell in header if any(header[1:]) and _says_path(cell)]
    found = {}
    for role, usual in USUAL_NAMES.items():
        listed = usual.split() + (paths + VAGUE_PATH_NAMES.split()) * (role == "path")
        names = [name for name in dict.fromkeys(listed) if name not in taken]
        if role in named and column_key(named[role]) in keys:
            names = [column_key(named[role])]
        elif role in keys and role not in taken:
            names = [role]
        if columns := [at for name in names for at, key in enumerate(keys) if key == name]:
            found[role] = columns
    return found


def _path_rivals(header: list[str], rows: Grid, best: int) -> list[int]:
    """The other columns of files. Ids that happen to match files' names must not win over one."""

    def holds_files(at: int) -> bool:
        cells = [row[at].lower() for row in rows if at < len(row) and row[at]]
        return 2 * sum(cell.endswith(SCAN_SUFFIXES) for cell in cells) > len(cells)

    plain = column_key(header[best]) in USUAL_NAMES["path"].split()
    if column_key(header[best]) == "path" or (plain and holds_files(best)):
        return []
    others = [at for at, name in enumerate(header) if at != best and not _OTHER_FILES.search(_words(name))]
    return [at for at in others if holds_files(at) or (_says_path(header[at]) and not holds_files(best))]


def choose_columns(where: str, header: list[str], rows: Grid, named: dict[str, str]) -> dict[str, int]:
    """The place of each role's column. Raises DataError rather than choose between two."""
    columns = {}
    for role, (best, *others) in candidates(header, named).items():
        key = column_key(header[best])
        rivals = [at for at in others if role == "label" or column_key(header[at]) == key]
        if role == "path" and key != column_key(named.get(role, "")):
            rivals = rivals or _path_rivals(header, rows, best)
        if rivals:
            names = " and ".join(repr(header[at]) for at in (best, *rivals))
            raise DataError(
                f"{where}: columns {names} could each be the {role}. Rename one, or use --{role}-column."
            )
        columns[role] = best
    return columns


def _identifies(column: str, samples: Sequence[Sample]) -> bool:
    """By its name or, in any language, because most of its cells hold text that only one patient has."""
    words = _words(column)
    if _PERSONAL.search(words) or column_key(column) in USUAL_NAMES["patient"].split():
        return True
    if _NAME_OR_ID.search(words) and not _THINGS.search(words):
        return True
    owners = defaultdict(list)
    for row, sample in enumerate(samples):
        if cell := sample.extra.get(column):
            owners[text_key(cell)].append(sample.patient or row)
    # A measurement, such as 61.5 or 058Y, is a patient's own too. So is a record number, which is longer.
    measurement = re.compile(r"[<>+-]?\d{1,5}([.,]\d+)?(e[+-]\d+)? ?[a-z%]{0,6}")
    own = [
        len(rows) for cell, rows in owners.items() if len(set(rows)) == 1 and not measurement.fullmatch(cell)
    ]
    return len(own) >= MIN_PERSONAL_VALUES and 2 * sum(own) > sum(map(len, owners.values()))


def with_reportable_columns(samples: Sequence[Sample]) -> list[Sample]:
    """Set aside the columns that identify people, and spell each value of the others one way."""
    columns = dict.fromkeys(name for sample in samples for name in sample.extra)
    if personal := [name for name in columns if _identifies(name, samples)]:
        say(f"Columns that could identify people stay out of the reports: {', '.join(personal)}.")
    usual = {
        name: usual_spellings((s.extra[name] for s in samples if name in s.extra), class_key)
        for name in columns
        if name not in personal
    }
    return [
        replace(
            sample,
            extra={n: "" if is_missing(c) else usual[n][c] for n, c in sample.extra.items() if n in usual},
            identifying={name: cell for name, cell in sample.extra.items() if name not in usual},
        )
        for sample in samples
    ]
