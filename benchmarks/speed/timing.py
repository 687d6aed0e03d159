"""Running a program as a fresh process, and timing it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import time
import venv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile

from lunglens.console import say

PROGRAMS = Path(__file__).with_name("programs")
REQUIREMENTS = Path(__file__).with_name("peers.txt")
PEERS = Path(__file__).parents[1] / ".peers"
PEERS_PYTHON = PEERS / "bin" / "python"

# Variables that hold a program to one core, or make it compile its libraries at every start.
HANDICAPS = ("_NUM_THREADS", "PYTHONDONTWRITEBYTECODE")
LIBRARIES = "httpx, monai, onnxruntime, sklearn.metrics, timm, torchxrayvision"

Command = Sequence[object]


def install_peers() -> None:
    """An environment that adds the peers to this one's packages, so that both sides have the same torch."""
    installed = PEERS / REQUIREMENTS.name
    if installed.exists() and installed.read_text() == REQUIREMENTS.read_text():
        return
    say(f"Installing the peers in {PEERS}.")
    venv.create(PEERS, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(PEERS)}))
    (packages / "shared.pth").write_text(f"import site; site.addsitedir({sysconfig.get_path('purelib')!r})\n")
    subprocess.run([PEERS_PYTHON, "-m", "pip", "install", "--quiet", "-r", REQUIREMENTS], check=True)
    shutil.copy(REQUIREMENTS, installed)


def command_line(*arguments: object) -> Command:
    return [sys.executable, "-m", "lunglens", *arguments]


def ours(program: str, *arguments: object) -> Command:
    return [sys.executable, PROGRAMS / f"{program}.py", *arguments]


def peer(program: str, *arguments: object) -> Command:
    return [PEERS_PYTHON, PROGRAMS / f"{program}.py", *arguments]


@dataclass(frozen=True)
class Run:
    seconds: float
    """The whole process."""
    loaded: float
    """From the first line printed to the last. Each of the programs prints `ready` once it has loaded."""
    megabytes: float
    lines: list[tuple[float, str]]
    """Each line but `ready`, after the second at which it came."""


def run(command: Command, results: int | None = None, **variables: str) -> Run:
    """Run it with every core at its disposal, and check that it prints so many `results`."""
    # Importing lunglens has turned the libraries' telemetry off, and the peers inherit that.
    inherited = {name: value for name, value in os.environ.items() if not name.endswith(HANDICAPS)}
    environment = inherited | {"PYTHONUNBUFFERED": "1", **variables}
    words = list(map(str, command))
    with TemporaryFile("w+") as messages:
        started = time.perf_counter()
        with subprocess.Popen(
            words, stdout=subprocess.PIPE, stderr=messages, env=environment, text=True
        ) as job:
            lines = [(time.perf_counter() - started, line.strip()) for line in job.stdout or ()]
            _, status, usage = os.wait4(job.pid, 0)
        seconds = time.perf_counter() - started
        printed = [(when, line) for when, line in lines if line != "ready"]
        if status or not printed or results not in (None, len(printed)):
            messages.seek(0)
            sys.exit(f"{' '.join(words)} failed after {len(printed)} results.\n{messages.read()}")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Run(seconds, lines[-1][0] - lines[0][0], megabytes, printed)


def warm_libraries() -> None:
    """Import everything once, so that no timed run reads it from disk or compiles it."""
    imports = f"import {LIBRARIES}, lunglens; [getattr(lunglens, name) for name in dir(lunglens)]"
    run([PEERS_PYTHON, "-c", f"{imports}; print('imported')"])


def race(commands: Sequence[Command], results: int, rounds: int = 1) -> list[Run]:
    """Each command's median figures. They take turns, so that a change in the machine's load falls on all."""
    turns = [[run(command, results) for command in commands] for _ in range(rounds)]
    return [
        Run(
            *map(median, zip(*((r.seconds, r.loaded, r.megabytes) for r in runs), strict=True)), runs[0].lines
        )
        for runs in zip(*turns, strict=True)
    ]
