"""The few words by which the history shows one side of a patch."""

from heapq import nsmallest
from typing import Any

_MOST = 12


def summarise(tables: dict[str, list[Any]]) -> list[str]:
    words = [row["id"] for row in tables.get("wordnetsource", []) if row.get("active", True)]
    members = nsmallest(_MOST, tables.get("member", []), key=lambda row: row.get("order", 0))
    words += [_member(row) for row in members]
    words += [text for row in tables.get("synset", [])[:_MOST] for text in _synset(row)]
    words += [_ltr(r["source_id"], r["kind"], r["target_id"]) for r in tables.get("relation", [])[:_MOST]]
    return words[:_MOST]


def _member(row: dict[str, Any]) -> str:
    forms = "، ".join(filter(None, [row.get("root"), *row.get("plurals", [])]))
    return f"{row['lemma']} ({forms})" if forms else row["lemma"]


def _synset(row: dict[str, Any]) -> list[str]:
    texts = [row.get("arabic_gloss"), row.get("gloss"), *(e["text"] for e in row.get("arabic_examples", []))]
    return [text for text in texts if text] + (
        [_ltr(row["id"], "→", row["merged_into_id"])] if row.get("merged_into_id") else []
    )


def _ltr(*parts: str) -> str:
    """Isolated, or the Arabic around it would turn the ids inside out."""
    return "\u2066" + " ".join(parts) + "\u2069"
