"""What an edit changed, part by part, so that it can be undone after later edits to other parts."""

from dataclasses import replace
from typing import Any

from history.documents.entry import Document, from_json, to_json
from history.documents.outline import with_senses
from lexicon.errors import Refused

Parts = dict[str, Any]
_ORDER, _SENSE = "order", "sense "


def difference(before: Document, after: Document) -> tuple[Parts, Parts]:
    """The parts that differ, as they were and as they are. A part that is absent is None."""
    old, new = _parts(before), _parts(after)
    changed = [name for name in {**old, **new} if old.get(name) != new.get(name)]
    return {name: old.get(name) for name in changed}, {name: new.get(name) for name in changed}


def undone(document: Document, before: Parts, after: Parts) -> Document:
    parts = _parts(document)
    for name in before.keys() - {_ORDER}:
        parts[name] = _undo_part(parts.get(name), before[name], after[name])
    order = list(dict.fromkeys([*before.get(_ORDER, ()), *parts[_ORDER]]))
    senses = [sense for key in order if (sense := parts.get(_SENSE + key))]
    restored = from_json(
        {"word": document.word, "head": parts["head"], "attested": parts["attested"], "senses": senses}
    )
    return with_senses(replace(restored, senses=()), restored.senses)


def clash(one: Parts, other: Parts) -> bool:
    """Whether two edits touch one part. Two that each add a sense do not; two reorderings do."""
    return bool(one.keys() & other.keys() - {_ORDER}) or one.keys() == other.keys()


def wording(parts: Parts, others: Parts, led: bool = False) -> list[str]:
    """The words in which these parts differ from the others; if `led`, each sense with its gloss."""
    words: list[str] = []
    for name, part in parts.items():
        if isinstance(part, dict):
            unchanged = set(_words(others[name] or {})) - {part.get("gloss") if led else None}
            words += [each for each in _words(part) if each not in unchanged]
    return words


def _words(part: Parts) -> list[str]:
    texts = [
        part.get(name)
        for name in ("idiom", "gloss", "synset", "root", "pattern", "transitivity", "etymology")
    ]
    quoted = [quotation["words"] for quotation in part.get("quotations", ())]
    return list(filter(None, [*texts, *part.get("labels", ()), *part.get("plurals", ()), *quoted]))


def _undo_part(now: Parts | None, before: Parts | None, after: Parts | None) -> Parts | None:
    if now == after:
        return before
    if now and before and after:
        fields = [field for field in after if before[field] != after[field]]
        if all(now[field] == after[field] for field in fields):
            return now | {field: before[field] for field in fields}
    raise Refused("The same part of the entry was changed again since. Revert the later change first.")


def _parts(document: Document) -> Parts:
    whole = to_json(document)
    senses = {_SENSE + sense["key"]: sense for sense in whole["senses"]}
    order = [sense.key for sense in document.senses]
    return {"head": whole["head"], "attested": whole["attested"], _ORDER: order, **senses}
