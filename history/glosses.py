"""A word's glosses from the dictionaries and from the wordnet as it now stands."""

from collections.abc import Iterable

from lexicon.arabic.spelling import compatible, is_vowelled, search_key
from lexicon.dictionaries import lookup
from lexicon.formats.dictionaries.records import DatedGloss
from lexicon.morphology import lemmatiser
from synsets.models import Member

WORDNET, WORDNET_TITLE = "wordnet", "Arabic WordNet"


def glosses_for(word: str) -> list[DatedGloss]:
    return glosses_for_many([word])[word]


def glosses_for_many(words: Iterable[str]) -> dict[str, list[DatedGloss]]:
    """Oldest first. A noun and a verb of the same letters do not take each other's glosses."""
    found = lookup.glosses_for_many(words)
    members: dict[str, list[Member]] = {search_key(word): [] for word in found}
    for member in (
        Member.objects.filter(key__in=members, synset__retired=False)
        .select_related("synset")
        .order_by("synset")
    ):
        members[member.key].append(member)
    for word, glosses in found.items():
        glosses += [
            _gloss_of(member) for member in members[search_key(word)] if compatible(member.lemma, word)
        ]
    return {word: _of_its_class(word, glosses) for word, glosses in found.items()}


def _gloss_of(member: Member) -> DatedGloss:
    synset = member.synset
    return DatedGloss(
        headword=member.lemma,
        text=synset.arabic_gloss or ": ".join(filter(None, [", ".join(synset.english[:3]), synset.gloss])),
        language="ar" if synset.arabic_gloss else "en",
        pos=synset.pos,
        book=WORDNET,
        book_title=WORDNET_TITLE,
        year_ah=None,
        ref=synset.pk,
    )


def _of_its_class(word: str, glosses: list[DatedGloss]) -> list[DatedGloss]:
    lemmas = lemmatiser().lemmas(word) if glosses and is_vowelled(word) else []
    verb = {lemma.pos == "v" for lemma in [each for each in lemmas if each.lemma == word] or lemmas}
    return [
        gloss for gloss in glosses if gloss.text and (not gloss.pos or not verb or (gloss.pos == "v") in verb)
    ]
