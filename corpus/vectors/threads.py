"""Arithmetic whose result does not depend on how many cores there are."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np  # noqa: F401  (the controller sees only the libraries that are loaded)
from threadpoolctl import ThreadpoolController

_BLOCK = 256
_MOST_THREADS = 16  # each may hold a block's scores against every word
_libraries = ThreadpoolController()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """BLAS rounds differently for each number of its threads, and training magnifies the last bit.

    On a busy machine, its threads also make many small products several times slower.
    """
    with _libraries.limit(limits=1, user_api="blas"):
        yield


@one_blas_thread()
def by_blocks(rows: int, work: Callable[[slice], object], block: int = _BLOCK) -> None:
    """Threads take whole blocks of a fixed size, so their number never changes the result."""
    blocks = [slice(start, start + block) for start in range(0, rows, block)]
    if len(blocks) == 1:
        work(blocks[0])
        return
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
        list(threads.map(work, blocks))
