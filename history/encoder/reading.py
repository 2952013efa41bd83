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

from history.encoder.hardware import lighten
from history.encoder.heads import network_for
from history.encoder.network import TARGET, WHOLE, Network
from history.encoder.pairs import Context, Pair
from history.encoder.recipe import Recipe

_REMEMBERED = 8192  # of each kind: about 50 MB of vectors
_AT_ONCE = 2048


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
        mean, deviation = self.network.usual
        states = (self._embed([context for pair in pairs for context in pair])[:, TARGET] - mean) / deviation
        return torch.cosine_similarity(states[::2], states[1::2]).cpu().numpy()

    def agreement(
        self, pairs: Sequence[tuple[Context, Context]], glosses: Sequence[Sequence[str]]
    ) -> list[float]:
        """For each two contexts, 0 if they favour the same glosses, and less the more they differ.

        It is not a number where there are too few glosses to tell.
        """
        if texts := [*chain(*pairs), *map(Context, chain(*glosses))]:
            self._embed(list(dict.fromkeys(texts)))  # in batches, and remembered
        return [
            self._agreement(*each) if len(each[1]) > 2 else np.nan
            for each in zip(pairs, glosses, strict=True)
        ]

    @torch.inference_mode()
    def _agreement(self, contexts: Sequence[Context], glosses: Sequence[str]) -> float:
        one, other = self.network.sought(self._embed(contexts))
        return -float((self._embed(list(map(Context, glosses)))[:, WHOLE] @ (one - other)).std())

    def standardise(self, contexts: Sequence[Context]) -> None:
        """A few dimensions are far larger than the rest, and would decide every likeness."""
        if len(set(contexts)) > 1:
            states = self._embed(contexts)[:, TARGET]
            self.network.usual = torch.stack([states.mean(dim=0), states.std(dim=0) + 1e-6])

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
