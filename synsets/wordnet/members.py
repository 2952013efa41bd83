"""Add, correct, order, move and remove the Arabic words of a synset."""

import unicodedata
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext_noop

from lexicon.arabic.spelling import bare, clean, search_key
from lexicon.errors import Refused
from lexicon.formats.xml import writable
from lexicon.models import Change, User
from synsets.formats.limits import LONGEST_WORD
from synsets.formats.relations import Link
from synsets.models import Member, Relation, Removal, Synset
from synsets.wordnet.links import replace_links
from synsets.wordnet.lookup import link_of
from synsets.wordnet.patches import Patch, begin, editable


class AlreadyThere(Refused):
    """The synset has a member with exactly this spelling."""


@transaction.atomic
def add_member(
    actor: User,
    synset_id: str,
    lemma: str,
    *,
    root: str = "",
    plurals: Iterable[str] = (),
    source: str = "editor",
    evidence: dict[str, Any] | None = None,
    seen: int | None = None,
) -> Change:
    patch, synset = begin(actor), editable(synset_id, seen)
    origin = {"source": source, "evidence": evidence or {}, "added_by": actor}
    put_in(patch, synset, _absent(synset, lemma), root, plurals, order=_next_order(synset), **origin)
    return patch.commit(actor, "member.add")


@transaction.atomic
def remove_member(actor: User, synset_id: str, lemma: str, *, seen: int | None = None) -> Change:
    patch = begin(actor)
    take_out(patch, member_of(editable(synset_id, seen), lemma))
    return patch.commit(actor, "member.remove")


@transaction.atomic
def edit_member(
    actor: User,
    synset_id: str,
    lemma: str,
    *,
    spelling: str | None = None,
    root: str | None = None,
    plurals: Iterable[str] | None = None,
    seen: int | None = None,
) -> Change:
    patch, synset = begin(actor), editable(synset_id, seen)
    member = member_of(synset, lemma)
    facts: dict[str, Any] = {
        "root": member.root if root is None else _form(root),
        "plurals": member.plurals if plurals is None else _forms(plurals),
    }
    if spelling is not None and clean(spelling) != member.lemma:
        new = _absent(synset, spelling)
        take_out(patch, member)
        patch.add(_copied(member, lemma=new, key=search_key(new), edited=True, **facts))
        _carry_word_links(patch, {(synset.id, member.lemma): (synset.id, new)})
    else:
        patch.change(member, **facts)
        patch.change(member, edited=member.edited or bool(patch))
    return patch.commit(actor, "member.edit")


@transaction.atomic
def merge_members(
    actor: User, synset_id: str, keep: str, drop: Sequence[str], *, seen: int | None = None
) -> Change:
    """Keep one spelling of a word. It gains the others' root and plurals."""
    patch, synset = begin(actor), editable(synset_id, seen)
    kept = member_of(synset, keep)
    others = [member for member in members_of(synset, drop) if member != kept]
    for other in others:
        _absorb(patch, kept, other)
    _carry_word_links(patch, {(synset.id, other.lemma): (synset.id, kept.lemma) for other in others})
    return patch.commit(actor, "member.merge")


@transaction.atomic
def move_member(
    actor: User, synset_id: str, lemma: str, target_id: str, *, seen: int | None = None
) -> Change:
    patch, synset, target = begin(actor), editable(synset_id, seen), editable(target_id)
    require_alike(synset, target)
    transfer(patch, [member_of(synset, lemma)], target)
    return patch.commit(actor, "member.move")


@transaction.atomic
def order_members(actor: User, synset_id: str, lemmas: Sequence[str], *, seen: int | None = None) -> Change:
    """Put these members first, in this order; any others follow as they were."""
    patch, synset = begin(actor), editable(synset_id, seen)
    for order, member in enumerate(dict.fromkeys([*members_of(synset, lemmas), *synset.members.all()])):
        patch.change(member, order=order)
    return patch.commit(actor, "member.order")


