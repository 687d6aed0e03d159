"""The files that a DICOMDIR lists."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from pydicom import dcmread

from lunglens.errors import ScanError
from lunglens.scans.dicom.header import listed
from lunglens.scans.formats.archives import entries, is_folder, open_file
from lunglens.scans.limits import MAX_DEPTH


def listed_files(index: Path) -> list[list[Path]]:
    """Folder by folder, in order of name, those that are missing too."""

    @cache
    def spellings(folder: Path) -> dict[str, Path]:
        # The standard's names are in capitals, and a disc is often mounted or copied in small letters.
        return {name.upper(): path for name, path in entries(folder).items()} if is_folder(folder) else {}

    folders = defaultdict(set)
    with open_file(index) as stream:
        for record in dcmread(stream, force=True).get("DirectoryRecordSequence", []):
            steps = [step for part in listed(record, "ReferencedFileID") for step in part.split("/")]
            if len(steps) > MAX_DEPTH or any(not step.strip(". ") or ":" in step for step in steps):
                raise ScanError("it points outside its own folder. Give the folder of the scans instead.")
            path = index.parent
            for step in steps:
                path = spellings(path).get(step.upper(), path / step)
            if steps:
                folders[path.parent].add(path)
        if not folders:
            raise ScanError("it lists no file. Give the folder of the scans instead.")
    return [sorted(folders[folder]) for folder in sorted(folders)]
