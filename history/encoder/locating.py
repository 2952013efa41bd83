"""Find the target word in a passage, and gather a word's senses with their marked contexts."""

from collections import Counter
from collections.abc import Iterable

from history.encoder.pairs import FUNCTION_WORD, NOUN, OWN, VERB, Context, Headword, plain_gloss
from history.methods.wording import Passage, Reader, Word
from lexicon.arabic.tokens import spelling_of

_MOST_SENSES, _MOST_CONTEXTS = 6, 3
_REACH = 16  # words on each side of the target


def locate(reader: Reader, word: str, text: str, offset: int | None = None) -> Context:
    return _context(reader.passage(word, text, offset), text)


def locate_surely(reader: Reader, word: str, text: str, offset: int | None = None) -> Context | None:
    """Only if a form of the word, or a word of its root, is there with something else beside it."""
    passage = reader.passage(word, text, offset)
    kin = [is_kin(reader, word, each) for each in passage.words]
    found = passage.target is not None and kin[passage.target] and not all(kin)
    return _context(passage, text) if found else None


def is_kin(reader: Reader, word: str, other: Word) -> bool:
    head = reader.head(word)
    return head.spelling == other.spelling or bool(head.lemmas & other.lemmas or head.roots & other.roots)


def headword(
    reader: Reader,
    word: str,
    examples: Iterable[tuple[str, str, int | None]],
    kind: str = OWN,
    source: str = "",
) -> Headword | None:
    """Each example is a gloss, a passage and perhaps an offset. With one sense there is nothing to learn."""
    glosses: dict[Context, set[str]] = {}
    for gloss, text, offset in examples:
        if context := locate_surely(reader, word, text, offset):
            glosses.setdefault(context, set()).add(plain_gloss(gloss))
    senses: dict[str, list[Context]] = {}
    for context, (gloss, *rivals) in glosses.items():
        if not rivals:  # an example given under two senses tells them apart for nobody
            senses.setdefault(gloss, []).append(context)
    kept = {gloss: contexts[:_MOST_CONTEXTS] for gloss, contexts in list(senses.items())[:_MOST_SENSES]}
    return Headword(word, _part_of_speech(reader, glosses), kept, kind, source) if len(kept) > 1 else None


def _part_of_speech(reader: Reader, contexts: Iterable[Context]) -> str:
    targets = (reader.word(context.target) for context in contexts)
    kinds = Counter({"p": FUNCTION_WORD, "v": VERB}.get(target.pos, NOUN) for target in targets)
    return kinds.most_common(1)[0][0]


def _context(passage: Passage, text: str) -> Context:
    """With its punctuation, figures and foreign words, which an encoder reads too."""
    if passage.target is None:
        return Context(_plain(text.split()[: 2 * _REACH]))
    start, end = passage.span
    before, after = text[:start].split()[-_REACH:], text[end:].split()[:_REACH]
    return Context(_plain(before), passage.words[passage.target].spelling, _plain(after))


def _plain(written: list[str]) -> str:
    return " ".join(filter(None, map(spelling_of, written)))
