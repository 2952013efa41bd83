"""The regions of the al-Thurayya gazetteer, and the names by which people call them.

Keys and centres are the gazetteer's (CC BY 4.0). The Arabic and English names, the other names and
the centres of Anatolia and India, which it lacks, are model-supplied.
"""

import csv
from functools import cache
from pathlib import Path

from lexicon.arabic.spelling import search_key


@cache
def regions() -> list[dict[str, str]]:
    with (Path(__file__).parent / "regions.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def find_region(name: str) -> str | None:
    """The key of the region that has this key or name, or that holds this country or city."""
    return _keys_by_name().get(_folded(name))


@cache
def _keys_by_name() -> dict[str, str]:
    return {
        _folded(name): region["key"]
        for region in regions()
        for name in (region["key"], region["name_ar"], region["name_en"], *region["other_names"].split(";"))
        if name
    }


def _folded(name: str) -> str:
    return search_key(name).removesuffix(" auto").removesuffix(" re").removeprefix("ال").removeprefix("al-")
