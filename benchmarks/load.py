"""Load `lunglens serve` with concurrent clients, and compare it with `lunglens predict` on the same pictures.

python benchmarks/load.py MODEL FOLDER [--requests 2000] [--clients 16]

Each request holds one picture. The clients share the server's cores, so they are bare sockets. Neither
rate includes start-up. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

import psutil

LUNGLENS = [sys.executable, "-m", "lunglens"]
BOUNDARY = b"5f1d7c0a9e3b48d6a2c4"
LEAST_RATIO, MOST_DIFFERENCE, MOST_GROWTH = 0.8, 1e-6, 0.05
WATCH_SECONDS = 0.25
MEBIBYTE = 2**20


@dataclass
class Run:
    rows: list[dict | None]
    """None where a request failed."""
    arrivals: list[float] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    health_waits: list[float] = field(default_factory=list)
    memory: list[int] = field(default_factory=list)

    def rate(self) -> float:
        """Rows a second, from the end of the first tenth to the last."""
        steady = self.arrivals[len(self.arrivals) // 10 :]
        return (len(steady) - 1) / (steady[-1] - steady[0])


def command_line(model: str, files: list[Path]) -> Run:
    run = Run([])
    command = [*LUNGLENS, "predict", model, *files, "--format", "jsonl"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        for line in process.stdout:
            run.arrivals.append(time.perf_counter())
            run.rows.append(json.loads(line))
    if len(run.rows) != len(files):
        raise SystemExit(f"lunglens predict gave {len(run.rows)} rows for {len(files)} pictures.")
    return run


def encoded(file: Path) -> bytes:
    part = b'--%b\r\nContent-Disposition: form-data; name="file"; filename="scan"\r\n\r\n' % BOUNDARY
    body = part + file.read_bytes() + b"\r\n--%b--\r\n" % BOUNDARY
    head = b"POST /api/predict HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n" % len(body)
    return head + b"Content-Type: multipart/form-data; boundary=%b\r\n\r\n" % BOUNDARY + body


async def exchange(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, request: bytes
) -> bytes | None:
    """The answer's body, or None unless its status is 200."""
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    body = await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
    return body if head.startswith(b"HTTP/1.1 200") else None


async def client(port: int, jobs: Iterator[tuple[int, bytes]], run: Run) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for place, request in jobs:
        started = time.perf_counter()
        if body := await exchange(reader, writer, request):
            (run.rows[place],) = json.loads(body)
        run.arrivals.append(time.perf_counter())
        run.waits.append(run.arrivals[-1] - started)
    writer.close()


async def watch(port: int, server: psutil.Process, run: Run) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while len(run.arrivals) < len(run.rows):
        started = time.perf_counter()
        if not await exchange(reader, writer, b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n"):
            raise SystemExit("The health check failed.")
        run.health_waits.append(time.perf_counter() - started)
        run.memory.append(server.memory_info().rss)
        await asyncio.sleep(WATCH_SECONDS)
    writer.close()


async def served(model: str, files: list[Path], clients: int) -> Run:
    run, requests = Run([None] * len(files)), {file: encoded(file) for file in set(files)}
    jobs = enumerate(requests[file] for file in files)
    with psutil.Popen(
        [*LUNGLENS, "serve", model, "--port", "0"], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            port = next(int(found[1]) for line in server.stderr if (found := re.search(r":(\d+)/", line)))
            await asyncio.gather(watch(port, server, run), *(client(port, jobs, run) for _ in range(clients)))
        finally:
            server.terminate()
    return run


def difference(ours: dict, theirs: dict) -> float:
    if (ours["status"], ours["label"]) != (theirs["status"], theirs["label"]):
        return 1
    return max(
        (abs(p - theirs["probabilities"][name]) for name, p in ours["probabilities"].items()), default=0
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--requests", type=int, default=2000)
    parser.add_argument("--clients", type=int, default=16)
    options = parser.parse_args()
    pictures = sorted(p for p in options.folder.rglob("*") if p.suffix.lower() in (".png", ".jpg", ".jpeg"))
    files = list(islice(cycle(pictures), options.requests))

    # Before and after, so that a change in the machine's load falls on both.
    before = command_line(options.model, files)
    run = asyncio.run(served(options.model, files, options.clients))
    after = command_line(options.model, files)

    failures = sum(row is None or row["status"] == "error" for row in run.rows)
    worst = max((difference(*pair) for pair in zip(run.rows, before.rows, strict=True) if pair[0]), default=1)
    ratio = run.rate() / statistics.mean([before.rate(), after.rate()])
    quarter = max(1, len(run.memory) // 4)
    middle, last = (
        statistics.median(part) / MEBIBYTE
        for part in (run.memory[-3 * quarter :][:quarter], run.memory[-quarter:])
    )
    print(f"{len(files)} requests from {options.clients} clients: {failures} failed")
    print(f"largest difference from the command line's probabilities: {worst:.1e}")
    print(f"memory: {middle:.0f} MiB in the run's second quarter, {last:.0f} MiB in its last")
    print(f"pictures a second: serve {run.rate():.0f}, predict {before.rate():.0f} and {after.rate():.0f}")
    print(f"throughput ratio: {ratio:.2f}")
    print(f"median wait: {statistics.median(run.waits) * 1000:.0f} ms")
    print(f"slowest health check once started: {max(run.health_waits[1:], default=0) * 1000:.0f} ms")
    return int(
        failures > 0 or worst > MOST_DIFFERENCE or last > (1 + MOST_GROWTH) * middle or ratio < LEAST_RATIO
    )


if __name__ == "__main__":
    sys.exit(main())
