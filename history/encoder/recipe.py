"""How an encoder is fine-tuned. This module needs no torch."""

from dataclasses import dataclass

APART, TOGETHER = "apart", "together"


@dataclass(frozen=True, slots=True)
class Recipe:
    """`reading`: context and gloss go through the encoder `together`, as in the paper, or each `apart`."""

    encoder: str = "sentence-transformers/LaBSE"
    revision: str | None = None
    reading: str = APART
    marked: bool = True
    written: bool = True  # whether the model-written sentences are used, to train and to compare
    layers: int = 12  # trained, from the top; 0 trains everything, with the embeddings
    epochs: int = 1
    batch: int = 200
    rate: float = 1e-4
    kept: float = 0.6  # of the way from the pretrained weights to the trained
    seed: int = 1
