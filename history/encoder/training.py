"""Fine-tune a network on pairs, in steps from which it can be resumed."""

import hashlib
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from history.encoder.hardware import return_freed_memory
from history.encoder.network import Network
from history.encoder.pairs import Pair
from history.encoder.recipe import APART
from lexicon.formats.saving import replacing

_WARM_UP = 0.06  # of the steps
_HEAD_RATE = 1e-3
_SAVE_EVERY = 180  # seconds


class Trainer:
    def __init__(self, network: Network, pairs: Sequence[Pair], checkpoints: Path) -> None:
        self.network, self.step = network, 0
        self.batches = _batches(network, pairs)
        self._weights = {name: each for name, each in network.named_parameters() if each.requires_grad}
        body = [each for name, each in self._weights.items() if not name.startswith("head.")]
        groups = [{"params": body}, {"params": list(network.head.parameters())}]
        self._optimiser = torch.optim.AdamW(groups, fused=True)
        # Named for all that decides the result, so that only the same training takes it up.
        digest = hashlib.sha256(repr((network.recipe, pairs)).encode()).hexdigest()
        self.checkpoint = checkpoints / f"{digest}.safetensors"
        if self.checkpoint.exists():
            self._restore()

    def run(self, progress: Callable[[int, int], object]) -> None:
        """`progress` may raise to stop the training, which is then saved."""
        self.network.train()
        saved_at = time.monotonic()
        while self.step < len(self.batches):
            self._learn(self.batches[self.step])
            try:
                progress(self.step, len(self.batches))
            except BaseException:
                self._save()
                raise
            if time.monotonic() - saved_at > _SAVE_EVERY or self.step == len(self.batches):
                self._save()
                saved_at = time.monotonic()
        self._finish()

    @torch.no_grad()
    def _finish(self) -> None:
        self.network.blend()
        self.network.settle(self.batches)
        self._optimiser.state.clear()
        self.network.eval()

    def _learn(self, pairs: list[Pair]) -> None:
        recipe, done = self.network.recipe, (self.step + 0.5) / len(self.batches)
        torch.manual_seed(recipe.seed * 1_000_003 + self.step)  # a resumed run drops out the same units
        for group, rate in zip(self._optimiser.param_groups, (recipe.rate, _HEAD_RATE), strict=True):
            group["lr"] = rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        self.network.loss(pairs).backward()
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 1)
        self._optimiser.step()
        self._optimiser.zero_grad()
        self.step += 1
        return_freed_memory()

    def _save(self) -> None:
        moments = {
            f"{name}/{kind}": value
            for name, weight in self._weights.items()
            for kind, value in self._optimiser.state.get(weight, {}).items()
        }
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self.checkpoint) as draft:
            save_file(self.network.learnt() | moments | {"step": torch.tensor(self.step)}, draft)

    def _restore(self) -> None:
        saved = load_file(self.checkpoint)
        self.step = int(saved.pop("step"))
        self.network.load_state_dict(saved, strict=False)
        for key, value in saved.items():
            name, _, kind = key.partition("/")
            if kind:
                weight = self._weights[name]
                self._optimiser.state[weight][kind] = value.to(weight.device, copy=True)


def _batches(network: Network, pairs: Sequence[Pair]) -> list[list[Pair]]:
    """A network that reads texts apart gets each word's pairs at once, since they share their texts."""
    recipe, batches = network.recipe, []
    groups: dict[object, list[Pair]] = {}
    for place, pair in enumerate(pairs):
        groups.setdefault((pair.word, pair.source) if recipe.reading == APART else place, []).append(pair)
    chance, count = random.Random(recipe.seed), max(len(pairs) // recipe.batch, 1)
    for _ in range(recipe.epochs):
        dealt = [pair for group in chance.sample(list(groups.values()), len(groups)) for pair in group]
        batches += [dealt[len(dealt) * at // count : len(dealt) * (at + 1) // count] for at in range(count)]
    return batches
