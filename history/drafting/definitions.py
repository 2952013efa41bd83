"""The dictionaries' glosses, as the sense methods take them."""

from collections.abc import Callable, Iterator, Sequence

from history.glosses import glosses_for
from history.methods.records import Gloss
from lexicon.dictionaries import lookup
from lexicon.formats.dictionaries.records import PHRASE, DatedGloss
from lexicon.models import DictionaryArticle, DictionaryGloss, Translation


def definitions_of(word: str) -> list[Gloss]:
    return definitions(glosses_for(word))


def definitions(glosses: Sequence[DatedGloss]) -> list[Gloss]:
    """What explains a phrase stands in for the word's own definitions only where those are lacking."""
    own = [gloss for gloss in glosses if gloss.kind != PHRASE]
    return [
        Gloss(gloss.text, gloss.book_title, gloss.year_ah, (gloss.example,) if gloss.example else ())
        for gloss in (own if len(own) > 1 else glosses)
    ]


def exemplified(word: str) -> list[Gloss]:
    """The dictionaries' glosses that have examples, oldest first."""
    return [
        Gloss(gloss.text, gloss.book_title, gloss.year_ah, tuple(gloss.example.split("؛")))
        for gloss in lookup.glosses_for_many([word])[word]
        if gloss.example
    ]


def dictionary_lines(hides_examples: Callable[[str], bool] = lambda headword: False) -> Iterator[str]:
    """Each Arabic gloss beside its headword and example, and then the books' running text."""
    for gloss in lookup.all_glosses():
        if gloss.language == "ar":
            yield f"{gloss.headword} {gloss.text} {'' if hides_examples(gloss.headword) else gloss.example}"
    articles = DictionaryArticle.objects.filter(dictionary__active=True).order_by("dictionary__name", "pk")
    for text in articles.values_list("text", flat=True):
        yield from text.split("\n")


def translations() -> Iterator[tuple[str, str]]:
    """Arabic words with their English glosses, from the dictionaries and the bilingual lexicons."""
    yield from DictionaryGloss.objects.filter(dictionary__active=True, language="en").values_list(
        "headword", "text"
    )
    yield from Translation.objects.filter(lexicon__active=True).values_list("arabic", "english")
