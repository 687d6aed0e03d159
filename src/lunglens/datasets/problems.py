"""Everything that is wrong with a data set, gathered so that one round of edits mends it."""

from collections import defaultdict

from lunglens.errors import DataError

LISTED_PER_KIND = 30


class Problems:
    def __init__(self) -> None:
        self._by_remedy: dict[str, list[str]] = defaultdict(list)

    def add(self, where: str, what: str, remedy: str) -> None:
        self._by_remedy[remedy].append(f"{where}: {what}.")

    def check(self) -> None:
        """Raise one DataError that lists the problems, each kind followed by its remedy."""
        lines = []
        for remedy, found in self._by_remedy.items():
            lines += found[:LISTED_PER_KIND]
            if len(found) > LISTED_PER_KIND:
                lines.append(f"... and {len(found) - LISTED_PER_KIND} more like these.")
            lines.append(f"  {remedy}")
        if lines:
            total = sum(map(len, self._by_remedy.values()))
            raise DataError("\n".join(lines if total == 1 else [f"The data has {total} problems.", *lines]))
