"""Offer Arabic glosses and examples for a synset, those that mention its other words first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lexicon.arabic import facts
from lexicon.arabic.spelling import search_key
from lexicon.arabic.stopwords import is_stop_word
from lexicon.arabic.tokens import words
from lexicon.morphology import lemmatiser
from synsets.models import Member, Synset
from synsets.wordnet.neighbourhood import links_from

_MOST_OFFERS, _MOST_MEMBERS = 12, 6
_ARRAMOOZ = "الرموز الوسيط"


@dataclass(frozen=True, slots=True)
class Offer:
    word: str
    text: str
    source: str


def offered_glosses(synset: Synset) -> list[Offer]:
    offers = (
        Offer(lemma, sense.gloss, _ARRAMOOZ) for lemma in _lemmas(synset) for sense in facts.senses(lemma)
    )
    return _best(offers, synset)


def offered_examples(synset: Synset) -> list[Offer]:
    return _best(_dictionary_examples(_lemmas(synset)), synset)


def _dictionary_examples(lemmas: list[str]) -> Iterator[Offer]:
    for lemma in lemmas:
        yield from (Offer(lemma, text, _ARRAMOOZ) for sense in facts.senses(lemma) for text in sense.examples)


def _lemmas(synset: Synset) -> list[str]:
    return list(synset.members.values_list("lemma", flat=True)[:_MOST_MEMBERS])


def _best(offers: Iterable[Offer], synset: Synset) -> list[Offer]:
    clues, taken = (
        _clues(synset),
        {synset.arabic_gloss, *(example["text"] for example in synset.arabic_examples)},
    )
    fresh = {offer.text: offer for offer in offers if offer.text and offer.text not in taken}
    return sorted(fresh.values(), key=lambda offer: -_support(offer, clues))[:_MOST_OFFERS]


def _clues(synset: Synset) -> dict[str, int]:
    """The words that point to this sense: its own members count double those of related synsets."""
    related = Member.objects.filter(synset__in={link.target for link in links_from(synset)})
    own = dict.fromkeys(synset.members.values_list("key", flat=True), 2)
    return dict.fromkeys(related.values_list("key", flat=True), 1) | own


def _support(offer: Offer, clues: dict[str, int]) -> int:
    keys = {search_key(lemmatiser().lemma(word)) for word in words(offer.text) if not is_stop_word(word)}
    return sum(clues.get(key, 0) for key in keys - {search_key(offer.word)})
