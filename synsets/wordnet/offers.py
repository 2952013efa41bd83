"""Offer Arabic glosses and examples for a synset, those that mention its other words first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.db.models.functions import Lower

from lexicon.arabic import facts
from lexicon.arabic.spelling import search_key
from lexicon.arabic.stopwords import is_stop_word
from lexicon.arabic.tokens import words
from lexicon.dictionaries.lookup import glosses_for_many
from lexicon.models import Translation
from lexicon.morphology import lemmatiser
from synsets.models import Member, Synset
from synsets.wordnet.neighbourhood import links_from

_MOST_OFFERS, _MOST_MEMBERS, _MOST_RELATED = 12, 6, 30
_LONGEST_OFFER = 300  # characters
_ARRAMOOZ = "الراموز الوسيط"


@dataclass(frozen=True, slots=True)
class Offer:
    word: str
    text: str
    source: str


class Offers:
    def __init__(self, synset: Synset) -> None:
        members = list(synset.members.values_list("lemma", flat=True))
        self._synset, self._lemmas, self._clues = synset, members[:_MOST_MEMBERS], _clues(synset, members)
        self._defined = list(_definitions(synset, self._lemmas))

    def glosses(self) -> list[Offer]:
        offers = (Offer(word, gloss, book) for word, gloss, _, book in self._defined)
        return _best(offers, self._synset, self._clues)

    def examples(self) -> list[Offer]:
        from synsets.wordnet.quotations import quotations  # it needs NumPy, which start-up does without

        offers = [Offer(word, text, book) for word, _, texts, book in self._defined for text in texts]
        offers += [Offer(*found) for found in quotations(self._lemmas, self._clues)]
        return _best(offers, self._synset, self._clues)


def _definitions(synset: Synset, lemmas: list[str]) -> Iterator[tuple[str, str, Sequence[str], str]]:
    """Each member's glosses, with their examples and their book, the newest books first."""
    dated = glosses_for_many(lemmas)
    for lemma in dated if synset.pos != "v" else ():  # Arramooz defines no verbs
        yield from ((lemma, sense.gloss, sense.examples, _ARRAMOOZ) for sense in facts.senses(lemma))
    for lemma, glosses in dated.items():
        for gloss in reversed(glosses):
            if gloss.language == "ar" and gloss.kind != "phrase" and (gloss.pos in ("", synset.pos)):
                yield lemma, gloss.text, [gloss.example], gloss.book_title


def _best(offers: Iterable[Offer], synset: Synset, clues: dict[str, int]) -> list[Offer]:
    fresh: dict[str, Offer] = {}
    taken = {"", synset.arabic_gloss, *(example["text"] for example in synset.arabic_examples)}
    for offer in offers:
        if offer.text not in taken and len(offer.text) <= _LONGEST_OFFER:
            fresh.setdefault(search_key(offer.text), offer)
    weights = {search_key(clue): weight for clue, weight in clues.items()}
    return sorted(fresh.values(), key=lambda offer: -_support(offer, weights))[:_MOST_OFFERS]


def _clues(synset: Synset, members: list[str]) -> dict[str, int]:
    """The words that point to this sense. Its members count double its translations and related words."""
    related = Member.objects.filter(synset__in=[link.target for link in links_from(synset)][:_MOST_RELATED])
    english = [word.lower() for word in synset.english]
    translated = Translation.objects.alias(lower=Lower("english")).filter(lower__in=english)
    others = [*related.values_list("lemma", flat=True), *translated.values_list("arabic", flat=True)]
    return dict.fromkeys(others, 1) | dict.fromkeys(members, 2)


def _support(offer: Offer, weights: dict[str, int]) -> int:
    keys = {search_key(lemmatiser().lemma(word)) for word in words(offer.text) if not is_stop_word(word)}
    return sum(weights.get(key, 0) for key in keys - {search_key(offer.word)})
