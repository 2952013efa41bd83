"""Find the target word in a passage, and gather a word's senses with their marked contexts."""

from collections import Counter
from collections.abc import Iterable

from history.encoder.pairs import FUNCTION_WORD, NOUN, VERB, Context, Headword, plain_gloss
from history.methods.model import REACH
from history.methods.wording import Passage, Reader, Word
from lexicon.arabic.tokens import words

MOST_SENSES, MOST_CONTEXTS = 6, 3


def locate(reader: Reader, word: str, text: str, offset: int | None = None) -> Context:
    return _context(reader.passage(word, text, offset))


def locate_surely(reader: Reader, word: str, text: str, offset: int | None = None) -> Context | None:
    """Only if a form of the word, or a word of its root, is there with something else beside it."""
    passage = reader.passage(word, text, offset)
    kin = [is_kin(reader, word, each) for each in passage.words]
    return _context(passage) if passage.target is not None and kin[passage.target] and not all(kin) else None


def is_kin(reader: Reader, word: str, other: Word) -> bool:
    head = reader.word(next(iter(words(word)), "ء"))
    return head.spelling == other.spelling or bool(head.lemmas & other.lemmas or head.roots & other.roots)


def headword(
    reader: Reader, word: str, examples: Iterable[tuple[str, str, int | None]], modern: bool = True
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
    kept = {gloss: contexts[:MOST_CONTEXTS] for gloss, contexts in list(senses.items())[:MOST_SENSES]}
    return Headword(word, _part_of_speech(reader, glosses), kept, modern) if len(kept) > 1 else None


def _part_of_speech(reader: Reader, contexts: Iterable[Context]) -> str:
    targets = (reader.word(context.target) for context in contexts)
    kinds = Counter({"p": FUNCTION_WORD, "v": VERB}.get(target.pos, NOUN) for target in targets)
    return kinds.most_common(1)[0][0]


def _context(passage: Passage) -> Context:
    said, at = [word.spelling for word in passage.words], passage.target
    if at is None:
        return Context(" ".join(said))
    return Context(" ".join(said[max(at - REACH, 0) : at]), said[at], " ".join(said[at + 1 : at + 1 + REACH]))
