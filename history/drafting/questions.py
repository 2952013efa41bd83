"""Read and check the questions that a command is given, all before any is answered."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from history.checking import Form, checked_line
from lexicon.errors import BadInput
from lexicon.formats.archives import MB
from lexicon.formats.decoding import decode

LARGEST_FILE, MOST_LINES, LONGEST_LINE = 100 * MB, 500_000, 1_000_000


def questions(path: Path, kind: Form, **shared: str) -> list[dict[str, Any]]:
    return [checked_line(kind, shared | found, path.name, number) for number, found in json_lines(path)]


def json_lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object with its line number. Empty lines are passed over."""
    for number, line in enumerate(io.StringIO(_text_of(path), newline=None), 1):
        if len(line) > LONGEST_LINE:
            raise BadInput(
                "A line holds at most %(most)s characters.", file=path.name, line=number, most=LONGEST_LINE
            )
        if line.strip():
            yield number, _object(line, path.name, number)


def _text_of(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE or max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise BadInput(
            "This file has more than %(size)s MB or %(lines)s lines. Split it.",
            file=path.name,
            size=LARGEST_FILE // MB,
            lines=MOST_LINES,
        )
    return decode(data, path.name) if data else ""


def _object(line: str, file: str, number: int) -> dict[str, Any]:
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise BadInput("This line is not a JSON object.", file=file, line=number)
    return found
