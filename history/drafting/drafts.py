"""Draft any word's history on demand. Nothing here is stored."""

from collections.abc import Iterable, Sequence

from history.drafting.definitions import definitions_of
from history.drafting.store import current_tools
from history.methods.names import DEFAULT
from history.methods.records import Check, Draft, Gloss, Sense, Verdict


def draft_word(
    word: str,
    senses: Sequence[Sense] | None = None,
    verdicts: Sequence[Verdict] = (),
    method: str = DEFAULT,
    check: Check | None = None,
) -> Draft:
    """Without `senses`, the dictionaries' glosses are merged. The paper's methods take no verdicts."""
    tools = current_tools()
    if method != DEFAULT:
        chosen = dictionary_senses(word) if senses is None else senses
        return tools.published(method).draft(tools.drafter.occurrences(word), chosen)
    if senses is None:
        return tools.drafter.from_glosses(word, definitions_of(word))
    return tools.drafter.draft(word, senses, verdicts, definitions_of(word), check)


def dictionary_senses(word: str) -> list[Sense]:
    drafter = current_tools().drafter
    return drafter.senses(drafter.case(word, drafter.occurrences(word), glosses=definitions_of(word)))


def senses_of(texts: Iterable[str]) -> list[Sense]:
    return [Sense((Gloss(text),)) for text in texts]
