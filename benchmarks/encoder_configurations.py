"""Train the paper's 13 data configurations at a small size, and print a row of results for each.

Usage: python -m benchmarks.encoder_configurations [WORDS [ENCODER]], on a home with `library` and
`dictionaries`, after `warraq run sense-pairs`.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from history.encoder.backtranslation import BackTranslator
from history.encoder.configurations import MARKED, Configurations
from history.encoder.heads import network_for
from history.encoder.lexicon_trip import LexiconTrip
from history.encoder.pairs import Pair, in_turn, pairs_of
from history.encoder.reading import Encoder
from history.encoder.recipe import TOGETHER, Recipe
from history.encoder.report import report
from history.encoder.training import Trainer
from warraq.session import site

SMALL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def measure(name: str, recipe: Recipe, pairs: list[Pair], tested: list[Pair]) -> None:
    network, started = network_for(recipe), time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        Trainer(network, pairs, Path(folder)).run(lambda *_: None)
    rows = {row["pos"]: row for row in report(tested, Encoder(network).logits(tested))}
    whole, true = rows["all"], sum(pair.true for pair in pairs)
    cells = [name, true, len(pairs) - true, whole["accuracy"], whole["true"]["f1"], whole["false"]["f1"]]
    cells += [rows["noun"]["accuracy"], rows["verb"]["accuracy"], whole["choice"]]
    print("|", " | ".join(map(str, cells)), f"| {time.process_time() - started:.0f} |", flush=True)


def main(count: str = "400", encoder: str = SMALL) -> None:
    with site():
        from history.drafting.definitions import translations
        from history.drafting.store import current_tools
        from history.verifying.material import stored_material

        material, reader = stored_material() or sys.exit("Run sense-pairs first."), current_tools().reader
        words = in_turn(material.training)[: int(count)]
        tested = pairs_of(material.test)
        translator = BackTranslator(reader, LexiconTrip(reader, translations()), lambda *_: None)
        sets, plain = (
            Configurations(words, translator.paraphrase(words)),
            Recipe(encoder, marked=False, batch=100),
        )
    print(
        f"{len(tested)} pairs tested, {sum(pair.true for pair in tested)} true; {dict(translator.outcomes)}"
    )
    print("| Data | True | False | Accuracy | F1 true | F1 false | Nouns | Verbs | Choice | CPU seconds |")
    for name in (f"D{number}" for number in range(1, 14)):
        measure(name, replace(plain, marked=name == MARKED), sets.pairs(name), tested)
    measure("D1, another seed", replace(plain, seed=2), sets.pairs("D1"), tested)
    measure("D2, read together", Recipe(encoder, reading=TOGETHER, batch=16), sets.pairs(MARKED), tested)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    main(*sys.argv[1:])
