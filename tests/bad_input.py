"""Try a reader on bad input: under a cap on memory and time, and on a valid file with its bytes changed."""

import multiprocessing
import resource
import traceback

import psutil
from hypothesis import strategies as st

from workers.errors import Failure

_PIECES = [
    *(bytes([sign]) for sign in b"\x00\xff\n\r\t \"'<>&,;#|{}[]()\\%-"),
    *(text.encode() for text in ("\ufeff", "\u202e", "\u064e", "ﷺ", "٩", "²", "9" * 30, "1e999", "null")),
]


def capped(read, *arguments, megabytes=500, seconds=5):
    """The sentence with which `read(*arguments)` refuses, or "" if it reads. Anything else fails the test.

    It runs in a fork, so it must not use the database. `seconds` counts processor time alone.
    """
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_run, args=(lambda: read(*arguments), megabytes, seconds, theirs))
    child.start()
    theirs.close()
    try:
        assert ours.poll(60 + 20 * seconds), "the reader hangs"
        crash, refusal = ours.recv()
    except EOFError:
        raise AssertionError(f"the reader died, or needs over {megabytes} MB or {seconds} s") from None
    finally:
        child.kill()
        child.join()
    assert not crash, crash
    return refusal


def _run(read, megabytes, seconds, pipe):
    memory = psutil.Process().memory_info().vms + (megabytes << 20)
    for kind, most in (
        (resource.RLIMIT_AS, memory),
        (resource.RLIMIT_CPU, seconds),
        (resource.RLIMIT_CORE, 0),
    ):
        resource.setrlimit(kind, (most, most))
    try:
        read()
        pipe.send(("", ""))
    except Failure as refusal:
        pipe.send(("", str(refusal)))
    except BaseException:
        pipe.send((traceback.format_exc(), ""))


@st.composite
def mutated(draw, valid, pieces=()):
    """`valid` with a few stretches cut, repeated or replaced. `pieces` are the format's own marks."""
    data = valid
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.sampled_from([0, 1, 2, 8, 40, len(data)]))
        repeated = st.sampled_from([0, 2, 20]).map(data[start:end][:200].__mul__)
        new = draw(repeated | st.sampled_from([*pieces, *_PIECES]) | st.binary(max_size=4))
        data = data[:start] + new + data[end:]
    return data
