"""Graphs compiled for this processor, and kept on disk, since compiling takes longer than predicting."""

import hashlib
import io
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import openvino as ov

from lunglens.files import atomic_file, fingerprint, remembered_digest
from lunglens.inference.runtime.precision import core, supported

CACHE_BYTES = 2**29


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "lunglens"  # noqa: PTH111


def _store(exported: bytes, entry: Path) -> None:
    """Add an entry, and drop those longest unused once the cache is full."""
    with atomic_file(entry) as draft:
        draft.write_bytes(hashlib.sha256(exported).digest() + exported)
    total = 0
    for kept in sorted(entry.parent.glob("*.compiled"), key=lambda path: -path.stat().st_mtime):
        total += kept.stat().st_size
        if total > CACHE_BYTES:
            kept.unlink()


def import_graph(exported: bytes, config: dict[str, Any]) -> ov.CompiledModel:
    return core().import_model(io.BytesIO(exported), "CPU", config)


def compile_graph(files: list[Path], config: dict[str, Any]) -> tuple[ov.CompiledModel, bytes]:
    """The compiled graph, and the bytes from which `import_graph` makes another.

    An entry is named by the graph's contents, so a changed model never meets an old one's code.
    """
    machine = core().get_property("CPU", "FULL_DEVICE_NAME"), sorted(supported()), ov.__version__
    entry = (
        cache_folder()
        / f"{fingerprint([remembered_digest(file) for file in files], config, machine)}.compiled"
    )
    # The cache only saves time: where it is missing, damaged or read-only, the graph is compiled afresh.
    with suppress(OSError, RuntimeError):
        stored = entry.read_bytes()
        if hashlib.sha256(exported := stored[32:]).digest() == stored[:32]:
            with suppress(OSError):
                entry.touch()
            return import_graph(exported, config), exported
    compiled = core().compile_model(core().read_model(files[0]), "CPU", config)
    compiled.export_model(stream := io.BytesIO())
    with suppress(OSError):
        _store(stream.getvalue(), entry)
    return compiled, stream.getvalue()
