"""Build the lemmatiser's tables once, and keep them in one file that opens quickly."""

import hashlib
import json
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

_SOURCES = (
    "affixes", "arramooz", "buckwalter", "context", "frequencies", "function_words", "guessing", "inventory",
    "joining", "lemmatiser", "merging", "spelling", "stems", "tables", "tokens", "vowelling", "weighing",
)  # fmt: skip


@cache
def version() -> str:
    """A digest of the code that decides analyses, so that old tables and indexes are known as old."""
    code = b"".join((Path(__file__).parent / f"{name}.py").read_bytes() for name in _SOURCES)
    return hashlib.sha256(code).hexdigest()[:12]


def open_tables(folder: Path) -> dict[str, Any]:
    path = folder / f"lemmatiser-{version()}.json"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lemmatiser.lock"):
            if not path.exists():
                _write(path)
    return json.loads(path.read_bytes())


def _write(path: Path) -> None:
    unfinished = path.with_suffix(".part")
    unfinished.write_text(json.dumps(_build(), ensure_ascii=False), encoding="utf-8")
    for old in path.parent.glob("lemmatiser-*.json"):
        old.unlink()
    unfinished.replace(path)


def _build() -> dict[str, Any]:
    """Rows are kept as strings and parsed when first needed: lists would take five times as long to open."""
    from lexicon.arabic import affixes, merging, vowelling, weighing

    inventory = merging.merged_lexicons()
    weighing.weigh(inventory)
    stems, headwords, lemmas = defaultdict(list), defaultdict(list), []
    for word in inventory.words:
        cue = "" if word.cue is None else int(word.cue)
        lemmas.append(f"{word.lemma};{word.root};{word.pos};{word.share:.3g};{cue}")
        if word.stems:
            headwords[vowelling.plain_alefs(vowelling.letters(word.lemma))].append(str(word.number))
        for (spelling, category), odds in word.stems.items():
            stems[spelling].append(f"{category} {word.number} {word.share * odds:.3g}")
    usage = {
        spelling: [f"{number} {count}" for number, count in counts.items()]
        for spelling, counts in weighing.usage(inventory).items()
    }
    packed = {"stems": stems, "headwords": headwords, "usage": usage}
    return (
        affixes.affix_tables() | {"lemmas": lemmas} | {name: _packed(rows) for name, rows in packed.items()}
    )


def _packed(rows: dict[str, list[str]]) -> list[str]:
    return ["\n".join(rows), "\n".join(map(";".join, rows.values()))]


def unpacked(packed: list[str]) -> dict[str, str]:
    keys, rows = packed
    return dict(zip(keys.split("\n"), rows.split("\n"), strict=True))
