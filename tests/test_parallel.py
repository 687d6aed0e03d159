import os
import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from lunglens import parallel
from lunglens.parallel import ahead

CORES, PATIENCE = 4, 30


@pytest.fixture(autouse=True)
def own_pool(monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: CORES)
    monkeypatch.setattr(parallel, "_pools", {})
    yield
    parallel._close_pool()


def tree(seed, depth, each, seen):
    """A sum over nested calls of random widths."""
    seen.add(threading.current_thread())
    rng = random.Random(seed)
    if not depth:
        time.sleep(rng.random() / 2000)
        return seed
    seeds = [rng.randrange(10**6) for _ in range(rng.randrange(12))]
    results = each(lambda child: tree(child, depth - 1, each, seen), seeds)
    return sum(place * result for place, result in enumerate(results, 1))


def test_nested_calls_share_one_thread_for_each_core():
    seen, before = set(), threading.active_count()
    assert tree(0, 3, ahead, seen) == tree(0, 3, map, set())
    assert len(seen - {threading.current_thread()}) == CORES
    assert threading.active_count() <= before + CORES


def test_one_volume_alone_keeps_every_core_busy():
    together = threading.Barrier(CORES, timeout=PATIENCE)

    def volume(slices):
        return sorted(ahead(lambda _: together.wait(), range(slices)))

    assert list(ahead(volume, [5 * CORES])) == [sorted([*range(CORES)] * 5)]


def test_many_outside_threads_get_their_own_results():
    seen = set()
    with ThreadPoolExecutor(12) as outside:
        sums = list(outside.map(lambda seed: tree(seed, 2, ahead, seen), range(24), timeout=PATIENCE))
    assert sums == [tree(seed, 2, map, set()) for seed in range(24)]
    assert len(seen) <= 12 + CORES


def test_a_caller_goes_on_while_others_hold_the_whole_pool():
    begun, done = threading.Barrier(CORES + 1, timeout=PATIENCE), threading.Event()
    with ThreadPoolExecutor(1) as outside:
        held = outside.submit(list, ahead(lambda _: (begun.wait(), done.wait(PATIENCE))[1], range(CORES)))
        begun.wait()
        assert list(ahead(abs, range(-20, 0))) == [*range(20, 0, -1)]
        done.set()
    assert all(held.result())


@pytest.mark.parametrize("nested", [False, True])
def test_no_more_items_run_at_once_than_asked(nested):
    running, together = [], threading.Barrier(2, timeout=PATIENCE)

    def count(item):
        running.append(item)
        together.wait()
        time.sleep(0.002)
        most = len(running)
        running.remove(item)
        return most

    def most(_):
        return max(ahead(count, range(20), threads=2))

    assert list((ahead if nested else map)(most, [0])) == [2]


def test_an_abandoned_call_begins_nothing_more_and_an_error_comes_in_its_place():
    begun, go = [], threading.Event()
    results = ahead(lambda item: (begun.append(item), item and go.wait(PATIENCE)), range(1000), threads=2)
    next(results)
    del results
    go.set()
    quotients = ahead(lambda item: 6 // item, [3, 2, 0, 1])
    assert [next(quotients), next(quotients)] == [2, 3]
    with pytest.raises(ZeroDivisionError):
        next(quotients)
    assert set(begun) <= {0, 1, 2}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_has_its_own_pool_and_exit_waits_for_what_was_begun():
    script = """
import os, threading, time
from lunglens.parallel import ahead
assert sum(ahead(abs, range(99))) == 4851
if not os.fork():
    os._exit(sum(ahead(abs, range(5))))
print(os.waitstatus_to_exitcode(os.wait()[1]))
begun = threading.Event()
def slow(item):
    if item:
        begun.set()
        time.sleep(0.3)
        print(sum(ahead(abs, range(99))))
left = ahead(slow, range(2))
next(left)
begun.wait()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout.split()) == (0, ["10", "4851"]), done.stderr
