"""Time the historical dictionary's commands, each in a process of its own.

Usage: python -m benchmarks.entry_commands, on a scratch home with texts and `dictionaries`: it adds entries.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from warraq.session import site

QUESTIONS, ENTRIES = 1000, 2000


def write_questions(folder: Path, words: list[list]) -> None:
    shown = [senses for senses in words if len(senses) > 1 and senses[0].examples and senses[1].examples]
    lines = (
        {
            "word": senses[0].headword,
            "glosses": [sense.gloss for sense in senses],
            **dict.fromkeys(("context", "context1"), senses[0].examples[0]),
            "context2": senses[1].examples[0],
        }
        for senses in shown[:QUESTIONS]
    )
    (folder / "questions.jsonl").write_text("\n".join(map(json.dumps, lines)))


def write_entries(folder: Path, words: list[list]) -> None:
    entries = {
        senses[0].headword: [
            {"key": str(each.number), "gloss": each.gloss, "confirmed": True} for each in senses
        ]
        for senses in words[:: len(words) // ENTRIES][:ENTRIES]
    }
    documents = [{"document": {"word": word, "senses": senses}} for word, senses in entries.items()]
    (folder / "entries.json").write_text(json.dumps({"entries": documents}))


def main(folder: Path) -> None:
    from history.drafting.store import prepare
    from lexicon.arabic.facts import defined_words

    prepare()
    for write in (write_questions, write_entries):
        write(folder, list(defined_words()))
    for command in (
        "history ميزان --json",
        "history في --json",
        f"disambiguate {folder}/questions.jsonl",
        f"same-sense {folder}/questions.jsonl",
        f"import history {folder}/entries.json --replace",
        f"export history --drafts -o {folder}/entries.xml",
        "run antedatings",
        f"import dictionary {folder}/entries.xml",
    ):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "warraq", *command.split()], check=True, capture_output=True)
        print(f"{time.perf_counter() - began:6.1f} s  {command.replace(f'{folder}/', '')}", flush=True)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site(), TemporaryDirectory() as scratch:
        main(Path(scratch))
