"""Train, validation and test sets that share no patient and no copy."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lunglens.arrays import Flags, Integers
from lunglens.datasets.cohorts import COHORT_COLUMN, crossing_namesakes
from lunglens.datasets.dataset import EXCLUDED, SPLITS, Dataset, Sample
from lunglens.datasets.problems import Problems
from lunglens.datasets.tables.columns import column_key
from lunglens.datasets.tables.locating import SERIES_MARK
from lunglens.datasets.tables.unknown import UNKNOWN_COLUMN
from lunglens.errors import DataError, UsageError
from lunglens.files import write_csv
from lunglens.labelling import FINDING_MARK

SHARES = (0.65, 0.15, 0.20)
"""Of train, val and test, when LungLens makes the split."""
CARVED_SHARES = (0.85, 0.15)
"""Of train and val, when a given split has no val."""
LARGE_SHARE = 0.1

Copies = Sequence[Sequence[int]]


def connected(count: int, pairs: Integers) -> Integers:
    """Number `count` items so that those joined by `pairs` (n, 2), however indirectly, share a number."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    links = coo_array((np.ones(len(pairs), bool), tuple(pairs.T)), shape=(count, count))
    return connected_components(links, directed=False)[1].astype(np.int64)


def people(dataset: Dataset, copies: Copies) -> Integers:
    """One number per row and person: patients who have a picture in common are one person under two ids."""
    groups = dataset.groups
    pairs = np.array([(rows[0], row) for rows in copies for row in rows[1:]], np.int64).reshape(-1, 2)
    return connected(len(groups), groups[pairs])[groups] if len(pairs) else groups


def sharing_people(dataset: Dataset, copies: Copies) -> list[list[int]]:
    """All the rows of each person who has a picture twice."""
    numbers, rows = people(dataset, copies).tolist(), defaultdict(list)
    for row, number in enumerate(numbers):
        rows[number].append(row)
    return [rows[number] for number in dict.fromkeys(numbers[own[0]] for own in copies)]


def linked_groups(dataset: Dataset, copies: Copies) -> Integers:
    """As `people`, with equal ids in different cohorts under one number too.

    Keeping two strangers on one side of a split costs
    nothing, and parting one person would leak.
    """
    namesakes: dict[str, dict[str, int]] = defaultdict(dict)
    for row, sample in enumerate(dataset.samples):
        if sample.patient is not None:
            namesakes[sample.patient].setdefault(sample.cohort, row)
    return people(dataset, [*copies, *(list(rows.values()) for rows in namesakes.values())])


def _deal(strata: Flags | Integers, groups: Integers, shares: Sequence[float], seed: int) -> Integers:
    """Each row's part, such that groups stay whole and every stratum is divided close to `shares`."""
    groups = np.unique(groups, return_inverse=True)[1]
    flags = strata[:, strata.any(axis=0)] if strata.ndim == 2 else strata[:, None] == np.unique(strata)
    held = np.zeros((groups.max() + 1, flags.shape[1]))
    rows, columns = np.nonzero(flags)
    np.add.at(held, (groups[rows], columns), 1)
    held /= held.sum(axis=0)
    rarest = np.where(held > 0, (held > 0).sum(axis=0), np.inf).argmin(axis=1)
    # Groups that could upset a class's balance go first. The rest come in random order, because
    # sorting them all by size would give each part a different kind of patient.
    weight = held.max(axis=1)
    shuffled = np.random.default_rng(seed).permutation(len(held))
    order = shuffled[np.argsort(-np.where(weight > LARGE_SHARE, weight, 0)[shuffled], kind="stable")]

    wanted = np.array(shares)
    filled = np.zeros((len(shares), held.shape[1]))
    parts = np.empty(len(held), np.int64)
    for group in order:
        fullness = (filled + held[group] / 2) @ held[group] / wanted
        # A part that lacks the class is served first; among equals, the emptiest overall.
        part = np.lexsort((filled.sum(axis=1) / wanted, fullness, filled[:, rarest[group]] > 0))[0]
        parts[group] = part
        filled[part] += held[group]
    return parts[groups]


def check_seed(seed: int) -> None:
    if not 0 <= seed < 2**32:
        raise UsageError(f"--seed must lie between 0 and {2**32 - 1}, not {seed}.")


def patient_folds(strata: Flags | Integers, groups: Integers, folds: int, seed: int) -> Integers:
    """Each row's fold, with no group in two. `strata` is `Dataset.strata`, or one class a row."""
    if (patients := len(np.unique(groups))) < folds:
        raise DataError(f"{folds} folds need at least {folds} patients, and the data has {patients}.")
    return _deal(strata, groups, [1 / folds] * folds, seed)


def crossing_patients(dataset: Dataset) -> dict[str, list[int]]:
    """The rows of each patient who is in more than one split, by id and, among several, by cohort."""
    rows = defaultdict(list)
    for row, sample in enumerate(dataset.samples):
        if sample.patient is not None and sample.split in SPLITS:
            rows[f"{sample.patient} of {sample.cohort}" if sample.cohort else sample.patient].append(row)
    return {name: own for name, own in rows.items() if len({dataset.samples[r].split for r in own}) > 1}


def _refuse_crossing(dataset: Dataset) -> None:
    problems = Problems()
    for patient, rows in crossing_patients(dataset).items():
        examples = {dataset.samples[row].split: dataset.samples[row].origin for row in reversed(rows)}
        splits = [split for split in SPLITS if split in examples]
        problems.add(
            " and ".join(examples[split] for split in splits),
            f"patient {patient} is in {'both ' * (len(splits) == 2)}{' and '.join(splits)}",
            "Move each patient to one split, or remove the split and LungLens will split by patient.",
        )
    problems.check()


