"""A wordnet as a file holds it, whatever the file's format."""

from dataclasses import dataclass, field
from typing import Any

from lexicon.errors import BadInput
from synsets.formats.relations import Link

# What a WN-LMF file says that Warraq does not edit, kept so that an export can say it again.
Kept = dict[str, Any]

MOST_NOTES = 100_000
ROOT_SEPARATOR = "؛"  # between the roots of a word that has several root rows


@dataclass(slots=True)
class Sense:
    synset: str
    lemma: str
    root: str = ""
    plurals: list[str] = field(default_factory=list)
    kept: Kept = field(default_factory=dict)
    line: int | None = None


@dataclass(slots=True)
class Concept:
    """What a file says of a synset, apart from its words. Texts are `{"text", "source", "kept"}`."""

    id: str
    pos: str = ""
    ili: str = ""
    definitions: list[dict[str, Any]] = field(default_factory=list)
    examples: list[dict[str, Any]] = field(default_factory=list)
    domain: str = ""
    gap: bool = False
    external: bool = False  # defined in another lexicon
    kept: Kept = field(default_factory=dict)
    line: int | None = None


@dataclass(slots=True)
class Wordnet:
    """`about` holds WN-LMF's attributes of a lexicon; `notes` lists what could not be kept."""

    file: str
    about: dict[str, str] = field(default_factory=dict)
    senses: list[Sense] = field(default_factory=list)
    concepts: dict[str, Concept] = field(default_factory=dict)
    links: dict[Link, Kept] = field(default_factory=dict)
    notes: list[BadInput] = field(default_factory=list)
    lmf_version: str = ""

    def note(self, message: str, line: int | None, /, **values: object) -> None:
        if len(self.notes) == MOST_NOTES:
            first = self.notes[0].line
            raise BadInput(
                "More than %(limit)s things cannot be imported, from this line on.",
                file=self.file,
                line=first,
                limit=MOST_NOTES,
            )
        self.notes.append(BadInput(message, file=self.file, line=line, **values))


def is_arabic(language: str) -> bool:
    """Whether a language tag names Arabic. A missing tag is taken to."""
    return language.lower().replace("_", "-").partition("-")[0] in ("", "ar", "arb", "ara", "arabic")


def filled(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}
