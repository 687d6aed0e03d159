"""The shipped enhancer's speed beside the 23-block ESRGAN in eager PyTorch, and its memory on a large X-ray.

    python benchmarks/enhancer_speed.py [--size 224] [--large 2500]

Run it on an idle machine. Both networks may use every core.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from lunglens.files import cores
from lunglens.inference.enhancer import Enhancer


def seconds(call: Callable[[], object], repeats: int) -> float:
    """The median time, after one call to warm up."""
    times = []
    for _ in range(repeats + 1):
        started = time.perf_counter()
        call()
        times.append(time.perf_counter() - started)
    return median(times[1:])


def peak_megabytes(side: int) -> float:
    """Of the whole `lunglens enhance` process, on a 16-bit picture at x2."""
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder) / "large.png"
        Image.fromarray(np.random.default_rng(0).integers(0, 2**16, (side, side), np.uint16)).save(picture)
        program = "from lunglens.cli import main; main()"
        arguments = ["enhance", str(picture), "--scale", "2", "--out", str(Path(folder) / "out")]
        subprocess.run([sys.executable, "-c", program, *arguments], check=True, capture_output=True)
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=224)
    parser.add_argument("--large", type=int, default=2500)
    options = parser.parse_args()
    # First, because a child's peak includes the memory of the process that started it.
    print(f"{options.large} px at x2: {peak_megabytes(options.large):.0f} MB at most (target: 1000)")

    pixels = np.random.default_rng(0).random((options.size, options.size), np.float32)
    enhancer = Enhancer(scale=4)
    ours = seconds(lambda: enhancer(pixels), 100)

    import torch

    from lunglens.networks.enhancers.esrgan import Esrgan

    torch.set_num_threads(cores())
    esrgan, image = Esrgan().eval(), torch.from_numpy(pixels).repeat(1, 3, 1, 1)
    with torch.inference_mode():
        theirs = seconds(lambda: esrgan(image), 3)
    print(f"{options.size} to {4 * options.size} px on {cores()} cores")
    print(f"LungLens, with its pre- and post-processing: {1000 * ours:.1f} ms")
    print(f"ESRGAN, eager float32: {1000 * theirs:.0f} ms")
    print(f"Ratio: {theirs / ours:.0f} (target: 200)")


if __name__ == "__main__":
    main()
