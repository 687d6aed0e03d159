"""The outside programs that some tests need: Chromium, DCMTK, dicom3tools and Orthanc."""

import os
import shutil
import sys
from pathlib import Path

import pytest


def program(*names):
    """The path of the first that is installed. With none, the test is skipped, or in CI fails."""
    # pynetdicom installs a storescu of its own beside Python, which would not be an independent sender.
    folders = [
        "/usr/bin",
        "/usr/sbin",
        *(f for f in os.get_exec_path() if Path(f) != Path(sys.executable).parent),
    ]
    for name in names:
        if found := shutil.which(name, path=os.pathsep.join(folders)):
            return found
    missing = pytest.fail if os.environ.get("LUNGLENS_REQUIRE_PROGRAMS") else pytest.skip
    missing(f"needs {' or '.join(names)}")
