"""Read WN-LMF 1.0 to 1.4."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lexicon.errors import BadInput
from lexicon.formats import xml
from lexicon.formats.xml import Element, local_name
from synsets.formats import limits
from synsets.formats.ids import part_of_speech
from synsets.formats.lmf_schema import Pruner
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
from synsets.formats.relations import BETWEEN_SENSES, BETWEEN_SYNSETS, NEWER_BETWEEN_SENSES, Link

_VERSION = re.compile(rb"WN-LMF-(?:relaxed-)?(\d\.\d)")
_LEXICONS = ("Lexicon", "LexiconExtension")


def read_lmf(data: bytes, file: str, any_language: bool = False) -> list[Wordnet]:
    """The file's Arabic lexicons. Those in other languages are named in the first one's notes."""
    named = _VERSION.search(data[:2000].replace(b"\x00", b""))
    version = named[1].decode() if named else "1.4"
    wordnets, foreign = [], []
    for lexicon in _lexicons(xml.parse(data, file), file):
        if any_language or is_arabic(lexicon.get("language", "")):
            wordnets.append(_Reader(Wordnet(file, lmf_version=version), Pruner(file)).read(lexicon))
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


class _Form(NamedTuple):
    written: str
    role: str
    unusual: Tree | None  # the element, if it says more than that


class _Entry(NamedTuple):
    """What the senses of an entry share."""

    id: str
    lemma: str
    pos: str
    forms: list[_Form]
    kept: Kept


@dataclass
class _Reader:
    wordnet: Wordnet
    pruner: Pruner
    senses: dict[str, Sense] = field(default_factory=dict)
    sense_relations: list[tuple[Sense, Element]] = field(default_factory=list)
    places: dict[str, int] = field(default_factory=dict)  # of each sense or entry, within its synset
    ids: set[str] = field(default_factory=set)
    copied: int = 0  # characters

    def read(self, lexicon: Element) -> Wordnet:
        self.pruner.prune(lexicon, local_name(lexicon))
        self.wordnet.about = attributes(lexicon)
        for element in lexicon.iterchildren("{*}Synset", "{*}ExternalSynset"):
            self._synset(element)
        placed = [pair for entry in lexicon.iterchildren("{*}LexicalEntry") for pair in self._entry(entry)]
        self.wordnet.senses = [sense for _, sense in sorted(placed, key=lambda pair: pair[0])]
        for sense, relation in self.sense_relations:
            self._sense_relation(sense, relation)
        return self._finished()

    def _finished(self) -> Wordnet:
        wordnet, pruner = self.wordnet, self.pruner
        for name, count in pruner.lost.items():
            wordnet.note(
                "%(name)s is not kept (%(count)s in all).", pruner.first_lost[name], name=name, count=count
            )
        wordnet.lmf_version = max(wordnet.lmf_version, pruner.version)
        limits.check_totals(wordnet)
        return wordnet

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
                self.pruner.lose(f"{name} (empty)", child)

    def _text(self, element: Element) -> dict[str, Any]:
        own = attributes(element)
        return filled(text=text_in(element), source=own.pop("dc:source", ""), kept=own)

    def _entry(self, element: Element) -> list[tuple[float, Sense]]:
        entry, senses = self._shared(element), list(element.iterchildren("{*}Sense"))
        if not senses:
            self.pruner.lose("LexicalEntry (no Sense)", element)
        if len(senses) > 1 and (entry.kept or entry.forms):
            self._count_copies(len(senses) * len(repr((entry.kept, entry.forms))), element)
        in_synset = self.places.get(entry.id, float("inf"))
        return [
            (self.places.get(sense.get("id", ""), in_synset), self._sense(sense, entry, place))
            for place, sense in enumerate(senses)
        ]

    def _shared(self, element: Element) -> _Entry:
        entry_id, lemma = self._id(element), next(element.iterchildren("{*}Lemma"), None)
        if lemma is None:
            raise self._error("This entry has no Lemma.", element)
        forms = list(element.iterchildren("{*}Form"))
        limits.check_forms(len(forms) + len(lemma), self.wordnet.file, element.sourceline)
        kept = filled(
            entry=attributes(element, but=["id"]),
            lemma=attributes(lemma, but=["writtenForm", "partOfSpeech"]),
            lemma_children=[tree_of(child) for child in lemma],
        )
        return _Entry(
            entry_id, self._word(lemma), lemma.get("partOfSpeech", ""), list(map(self._form, forms)), kept
        )

    def _form(self, element: Element) -> _Form:
        tree, written = tree_of(element), self._word(element)
        role = role_of(tree)
        return _Form(written, role, None if role and tree == plain_form(written, role) else tree)

    def _word(self, element: Element) -> str:
        return limits.word(self._required(element, "writtenForm"), self.wordnet.file, element.sourceline)

    def _count_copies(self, size: int, element: Element) -> None:
        self.copied += size
        if self.copied > limits.MOST_COPIED:
            raise self._error(
                "The entries up to here have too many forms and attributes for their senses.", element
            )

    def _sense(self, element: Element, entry: _Entry, place: int) -> Sense:
        sense = Sense(self._required(element, "synset"), entry.lemma, line=element.sourceline)
        own, children = attributes(element, but=["id", "synset"]), []
        for child in element:
            if local_name(child) == "SenseRelation":
                self.sense_relations.append((sense, child))
            else:
                children.append(tree_of(child))
        unusual, pos = _take_forms(sense, _own_forms(entry.forms, own)), self._own_pos(sense, entry.pos)
        sense.kept = entry.kept | filled(
            place=place, attributes=own, forms=unusual, children=children, pos=pos
        )
        self.senses[self._id(element)] = sense
        return sense

    def _own_pos(self, sense: Sense, pos: str) -> str:
        """The entry's part of speech, if the synset's does not imply it. A synset with none takes it."""
        if (concept := self.wordnet.concepts.get(sense.synset)) is None:
            return ""
        concept.pos = concept.pos or pos
        return pos if pos not in "nvars" or part_of_speech(pos) != part_of_speech(concept.pos) else ""

    def _sense_relation(self, sense: Sense, element: Element) -> None:
        target = self._required(element, "target")
        other = self.senses.get(target, Sense(target, ""))
        link = Link(sense.synset, element.get("relType", ""), other.synset, sense.lemma, other.lemma)
        self._link(link, element, BETWEEN_SENSES)
        if link.kind in NEWER_BETWEEN_SENSES:
            self.pruner.needs("1.4")

    def _link(self, link: Link, element: Element, known: frozenset[str]) -> None:
        if link.kind not in known:
            self.pruner.lose(f"relType={link.kind}", element)
        elif link in self.wordnet.links:
            self.pruner.lose(f"{local_name(element)} (repeated)", element)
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

    def _error(self, message: str, element: Element, /, **values: Any) -> BadInput:
        return BadInput(message, file=self.wordnet.file, line=element.sourceline, **values)


def _own_forms(forms: list[_Form], own: dict[str, str]) -> list[_Form]:
    if not own.get(OWN_FORMS, "").startswith(FORMS_PREFIX):
        return forms
    numbers = dict.fromkeys(own.pop(OWN_FORMS).split()[1:])
    by_number = {str(number): form for number, form in enumerate(forms, 1)}
    return [by_number[number] for number in numbers if number in by_number]


def _take_forms(sense: Sense, forms: list[_Form]) -> list[Tree]:
    """Give the sense its root and plurals, and return the forms that say more than that."""
    if forms:
        sense.root = ROOT_SEPARATOR.join(form.written for form in forms if form.role == "root")
        sense.plurals = list(
            dict.fromkeys(form.written for form in forms if form.role == "plural" and form.written)
        )
    return [form.unusual for form in forms if form.unusual]
