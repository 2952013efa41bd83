"""Find synsets by an Arabic word, a root, an English word or an id."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.db import connection, models
from django.db.models import Case, Q, QuerySet, When
from django.db.models.functions import Collate, Lower
from django.utils.translation import gettext_lazy as _

from lexicon.arabic.spelling import MARKS, bare, clean, compatible, search_key
from synsets.models import EnglishWord, Member, Synset
from synsets.models.wordnet import MemberQuerySet
from synsets.wordnet.lookup import find_synset

MOST_RESULTS = 1000
_ARABIC = re.compile("[\u0621-\u064a]")
_LONGEST_QUERY = 200
_FOLDED = {
    key: f"[{''.join(letters)}]" for key, letters in groupby(sorted("اأإآٱيىهة", key=search_key), search_key)
}
_HOLDING = 'SELECT synset_id, lemma FROM synsets_member WHERE key = %s ORDER BY "order", synset_id LIMIT %s'
_ENDINGS = (("ies", "y"), ("es", ""), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))


Rows = list[tuple[str, str]]  # a synset, and its word that matched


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
    query = clean(query[:_LONGEST_QUERY])
    if not (key := search_key(query)):
        return Found([])
    if by == By.GLOSS:
        return _by_gloss(query, pos)
    if by == By.ROOT:
        return _found(_rows(_members(pos).of_root(query).order_by("key", "lemma", "synset_id")))
    if synset := find_synset(query):
        return Found([synset.id])
    if by == By.EXACT:
        exact = _rows(_members(pos).filter(key=key, lemma=query))
        return _found(exact or _rows(_english(pos).filter(key=query.lower(), lemma=query)))
    for near, rows in _arabic_attempts(key, pos) if is_arabic_word(key) else _english_attempts(key, pos):
        if rows:
            return _found(_likest_first(rows, query), near)
    return Found([])


def is_arabic_word(text: str) -> bool:
    return _ARABIC.search(text) is not None


def synsets_in_order(ids: list[str]) -> list[Synset]:
    found = Synset.objects.prefetch_related("members").in_bulk(ids)
    return [found[synset_id] for synset_id in ids]


def _arabic_attempts(key: str, pos: str) -> Iterator[tuple[bool, Rows]]:
    """The word itself, then what it may be a form of, then phrases and longer words."""
    yield False, _rows(_members(pos).filter(key=key)) if pos else _holding(key)
    members = _members(pos)
    with_plural = members.exclude(plurals=[]).filter(plurals__regex=f'[{{,"]{_loosely(key)}[}},"]')
    yield True, _rows(members.filter(key__in=[key.removeprefix("ال"), f"ال{key}"])) + _rows(with_plural)
    longer = members.filter(Q(key__startswith=key) | Q(key__contains=f" {key}"))
    yield True, _rows(longer.order_by("key", "synset_id"))


def _english_attempts(key: str, pos: str) -> Iterator[tuple[bool, Rows]]:
    english = _english(pos)
    stems = [key.removesuffix(ending) + stem for ending, stem in _ENDINGS if key.endswith(ending)]
    yield False, _rows(english.filter(key=key)) or _rows(_members(pos).filter(key=key))
    yield (
        True,
        _rows(
            english.filter(
                key__in=[*stems, key.replace(" ", "-"), key.replace("-", " "), key.removeprefix("to ")]
            )
        ),
    )
    yield True, _rows(english.filter(key__startswith=key).order_by("key", "rank"))


def _holding(key: str) -> Rows:
    """The commonest search of all. Building it with the ORM takes longer than answering it."""
    with connection.cursor() as cursor:
        cursor.execute(_HOLDING, [key, MOST_RESULTS])
        return cursor.fetchall()


def _members(pos: str) -> MemberQuerySet:
    return Member.objects.filter(**({"synset__pos": pos} if pos else {})).order_by("order", "synset_id")


def _english(pos: str) -> QuerySet[EnglishWord]:
    by_pos = Case(*(When(synset__pos=letter, then=place) for place, letter in enumerate("nvar")))
    words = EnglishWord.objects.filter(synset__retired=False, **({"synset__pos": pos} if pos else {}))
    return words.order_by(by_pos, "rank", "synset_id")


def _rows(words: QuerySet[Any]) -> Rows:
    return list(words.values_list("synset_id", "lemma")[:MOST_RESULTS])


def _likest_first(rows: Rows, query: str) -> Rows:
    others = {word for _, word in rows} - {query}
    unlikeness = {word: (True, not compatible(word, query), bare(word) != bare(query)) for word in others}
    return sorted(rows, key=lambda row: unlikeness.get(row[1], ()))


def _found(rows: Rows, near: bool = False) -> Found:
    ids = list(dict.fromkeys(synset for synset, _ in rows))
    return Found(ids, frozenset(word for _, word in rows), near, len(rows) >= MOST_RESULTS)


def _loosely(key: str) -> str:
    """A regular expression for the spellings that have this search key."""
    return "".join(f"{_FOLDED.get(letter) or re.escape(letter)}[{MARKS}\u0640]*" for letter in key)


def _by_gloss(query: str, pos: str) -> Found:
    synsets = Synset.objects.active().filter(**({"pos": pos} if pos else {}))
    if is_arabic_word(query):
        synsets = synsets.exclude(arabic_gloss="").filter(arabic_gloss__iregex=_loosely(search_key(query)))
    else:
        # In the C locale Postgres folds case byte by byte, several times faster.
        synsets = synsets.alias(lower=Lower(Collate("gloss", "C"))).filter(lower__contains=query.lower())
    ids = list(synsets.order_by("id").values_list("id", flat=True)[:MOST_RESULTS])
    return Found(ids, cut=len(ids) == MOST_RESULTS)


def same_root(root: str) -> list[str]:
    """Single words of this root, in alphabetical order."""
    return sorted((word for word in search(root, By.ROOT).words if " " not in word), key=search_key)
