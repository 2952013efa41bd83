"""Draft any word's history on demand. Nothing here is stored."""

from collections.abc import Iterable, Sequence

from history.drafting.store import current_tools
from history.glosses import glosses_for
from history.methods.merging import MOST_SENSES, merge
from history.methods.names import DEFAULT
from history.methods.records import Draft, Gloss, Sense, Verdict
from lexicon.formats.dictionaries.records import PHRASE, DatedGloss


def draft_word(
    word: str, senses: Sequence[Sense] | None = None, verdicts: Sequence[Verdict] = (), method: str = DEFAULT
) -> Draft:
    """Without `senses`, the dictionaries' glosses are merged into some. The paper's methods take no verdicts."""
    tools = current_tools()
    if method != DEFAULT:
        chosen = dictionary_senses(word) if senses is None else senses
        return tools.published(method).draft(tools.drafter.occurrences(word), chosen)
    if senses is None:
        return tools.drafter.from_glosses(word, definitions(glosses_for(word)))
    return tools.drafter.draft(word, senses, verdicts)


def dictionary_senses(word: str) -> list[Sense]:
    return merge(current_tools().reader, word, definitions(glosses_for(word)))[:MOST_SENSES]


def definitions(glosses: Sequence[DatedGloss]) -> list[Gloss]:
    """What explains a phrase stands in for the word's own definitions only where those are lacking."""
    own = [gloss for gloss in glosses if gloss.kind != PHRASE]
    return [
        Gloss(gloss.text, gloss.book_title, gloss.year_ah, (gloss.example,) if gloss.example else ())
        for gloss in (own if len(own) > 1 else glosses)
    ]


def senses_of(texts: Iterable[str]) -> list[Sense]:
    return [Sense((Gloss(text),)) for text in texts]
