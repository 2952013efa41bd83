"""WN-LMF's rules of structure, stated apart from the reader's and the writer's own tables."""

import re
from collections import Counter

from lxml import etree

_NAME_START = "A-Za-z_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02ff\u0370-\u037d\u037f-\u1fff"
_NAME = re.compile(f"[{_NAME_START}][{_NAME_START}0-9.-]*")
_META = "dc: status note confidenceScore"
# Each element's children in order, the attributes that it must have, and those that it may.
_ELEMENTS = {
    "LexicalResource": ("(Lexicon )+", "", ""),
    "Lexicon": (
        "(LexicalEntry )*(Synset )*",
        "id label language email license version",
        f"url citation logo {_META}",
    ),
    "LexicalEntry": ("Lemma (Form )*(Sense )*", "id", f"index {_META}"),
    "Lemma": ("(Pronunciation )*(Tag )*", "writtenForm partOfSpeech", "script"),
    "Form": ("(Pronunciation )*(Tag )*", "writtenForm", "id script"),
    "Pronunciation": ("", "", "variety notation phonemic audio xml:"),
    "Tag": ("", "category", "xml:"),
    "Sense": ("(SenseRelation )*(Example )*(Count )*", "id synset", f"n lexicalized adjposition {_META}"),
    "Count": ("", "", _META),
    "Synset": (
        "(Definition )*(ILIDefinition )?(SynsetRelation )*(Example )*",
        "id ili",
        f"partOfSpeech members lexfile lexicalized {_META}",
    ),
    "Definition": ("", "", f"language xml: {_META}"),
    "ILIDefinition": ("", "", f"xml: {_META}"),
    "Example": ("", "", f"language xml: {_META}"),
    "SynsetRelation": ("", "target relType", _META),
    "SenseRelation": ("", "target relType", _META),
}
_VALUES = {
    "partOfSpeech": "[nvarstcpxu]",
    "adjposition": "a|ip|p",
    "lexicalized": "true|false",
    "phonemic": "true|false",
}


def faults(text):
    elements = list(etree.fromstring(text.encode()).iter())
    return [*_faults_of_ids(elements), *(fault for element in elements for fault in _faults_of(element))]


def _faults_of_ids(elements):
    ids = Counter(element.get("id") for element in elements if "id" in element.attrib)
    yield from (f"{name} is not a name" for name in ids if not _NAME.fullmatch(name))
    yield from (f"{name} is used twice" for name, uses in ids.items() if uses > 1)
    for element in elements:
        named = " ".join(element.get(name, "") for name in ("synset", "target", "members"))
        yield from (f"{name} leads nowhere" for name in named.split() if name not in ids)


def _faults_of(element):
    tag, (order, required, optional) = element.tag, _ELEMENTS[element.tag]
    if not re.fullmatch(order, children := "".join(f"{child.tag} " for child in element)):
        yield f"{tag} may not hold {children}"
    yield from (f"{tag} lacks {name}" for name in required.split() if name not in element.attrib)
    prefixes = {address: f"{prefix}:" for prefix, address in element.nsmap.items()}
    prefixes["http://www.w3.org/XML/1998/namespace"] = "xml:"
    for key, value in element.items():
        name = prefixes.get(etree.QName(key).namespace, key)
        if name not in f"{required} {optional}".split() or not re.fullmatch(
            _VALUES.get(name, "(?s).*"), value
        ):
            yield f"{tag} may not have {key}={value}"
