"""Decide which synset each id in an imported file stands for."""

import re

from django.db.models import Q

from synsets.formats.ids import is_ili, parse_id, part_of_speech, spellings
from synsets.formats.lmf_tree import OWN_ID
from synsets.formats.lmf_writer import id_safe
from synsets.formats.records import Concept, Wordnet
from synsets.models import Synset
from synsets.wordnet.bulk import among
from synsets.wordnet.concepts import reserve_synsets

_PLAIN_ID = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*")
_LONGEST_ID = 2000  # bytes; an index takes little more


def match_synsets(wordnet: Wordnet, source: str) -> dict[str, Synset]:
    """By ILI, then as imported before, then by Princeton's offset. One defined in the file may be new."""
    names = [*wordnet.concepts, *(s.synset for s in wordnet.senses), *(link.target for link in wordnet.links)]
    concepts = [wordnet.concepts.get(name) or Concept(name, external=True) for name in dict.fromkeys(names)]
    keys = {concept.id: _keys(concept, source) for concept in concepts}
    known = _known({key for own in keys.values() for key in own})
    if not _uses_offsets(concepts, keys, known):
        keys = {c.id: keys[c.id] if c.external or is_ili(c.ili) else keys[c.id][:1] for c in concepts}
    matched, new = {}, []
    for concept in concepts:
        synset = next((known[key] for key in keys[concept.id] if key in known), None)
        if synset is None and not concept.external and len(_lmf_id(concept, source).encode()) <= _LONGEST_ID:
            new.append(synset := _new_synset(concept, source))
            known |= {synset.ili: synset, synset.lmf_id: synset}
        if synset is not None:
            matched[concept.id] = synset
    reserve_synsets(new)
    return matched


def _keys(concept: Concept, source: str) -> list[str]:
    if is_ili(concept.ili):
        return [concept.ili, _lmf_id(concept, source)]
    offset = parse_id(concept.id) if concept.ili != "in" else None
    return [_lmf_id(concept, source), *(spellings(offset) if offset else ())]


def _uses_offsets(concepts: list[Concept], keys: dict[str, list[str]], known: dict[str, Synset]) -> bool:
    """Whether the file's numbers are WordNet 3.0's. In any other numbering, a few match by chance."""
    offsets = [keys[c.id][1:] for c in concepts if not c.external and not is_ili(c.ili) and keys[c.id][1:]]
    return 2 * sum(any(offset in known for offset in own) for own in offsets) >= len(offsets)


def _known(keys: set[str]) -> dict[str, Synset]:
    ilis, offsets = list(filter(is_ili, keys)), [key for key in keys if key[:1].isdigit()]
    # A local synset's number may be another site's, so it is known by its id in files.
    found = Synset.objects.filter(Q(ili__in=among(ilis)) | Q(id__in=among(offsets)) | Q(local=True))
    return {key: s for s in found for key in (s.ili, s.lmf_id if s.local else s.id) if key}


def _new_synset(concept: Concept, source: str) -> Synset:
    ili = concept.ili if is_ili(concept.ili) else ""
    return Synset(
        pos=part_of_speech(concept.pos), ili=ili, domain=concept.domain, lmf_id=_lmf_id(concept, source)
    )


def _lmf_id(concept: Concept, source: str) -> str:
    """The file's own id where it cannot be another lexicon's too; otherwise one made from it."""
    if _PLAIN_ID.fullmatch(concept.id) and (source == OWN_ID or concept.id.startswith(f"{source}-")):
        return concept.id
    return f"{OWN_ID}-{id_safe(source)}--{id_safe(concept.id)}"
