"""The words that say nothing about their neighbours' meaning."""

from functools import cache

from lexicon.arabic.function_words import function_words
from lexicon.arabic.spelling import alef_key
from lexicon.arabic.vowelling import plain_alefs

_LIGHT_WORDS = """كان كانت كانوا يكون تكون يكن ليس ليست كل بعض غير بين بعد قبل دون حين أي أية مثل نحو
    ذو ذي ذا ذات بن ابن تحت فوق حول خلال سوى إلخ الخ كذلك لذلك بذلك بهذا لهذا بما بأن بلا"""
_WORDS_OF_THEIR_OWN = ("ولي", "فلك", "فهم", "وهم", "وهن", "وبل", "وله", "فعلي")  # not و or ف and a particle


def is_stop_word(word: str) -> bool:
    """Whether a spelling or a lemma, vowelled or not, is a function word."""
    return alef_key(word) in _stop_words()


@cache
def _stop_words() -> frozenset[str]:
    spellings = [one for word in function_words() if word.pos == "p" for one in word.forms]
    spellings += _LIGHT_WORDS.split()
    joined = {conjunction + one for conjunction in "وف" for one in spellings if len(one) > 1}
    return frozenset(map(plain_alefs, {*spellings, *joined.difference(_WORDS_OF_THEIR_OWN)}))
