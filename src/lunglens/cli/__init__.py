"""The `lunglens` command. Each subcommand is the Python function of the same name."""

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
    "adapt": "Fit a classifier to a new site, from a few labelled scans.",
    "models": "Show the cards of the shipped classifiers, or of your own.",
    "enhance": "Enlarge and restore scans by super-resolution.",
    "train-enhancer": "Train super-resolution on your own sharp images.",
    "reproduce": "Regenerate a paper's tables, claimed beside measured.",
    "serve": "Start the viewer and the HTTP API.",
    "listen": "Receive scans over DICOM, and send the results to an archive.",
}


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
        module = "lunglens.cli.predict" if name == "predict" else EXPORTS[function]
        app.command(f"{module}:{function}", name=name, help=summary, sort_key=order)
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return 0 on success, 1 on a failure or any `error` row, and 2 for a wrong call."""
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
