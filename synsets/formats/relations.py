"""The kinds of relation, by their WN-LMF names, and the one direction in which each is stored."""

from typing import NamedTuple

_ROLES = "agent patient result instrument location direction target_direction source_direction".split()  # noqa: SIM905
_STORED_TO_INVERSE = {
    "hypernym": "hyponym",
    "instance_hypernym": "instance_hyponym",
    "holonym": "meronym",
    **{f"holo_{what}": f"mero_{what}" for what in ("member", "part", "substance", "location", "portion")},
    "entails": "is_entailed_by",
    "causes": "is_caused_by",
    "exemplifies": "is_exemplified_by",
    "subevent": "is_subevent_of",
    "state_of": "be_in_state",
    "manner_of": "in_manner",
    "restricts": "restricted_by",
    "classifies": "classified_by",
    "role": "involved",
    **{role: f"involved_{role}" for role in _ROLES},
    **{
        f"co_{one}_{other}": f"co_{other}_{one}"
        for one, other in (
            ("agent", "patient"),
            ("agent", "instrument"),
            ("agent", "result"),
            ("patient", "instrument"),
            ("result", "instrument"),
        )
    },
    **{
        kind: f"has_{kind}"
        for kind in (
            "domain_topic",
            "domain_region",
            "feminine",
            "masculine",
            "young",
            "diminutive",
            "augmentative",
        )
    },
    "metaphor": "has_metaphor",
    "metonym": "has_metonym",
    "simple_aspect_ip": "simple_aspect_pi",
    "secondary_aspect_ip": "secondary_aspect_pi",
}
_INVERSE_TO_STORED = {inverse: stored for stored, inverse in _STORED_TO_INVERSE.items()}

SYMMETRIC = frozenset(
    "also antonym anto_converse anto_gradable anto_simple attribute co_role derivation "  # noqa: SIM905
    "eq_synonym ir_synonym similar".split()
)
INVERSE = _STORED_TO_INVERSE | _INVERSE_TO_STORED | {kind: kind for kind in SYMMETRIC}
BETWEEN_SYNSETS = (frozenset(INVERSE) | {"other"}) - {
    kind
    for kind in INVERSE
    if kind == "derivation" or "_aspect_" in kind or kind.endswith(("metaphor", "metonym"))
}
# WN-LMF allows these between senses from version 1.4 on.
NEWER_BETWEEN_SENSES = frozenset(
    "agent body_part by_means_of destination event has_metaphor has_metonym instrument location "  # noqa: SIM905
    "material metaphor metonym property result state undergoer uses vehicle".split()
)
_PAIRED_BETWEEN_SENSES = (
    "also antonym anto_converse anto_gradable anto_simple augmentative derivation diminutive "  # noqa: SIM905
    "domain_region domain_topic exemplifies feminine masculine secondary_aspect_ip similar "
    "simple_aspect_ip young".split()
)
BETWEEN_SENSES = NEWER_BETWEEN_SENSES.union(
    ("other", "participle", "pertainym"),
    _PAIRED_BETWEEN_SENSES,
    map(INVERSE.__getitem__, _PAIRED_BETWEEN_SENSES),
)
UPWARD = ("hypernym", "instance_hypernym")
# Within each family, nothing may lead back to itself.
HIERARCHIES = (UPWARD, ("holo_part",), ("holo_member",), ("holo_substance",))


class Link(NamedTuple):
    """A relation between two synsets or, if the words are given, between two of their words."""

    source: str
    kind: str
    target: str
    source_word: str = ""
    target_word: str = ""

    def inverse(self) -> "Link":
        return Link(self.target, INVERSE[self.kind], self.source, self.target_word, self.source_word)


def canonical(link: Link) -> Link:
    """The direction that is stored. Storing one only, a relation and its inverse cannot disagree."""
    if link.source_word and not link.target_word:
        return link  # from a word to a synset: WN-LMF has no way back
    if link.kind in _INVERSE_TO_STORED:
        return link.inverse()
    return min(link, link.inverse()) if link.kind in SYMMETRIC else link
