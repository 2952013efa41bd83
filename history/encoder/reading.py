"""A trained network at work: saved, opened, and sparing itself what it has read before."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path
from threading import RLock
from typing import Any

import msgspec
import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch.nn.functional import normalize, pad

from history.encoder.hardware import lighten
from history.encoder.heads import network_for
from history.encoder.network import TARGET, WHOLE, Network
from history.encoder.pairs import Context, Pair
from history.encoder.recipe import Recipe

_REMEMBERED = 8192  # of each kind: about 50 MB of vectors
_AT_ONCE = 2048
_SHARPNESS = 12  # log odds for a unit of cosine
_ANOTHER_SENSE = 0.3  # the cosine that a sense without examples is taken to have


class Encoder:
    def __init__(self, network: Network) -> None:
        lighten(network.encoder.requires_grad_(False))
        self.network, self._turn = network.eval(), RLock()  # a tokenizer serves one thread at a time
        self._logits: OrderedDict[Pair, torch.Tensor] = OrderedDict()
        self._vectors: OrderedDict[Context, torch.Tensor] = OrderedDict()

    @classmethod
    def open(cls, folder: Path) -> "Encoder":
        network = network_for(msgspec.json.decode((folder / "recipe.json").read_bytes(), type=Recipe))
        network.load_state_dict(load_file(folder / "learnt.safetensors"), strict=False)
        return cls(network)

    def save(self, folder: Path) -> None:
        """Only the trained layers. The rest is read from the pretrained encoder again."""
        (folder / "recipe.json").write_bytes(msgspec.json.encode(self.network.recipe))
        save_file(self.network.learnt(), folder / "learnt.safetensors")

    def logits(self, pairs: Iterable[Pair]) -> np.ndarray:
        """The log odds that each gloss fits its context."""
        asked = [Pair(pair.context, pair.gloss) for pair in pairs]
        if not asked:
            return np.zeros(0)
        return self._recalled(self._logits, asked, lambda new: self.network(new, self._embed)).cpu().numpy()

    def likeness(self, pairs: Sequence[tuple[Context, Context]]) -> np.ndarray:
        """For each two contexts, the cosine of their targets' states."""
        if not pairs:
            return np.zeros(0)
        states = self._states(list(chain(*pairs)))
        return (states[::2] * states[1::2]).sum(dim=1).cpu().numpy()

    def read(self, texts: Sequence[Context]) -> None:
        """Ahead of the questions about them, since it is faster in batches."""
        if texts:
            self._embed(list(dict.fromkeys(texts)))

    def concord(self, contexts: Sequence[Context], senses: Sequence[Sequence[Context]]) -> float:
        """From 1, if two contexts are like the examples of one sense, to -1, if of different senses.

        It is near 0 if either is like none of them, and not a number where no senses are known.
        """
        if not senses:
            return np.nan
        typical = normalize(torch.stack([self._states(examples).mean(dim=0) for examples in senses]))
        cosines = pad(self._states(contexts) @ typical.T, (0, 1), value=_ANOTHER_SENSE)
        one, other = (_SHARPNESS * cosines).softmax(dim=1)[:, :-1]
        return float(2 * one @ other - one.sum() * other.sum())

    @torch.inference_mode()
    def agreement(self, contexts: Sequence[Context], glosses: Sequence[Context]) -> float:
        """0 if two contexts favour the same glosses, and less the more they differ.

        It is not a number where there are too few glosses to tell.
        """
        if len(glosses) < 3:
            return np.nan
        one, other = self.network.sought(self._embed(contexts))
        return -float((self._embed(glosses)[:, WHOLE] @ (one - other)).std())

    def standardise(self, contexts: Sequence[Context]) -> None:
        """A few dimensions are far larger than the rest, and would decide every likeness."""
        if len(set(contexts)) > 1:
            states = self._embed(contexts)[:, TARGET]
            self.network.usual = torch.stack([states.mean(dim=0), states.std(dim=0) + 1e-6])

    def _states(self, contexts: Sequence[Context]) -> torch.Tensor:
        mean, deviation = self.network.usual
        return normalize((self._embed(contexts)[:, TARGET] - mean) / deviation)

    def _embed(self, texts: Sequence[Context]) -> torch.Tensor:
        return self._recalled(self._vectors, texts, self.network.embed)

    def _recalled(
        self, memory: OrderedDict[Any, torch.Tensor], keys: Sequence[Any], work: Callable[..., torch.Tensor]
    ) -> torch.Tensor:
        with self._turn, torch.inference_mode():
            new = [key for key in dict.fromkeys(keys) if key not in memory]
            for start in range(0, len(new), _AT_ONCE):
                some = new[start : start + _AT_ONCE]
                memory.update(zip(some, work(some), strict=True))
            found = torch.stack([memory[key] for key in keys])
            while len(memory) > _REMEMBERED:
                memory.popitem(last=False)
            return found
