"""Settings for glibc's allocator. They hold for a whole process, so only our own processes make them."""

import ctypes
import platform

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
REUSED_BYTES = 2**25


def _set(parameter: int, value: int) -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(parameter, value)


def reuse_memory() -> None:
    """glibc would hand each slice's arrays back to the system, which must clear the next ones afresh."""
    _set(M_MMAP_THRESHOLD, REUSED_BYTES)
    _set(M_TRIM_THRESHOLD, 2 * REUSED_BYTES)


def share_one_heap() -> None:
    """glibc gives each thread a heap, and each creeps up to the size of the largest scan that it has met."""
    _set(M_ARENA_MAX, 1)
