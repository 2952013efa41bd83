"""Buckwalter's prefixes and suffixes, widened for classical Arabic, each with how common it is."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lexicon.arabic import buckwalter
from lexicon.arabic.buckwalter import Row
from lexicon.arabic.function_words import PRONOUNS

FEMININE = 0.3  # how often a word that has a feminine is in it

# The odds of each morpheme against its absence, by the first of these that its tag contains.
_ODDS = {
    "fa/CONJ": 0.05, "CONJ": 0.2, "ka/PREP": 0.005, "PREP": 0.06, "EMPH": 0.004, "RESULT": 0.004, "DET": 1.0,
    "FUT": 0.03, "SUBJUNC": 0.02, "INTERROG": 0.002, "IMPERATIVE": 0.03, "ENERGETIC": 0.002,
    "IV3MS": 0.7, "IV3FS": 0.4, "IV3MP": 0.7, "IV1": 0.06, "IV2MP": 0.2, "IV": 0.05,
}  # fmt: skip
_ENDING_ODDS = {
    "PRON_3MS": 0.08, "PRON_3FS": 0.04, "PRON_3MP": 0.03, "PRON_1S": 0.02, "PRON_3D": 0.004,
    "PRON_3FP": 0.002, "PRON_2D": 0.0005, "PRON_2FP": 0.0002, "PRON": 0.012,
    "DO:3MS": 0.08, "DO:3FS": 0.04, "DO:3MP": 0.02, "DO:2FP": 0.0002, "DO:2D": 0.0005, "DO": 0.008,
    "FEM_SG": FEMININE, "FEM_PL": 0.06, "DU_NOM_POSS": 0.001, "DU_ACCGEN_POSS": 0.002, "_DU": 0.006,
    "PL_NOM_POSS": 0.002, "PL_ACCGEN_POSS": 0.004, "MASC_PL": 0.06, "ACC_INDEF": 0.08,
    "SUBJ:3MS": 1.0, "SUBJ:3FS": 0.3, "SUBJ:3MP": 0.1, "SUBJ:MP": 0.15, "SUBJ:1": 0.08, "SUBJ:2MP": 0.02,
    "SUBJ:2MS": 0.05, "SUBJ": 0.008, "ENERGETIC": 0.002,
}  # fmt: skip

# Buckwalter lists what each word does in newspapers. Other texts also inflect it like these, less often.
_ALSO_LIKE = {"N": "Nall", "Ndu": "Nall", "N-ap": "Nall", "N/ap": "Nall", "N/At": "Nall", "NduAt": "Nall"}
_ALSO_LIKE |= {"Ndip": "Ndu", "Nel": "Nall", "Nap": "NapAt", "Napdu": "NapAt", "Nprop": "N"}
_UNLISTED = 0.02

_IMPERATIVES = ("IVPref-Anta-ta", "IVPref-Antm-ta", "IVPref-Anti-ta", "IVPref-AntmA-ta")


def affix_tables() -> dict[str, Any]:
    prefixes, suffixes = buckwalter.affixes("dictPrefixes"), buckwalter.affixes("dictSuffixes")
    return {
        "prefixes": _weighed([*prefixes, *_classical_prefixes(prefixes)], _ODDS),
        "suffixes": _weighed([*suffixes, *_classical_suffixes(suffixes)], _ENDING_ODDS),
        "stems_after": _grouped(buckwalter.joins("tableAB")),
        "suffixes_after": _grouped(buckwalter.joins("tableAC")),
        "stems_before": _stems_before(),
    }


def _classical_prefixes(prefixes: list[Row]) -> Iterator[Row]:
    for row in prefixes:
        if row.category in ("Pref-0", "Pref-Wa") or (
            row.category.startswith("IV") and "/FUT" not in row.tags
        ):
            yield row._replace(spelling="أ" + row.spelling, tags="INTERROG+" + row.tags)
        if row.category.endswith("-La"):
            yield from (row._replace(spelling=one + row.spelling, tags="CONJ+" + row.tags) for one in "وف")
    for conjunction, tags in (("", ""), ("و", "CONJ+"), ("ف", "fa/CONJ+")):
        for category in _IMPERATIVES:
            yield Row(conjunction + "ا", category, "", tags + "IMPERATIVE")
            yield Row(conjunction + "أ", category[:-1] + "u", "", tags + "IMPERATIVE")
            yield from (Row(conjunction, category[:-1] + vowel, "", tags + "IMPERATIVE") for vowel in "au")


def _classical_suffixes(suffixes: list[Row]) -> Iterator[Row]:
    for pronoun in ("", *PRONOUNS):
        yield Row("ن" + pronoun, "Suff-0", "", "ENERGETIC" + ("+IVSUFF_DO" if pronoun else ""))
    for row in suffixes:
        if row.spelling == "ني" and row.category.startswith(("PV", "IV")):  # أعطانيه: two objects
            yield from (row._replace(spelling="ني" + one, tags=row.tags + "+DO") for one in ("ه", "ها"))


def _weighed(rows: list[Row], odds: dict[str, float]) -> dict[str, list[tuple[str, float, str]]]:
    best: dict[str, dict[tuple[str, str], float]] = defaultdict(dict)
    for row in rows:
        weight = math.prod(
            next((value for part, value in odds.items() if part in tag), 1.0) for tag in row.tags.split("+")
        )
        key = (row.category, _features(row.tags))
        best[row.spelling][key] = max(weight, best[row.spelling].get(key, 0))
    return {
        spelling: [(category, weight, features) for (category, features), weight in own.items()]
        for spelling, own in best.items()
    }


def _features(tags: str) -> str:
    """One letter for each thing that the lemmatiser asks of an affix."""
    signs = {
        "c": ("CONJ", "PREP"), "d": ("DET",), "i": ("IMPERATIVE",), "e": ("ENERGETIC",), "m": ("MOOD:I",),
        "p": ("PRON", "_DO"),
    }  # fmt: skip
    return "".join(sign for sign, parts in signs.items() if any(part in tags for part in parts))


def _grouped(pairs: list[list[str]]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for first, second in pairs:
        groups[first].append(second)
    return groups


def _stems_before() -> dict[str, dict[str, float]]:
    """For each category of suffix, the categories of stem it follows and at what odds."""
    suffixes_of = _grouped(buckwalter.joins("tableBC"))
    stems: dict[str, dict[str, float]] = defaultdict(dict)
    for stem, listed in suffixes_of.items():
        model = _ALSO_LIKE.get(stem.removesuffix("_L"), stem.replace("_intr", ""))
        for suffix in suffixes_of.get(model, ()):
            stems[suffix][stem] = _UNLISTED
        for suffix in listed:
            stems[suffix][stem] = 1.0
    return stems