def _drop_copies(splits: list[str], copies: Copies, kept: str, name: str, notes: list[str]) -> None:
    """Exclude the rows that lie in a less held-out split than one of their group in `kept`."""
    dropped = SPLITS[: SPLITS.index(kept)]
    leaks = [rows for rows in copies if any(splits[row] == kept for row in rows)]
    leaked = [row for rows in leaks for row in rows if splits[row] in dropped]
    for row in leaked:
        splits[row] = EXCLUDED
    if leaked:
        notes.append(
            f"Copies of {name} images, with their patients' other scans, were left out: {len(leaked)}."
        )


def assign_splits(dataset: Dataset, seed: int, copies: Copies = ()) -> Dataset:
    """Give every sample a split: the user's own in a cohort that has one, else a stratified one by patient.

    `copies` are groups of rows that show one picture. They stay on one side of a split made here;
    under a given split, their patients stay on its most held-out side, and are `excluded` elsewhere.
    """
    _refuse_crossing(dataset)
    samples, strata, groups = dataset.samples, dataset.strata, linked_groups(dataset, copies)
    given = {sample.cohort for sample in samples if sample.split in SPLITS}
    known = {(s.cohort, s.patient): s.split for s in samples if s.patient is not None and s.split in SPLITS}
    splits = [s.split or known.get((s.cohort, s.patient or "")) or "train" for s in samples]
    notes: list[str] = []
    sharing = sharing_people(dataset, copies)

    def deal(rows: list[int], shares: Sequence[float]) -> None:
        for row, part in zip(rows, _deal(strata[rows], groups[rows], shares, seed), strict=True):
            splits[row] = EXCLUDED if splits[row] == EXCLUDED else SPLITS[part]

    if unplaced := sum(sample.split is None and sample.cohort in given for sample in samples):
        notes.append(f"Images with no split joined their patient's, or else training: {unplaced}.")
    if free := [row for row, sample in enumerate(samples) if sample.cohort not in given]:
        deal(free, SHARES)
        if given:
            names = ", ".join(sorted({samples[row].cohort for row in free}))
            notes.append(f"No split came with {names}, so one was made by patient.")
    _drop_copies(splits, sharing, "test", "test", notes)
    unvalidated = given - {sample.cohort for sample in samples if sample.split == "val"}
    if train := [row for row, s in enumerate(samples) if splits[row] == "train" and s.cohort in unvalidated]:
        deal(train, CARVED_SHARES)
        notes.append("The given split has no validation set, so one was taken from its training set.")
    _drop_copies(splits, sharing, "val", "validation", notes)

    for split in SPLITS[:2] if given else SPLITS:
        if split not in splits:
            raise DataError(
                f"{dataset.name} leaves no images for {split}. Each split needs patients of every class, and "
                f"the data has {groups.max() + 1} in all, counting those who share a "
                "picture as one. Add patients, or check that their ids tell them apart."
            )
    dataset = replace(
        dataset, samples=tuple(replace(s, split=to) for s, to in zip(samples, splits, strict=True))
    )
    notes += filter(None, [missing_patients(dataset), crossing_namesakes(dataset)])
    return replace(dataset, notes=tuple(dict.fromkeys((*dataset.notes, *notes))))


def missing_patients(dataset: Dataset) -> str | None:
    """What a reader must know if some images have no patient id."""
    missing = sum(sample.patient is None for sample in dataset.samples)
    if not missing:
        return None
    which = f"{missing} of {len(dataset)} images have" if dataset.has_patients else "The data has"
    return (
        f"{which} no patient ids, so one person's images may lie on both sides of the split, "
        "and results may be too good."
    )


def _relative(file: Path, folder: Path) -> str:
    file = file.parent.resolve() / file.name
    # Windows has no relative path between drives.
    return Path(os.path.relpath(file, folder) if file.drive == folder.drive else file).as_posix()


def listed_path(sample: Sample, folder: Path) -> str:
    """How a table in `folder` names this sample."""
    return _relative(sample.source.files[0], folder) + SERIES_MARK * (len(sample.source.files) > 1)


def write_split(dataset: Dataset, path: Path, folder: Path | None = None) -> None:
    """Write a table that reads back as the same samples, once it has been moved to `folder` if given."""
    fixed = ["path", "label", "patient", "split"]
    extras = list(dict.fromkeys(name for sample in dataset.samples for name in sample.extra))
    masks = list(dict.fromkeys(name for sample in dataset.samples for name in sample.masks))
    # A column that an option passed over may bear one of the fixed names.
    header = fixed + [f"other {name}" if column_key(name) in fixed else name for name in extras]
    folder, several = (folder or path.parent).resolve(), len(dataset.cohort_names) > 1
    unsure = dataset.multi_label
    rows = (
        [
            listed_path(s, folder),
            s.label,
            s.patient or "",
            s.split or "",
            *(s.extra.get(n, "") for n in extras),
            *(_relative(s.masks[n], folder) if n in s.masks else "" for n in masks),
            *[s.cohort] * several,
            *[FINDING_MARK.join(sorted(s.unknown))] * unsure,
        ]
        for s in dataset.samples
    )
    header += [f"{name}_mask" for name in masks] + [COHORT_COLUMN] * several + [UNKNOWN_COLUMN] * unsure
    write_csv(path, header, rows)
