"""A round trip through English by two Hugging Face translation models."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForSeq2SeqLM

from history.encoder.hardware import device, precision
from history.encoder.network import LONGEST
from history.encoder.pretrained import open_pretrained


class Translator:
    def __init__(self, name: str) -> None:
        model, self._tokenizer = open_pretrained(AutoModelForSeq2SeqLM, name)
        self._model = model.to(device()).eval()

    def __call__(self, texts: list[str]) -> list[str]:
        tokens = self._tokenizer(
            texts, padding=True, truncation=True, max_length=LONGEST, return_tensors="pt"
        )
        ids, present = (tokens[name].to(device()) for name in ("input_ids", "attention_mask"))
        with torch.inference_mode(), precision():
            # A model that starts to repeat itself is cut off, and then fails the checks.
            made = self._model.generate(
                ids, attention_mask=present, max_new_tokens=2 * ids.shape[1], do_sample=False
            )
        return list(self._tokenizer.batch_decode(made, skip_special_tokens=True))


class ModelTrip:
    def __init__(self, into_english: str, into_arabic: str) -> None:
        self._there, self._back = Translator(into_english), Translator(into_arabic)

    def __call__(self, texts: Sequence[tuple[str, str]]) -> list[str]:
        return self._back(self._there([text for _, text in texts]))
