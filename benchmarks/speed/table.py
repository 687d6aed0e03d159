"""The rows of the table. All the figures of a row come from one run."""

HEADING = "| Work | Through | LungLens | Against | Its figure | Ratio | Target |\n" + "|---" * 7 + "|"

COMMAND_LINE, PYTHON, HTTP = "command line", "Python, loaded", "HTTP, loaded"


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms" if seconds < 0.1 else f"{seconds:.{2 if seconds < 10 else 1}f} s"


def memory(megabytes: float) -> str:
    return f"{megabytes:,.0f} MB"


def verdict(target: str, met: bool) -> str:
    return target if met else f"{target}, **missed**"


def faster(work: str, through: str, ours: float, against: str, theirs: float, least: float = 0) -> str:
    """Two times in seconds, and how many times faster ours is."""
    target = verdict(f"{least:g}x", theirs / ours >= least) if least else ""
    return row(work, through, duration(ours), against, duration(theirs), f"{theirs / ours:.1f}x", target)


def small_enough(work: str, megabytes: float, most: float = 1000) -> str:
    target = verdict(f"under {memory(most)}", megabytes < most)
    return row(f"{work}, peak memory", COMMAND_LINE, memory(megabytes), "", "", "", target)
