"""Time `lunglens predict` against the plain script, as whole processes, on one picture and on a folder.

python benchmarks/predict.py MODEL FOLDER
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path


def seconds(command: list[str | Path], rows: int) -> float:
    started = time.perf_counter()
    output = subprocess.run([sys.executable, *command], check=True, capture_output=True).stdout
    elapsed = time.perf_counter() - started
    if len(output.splitlines()) != rows:
        raise SystemExit(f"Expected {rows} rows from {command[:3]}.")
    return elapsed


def main(model: str, folder: str) -> None:
    pictures = sorted(
        path for path in Path(folder).rglob("*") if path.suffix.lower() in (".png", ".jpg", ".jpeg")
    )
    for files, repeats in ((pictures[:1], 3), (pictures, 1)):
        plain = [Path(__file__).with_name("plain_script.py"), *files]
        ours = ["-m", "lunglens", "predict", model, *files, "--format", "jsonl"]
        # Alternating, so that a change in the machine's load falls on both.
        rounds = [(seconds(plain, len(files)), seconds(ours, len(files))) for _ in range(repeats)]
        slow, fast = map(statistics.median, zip(*rounds, strict=True))
        print(f"{len(files)} pictures: plain {slow:.2f} s, lunglens {fast:.2f} s, ratio {slow / fast:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
