"""Gather the Arabic wordnet, as people have confirmed it, for writing to a file."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from synsets.formats.files import WRITERS
from synsets.formats.lmf_tree import OWN_ID
from synsets.formats.records import Concept, Kept, Sense, Wordnet, filled
from synsets.formats.relations import BETWEEN_SENSES, BETWEEN_SYNSETS, INVERSE, Link
from synsets.models import Member, Relation, Synset, WordnetSource
from synsets.wordnet.bulk import among
from synsets.wordnet.credits import about_export
from synsets.wordnet.links import COLUMNS
from synsets.wordnet.patches import lock_wordnet


def export_wordnet(file_format: str) -> Iterator[bytes]:
    return written(*gather(), file_format)


def written(wordnet: Wordnet, lmf_ids: dict[str, str], file_format: str) -> Iterator[bytes]:
    """The file in chunks. A tab file can name only Princeton's synsets; WN-LMF has the team's own too."""
    named = _renamed(wordnet, lmf_ids) if file_format == "xml" else _princeton_only(wordnet, lmf_ids)
    pieces: list[str] = []
    for piece in WRITERS[file_format](named):
        pieces.append(piece)
        if len(pieces) == 1000:
            yield "".join(pieces).encode()
            pieces.clear()
    yield "".join(pieces).encode()


@transaction.atomic
def gather(version: str = "draft") -> tuple[Wordnet, dict[str, str]]:
    """The wordnet at one moment, and the ids by which files know its local synsets."""
    lock_wordnet()
    sources = list(WordnetSource.objects.filter(active=True).order_by("id"))
    synsets = list(arabic_synsets().order_by("id"))
    wordnet = Wordnet("", about_export(sources, version))
    # The oldest version that can say everything that was imported suits the most tools.
    wordnet.lmf_version = min(max(["1.1", *(source.lmf_version for source in sources)]), "1.4")
    wordnet.concepts = {synset.id: _concept(synset) for synset in synsets}
    members = Member.objects.order_by("synset_id", "order", "id")
    wordnet.senses = [
        Sense(*row) for row in members.values_list("synset_id", "lemma", "root", "plurals", "kept")
    ]
    wordnet.links = dict(_links(wordnet))
    return wordnet, {synset.id: synset.lmf_id for synset in synsets if synset.local}


def arabic_synsets() -> QuerySet[Synset]:
    """The synsets of which the Arabic wordnet says anything."""
    own_links = Relation.objects.exclude(origin="pwn")
    return Synset.objects.active().filter(
        Q(local=True)
        | Q(gap=True)
        | ~Q(arabic_gloss="", arabic_examples=[], kept={})
        | Exists(Member.objects.filter(synset=OuterRef("pk")))
        | Q(id__in=own_links.values("source_id"))
        | Q(id__in=own_links.values("target_id"))
    )


def _concept(synset: Synset) -> Concept:
    definitions: list[dict[str, Any]] = []
    if synset.arabic_gloss:
        definitions.append(
            filled(text=synset.arabic_gloss, source=synset.arabic_gloss_source, kept=synset.kept.get("gloss"))
        )
    if synset.local and synset.gloss:
        definitions.append({"text": synset.gloss, "kept": {"language": "en"}})
    definitions += synset.kept.get("definitions", [])
    return Concept(
        synset.id,
        synset.id[-1],
        synset.ili,
        definitions,
        synset.arabic_examples,
        synset.domain,
        gap=synset.gap,
        kept=synset.kept,
    )


def _links(wordnet: Wordnet) -> Iterator[tuple[Link, Kept]]:
    ends = {(sense.synset, sense.lemma) for sense in wordnet.senses} | {(id_, "") for id_ in wordnet.concepts}
    stored = Relation.objects.filter(source__in=among(wordnet.concepts)).filter(
        Q(source_word="") | ~Q(origin="pwn")
    )
    for *row, kept in stored.order_by(*COLUMNS).values_list(*COLUMNS, "kept"):
        link = Link(*row)
        if (link.source, link.source_word) in ends and (link.target, link.target_word) in ends:
            yield from _directions(link, kept)


def _directions(link: Link, kept: Kept) -> Iterator[tuple[Link, Kept]]:
    """Those that WN-LMF has a name for: a sense may be another's `agent`, with no way back."""
    allowed = BETWEEN_SENSES if link.source_word else BETWEEN_SYNSETS
    if link.kind in allowed:
        yield link, kept.get("forward", {})
    if INVERSE.get(link.kind) in allowed and bool(link.source_word) == bool(link.target_word):
        yield link.inverse(), kept.get("back", {})


def _renamed(wordnet: Wordnet, lmf_ids: dict[str, str]) -> Wordnet:
    names = {id_: lmf_ids.get(id_, f"{OWN_ID}-{id_}") for id_ in wordnet.concepts}
    return replace(
        wordnet,
        concepts={names[id_]: replace(concept, id=names[id_]) for id_, concept in wordnet.concepts.items()},
        senses=[Sense(names[s.synset], s.lemma, s.root, s.plurals, s.kept) for s in wordnet.senses],
        links={
            link._replace(source=names[link.source], target=names[link.target]): own
            for link, own in wordnet.links.items()
        },
    )


def _princeton_only(wordnet: Wordnet, lmf_ids: dict[str, str]) -> Wordnet:
    # The format writes a satellite adjective with -a.
    names = {id_: id_.replace("-s", "-a") for id_ in wordnet.concepts if id_ not in lmf_ids}
    return replace(
        wordnet,
        concepts={name: replace(wordnet.concepts[id_], id=name) for id_, name in names.items()},
        senses=[
            Sense(names[s.synset], s.lemma, s.root, s.plurals) for s in wordnet.senses if s.synset in names
        ],
    )


def local_synsets() -> int:
    return Synset.objects.active().filter(local=True).count()
