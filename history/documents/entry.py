"""What editors write in an entry. Senses are listed in reading order, each after its parent."""

import hashlib
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec

from lexicon.errors import Stale

MOST_SENSES, DEEPEST, MOST_QUOTATIONS, LONGEST_WORD = 200, 3, 5000, 100
Short = Annotated[str, msgspec.Meta(max_length=300, pattern="^[^\x00]*$")]
Long = Annotated[str, msgspec.Meta(max_length=4000, pattern="^[^\x00]*$")]
Key = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9]{1,24}\Z")]
Year = Annotated[int, msgspec.Meta(ge=-1000, le=2000)]
Offset = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """A dictionary's wording that a sense was drafted from."""

    text: Long
    book: Short = ""
    year_ah: Year | None = None
    examples: tuple[Long, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Quotation:
    """It keeps its own words and citation. `digest` and `offset` place its `match` in the corpus."""

    key: Key
    words: Long
    match: Short = ""
    author: Short = ""
    title: Short = ""
    year_ah: Year | None = None
    place: Short = ""
    page: Short = ""
    credit: Long = ""
    digest: Short = ""
    offset: Offset = 0
    made_up: bool = False
    restricted: bool = False

    def around_match(self) -> tuple[str, str, str]:
        return self.words.partition(self.match) if self.match else (self.words, "", "")


@dataclass(frozen=True, slots=True, kw_only=True)
class Attested:
    """When, by whom and where a word or a sense was used."""

    year_ah: Year | None = None
    authors: tuple[Short, ...] = ()
    first_places: tuple[Short, ...] = ()
    spread: tuple[Short, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Sense:
    """With `idiom` it is a subentry. It inherits the uses of the merged senses in `absorbed`."""

    key: Key
    gloss: Long
    parent: Short = ""
    idiom: Short = ""
    labels: tuple[Short, ...] = ()
    confirmed: bool = False
    synset: Short = ""
    ili: Short = ""
    sources: tuple[Source, ...] = ()
    quotations: tuple[Quotation, ...] = ()
    absorbed: tuple[Key, ...] = ()
    attested: Attested = Attested()


@dataclass(frozen=True, slots=True, kw_only=True)
class Head:
    root: Short = ""
    pos: Short = ""
    plurals: tuple[Short, ...] = ()
    pattern: Short = ""
    transitivity: Short = ""
    etymology: Long = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    word: Short
    head: Head = Head()
    senses: Annotated[tuple[Sense, ...], msgspec.Meta(max_length=MOST_SENSES)] = ()
    attested: Attested = Attested()

    def sense(self, key: str) -> Sense:
        for sense in self.senses:
            if sense.key == key:
                return sense
        raise Stale("This sense is no longer in the entry. Reload the page.")

    @property
    def quotations(self) -> list[Quotation]:
        return [quotation for sense in self.senses for quotation in sense.quotations]

    def children(self, key: str) -> list[Sense]:
        return [sense for sense in self.senses if sense.parent == key]

    def heirs(self) -> dict[str, str]:
        """The sense that each key now stands for, merged ones included."""
        return {key: sense.key for sense in self.senses for key in (*sense.absorbed, sense.key)}

    def numbers(self) -> dict[str, str]:
        """Each sense's number in print: 1, 2, 2.1."""
        numbers: dict[str, str] = {}
        counts: dict[str, int] = {}
        for sense in self.senses:
            counts[sense.parent] = counts.get(sense.parent, 0) + 1
            numbers[sense.key] = f"{numbers.get(sense.parent, '')}.{counts[sense.parent]}".lstrip(".")
        return numbers


def key_for(*parts: object) -> str:
    """The same parts give the same key, so a draft's senses keep theirs when it is drafted again."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


def to_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def from_json(value: object) -> Document:
    return msgspec.convert(value, Document)
