"""Add a file's relations, but for those that would close a loop."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from lexicon.errors import BadInput
from synsets.formats.hierarchy import depth, find_loop
from synsets.formats.limits import DEEPEST, MOST_LOOPS
from synsets.formats.records import Kept, filled
from synsets.formats.relations import HIERARCHIES, Link, canonical
from synsets.models import Relation, Removal
from synsets.wordnet.bulk import among
from synsets.wordnet.intake.state import Intake
from synsets.wordnet.links import COLUMNS, new_relation, removal_value
from synsets.wordnet.lookup import link_of, parents_above


def take_links(intake: Intake) -> None:
    links = {
        link: kept
        for link, kept in _not_stored(intake, _stated(intake)).items()
        if not intake.was_removed(link.source, Removal.Kind.RELATION, removal_value(link))
    }
    looping = {link for kinds in HIERARCHIES for link in _looping(intake, list(links), kinds)}
    for link, kept in links.items():
        if link not in looping:
            intake.patch.add(new_relation(link, origin=intake.source, kept=kept))
            intake.counts["relations"] += 1


def _stated(intake: Intake) -> dict[Link, Kept]:
    """The file's relations as they are stored, with what it says of each direction."""
    links: dict[Link, Kept] = defaultdict(dict)
    for written, own in intake.wordnet.links.items():
        line = _line_of(intake, written.source)
        source, target = intake.synset(written.source, line), intake.synset(written.target, line)
        if not (source and target):
            continue
        link = Link(source.id, written.kind, target.id, written.source_word, written.target_word)
        if (link.source, link.source_word) == (link.target, link.target_word) or (
            source is target and not link.source_word
        ):
            intake.wordnet.note(
                "%(id)s is related to itself; that relation was left out.", line, id=written.source
            )
        else:
            stored = canonical(link)
            links[stored] |= filled(**{"forward" if stored == link else "back": own})
    return links


def _not_stored(intake: Intake, links: dict[Link, Kept]) -> dict[Link, Kept]:
    """The others only gain what the file says of them."""
    stored = Relation.objects.filter(source__in=among({link.source for link in links}))
    ids = {Link(*row): pk for pk, *row in stored.values_list("pk", *COLUMNS)}
    for relation in Relation.objects.in_bulk(
        [ids[link] for link in links if links[link] and link in ids]
    ).values():
        intake.patch.change(relation, kept=links[link_of(relation)] | relation.kept)
    return {link: kept for link, kept in links.items() if link not in ids}


def _looping(intake: Intake, links: list[Link], kinds: Sequence[str]) -> Iterator[Link]:
    """Of each loop, the link that the file states last."""
    family: dict[tuple[str, str], list[Link]] = defaultdict(list)
    for link in links:
        if link.kind in kinds and not link.source_word:
            family[link.source, link.target].append(link)
    if not family:
        return
    parents = parents_above({target for _, target in family}, kinds)
    for source, target in family:
        parents[source].append(target)
    for ends in _cut_loops(intake, parents, {ends: place for place, ends in enumerate(family)}):
        yield from family[ends]
    if depth(parents) > DEEPEST:
        raise BadInput(
            "A hierarchy may be at most %(limit)s levels deep.", file=intake.wordnet.file, limit=DEEPEST
        )


def _cut_loops(
    intake: Intake, parents: dict[str, list[str]], places: dict[tuple[str, str], int]
) -> list[tuple[str, str]]:
    names, cut = {synset.id: name for name, synset in intake.synsets.items()}, list[tuple[str, str]]()
    while loop := find_loop(parents, places):
        if len(cut) == MOST_LOOPS:
            raise BadInput(
                "The relations form more than %(limit)s loops.", file=intake.wordnet.file, limit=MOST_LOOPS
            )
        cut.append((loop[0], loop[1]))
        parents[loop[0]].remove(loop[1])
        named = [names.get(synset, synset) for synset in loop[:DEEPEST]]
        intake.wordnet.note(
            "These form a loop, so its first link was left out: %(loop)s.",
            _line_of(intake, named[0]),
            loop=" → ".join(named),
        )
    return cut


def _line_of(intake: Intake, name: str) -> int | None:
    return getattr(intake.wordnet.concepts.get(name), "line", None)
