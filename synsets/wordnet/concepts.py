"""Create, merge, split and retire synsets, and mark the ones for which Arabic has no word."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction
from django.db.models import Max, Q

from lexicon.errors import Refused
from lexicon.models import Change, User
from synsets.formats.relations import UPWARD, Link
from synsets.models import Member, PartOfSpeech, Relation, Removal, Synset
from synsets.wordnet.glosses import valid_text
from synsets.wordnet.links import new_relation, replace_links
from synsets.wordnet.lookup import ancestors
from synsets.wordnet.members import members_of, require_alike, take_out, transfer, valid_lemma
from synsets.wordnet.patches import Patch, begin, editable

_FIRST_LOCAL = 90_000_001  # Princeton's offsets end near 15 million


@transaction.atomic
def create_synset(
    actor: User,
    pos: str,
    *,
    lemmas: Iterable[str] = (),
    gloss: str = "",
    english_gloss: str = "",
    hypernym: str | None = None,
    source: str = "editor",
    evidence: dict[str, Any] | None = None,
) -> Synset:
    """A concept that English WordNet lacks."""
    patch, parent = begin(actor), editable(hypernym) if hypernym else None
    words = list(dict.fromkeys(map(valid_lemma, lemmas)))
    if pos not in PartOfSpeech.values:
        raise Refused("There is no part of speech called %(pos)s.", pos=pos)
    if not (words or valid_text(gloss) or valid_text(english_gloss)):
        raise Refused("A new synset needs a word or a gloss.")
    if parent and parent.pos != pos:
        raise Refused("The two synsets have different parts of speech.")
    synset = _open(patch, pos, parent.domain if parent else "", gloss)
    patch.change(synset, gloss=valid_text(english_gloss))
    for order, word in enumerate(words):
        patch.add(
            Member.spelled(
                synset.id, word, order=order, source=source, evidence=evidence or {}, added_by=actor
            )
        )
    if parent:
        patch.add(new_relation(Link(synset.id, "hypernym", parent.id)))
    return _committed(synset, patch.commit(actor, "synset.create"))


@transaction.atomic
def split_synset(
    actor: User,
    synset_id: str,
    lemmas: Sequence[str],
    *,
    gloss: str = "",
    under: bool = False,
    seen: int | None = None,
) -> Synset:
    """Move some members to a new synset: a sister of this one or, with `under`, a kind of it."""
    patch, synset = begin(actor), editable(synset_id, seen)
    leaving = members_of(synset, lemmas)
    if not leaving or (synset.local and len(leaving) == synset.members.count()):
        raise Refused("Choose the members that leave, and keep at least one here.")
    new = _open(patch, synset.pos, synset.domain, gloss)
    transfer(patch, leaving, new)
    above = [("hypernym", synset.id)] if under else _hypernym_links(synset)
    for kind, parent in above:
        patch.add(new_relation(Link(new.id, kind, parent)))
    return _committed(new, patch.commit(actor, "synset.split"))


@transaction.atomic
def merge_synsets(actor: User, source_id: str, target_id: str, *, seen: int | None = None) -> Change:
    """Give the source's members, texts and relations to the target, and retire the source."""
    patch, source, target = begin(actor), editable(source_id, seen), editable(target_id)
    require_alike(source, target)
    transfer(patch, list(source.members.all()), target)
    _merge_texts(patch, source, target)
    above = set(ancestors(source.id)) | set(ancestors(target.id))
    replace_links(patch, {old: _redirected(old, source, target, above) for old in _relations(source)})
    _retire(patch, source, merged_into_id=target.id)
    return patch.commit(actor, "synset.merge")


@transaction.atomic
def retire_synset(actor: User, synset_id: str, *, seen: int | None = None) -> Change:
    """Take a synset out of use. Its hyponyms move up to its hypernyms."""
    patch, synset = begin(actor), editable(synset_id, seen)
    parents = [parent for _, parent in _hypernym_links(synset)]
    for member in synset.members.all():
        take_out(patch, member)
    replace_links(patch, {old: _raised(old, synset, parents) for old in _relations(synset)})
    _retire(patch, synset)
    return patch.commit(actor, "synset.retire")


@transaction.atomic
def mark_gap(actor: User, synset_id: str, gap: bool, *, seen: int | None = None) -> Change:
    """Record that Arabic has no word for this concept, or take that back."""
    patch, synset = begin(actor), editable(synset_id, seen)
    if gap and synset.members.exists():
        raise Refused("A synset with Arabic members is not a lexical gap.")
    patch.change(synset, gap=gap)
    if patch and not gap:
        patch.remember_removal(synset.id, Removal.Kind.GAP)
    return patch.commit(actor, "synset.gap")


def reserve_synsets(synsets: Sequence[Synset]) -> None:
    """Number and store new synsets as retired. A patch brings them into use, so undoing it retires them."""
    last = Synset.objects.filter(id__gte=str(_FIRST_LOCAL)).aggregate(last=Max("id"))["last"]
    for number, synset in enumerate(synsets, int(last[:8]) + 1 if last else _FIRST_LOCAL):
        synset.id, synset.local, synset.retired = f"{number}-{synset.pos}", True, True
    Synset.objects.bulk_create(synsets, batch_size=2000)


def _open(patch: Patch, pos: str, domain: str, gloss: str) -> Synset:
    synset = Synset(pos=pos, domain=domain, lmf_id=f"warraq-c{secrets.token_hex(6)}-{pos}")
    reserve_synsets([synset])
    patch.change(synset, retired=False, arabic_gloss=valid_text(gloss))
    return synset


def _committed(synset: Synset, change: Change) -> Synset:
    synset.refresh_from_db()
    synset.change = change
    return synset


def _retire(patch: Patch, synset: Synset, **fields: object) -> None:
    patch.change(synset, retired=True, **fields)
    patch.remember_removal(synset.id, Removal.Kind.SYNSET)


def _relations(synset: Synset) -> list[Relation]:
    return list(Relation.objects.filter(Q(source=synset) | Q(target=synset), source_word=""))


def _hypernym_links(synset: Synset) -> list[tuple[str, str]]:
    return list(synset.outgoing.filter(kind__in=UPWARD).values_list("kind", "target_id"))


def _merge_texts(patch: Patch, source: Synset, target: Synset) -> None:
    if not target.arabic_gloss:
        patch.change(target, arabic_gloss=source.arabic_gloss, arabic_gloss_source=source.arabic_gloss_source)
    known = {example["text"] for example in target.arabic_examples}
    new = [example for example in source.arabic_examples if example["text"] not in known]
    patch.change(target, arabic_examples=[*target.arabic_examples, *new])


def _redirected(old: Relation, source: Synset, target: Synset, above: set[str]) -> list[Link]:
    if old.kind in UPWARD and old.source_id == source.id and target.id in above:
        return []  # merged into its own ancestor, which has its place in the hierarchy already
    if old.kind in UPWARD and old.target_id == source.id and source.id in above and old.source_id in above:
        # The target, or a synset on the way down to it, moves up to the source's hypernyms.
        return _raised(old, source, [parent for _, parent in _hypernym_links(source)])
    ends = [target.id if end == source.id else end for end in (old.source_id, old.target_id)]
    return [Link(ends[0], old.kind, ends[1])]


def _raised(old: Relation, synset: Synset, parents: list[str]) -> list[Link]:
    is_hyponym = old.kind in UPWARD and old.target_id == synset.id
    return [Link(old.source_id, old.kind, parent) for parent in parents] if is_hyponym else []
