"""Link a sense to a synset, from suggestions."""

from django.db.models import Q, prefetch_related_objects

from history.documents import edits
from history.documents.entry import Document, Sense
from lexicon.arabic.spelling import compatible, search_key
from lexicon.errors import Refused
from lexicon.formats.bilingual import equivalents
from lexicon.models import Translation, User
from synsets.models import Synset
from synsets.review.publishing import suggest
from synsets.wordnet.lookup import find_synset

SUGGESTED, _MOST_CANDIDATES = 6, 300


def link_sense(document: Document, actor: User, sense: str, synset: str) -> Document:
    """With no synset it unlinks. The wordnet is not changed: a word that it lacks there is proposed."""
    if not synset:
        return edits.change_sense(document, sense, synset="", ili="")
    found = find_synset(synset)
    if found is None or found.retired:
        raise Refused("There is no synset %(synset)s.", synset=synset)
    linked = document.sense(sense)
    lemma = linked.idiom or document.word
    if not _is_member(lemma, found):
        suggest(actor, found.pk, lemma, {"history": {"word": document.word, "gloss": linked.gloss}})
    return edits.change_sense(document, sense, synset=found.pk, ili=found.ili or "")


def _is_member(word: str, synset: Synset) -> bool:
    return any(compatible(member.lemma, word) for member in synset.members.all())


def suggested_synsets(document: Document, sense: Sense) -> list[tuple[Synset, bool]]:
    """The word's synsets and its translations', nearest in meaning first, and whether each has the word."""
    from history.drafting.passages import gloss_similarities

    word = sense.idiom or document.word
    candidates = _candidates(word, document.head.pos)
    if not candidates:
        return []
    wordings = list(dict.fromkeys([sense.gloss, *(source.text for source in sense.sources)]))
    described = [
        f"{', '.join(each.english)}: {each.gloss}" if each.gloss else each.arabic_gloss for each in candidates
    ]
    scores = gloss_similarities(document.word, wordings, described).mean(axis=0)
    best = [candidates[place] for place in (-scores).argsort(kind="stable")[:SUGGESTED]]
    prefetch_related_objects(best, "members")
    return [(synset, _is_member(word, synset)) for synset in best]


def _candidates(word: str, pos: str) -> list[Synset]:
    own = Synset.objects.filter(members__key=search_key(word)).values_list("pk", flat=True)
    english = _english(word)
    alike = Synset.objects.filter(english_words__key__in=[each.lower() for each in english]).order_by("pk")
    # A chamberlain is not Neville Chamberlain.
    translated = alike.filter(english__overlap=list(english)).values_list("pk", flat=True)
    wanted = [*own, *translated[:_MOST_CANDIDATES]]
    found = Synset.objects.active().filter(Q(pos="v") if pos == "v" else ~Q(pos="v") if pos else Q())
    return list(found.filter(pk__in=wanted).order_by("pk"))


def _english(word: str) -> set[str]:
    rows = Translation.objects.filter(key=search_key(word), lexicon__active=True)
    glosses = [gloss for arabic, gloss in rows.values_list("arabic", "english") if compatible(arabic, word)]
    return {phrase.removeprefix("to ") for gloss in glosses for phrase in equivalents(gloss)}
