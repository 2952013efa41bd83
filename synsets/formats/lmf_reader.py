"""Read WN-LMF 1.0 to 1.4."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from lexicon.arabic.spelling import clean
from lexicon.errors import BadInput
from lexicon.formats import xml
from lexicon.formats.xml import Element, local_name
from synsets.formats.ids import part_of_speech
from synsets.formats.lmf_schema import prune
from synsets.formats.lmf_tree import (
    FORMS_PREFIX,
    OWN_FORMS,
    Tree,
    attributes,
    plain_form,
    role_of,
    text_in,
    tree_of,
)
from synsets.formats.records import ROOT_SEPARATOR, Concept, Kept, Sense, Wordnet, filled, is_arabic
from synsets.formats.relations import BETWEEN_SYNSETS, KINDS, Link

_VERSION = re.compile(rb"WN-LMF-(?:relaxed-)?(\d\.\d)")
_LEXICONS = ("Lexicon", "LexiconExtension")


def read_lmf(data: bytes, file: str, any_language: bool = False) -> list[Wordnet]:
    """The file's Arabic lexicons. Those in other languages are named in the first one's notes."""
    named = _VERSION.search(data[:2000].replace(b"\x00", b""))
    version = named[1].decode() if named else "1.4"
    wordnets, foreign = [], []
    for lexicon in _lexicons(xml.parse(data, file), file):
        if any_language or is_arabic(lexicon.get("language", "")):
            wordnets.append(_Reader(Wordnet(file, lmf_version=version)).read(lexicon))
        else:
            foreign.append(lexicon)
    if not wordnets:
        languages = ", ".join(sorted({lexicon.get("language", "") for lexicon in foreign}))
        raise BadInput("This wordnet is in %(language)s, not Arabic.", file=file, language=languages)
    for lexicon in foreign:
        wordnets[0].note(
            "The lexicon %(id)s is not Arabic and was left out.", lexicon.sourceline, id=lexicon.get("id")
        )
    return wordnets


def _lexicons(root: Element, file: str) -> list[Element]:
    lexicons = [child for child in root if local_name(child) in _LEXICONS]
    if local_name(root) != "LexicalResource" or not lexicons:
        raise BadInput("This is not WN-LMF: it has no LexicalResource with a Lexicon in it.", file=file)
    return lexicons


@dataclass
class _Reader:
    wordnet: Wordnet
    senses: dict[str, Sense] = field(default_factory=dict)
    sense_relations: list[tuple[Sense, Element]] = field(default_factory=list)
    places: dict[str, int] = field(default_factory=dict)  # of each sense or entry, within its synset
    ids: set[str] = field(default_factory=set)
    lost: Counter[str] = field(default_factory=Counter)
    first_lost: dict[str, int | None] = field(default_factory=dict)

    def read(self, lexicon: Element) -> Wordnet:
        prune(lexicon, self._lose)
        self.wordnet.about = attributes(lexicon)
        for element in lexicon.iterchildren("{*}Synset", "{*}ExternalSynset"):
            self._synset(element)
        placed = [pair for entry in lexicon.iterfind("{*}LexicalEntry") for pair in self._entry(entry)]
        self.wordnet.senses = [sense for _, sense in sorted(placed, key=lambda pair: pair[0])]
        for sense, relation in self.sense_relations:
            self._sense_relation(sense, relation)
        for name, count in self.lost.items():
            self.wordnet.note(
                "%(name)s is not kept (%(count)s in all).", self.first_lost[name], name=name, count=count
            )
        return self.wordnet

    def _synset(self, element: Element) -> None:
        concept = Concept(self._id(element), ili=element.get("ili", ""), line=element.sourceline)
        concept.pos = element.get("partOfSpeech", "")
        concept.external = local_name(element) == "ExternalSynset"
        concept.domain, concept.gap = element.get("lexfile", ""), element.get("lexicalized") == "false"
        own = attributes(element, but=["id", "ili", "partOfSpeech", "members", "lexfile", "lexicalized"])
        concept.kept = filled(attributes=own, proposed=concept.ili == "in")
        self.places |= {name: place for place, name in enumerate(element.get("members", "").split())}
        for child in element:
            self._synset_child(concept, child)
        self.wordnet.concepts[concept.id] = concept

    def _synset_child(self, concept: Concept, child: Element) -> None:
        match local_name(child):
            case "Definition" if text_in(child):
                concept.definitions.append(self._text(child))
            case "Example" if text_in(child):
                concept.examples.append(self._text(child))
            case "ILIDefinition":
                concept.kept["ili_definition"] = tree_of(child)
            case "SynsetRelation":
                link = Link(concept.id, child.get("relType", ""), self._required(child, "target"))
                self._link(link, child, BETWEEN_SYNSETS)
            case name:
                self._lose(f"{name} (empty)", child)

    def _text(self, element: Element) -> dict[str, Any]:
        own = attributes(element)
        return filled(text=text_in(element), source=own.pop("dc:source", ""), kept=own)

    def _entry(self, entry: Element) -> list[tuple[float, Sense]]:
        entry_id, lemma = self._id(entry), entry.find("{*}Lemma")
        if lemma is None:
            raise self._error("This entry has no Lemma.", entry)
        forms = [tree_of(form) for form in entry.iterfind("{*}Form")]
        shared = filled(
            entry=attributes(entry, but=["id"]),
            lemma=attributes(lemma, but=["writtenForm", "partOfSpeech"]),
            lemma_children=[tree_of(child) for child in lemma],
        )
        if not (senses := entry.findall("{*}Sense")):
            self._lose("LexicalEntry (no Sense)", entry)
        return [
            (
                self.places.get(element.get("id", ""), self.places.get(entry_id, float("inf"))),
                self._sense(element, lemma, forms, shared | filled(place=place)),
            )
            for place, element in enumerate(senses)
        ]

    def _sense(self, element: Element, lemma: Element, forms: list[Tree], shared: Kept) -> Sense:
        written, pos = self._required(lemma, "writtenForm"), lemma.get("partOfSpeech", "")
        sense = Sense(self._required(element, "synset"), clean(written), line=element.sourceline)
        own = attributes(element, but=["id", "synset"])
        if (concept := self.wordnet.concepts.get(sense.synset)) and not concept.pos:
            concept.pos = pos
        unusual = _take_forms(sense, _own_forms(forms, own))
        children = [tree_of(child) for child in element if local_name(child) != "SenseRelation"]
        other_pos = (
            pos
            if concept and (pos not in "nvars" or part_of_speech(pos) != part_of_speech(concept.pos))
            else ""
        )
        sense.kept = shared | filled(attributes=own, forms=unusual, children=children, pos=other_pos)
        self.sense_relations += [(sense, child) for child in element.iterfind("{*}SenseRelation")]
        self.senses[self._id(element)] = sense
        return sense

    def _sense_relation(self, sense: Sense, element: Element) -> None:
        target = self._required(element, "target")
        other = self.senses.get(target, Sense(target, ""))
        self._link(
            Link(sense.synset, element.get("relType", ""), other.synset, sense.lemma, other.lemma),
            element,
            KINDS,
        )

    def _link(self, link: Link, element: Element, known: frozenset[str]) -> None:
        if link.kind not in known:
            self._lose(f"relType={link.kind}", element)
        elif link in self.wordnet.links:
            self._lose(f"{local_name(element)} (repeated)", element)
        else:
            self.wordnet.links[link] = attributes(element, but=["relType", "target"])

    def _id(self, element: Element) -> str:
        if (name := self._required(element, "id")) in self.ids:
            raise self._error("The id %(id)s is used twice.", element, id=name)
        self.ids.add(name)
        return name

    def _required(self, element: Element, name: str) -> str:
        if (value := element.get(name)) is None:
            raise self._error("%(element)s has no %(name)s.", element, element=local_name(element), name=name)
        return value

    def _lose(self, name: str, element: Element) -> None:
        self.lost[name] += 1
        self.first_lost.setdefault(name, element.sourceline)

    def _error(self, message: str, element: Element, /, **values: Any) -> BadInput:
        return BadInput(message, file=self.wordnet.file, line=element.sourceline, **values)


def _own_forms(forms: list[Tree], own: dict[str, str]) -> list[Tree]:
    if not own.get(OWN_FORMS, "").startswith(FORMS_PREFIX):
        return forms
    by_number = {str(number): form for number, form in enumerate(forms, 1)}
    return [by_number[number] for number in own.pop(OWN_FORMS).split()[1:] if number in by_number]


def _take_forms(sense: Sense, forms: list[Tree]) -> list[Tree]:
    """Give the sense its root and plurals, and return the forms that say more than that."""
    read = [(form, role_of(form), clean(form[1].get("writtenForm", ""))) for form in forms]
    sense.root = ROOT_SEPARATOR.join(written for _, role, written in read if role == "root")
    sense.plurals = list(dict.fromkeys(written for _, role, written in read if role == "plural" and written))
    return [form for form, role, written in read if not role or form != plain_form(written, role)]
