"""The rows of the table. All the figures of a row come from one run."""

HEADING = "| Work | Through | LungLens | Against | Its figure | Ratio |\n" + "|---" * 6 + "|"

COMMAND_LINE, PYTHON, HTTP = "command line", "Python, loaded", "HTTP, loaded"


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms" if seconds < 0.1 else f"{seconds:.{2 if seconds < 10 else 1}f} s"


def memory(megabytes: float) -> str:
    return f"{megabytes:,.0f} MB"


def faster(work: str, through: str, ours: float, against: str, theirs: float) -> str:
    """Two times in seconds, and how many times faster ours is."""
    return row(work, through, duration(ours), against, duration(theirs), f"{theirs / ours:.1f}x")


def peak_memory(work: str, megabytes: float) -> str:
    return row(f"{work}, peak memory", COMMAND_LINE, memory(megabytes), "", "", "")
