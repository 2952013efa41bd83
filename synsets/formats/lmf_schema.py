"""The part of WN-LMF that Warraq keeps. The rest is pruned on import, so that every export is valid."""

import re
from collections.abc import Callable

from lexicon.formats.xml import Element, local_name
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
    "n": re.compile(r"[0-9]+"),
    "confidenceScore": re.compile(r"[0-9]*\.?[0-9]+([eE]-?[0-9]+)?"),
    "partOfSpeech": re.compile("[nvarstcpxu]"),
    "adjposition": re.compile("a|ip|p"),
    **dict.fromkeys(("lexicalized", "phonemic"), re.compile("true|false")),
}


def prune(element: Element, lose: Callable[[str, Element], None]) -> None:
    """Remove what is not kept, or is not valid, telling `lose` of each."""
    children, named = _SCHEMA[local_name(element)]
    for key, value in element.items():
        name = prefixed(key)
        if name not in named or (name in _VALUES and not _VALUES[name].fullmatch(value)):
            lose(f"{name}={value[:20]}" if name in named else name, element)
            del element.attrib[key]
    for child in list(element):
        if local_name(child) in children and _is_whole(child):
            prune(child, lose)
        else:
            lose(local_name(child), child)
            element.remove(child)


def _is_whole(element: Element) -> bool:
    if (tag := local_name(element)) == "Count":
        return _VALUES["n"].fullmatch((element.text or "").strip()) is not None
    return tag not in _NEEDED or _NEEDED[tag] in element.attrib
