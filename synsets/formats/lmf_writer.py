"""Write WN-LMF, with ids that are valid, distinct and the same in every export."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lexicon.arabic.spelling import clean
from lexicon.formats.xml import writable
from synsets.formats.ids import part_of_speech
from synsets.formats.lmf_tree import DC, FORMS_PREFIX, OWN_FORMS, OWN_ID, Tree, plain_form, role_of
from synsets.formats.records import ROOT_SEPARATOR, Concept, Sense, Wordnet, filled

_UNSAFE_IN_ID = re.compile("[^0-9A-Za-z\u0621-\u063a\u0641-\u0652 ]")
_SPECIAL = re.compile('[&<>"\x00-\x1f\ud800-\udfff\ufffe\uffff]')
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
)


def write_lmf(wordnet: Wordnet) -> Iterator[str]:
    """Every synset that a sense or a link names must be among the wordnet's concepts."""
    dtd = f"http://globalwordnet.github.io/schemas/WN-LMF-{wordnet.lmf_version}.dtd"
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE LexicalResource SYSTEM "{dtd}">\n'
    yield f'<LexicalResource xmlns:dc="{DC}">\n  <Lexicon{_attributes(wordnet.about)}>\n'
    writer = _Writer(wordnet)
    for (lemma, pos), senses in sorted(writer.entries.items()):
        yield _element(writer.entry(lemma, pos, senses), "    ")
    for concept in wordnet.concepts.values():
        yield _element(writer.synset(concept), "    ")
    yield "  </Lexicon>\n</LexicalResource>\n"


def id_safe(text: str) -> str:
    """Text as part of an XML id. Different texts stay different: `-` opens and closes an escape."""
    return _UNSAFE_IN_ID.sub(lambda match: f"-{ord(match[0]):x}-", text).replace(" ", "_")


class _Writer:
    def __init__(self, wordnet: Wordnet) -> None:
        self.concepts = wordnet.concepts
        self.entries: dict[tuple[str, str], list[Sense]] = defaultdict(list)
        self.members: dict[str, list[str]] = defaultdict(list)
        self.relations: dict[tuple[str, str], list[Tree]] = defaultdict(list)
        for sense in wordnet.senses:
            pos = sense.kept.get("pos") or part_of_speech(self.concepts[sense.synset].pos)
            self.entries[sense.lemma, pos].append(sense)
            self.members[sense.synset].append(_id(sense.synset, sense.lemma))
        for link, own in wordnet.links.items():
            tag = "SenseRelation" if link.source_word else "SynsetRelation"
            named = {"relType": link.kind, "target": _id(link.target, link.target_word)}
            self.relations[link.source, link.source_word].append([tag, named | own, "", []])

    def entry(self, lemma: str, pos: str, senses: list[Sense]) -> Tree:
        senses = sorted(senses, key=lambda sense: sense.kept.get("place", 0))
        own_forms = [_forms(sense) for sense in senses]
        forms = _distinct([form for own in own_forms for form in own])
        named = {"writtenForm": lemma, "partOfSpeech": pos} | _merged(senses, "lemma")
        children = _distinct([child for sense in senses for child in sense.kept.get("lemma_children", [])])
        head = ["Lemma", named, "", sorted(children, key=lambda child: child[0])]  # Pronunciation, then Tag
        tail = [self._sense(sense, own, forms) for sense, own in zip(senses, own_forms, strict=True)]
        entry_id = f"{OWN_ID}-w.{id_safe(lemma)}.{id_safe(pos)}"
        return ["LexicalEntry", {"id": entry_id} | _merged(senses, "entry"), "", [head, *forms, *tail]]

    def _sense(self, sense: Sense, own: list[Tree], forms: list[Tree]) -> Tree:
        named = {"id": _id(sense.synset, sense.lemma), "synset": sense.synset}
        if own != forms:
            named[OWN_FORMS] = " ".join([FORMS_PREFIX, *(str(forms.index(form) + 1) for form in own)])
        others = sorted(sense.kept.get("children", []), key=lambda child: child[0] == "Count")
        children = [*self.relations.get((sense.synset, sense.lemma), []), *others]
        return ["Sense", named | sense.kept.get("attributes", {}), "", children]

    def synset(self, concept: Concept) -> Tree:
        named = {"id": concept.id, "ili": concept.ili or ("in" if concept.kept.get("proposed") else "")}
        named |= filled(
            partOfSpeech=concept.pos,
            members=" ".join(self.members.get(concept.id, [])),
            lexfile=concept.domain,
            lexicalized="false" if concept.gap else "",
        )
        children = [
            *(_text("Definition", text) for text in concept.definitions),
            *filter(None, [concept.kept.get("ili_definition")]),
            *self.relations.get((concept.id, ""), []),
            *(_text("Example", text) for text in concept.examples),
        ]
        return ["Synset", named | concept.kept.get("attributes", {}), "", children]


def _id(synset: str, lemma: str) -> str:
    return f"{synset}.{id_safe(lemma)}" if lemma else synset


def _forms(sense: Sense) -> list[Tree]:
    """Root, plurals and other forms, each as it was imported if it was."""
    kept = sense.kept.get("forms", [])
    imported = {(clean(form[1].get("writtenForm", "")), role_of(form)): form for form in kept}
    wanted = [(root, "root") for root in sense.root.split(ROOT_SEPARATOR) if root]
    wanted += [(plural, "plural") for plural in sense.plurals]
    return [imported.get(pair) or plain_form(*pair) for pair in wanted] + [f for f in kept if not role_of(f)]


def _merged(senses: list[Sense], name: str) -> dict[str, str]:
    return {key: value for sense in reversed(senses) for key, value in sense.kept.get(name, {}).items()}


def _distinct(trees: list[Tree]) -> list[Tree]:
    return list({repr(tree): tree for tree in trees}.values()) if len(trees) > 1 else trees


def _text(tag: str, text: dict[str, Any]) -> Tree:
    return [tag, text.get("kept", {}) | filled(**{"dc:source": text.get("source")}), text["text"], []]


def _element(tree: Tree, indent: str) -> str:
    tag, named, text, children = tree
    opening = f"{indent}<{tag}{_attributes(named)}"
    if children:
        inside = "".join(_element(child, indent + "  ") for child in children)
        return f"{opening}>{_escaped(text)}\n{inside}{indent}</{tag}>\n"
    return f"{opening}>{_escaped(text)}</{tag}>\n" if text else f"{opening}/>\n"


def _attributes(named: dict[str, str]) -> str:
    return "".join(f' {name}="{_escaped(value)}"' for name, value in named.items())


def _escaped(text: str) -> str:
    return writable(text).translate(_ESCAPES) if _SPECIAL.search(text) else text
