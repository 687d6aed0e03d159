"""The `lunglens` command. Each subcommand is the Python function of the same name."""

import glob
import io
import os
import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError, Parameter

from lunglens import EXPORTS, __version__
from lunglens.console import printable, say
from lunglens.errors import LungLensError, UsageError

# Given here so that listing the commands imports none of them.
COMMANDS = {
    "demo": "Run the whole job on generated phantoms, offline.",
    "fetch": "Download a public data set, ready to train on.",
    "audit": "Look for copies, leaks and shortcuts in a data set.",
    "train": "Train a classifier, and measure it on unseen patients.",
    "evaluate": "Measure a classifier on labelled scans.",
    "compare": "Give a paired interval on the difference between two classifiers.",
    "predict": "Classify scans, one row each.",
    "segment": "Find lungs and opacities, and measure them.",
    "train-segmenter": "Train a segmenter on your own masks.",
    "embed": "Describe scans by vectors, one each.",
    "adapt": "Fit a classifier to a new site, from a few labelled scans.",
    "models": "Show the cards of the shipped classifiers, or of your own.",
    "enhance": "Enlarge and restore scans by super-resolution.",
    "train-enhancer": "Train super-resolution on your own sharp images.",
    "reproduce": "Regenerate a paper's tables, claimed beside measured.",
    "serve": "Start the viewer and the HTTP API.",
    "listen": "Receive scans over DICOM, and send the results to an archive.",
}
SHELLS = ("predict", "segment", "embed")
"""Their functions take more than a command line can give, so each has a shell in this package."""


def _app() -> App:
    app = App(
        name="lunglens",
        help="Classify and restore chest CT slices and X-rays. For research, not diagnosis.",
        version=__version__,
        default_parameter=Parameter(negative=()),
        result_action="return_value",
    )
    for order, (name, summary) in enumerate(COMMANDS.items()):
        function = name.replace("-", "_")
        module = f"lunglens.cli.{name}" if name in SHELLS else EXPORTS[function]
        app.command(f"{module}:{function}", name=name, help=summary, sort_key=order)
    return app


def _set_up_output() -> None:
    """The same bytes on every system. Left alone, Windows would double a CSV's line ends, and fail on Ł."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="")


def expanded(arguments: Sequence[str]) -> list[str]:
    """With `*.png` replaced by its files, which the shells of Windows leave to the program."""
    patterns = ((word, word.replace("[", "[[]") if {"*", "?"} & set(word) else "") for word in arguments)
    return [each for word, pattern in patterns for each in sorted(glob.glob(pattern)) or [word]]  # noqa: PTH207


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return 0 on success, 1 on a failure or any `error` row, and 2 for a wrong call."""
    _set_up_output()
    if arguments is None and os.name == "nt":
        arguments = expanded(sys.argv[1:])
    try:
        result = _app()(arguments, exit_on_error=False)
        if result is None or isinstance(result, int):
            return result or 0
        print(printable(str(result)))
        return int(getattr(result, "failed", False))
    except CycloptsError:
        return 2
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would try the pipe again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (LungLensError, OSError) as error:
        say(f"Error: {error}")
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
