"""Show what the first files of an import would give. Nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from corpus.texts.arrivals import Choices, Reader
from corpus.texts.storing import Arrival, notice_repeats
from lexicon.errors import BadInput

PREVIEWED_TEXTS = 40
_PREVIEWED_FILES = 100  # of which any number may be unreadable
_PREVIEWED_CHARACTERS = 20_000_000


@dataclass(frozen=True, slots=True)
class Preview:
    arrivals: list[Arrival]
    problems: list[BadInput]
    complete: bool
    rows: int  # in spreadsheets


def preview(paths: Sequence[Path], choices: Choices) -> Preview:
    reader = Reader(choices)
    arrivals, complete = _first_arrivals(reader, paths)
    reader.read_remaining_sheets(paths)
    for arrival in arrivals:
        reader.apply_sheets(arrival.text)
    notice_repeats(arrivals)
    return Preview(arrivals, reader.problems, complete, sum(map(len, reader.rows.values())))


def _first_arrivals(reader: Reader, paths: Sequence[Path]) -> tuple[list[Arrival], bool]:
    arrivals: list[Arrival] = []
    for arrival in reader.arrivals(paths, _PREVIEWED_FILES):
        characters = sum(each.text.length for each in arrivals)
        if len(arrivals) == PREVIEWED_TEXTS or characters > _PREVIEWED_CHARACTERS:
            return arrivals, False
        arrivals.append(arrival)
    return arrivals, reader.files < _PREVIEWED_FILES
