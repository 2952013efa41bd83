"""Split one of Arramooz's definitions into its numbered senses."""

import re

from lexicon.arabic.spelling import MARKS

_HEAD = re.compile(r'[^"\[\d:]*\[[^\]]*\]')  # the headword again, then its root in brackets
_NOTES = re.compile(r"(?:[\s.،]*\([^()]*\))*[\s.،]*")  # (مص. كَتَبَ)
_PLURALS = re.compile(r"^(?:\([^()]*\)[ .]*)*(?:ج|جمع) ?:[^.\d\"]*")
_NUMBER = re.compile(r"(?<![\d,])(\d{1,2}) ?\.(?!\d)")
_QUOTED = re.compile(r'"([^"]*)(?:"|$)')
_VERSE = re.compile(rf"(?:[ء-ي{MARKS}]+ ){{1,2}}آية ?\d+ ?\(?([^()]*)\(قرآن\)")
_LAST_WORD = re.compile(r"\S*$")
_HALF_LINE = re.compile(r"ـ+\*+ـ+")  # where a verse's halves meet inside a word
_EDGES = ' .،:؛"-'


def plain_definition(raw: str) -> str:
    """Without the CSV quoting and the repeated headword. One that breaks off ends in an ellipsis."""
    text = " ".join((raw[1:].removesuffix('"').replace('""', '"') if raw[:1] == '"' else raw).split())
    text = _HALF_LINE.sub("", text)
    if head := _HEAD.match(text):
        text = text[head.end() :]
    text = text.lstrip(" .،:")
    return text if not text or text[-1] in '.!؟")' else _LAST_WORD.sub("…", text, count=1)


def numbered_senses(raw: str) -> list[tuple[str, tuple[str, ...]]]:
    """Each sense's gloss and examples."""
    opening, *parts = _split(_PLURALS.sub("", plain_definition(raw), count=1))
    texts = parts if parts and ":" not in opening else [opening, *parts]
    return [(gloss, examples) for gloss, examples in map(_sense, texts) if _says_enough(gloss)]


def _says_enough(gloss: str) -> bool:
    return len(gloss.split()) > 2 if gloss.endswith("…") else bool(gloss)


def _split(text: str) -> list[str]:
    """Cut at the numbers that count upwards; any other is part of an example."""
    parts, start, expected = [], 0, 1
    for number in _NUMBER.finditer(text):
        if int(number[1]) in (expected, expected + 1):
            parts.append(text[start : number.start()])
            start, expected = number.end(), int(number[1]) + 1
    return [*parts, text[start:]]


def _sense(text: str) -> tuple[str, tuple[str, ...]]:
    text = _VERSE.sub(r'"\1"', text)
    lead, colon, rest = _partition(text)
    gloss = rest if colon else _NOTES.sub("", lead, count=1) if '"' not in lead else ""
    # What is quoted after the gloss's first sentence is a further example, perhaps with a gloss of its own.
    gloss = re.split(r'[.)] ?"| "[^"]*" ?:', gloss)[0].strip(_EDGES)
    quoted = _QUOTED.findall(lead) + _QUOTED.findall(rest[rest.find(gloss) + len(gloss) :])
    return gloss, tuple(example for one in quoted if (example := one.strip(_EDGES)) and "…" not in example)


def _partition(text: str) -> tuple[str, str, str]:
    """At the first colon outside quotation marks."""
    for colon in re.finditer(":", text):
        if text.count('"', 0, colon.start()) % 2 == 0:
            return text[: colon.start()], ":", text[colon.end() :]
    return text.partition(":")