@transaction.atomic
def place_member(
    actor: User, synset_id: str, lemma: str, position: int, *, seen: int | None = None
) -> Change:
    """Move one member to this position, counting from 1."""
    others = [
        other
        for other in editable(synset_id).members.values_list("lemma", flat=True)
        if other != clean(lemma)
    ]
    return order_members(actor, synset_id, [*others[: position - 1], lemma], seen=seen)


def valid_lemma(written: str) -> str:
    lemma = _form(written)
    # Letters, numbers and symbols: "=" is a member of the synset for equality.
    if not any(unicodedata.category(character)[0] in "LNS" for character in bare(lemma)):
        raise Refused("A word needs at least one letter.")
    return lemma


def member_of(synset: Synset, lemma: str) -> Member:
    return members_of(synset, [lemma])[0]


def members_of(synset: Synset, lemmas: Iterable[str]) -> list[Member]:
    members = {member.lemma: member for member in synset.members.all()}
    try:
        return [members[lemma] for lemma in dict.fromkeys(map(clean, lemmas))]
    except KeyError as error:
        raise Refused("%(word)s is not a member of %(id)s.", word=error.args[0], id=synset.id) from None


def require_alike(synset: Synset, target: Synset) -> None:
    if synset == target:
        raise Refused("Choose a different synset.")
    if synset.pos != target.pos:
        raise Refused("The two synsets have different parts of speech.")


def put_in(
    patch: Patch, synset: Synset, lemma: str, root: str, plurals: Iterable[str], **fields: Any
) -> None:
    patch.add(Member.spelled(synset.id, lemma, root=_form(root), plurals=_forms(plurals), **fields))
    patch.change(synset, gap=False)


def take_out(patch: Patch, member: Member) -> None:
    patch.delete(member)
    patch.remember_removal(member.synset_id, Removal.Kind.MEMBER, member.lemma)


def transfer(patch: Patch, members: Sequence[Member], target: Synset) -> None:
    """Move members, with their provenance, to the end of another synset."""
    there = {member.lemma: member for member in target.members.all()}
    for order, member in enumerate(members, _next_order(target)):
        if member.lemma in there:
            _absorb(patch, there[member.lemma], member)
        else:
            take_out(patch, member)
            evidence = member.evidence | {"moved_from": member.synset_id}
            patch.add(_copied(member, synset_id=target.id, order=order, evidence=evidence))
        patch.change(target, gap=False)
    _carry_word_links(patch, {(m.synset_id, m.lemma): (target.id, m.lemma) for m in members})


def _absorb(patch: Patch, kept: Member, other: Member) -> None:
    patch.change(kept, root=kept.root or other.root, plurals=_forms([*kept.plurals, *other.plurals]))
    take_out(patch, other)


def _carry_word_links(patch: Patch, moves: dict[tuple[str, str], tuple[str, str]]) -> None:
    synsets = {synset for synset, _ in moves}
    near = Relation.objects.filter(Q(source__in=synsets) | Q(target__in=synsets)).exclude(source_word="")
    replacements = {}
    for relation in near.exclude(origin="pwn"):
        ends = (relation.source_id, relation.source_word), (relation.target_id, relation.target_word)
        (source, word), (target, other) = (moves.get(end, end) for end in ends)
        if (link := Link(source, relation.kind, target, word, other)) != link_of(relation):
            replacements[relation] = [link]
    replace_links(patch, replacements)


def _copied(member: Member, **changes: object) -> Member:
    twin = copy(member)
    vars(twin).update(changes, id=None)
    return twin


def _absent(synset: Synset, written: str) -> str:
    lemma = valid_lemma(written)
    if synset.members.filter(lemma=lemma).exists():
        raise AlreadyThere(gettext_noop("%(word)s is already a member of %(id)s."), word=lemma, id=synset.id)
    return lemma


def _next_order(synset: Synset) -> int:
    return max(synset.members.values_list("order", flat=True), default=-1) + 1


def _form(written: str) -> str:
    if len(form := clean(writable(written))) > LONGEST_WORD:
        raise Refused("A word may have at most %(limit)s characters.", limit=LONGEST_WORD)
    return form


def _forms(written: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_form, written))))
