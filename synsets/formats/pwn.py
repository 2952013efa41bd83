"""Read the database files of Princeton WordNet 3.0."""

import re
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

from synsets.formats.ids import part_of_speech
from synsets.formats.relations import Link, canonical

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
FILES = ("lexnames", "index.sense", *(name for p in PARTS.values() for name in (f"data.{p}", f"{p}.exc")))

# The inverse pointers are left out. They say nothing new, and two `~` are wrong: one would close a loop.
_POINTERS = {
    "@": "hypernym",
    "@i": "instance_hypernym",
    "#m": "holo_member",
    "#p": "holo_part",
    "#s": "holo_substance",
    "*": "entails",
    ">": "causes",
    ";c": "domain_topic",
    ";r": "domain_region",
    ";u": "exemplifies",
    "&": "similar",
    "$": "similar",
    "^": "also",
    "=": "attribute",
    "!": "antonym",
    "+": "derivation",
    "\\": "pertainym",
    "<": "participle",
}
_SENSE_TYPES = dict(zip("12345", "nvars", strict=True))
_FIRST_EXAMPLE = re.compile(r'[;:]\s*(?=")')
_QUOTED = re.compile(r'"([^"]+)(?:"|$)')


class PwnWord(NamedTuple):
    lemma: str
    rank: int  # 1 for the word's commonest sense in this part of speech
    count: int  # type: ignore[assignment]  # uses in the sense-tagged corpus


@dataclass(frozen=True, slots=True)
class PwnSynset:
    id: str
    pos: str
    domain: str
    words: list[PwnWord]
    gloss: str
    examples: list[str]


@dataclass(frozen=True, slots=True)
class Pwn:
    synsets: dict[str, PwnSynset]
    links: list[Link]
    exceptions: dict[str, dict[str, list[str]]]  # part of speech -> irregular form -> lemmas


def read_files(source: Path | IO[bytes]) -> dict[str, bytes]:
    with zipfile.ZipFile(source) as archive:
        return {name: archive.read(f"wordnet/{name}") for name in FILES}


def parse_pwn(files: Mapping[str, bytes]) -> Pwn:
    domains = dict(line.split()[:2] for line in _lines(files["lexnames"]))
    senses = _senses(files["index.sense"])
    synsets: dict[str, PwnSynset] = {}
    pointers: dict[str, list[str]] = {}
    for part in PARTS.values():
        for line in _lines(files[f"data.{part}"]):
            synset, own = _synset(line, domains, senses)
            synsets[synset.id], pointers[synset.id] = synset, own
    links = dict.fromkeys(link for id_, own in pointers.items() for link in _links(id_, own, synsets))
    return Pwn(synsets, list(links), {pos: _exceptions(files[f"{part}.exc"]) for pos, part in PARTS.items()})


def ilis(pwn: Pwn) -> dict[str, str]:
    """Each synset's id in the Interlingual Index, which numbers WordNet 3.0's synsets in this order."""
    ordered = sorted(pwn.synsets.values(), key=lambda synset: ("arvn".index(synset.pos), synset.id))
    return {synset.id: f"i{number}" for number, synset in enumerate(ordered, 1)}


def _lines(data: bytes) -> Iterator[str]:
    return (
        line for line in data.decode().splitlines() if not line.startswith(" ")
    )  # the licence is indented


def _senses(data: bytes) -> dict[str, tuple[int, int]]:
    senses = {}
    for key, offset, rank, count in map(str.split, _lines(data)):
        word, _, rest = key.partition("%")
        senses[f"{offset}-{_SENSE_TYPES[rest[0]]}{word}"] = (int(rank), int(count))
    return senses


def _synset(
    line: str, domains: dict[str, str], senses: dict[str, tuple[int, int]]
) -> tuple[PwnSynset, list[str]]:
    head, _, text = line.partition("|")
    fields = head.split()
    synset_id, words_end = f"{fields[0]}-{fields[2]}", 4 + 2 * int(fields[3], 16)
    # An adjective may carry its position: "galore(ip)".
    written = [word.partition("(")[0] for word in fields[4:words_end:2]]
    words = [PwnWord(word.replace("_", " "), *senses[synset_id + word.lower()]) for word in written]
    gloss, *rest = _FIRST_EXAMPLE.split(text.strip(), 1)
    examples = [example.strip() for example in _QUOTED.findall(rest[0])] if rest else []
    synset = PwnSynset(synset_id, part_of_speech(fields[2]), domains[fields[1]], words, gloss, examples)
    return synset, fields[words_end + 1 : words_end + 1 + 4 * int(fields[words_end])]


def _links(source: str, pointers: list[str], synsets: dict[str, PwnSynset]) -> Iterator[Link]:
    for place in range(0, len(pointers), 4):
        if (kind := _POINTERS.get(pointers[place])) is None:
            continue
        offset, pos, ends = pointers[place + 1 : place + 4]
        target = synsets.get(f"{offset}-{pos}") or synsets[f"{offset}-s"]
        if ends == "0000":
            yield canonical(Link(source, kind, target.id))
        else:
            word, other = synsets[source].words[int(ends[:2], 16) - 1], target.words[int(ends[2:], 16) - 1]
            yield canonical(Link(source, kind, target.id, word.lemma, other.lemma))


def _exceptions(data: bytes) -> dict[str, list[str]]:
    rows = ([word.replace("_", " ") for word in line.split()] for line in _lines(data))
    return {form: lemmas for form, *lemmas in rows}
