"""Read and write word2vec's text and binary files."""

from collections.abc import Iterator
from itertools import chain
from typing import IO

import numpy as np

from corpus.vectors.space import Space
from lexicon.arabic.spelling import clean
from lexicon.errors import BadInput

MAX_DIMENSIONS = 4096
MAX_LINES = 3_000_000
MAX_NUMBERS = 300_000_000  # 1.2 GB as 32-bit numbers
_MAX_WORD_BYTES = 1000
_MAX_LINE_CHARACTERS = 32 * MAX_DIMENSIONS

Entry = tuple[int, str, np.ndarray]  # line, word, vector


def write_word2vec(space: Space, binary: bool) -> Iterator[bytes]:
    """Words that have no vector are left out: other tools would divide by their length of 0."""
    rows, dimensions = np.flatnonzero(space.matrix.any(axis=1)), space.matrix.shape[1]
    yield f"{len(rows)} {dimensions}\n".encode()
    numbers = b" ".join([b"%.6g"] * dimensions)
    for row in rows:
        vector = space.matrix[row]
        written = vector.astype("<f4").tobytes() if binary else numbers % tuple(vector.tolist())
        yield b"%s %s\n" % (space.words[row].replace(" ", "_").encode(), written)


def read_word2vec(source: IO[bytes], file: str, binary: bool) -> tuple[Space, int]:
    """The vectors, and how many were left out because their word is empty or came before in another encoding.

    gensim's reader is not used because it names no line in its errors and allocates whatever a header claims.
    """
    vectors: dict[str, np.ndarray] = {}
    read = 0
    for read, (line, word, vector) in enumerate((_binary if binary else _text)(source, file), 1):
        if not np.abs(vector).max() <= 1e15:  # NaN fails this too
            raise BadInput(
                "The vector of %(word)s holds a number that cannot be used.", file=file, line=line, word=word
            )
        _check_size(read, len(vector), file, line)
        vectors.setdefault(clean(word), vector)
    vectors.pop("", None)
    if not vectors:
        raise BadInput("The file holds no vectors.", file=file)
    return Space(list(vectors), np.array(list(vectors.values()))), read - len(vectors)


def _text(source: IO[bytes], file: str) -> Iterator[Entry]:
    lines = _fields(source, file)
    number, first = next(lines, (1, ["0", "1"]))
    promised, dimensions = _header(first, file) or (None, len(first) - 1)
    # GloVe's files are the same but for having no header.
    rows, found = chain([(number, first)], lines) if promised is None else lines, 0
    for line, fields in rows:
        found += 1
        yield line, fields[0], _numbers(fields[1:], dimensions, file, line)
    if promised not in (None, found):
        raise _miscounted(file, promised, found)


def _fields(source: IO[bytes], file: str) -> Iterator[tuple[int, list[str]]]:
    for line, written in enumerate(iter(lambda: source.readline(_MAX_LINE_CHARACTERS), b""), 1):
        if len(written) == _MAX_LINE_CHARACTERS:
            _check_size(1, MAX_DIMENSIONS + 1, file, line)
        _check_lines(line, file)
        try:
            # Split as bytes, so that a no-break space inside a word does not part it.
            fields = [field.decode() for field in written.removeprefix(b"\xef\xbb\xbf").split()]
        except UnicodeDecodeError:
            raise BadInput(
                "This is not UTF-8 text. A binary file's name must end in .bin.", file=file, line=line
            ) from None
        if fields:
            yield line, fields


def _numbers(fields: list[str], dimensions: int, file: str, line: int) -> np.ndarray:
    try:
        with np.errstate(over="ignore"):
            vector = np.array(fields, np.float32)
    except ValueError:
        vector = np.zeros(0, np.float32)
    if len(vector) != dimensions or not dimensions:
        raise BadInput(
            "Expected a word and then %(count)s numbers.", file=file, line=line, count=max(dimensions, 1)
        )
    return vector


def _binary(source: IO[bytes], file: str) -> Iterator[Entry]:
    header = _header(source.readline(100).decode("latin-1").split(), file)
    if header is None:
        raise BadInput("The first line must give the numbers of words and of dimensions.", file=file, line=1)
    promised, dimensions = header
    _check_lines(promised, file)
    for found in range(promised):
        word, written = _word(source, file, found + 2), source.read(4 * dimensions)
        if len(written) < 4 * dimensions:
            raise _miscounted(file, promised, found)
        yield found + 2, word, np.frombuffer(written, "<f4")
    if source.read(100).strip():
        raise BadInput("There is more after the last vector. A text file's name must end in .txt.", file=file)


def _word(source: IO[bytes], file: str, line: int) -> str:
    letters = bytearray()
    while (letter := source.read(1)) not in (b" ", b"") and len(letters) < _MAX_WORD_BYTES:
        letters += letter
    try:
        return letters.decode().strip()
    except UnicodeDecodeError:
        raise BadInput("This word is not UTF-8 text.", file=file, line=line) from None


def _header(fields: list[str], file: str) -> tuple[int, int] | None:
    if len(fields) != 2 or not all(field.isdecimal() and len(field) < 20 for field in fields):
        return None
    _check_size(int(fields[0]), int(fields[1]), file, 1)
    return int(fields[0]), int(fields[1])


def _check_size(words: int, dimensions: int, file: str, line: int) -> None:
    if not 0 < dimensions <= MAX_DIMENSIONS or words * dimensions > MAX_NUMBERS:
        raise BadInput(
            "A model may have from 1 to %(dimensions)s dimensions, and %(numbers)s numbers in all.",
            file=file, line=line, dimensions=MAX_DIMENSIONS, numbers=f"{MAX_NUMBERS:,}",
        )  # fmt: skip


def _check_lines(count: int, file: str) -> None:
    if count > MAX_LINES:
        raise BadInput("A model may have %(limit)s words at most.", file=file, limit=f"{MAX_LINES:,}")


def _miscounted(file: str, promised: int | None, found: int) -> BadInput:
    return BadInput(
        "The first line promises %(promised)s words, but the file has %(found)s.",
        file=file, promised=promised, found=found,
    )  # fmt: skip
