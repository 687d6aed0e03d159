"""The process behind the `lunglens` command: settings that a library must not make for its caller."""

import gc
import os
import sys

from lunglens.heap import reuse_memory

PREDICTING = (["predict"], ["segment"], ["embed"], ["enhance"], ["serve"], ["listen"])


def run() -> int:
    # Importing makes many objects and no garbage, and the default would search them again and again.
    gc.set_threshold(100_000)
    if sys.argv[1:2] in PREDICTING:
        reuse_memory()
        # Each core has a scan of its own, so these libraries' threads would only compete.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
        # Looking for plugins reads the metadata of every installed package.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
        # OpenVINO does without its model converter, which is most of its import time.
        sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]

    from lunglens.cli import main

    if "TORCHELASTIC_RUN_ID" in os.environ:
        if not "".join(sys.argv[1:2]).startswith(("train", "reproduce")):
            return 0 if int(os.environ["RANK"]) else main()
        from lunglens.training.distributed import run_under_torchrun

        return run_under_torchrun(main)
    status = main()
    # Nor is a last search at exit worth its time.
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(run())
