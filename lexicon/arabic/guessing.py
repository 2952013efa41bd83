"""Read a word that no lexicon has, by shedding what looks like its clitics and endings."""

import re

from lexicon.arabic.context import Cue, Reading, Role, tag_of

_ARTICLE = re.compile("[وف]?(?:[بك]?ال|لل)(?=...)")
_PROCLITICS = re.compile("(?:و[بل]?|ف[بل]?|[بلك])(?=....)")
_PRONOUN = re.compile("(?<=....)(?:هما|ها|هم|هن|كم|ه)$")
_PLURAL = re.compile("(?<=....)ات$")
_RELATIVE = re.compile("(?<=...ي)(?:ة|ون|ين|ات)$")

# Only و is a conjunction more often than a foreign word's first letter.
_CLITIC_ODDS = {"و": 2.0, "ب": 0.3, "ل": 0.4, "ف": 0.1, "ك": 0.02}


def guess(spelling: str) -> tuple[Reading, ...]:
    article = _ARTICLE.match(spelling)
    stems = {spelling[article.end() :]: 1.0} if article else _without_clitics(spelling)
    tag = tag_of(Role.THE_NOUN, Cue.ATTRIBUTE) if article else tag_of(Role.NAME, Cue.NONE)
    total = sum(stems.values())
    return tuple(
        Reading(_singular(stem), "", "n", odds / total, stem, False, tag)
        for stem, odds in sorted(stems.items(), key=lambda one: -one[1])
    )


def _without_clitics(spelling: str) -> dict[str, float]:
    stems = {spelling: 1.0}
    if proclitics := _PROCLITICS.match(spelling):
        stems[spelling[proclitics.end() :]] = _CLITIC_ODDS[spelling[0]]
    for stem, odds in list(stems.items()):
        if pronoun := _PRONOUN.search(stem):
            stems[stem[: pronoun.start()]] = odds * (1.5 if len(pronoun[0]) > 1 else 0.6)
    return stems


def _singular(stem: str) -> str:
    return _PLURAL.sub("", _RELATIVE.sub("", stem))
