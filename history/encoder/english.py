"""English words with the senses that the wordnet gives examples of.

A multilingual encoder carries over to Arabic what they teach it: to tell senses apart in a sentence.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from history.encoder.locating import MOST_CONTEXTS, MOST_SENSES
from history.encoder.pairs import ENGLISH, NOUN, VERB, Context, Headword

_SYNONYMS, _LONGEST_GLOSS, _SHORTEST_EXAMPLE = 2, 16, 3

Synset = tuple[str, Sequence[str], str, Sequence[str]]  # part of speech, words, gloss, examples


def english_headwords(synsets: Iterable[Synset]) -> list[Headword]:
    found: defaultdict[tuple[str, str], dict[str, list[Context]]] = defaultdict(dict)
    for pos, words, gloss, examples in synsets:
        for word in filter(str.isalpha, words):
            if contexts := list(_contexts(word, examples)):
                worded = ", ".join([*[each for each in words if each != word][:_SYNONYMS], gloss])
                found[word, pos][" ".join(worded.split()[:_LONGEST_GLOSS])] = contexts[:MOST_CONTEXTS]
    return [
        Headword(word, VERB if pos == "v" else NOUN, dict(list(senses.items())[:MOST_SENSES]), ENGLISH, pos)
        for (word, pos), senses in found.items()
        if len(senses) > 1
    ]


def _contexts(word: str, examples: Sequence[str]) -> Iterator[Context]:
    form = re.compile(rf"\b{re.sub('[ey]$', '', word)}\w{{0,4}}\b", re.IGNORECASE)
    for example in examples:
        if len(example.split()) >= _SHORTEST_EXAMPLE and (found := form.search(example)):
            yield Context(example[: found.start()].strip(), found[0], example[found.end() :].strip())
