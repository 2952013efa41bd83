"""Find synsets by an Arabic word, a root, an English word or an id."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.db import models
from django.db.models import Case, Q, QuerySet, When
from django.utils.translation import gettext_lazy as _

from lexicon.arabic.spelling import MARKS, bare, clean, compatible, search_key
from synsets.models import EnglishWord, Member, Synset
from synsets.wordnet.lookup import find_synset

MOST_RESULTS = 1000
_ARABIC = re.compile("[\u0621-\u064a]")
_HAMZAS = "ءأإآؤئا"
_ENDINGS = (("ies", "y"), ("es", ""), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))


class By(models.TextChoices):
    WORD = "word", _("Word or id")
    EXACT = "exact", _("Exact spelling")
    ROOT = "root", _("Root")
    GLOSS = "gloss", _("Gloss")


@dataclass(frozen=True, slots=True)
class Found:
    """Synset ids, best first, and the stored words that matched. `near`: none had the word itself."""

    ids: list[str]
    words: frozenset[str] = frozenset()
    near: bool = False
    cut: bool = False  # there were more matches than are listed


def search(query: str, by: str = By.WORD, pos: str = "") -> Found:
    query = clean(query)[:200]
    if not search_key(query):
        return Found([])
    synsets = Synset.objects.active().filter(**({"pos": pos} if pos else {}))
    if by == By.GLOSS:
        return _by_gloss(query, synsets)
    members = Member.objects.filter(synset__pos=pos) if pos else Member.objects.all()
    if by == By.ROOT:
        return _found(members.filter(root__regex=_root_pattern(query)).order_by("key", "lemma", "synset_id"))
    if synset := find_synset(query):
        return Found([synset.id])
    if by == By.EXACT:
        exact = _found(members.filter(key=search_key(query), lemma=query).order_by("order", "synset_id"))
        return exact if exact.ids else _found(_english(synsets).filter(key=query.lower(), lemma=query))
    for attempt, words in enumerate(_attempts(query, members, synsets)):
        if (found := _found(words, query, near=attempt > 0)).ids:
            return found
    return Found([])


def synsets_in_order(ids: list[str]) -> list[Synset]:
    found = Synset.objects.prefetch_related("members").in_bulk(ids)
    return [found[synset_id] for synset_id in ids]


def _attempts(query: str, members: QuerySet[Member], synsets: QuerySet[Synset]) -> Iterator[QuerySet]:
    """The word itself, then what it may be a form of, then phrases and longer words."""
    key = search_key(query)
    members = members.order_by("order", "synset_id")
    if _ARABIC.search(key):
        yield members.filter(key=key)
        yield members.filter(Q(key__in=[key.removeprefix("ال"), f"ال{key}"]) | Q(pk__in=_with_plural(key)))
        yield members.filter(Q(key__startswith=key) | Q(key__contains=f" {key}")).order_by("key", "synset_id")
        return
    stems = [key.removesuffix(ending) + stem for ending, stem in _ENDINGS if key.endswith(ending)]
    yield _english(synsets).filter(key=key)
    yield members.filter(key=key)
    yield _english(synsets).filter(
        key__in=[*stems, key.replace(" ", "-"), key.replace("-", " "), key.removeprefix("to ")]
    )
    yield _english(synsets).filter(key__startswith=key).order_by("key", "rank")


def _english(synsets: QuerySet[Synset]) -> QuerySet[EnglishWord]:
    by_pos = Case(*(When(synset__pos=pos, then=place) for place, pos in enumerate("nvar")))
    return EnglishWord.objects.filter(synset__in=synsets).order_by(by_pos, "rank", "synset_id")


def _with_plural(key: str) -> list[int]:
    rows = Member.objects.exclude(plurals=[]).order_by().values_list("pk", "plurals")
    return [pk for pk, plurals in rows if key in map(search_key, plurals)]


def _found(words: QuerySet, query: str = "", near: bool = False) -> Found:
    rows = list(words.values_list("synset_id", "lemma")[:MOST_RESULTS])
    if query:
        rows.sort(
            key=lambda row: (row[1] != query, not compatible(row[1], query), bare(row[1]) != bare(query))
        )
    return Found(
        list(dict.fromkeys(synset for synset, _ in rows)),
        frozenset(word for _, word in rows),
        near,
        len(rows) == MOST_RESULTS,
    )


def _root_pattern(root: str) -> str:
    """Roots are free text: with marks or spaces, several at once, and hamza on any seat."""
    letters = re.findall(r"[^\W_]", bare(root))
    forms = [
        f"[{_HAMZAS}]" if letter in _HAMZAS else "[يى]" if letter in "يى" else letter for letter in letters
    ]
    between = f"[{MARKS} .-]*"
    return f"(^|[،؛,/ ]){between.join(forms) or '$^$.'}{between}($|[،؛,/])"


def _by_gloss(query: str, synsets: QuerySet[Synset]) -> Found:
    if _ARABIC.search(query):
        glosses = synsets.exclude(arabic_gloss="").order_by("id").values_list("id", "arabic_gloss")
        return Found([id_ for id_, gloss in glosses if search_key(query) in search_key(gloss)][:MOST_RESULTS])
    return Found(
        list(
            synsets.filter(gloss__icontains=query).order_by("id").values_list("id", flat=True)[:MOST_RESULTS]
        )
    )


def same_root(root: str) -> list[str]:
    """Single words of this root, in alphabetical order."""
    return sorted((word for word in search(root, By.ROOT).words if " " not in word), key=search_key)
