"""Read the English glosses of Buckwalter's stem lexicon."""

from collections.abc import Iterator

from lexicon.arabic.buckwalter import Entry, entries
from lexicon.arabic.tokens import WORD
from lexicon.formats.bilingual import BilingualSense

_TAKE_THE_FEMININE = ("Nall", "N-ap", "N/ap", "Nel")


def read_buckwalter() -> Iterator[BilingualSense]:
    """One sense for each content word, from its first stem: the later stems are its inflections."""
    for entry in entries():
        if entry.pos != "p" and entry.stems[0].gloss and WORD.fullmatch(entry.lemma):
            yield BilingualSense(
                entry.lemma, entry.stems[0].gloss.replace(";", "; "), _pos(entry), entry.root
            )


def _pos(entry: Entry) -> str:
    # The lexicon leaves many adjectives and participles untagged.
    if (
        entry.pos == "n"
        and not entry.stems[0].tags
        and entry.stems[0].category.startswith(_TAKE_THE_FEMININE)
    ):
        return ""
    return "n" if entry.pos == "name" else entry.pos
