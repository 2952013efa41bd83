"""Time the scoring of a word's uses against plain `transformers`, and compare the two's accuracy.

Usage: python -m benchmarks.encoder_speed [WORD], on a home where `train-senses` has run with its defaults.
"""

import os
import sys
import time
from collections.abc import Callable
from operator import getitem
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from transformers import AutoModel, AutoTokenizer

from history.encoder.locating import locate
from history.encoder.network import once_each, vectors_of
from history.encoder.pairs import Context, Pair, pairs_of, plain_gloss
from history.encoder.reading import Encoder
from history.encoder.report import measures
from warraq.session import site

USES, HELD_OUT, BATCH = 48, 200, 32


class Plain:
    """The same weights in float32, in batches of 32 as they come."""

    def __init__(self, ours: Encoder, folder: Path) -> None:
        name, self._compare = ours.network.recipe.encoder, ours.network.compare
        self._model, self._tokenizer = AutoModel.from_pretrained(name), AutoTokenizer.from_pretrained(name)
        learnt = load_file(folder / "learnt.safetensors")
        self._model.load_state_dict(
            {key.removeprefix("encoder."): learnt[key] for key in learnt}, strict=False
        )

    def by_pair(self, pairs: list[Pair]) -> np.ndarray:
        return self._logits(pairs, self._embed)

    def by_text(self, pairs: list[Pair]) -> np.ndarray:
        return self._logits(pairs, lambda texts: getitem(*once_each(self._embed, texts)))

    @torch.inference_mode()
    def _logits(self, pairs: list[Pair], embed: Callable[[list[Context]], torch.Tensor]) -> np.ndarray:
        sides = [pair.context for pair in pairs], [Context(pair.gloss) for pair in pairs]
        return self._compare(*map(embed, sides)).numpy()

    def _embed(self, texts: list[Context]) -> torch.Tensor:
        return torch.cat([self._batch(texts[at : at + BATCH]) for at in range(0, len(texts), BATCH)])

    def _batch(self, texts: list[Context]) -> torch.Tensor:
        options = {"padding": True, "return_offsets_mapping": True, "return_tensors": "pt"}
        tokens = self._tokenizer([text.text for text in texts], **options)
        offsets, spans = tokens.pop("offset_mapping"), torch.tensor([text.span for text in texts])
        targets = (offsets[..., 0] < spans[:, 1:]) & (offsets[..., 1] > spans[:, :1])
        output = self._model(**tokens, output_hidden_states=True)
        return vectors_of(output, tokens["attention_mask"].float(), targets.float())


def uses_of(word: str) -> list[Pair]:
    from history.drafting.drafts import dictionary_senses
    from history.drafting.store import current_tools
    from history.verifying.usages import usages_at

    tools, glosses = current_tools(), [plain_gloss(sense.text) for sense in dictionary_senses(word)]
    uses = tools.drafter.occurrences(word).uses
    places = list(zip(uses.text_ids.tolist(), uses.offsets.tolist(), strict=True))
    usages = usages_at(word, places[:: max(len(places) // USES, 1)][:USES])
    return [Pair(locate(tools.reader, *usage), gloss) for usage in usages for gloss in glosses]


def main(word: str = "عين") -> None:
    with site():
        from history.verifying.material import stored_material
        from history.verifying.store import model_in_use

        folder, pairs = model_in_use().folder, uses_of(word)
        tested = pairs_of(stored_material().test[:HELD_OUT])
    plain = Plain(ours := Encoder.open(folder), folder)
    print(f"{len(pairs)} pairs of {word}, {torch.get_num_threads()} threads; {len(tested)} held-out pairs")
    for name, score in (("warraq", ours.logits), ("plain, each text once", plain.by_text)):
        found = measures(tested, score(tested))
        print(f"{name}: accuracy {found['accuracy']}, choice {found['choice']}", flush=True)
        timed(name, score, pairs)
    timed("plain", plain.by_pair, pairs)


def timed(name: str, score: Callable[[list[Pair]], np.ndarray], pairs: list[Pair]) -> None:
    started = time.perf_counter(), time.process_time()
    score(pairs)
    print(f"{name}: {time.perf_counter() - started[0]:.1f} s, {time.process_time() - started[1]:.1f} CPU s")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    main(*sys.argv[1:])
