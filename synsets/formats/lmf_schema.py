"""The part of WN-LMF that Warraq keeps. The rest is pruned on import, so that every export is valid."""

import re
from collections import Counter

from lexicon.formats.xml import Element, local_name
from synsets.formats.limits import LONGEST_VALUE, check_length
from synsets.formats.lmf_tree import prefixed

_DC = (
    "contributor coverage creator date description format identifier publisher relation rights source subject"
)
_META = " ".join(["status note confidenceScore dc:title dc:type", *(f"dc:{name}" for name in _DC.split())])
_LEXICON = f"id label language email license version url citation logo {_META}"
_SYNSET_PARTS = "Definition ILIDefinition SynsetRelation Example"
# Each element's children, and its attributes.
_SCHEMA = {
    tag: (frozenset(children.split()), frozenset(named.split()))
    for tag, children, named in (
        ("Lexicon", "LexicalEntry Synset", _LEXICON),
        ("LexiconExtension", "LexicalEntry Synset ExternalSynset", _LEXICON),
        ("LexicalEntry", "Lemma Form Sense", f"id index {_META}"),
        ("Lemma", "Pronunciation Tag", "writtenForm partOfSpeech script"),
        ("Form", "Pronunciation Tag", "id writtenForm script"),
        ("Pronunciation", "", "variety notation phonemic audio xml:space"),
        ("Tag", "", "category xml:space"),
        ("Sense", "SenseRelation Example Count", f"id synset n lexicalized adjposition {_META}"),
        ("Count", "", _META),
        ("Synset", _SYNSET_PARTS, f"id ili partOfSpeech members lexfile lexicalized {_META}"),
        ("ExternalSynset", _SYNSET_PARTS, "id"),
        ("Definition", "", f"language xml:space {_META}"),
        ("ILIDefinition", "", f"xml:space {_META}"),
        ("Example", "", f"language xml:space {_META}"),
        ("SynsetRelation", "", f"target relType {_META}"),
        ("SenseRelation", "", f"target relType {_META}"),
    )
}
_NEEDED = {"Form": "writtenForm", "Tag": "category"}
_VALUES = {
    "n": re.compile("[0-9]{1,18}"),
    "confidenceScore": re.compile(r"[0-9]{0,20}\.?[0-9]{1,20}([eE]-?[0-9]{1,2})?"),
    "partOfSpeech": re.compile("[nvarstcpxu]"),
    "adjposition": re.compile("a|ip|p"),
    **dict.fromkeys(("lexicalized", "phonemic"), re.compile("true|false")),
    "xml:space": re.compile("default|preserve"),
}
_SINCE = {"xml:space": "1.3", "index": "1.4", "n": "1.4"}
_PLAIN = {tag: named.difference(_VALUES, _SINCE) for tag, (_, named) in _SCHEMA.items()}  # any value will do


class Pruner:
    """Removes what is not kept or not valid, and remembers it."""

    def __init__(self, file: str) -> None:
        self.file, self.version = file, "1.0"  # the oldest that allows all that was kept
        self.lost: Counter[str] = Counter()
        self.first_lost: dict[str, int | None] = {}

    def prune(self, element: Element, tag: str) -> None:
        children, plain = _SCHEMA[tag][0], _PLAIN[tag]
        for key, value in element.items():
            if key not in plain or len(value) > LONGEST_VALUE:
                self._check(element, tag, key, value)
        if (text := element.text) and not children:
            check_length(text, self.file, element.sourceline)
        elif text and not text.isspace():
            self.lose(f"{tag} (text)", element)
            element.text = None
        for child in list(element):
            if (name := local_name(child)) in children and _is_whole(child, name):
                self.prune(child, name)
            else:
                self.lose(name, child)
                element.remove(child)

    def lose(self, name: str, element: Element) -> None:
        self.lost[name] += 1
        self.first_lost.setdefault(name, element.sourceline)

    def needs(self, version: str) -> None:
        self.version = max(self.version, version)

    def _check(self, element: Element, tag: str, key: str, value: str) -> None:
        name, named = prefixed(key), _SCHEMA[tag][1]
        if name in named and (name not in _VALUES or _VALUES[name].fullmatch(value)):
            self.needs(_SINCE.get(name, "1.0"))
            if name != "members":
                check_length(value, self.file, element.sourceline)
        else:
            self.lose(f"{name}={value[:20]}" if name in named else name, element)
            del element.attrib[key]


def _is_whole(element: Element, tag: str) -> bool:
    if tag == "Count":
        return _VALUES["n"].fullmatch((element.text or "").strip()) is not None
    return tag not in _NEEDED or _NEEDED[tag] in element.attrib
