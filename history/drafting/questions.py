"""Read and check the questions that a command is given, all before any is answered."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rest_framework.serializers import Serializer

from lexicon.errors import BadInput
from lexicon.formats.decoding import decode

LARGEST_FILE = 200_000_000


def json_lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object with its line number. Empty lines are passed over."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise BadInput("This file is over %(most)s MB. Split it.", file=path.name, most=LARGEST_FILE // 10**6)
    for number, line in enumerate(decode(data, path.name).split("\n") if data else (), 1):
        if line.strip():
            yield number, _object(line, path.name, number)


def _object(line: str, file: str, number: int) -> dict[str, Any]:
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise BadInput("This line is not a JSON object.", file=file, line=number)
    return found


def questions(path: Path, kind: type[Serializer[Any]], **shared: str) -> list[dict[str, Any]]:
    return [checked(kind, shared | found, path.name, number) for number, found in json_lines(path)]


def checked(
    kind: type[Serializer[Any]], given: Mapping[str, Any], file: str = "", line: int | None = None
) -> dict[str, Any]:
    question = kind(data=given)
    if not question.is_valid():
        name, cause = next(iter(question.errors.items()))
        while not isinstance(cause, str):  # a list's errors are nested by item
            cause = next(iter(cause.values() if isinstance(cause, dict) else cause))
        raise BadInput("%(name)s: %(cause)s", file=file, line=line, name=name, cause=cause)
    return dict(question.validated_data)
