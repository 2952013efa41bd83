"""Synset ids in the form of Princeton WordNet 3.0: an eight-digit offset and a part of speech."""

import re

_ID = re.compile(r"(?:[a-z][\w-]*-(?=\d{8}))?(\d{4,8})[-_ ]?([nvasrx])|([nvasr])#?(\d{8})")
_ILI = re.compile("i[0-9]{1,7}")


def parse_id(text: str) -> str | None:
    """The id meant by `02870092-n`, `2870092-N`, `n02870092` or `omw-en-02870092-n`."""
    if match := _ID.fullmatch(text.strip().lower()):
        return f"{int(match[1] or match[4]):08}-{match[2] or match[3]}"
    return None


def is_ili(text: str) -> bool:
    return _ILI.fullmatch(text) is not None


def names_a_synset(text: str) -> bool:
    return is_ili(text.strip().lower()) or parse_id(text) is not None


def spellings(synset_id: str) -> tuple[str, ...]:
    """The id, and its twin: most wordnets write a satellite adjective's `-s` as `-a`."""
    offset, pos = synset_id[:-1], synset_id[-1:]
    return (synset_id, offset + "as".replace(pos, "")) if pos in ("a", "s") else (synset_id,)


def part_of_speech(letter: str) -> str:
    """One of n, v, a and r, or x for WN-LMF's rarer ones. A satellite is an adjective."""
    return {"n": "n", "v": "v", "a": "a", "s": "a", "r": "r"}.get(letter, "x")


def pos_of(synset_id: str) -> str:
    return part_of_speech(synset_id[-1:])
