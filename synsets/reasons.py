"""A proposal's evidence in plain words."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lexicon.bilingual.word_lists import title_of

Evidence = dict[str, Any]

METHOD_LABELS = {
    "heuristics": _("Heuristics"),
    "network": _("Bayesian network"),
    "combination": _("Network and heuristics"),
    "morphology": _("Root and derivation"),
    "members": _("Likeness to members"),
    "related": _("Related synsets"),
    "glosses": _("English glosses"),
    "definitions": _("Arabic definitions"),
    "vectors": _("Word vectors"),
    "clusters": _("Clusters"),
    "history": _("Historical dictionary"),
}
_REASONS = {
    "sense": _("This is the commonest sense of “%(word)s”."),
    "related": _("It also translates the related synset “%(word)s”."),
    "gloss": _("Its English glosses share words with this synset and its definition."),
    "synonym": _("It shares translations with the member %(word)s."),
    "family": _("It belongs to the same verb as the member %(word)s."),
    "root": _("It shares its root with the member %(word)s."),
    "definition": _("An Arabic dictionary explains it by the member %(word)s, or the reverse."),
    "vector": _("The texts use it much as they use the member %(word)s."),
    "map": _("It shares a cell of the word map with the member %(word)s."),
    "neighbour": _("%(word)s, of the same root, is in a derivationally related synset."),
    "kin": _("Its relative %(word)s translates a derivationally related synset."),
    "company": _("Its near synonym %(word)s translates this synset."),
    "phrase": _("It is part of a phrase in this synset or a related one."),
}
# The strongest first: a card names only one.
_RULES = {
    "unique_path": _("It has one translation, and that has only this sense."),
    "several_paths": _("Several of its translations meet in this synset."),
    "one_sense": _("One of its translations has only this sense."),
    "whole_synset": _("It translates every English word of this synset."),
    "two_sources": _("Two lexicons agree on its translation."),
    "best_witnessed": _("It is the best attested Arabic word for one of these English words."),
    "main_translation": _("Its best attested translation is in this synset."),
    "family": _("Another form of its verb reaches a related synset."),
    "related_synset": _("Its translations reach a neighbouring synset too."),
    "first_sense": _("This is the commonest sense of one of its translations."),
}


def sentences(evidence: Evidence) -> list[str]:
    """What counted most comes first, and doubts come last."""
    reasons = [_sentence(reason, word, evidence) for reason, word in evidence.get("why", ())]
    if cluster := evidence.get("cluster"):
        members = _isolated("، ".join(cluster["members"]))
        reasons.append(gettext("On the word map it clusters with %(words)s.") % {"words": members})
    return [*filter(None, reasons), *_doubts(evidence)]


def _sentence(reason: str, word: str, evidence: Evidence) -> str:
    if reason == "translation":
        return _translation(evidence["paths"])
    if reason == "network":
        return next((str(text) for rule, text in _RULES.items() if rule in evidence.get("rules", ())), "")
    return _REASONS[reason] % {"word": _isolated(word)}


def _translation(paths: list[Evidence]) -> str:
    listed = [path for path in paths if path["sources"]]
    sources = dict.fromkeys(source for path in listed for source in path["sources"])
    titles = (gettext("parallel text") if name == "parallel-text" else title_of(name) for name in sources)
    return gettext("It translates “%(words)s” (%(sources)s).") % {
        "words": _isolated(", ".join(path["english"] for path in listed)),
        "sources": gettext(", ").join(map(_isolated, titles)),
    }


def _doubts(evidence: Evidence) -> Iterator[str]:
    if "why" in evidence and not any(path["sources"] and not path["via"] for path in evidence["paths"]):
        yield gettext("No lexicon gives it as a translation of these English words.")
    if evidence.get("unlisted"):
        yield gettext("No vowelled dictionary lists this word: check its form.")


def _isolated(text: str) -> str:
    """Keeps a word of the other script from reordering the punctuation around it."""
    return f"\u2068{text}\u2069"
