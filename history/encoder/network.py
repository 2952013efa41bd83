"""A pretrained encoder, and the vectors that it gives for a text and for the target word in it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from transformers import AutoModel

from history.encoder.hardware import device, lighten, precision
from history.encoder.pairs import Context, Pair
from history.encoder.pretrained import fetched_revision, open_pretrained
from history.encoder.recipe import Recipe

LONGEST = 128  # tokens
WHOLE, TARGET = range(2)  # a text's vectors
_BATCH = 384  # tokens, with their padding, on a processor
_GPU_BATCH = 16_384

Embedding = Callable[[Sequence[Context]], Tensor]
Pooling = Callable[[list[int], Any, Tensor], Tensor]  # rows, the encoder's output, the mask


class Network(nn.Module):
    """Called on pairs, it gives the log odds that each gloss fits its context."""

    head: nn.Module
    usual: Tensor  # the mean of targets' states, and their deviation

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.encoder, self.tokenizer = open_pretrained(AutoModel, recipe.encoder, recipe.revision)
        self.recipe = replace(recipe, revision=recipe.revision or fetched_revision(recipe.encoder))
        if recipe.layers:
            self.encoder.requires_grad_(False)
            for part in (self._layers()[-recipe.layers :], getattr(self.encoder, "pooler", None)):
                (part or nn.Identity()).requires_grad_(True)
        lighten(self.encoder)
        self._frozen = {f"encoder.{name}" for name in self.encoder.state_dict()} - {
            f"encoder.{name}" for name, each in self.encoder.named_parameters() if each.requires_grad
        }
        self.register_buffer("usual", torch.tensor([[0.0], [1]]).repeat(1, self.encoder.config.hidden_size))

    def loss(self, pairs: Sequence[Pair]) -> Tensor:
        raise NotImplementedError

    def sought(self, contexts: Tensor) -> Tensor:
        """From contexts' vectors, the meaning that their glosses should have."""
        return contexts[:, WHOLE]

    def blend(self) -> None:
        """Part of the way back to the pretrained weights, which know long sentences better."""
        if self.recipe.kept < 1:
            torch.manual_seed(self.recipe.seed)  # weights that the encoder lacks are drawn as they first were
            pretrained = open_pretrained(AutoModel, self.recipe.encoder, self.recipe.revision)[0].state_dict()
            for name, weight in self.encoder.named_parameters():
                if weight.requires_grad:
                    weight.data.lerp_(pretrained[name].to(weight.device), 1 - self.recipe.kept)

    def settle(self, batches: Sequence[Sequence[Pair]]) -> None:
        """Let any running statistics follow the final weights."""

    def learnt(self) -> dict[str, Tensor]:
        """All that differs from the pretrained encoder."""
        return {name: value for name, value in self.state_dict().items() if name not in self._frozen}

    def embed(self, texts: Sequence[Context]) -> Tensor:
        tokens = self._tokens([text.text for text in texts], return_offsets_mapping=True)
        offsets = tokens.pop("offset_mapping")

        def pool(rows: list[int], output: Any, present: Tensor) -> Tensor:
            targets = torch.zeros(present.shape)
            for at, row in enumerate(rows):
                start, end = texts[row].span
                targets[at, [n for n, (a, b) in enumerate(offsets[row]) if a < end and b > start]] = 1
            return vectors_of(output, present, targets.to(present.device))

        return self._read(tokens, pool)

    def _tokens(self, *texts: list[str], **options: Any) -> dict[str, Any]:
        return dict(self.tokenizer(*texts, truncation=True, max_length=LONGEST, **options))

    def _read(self, tokens: dict[str, Any], pool: Pooling) -> Tensor:
        """In batches of like length, so that little of the work goes on padding."""
        batches, pooled = _by_length(list(map(len, tokens["input_ids"]))), []
        with precision():  # once for all the batches, which then share one conversion of the weights
            for rows in batches:
                batch = {name: [values[row] for row in rows] for name, values in tokens.items()}
                padded = self.tokenizer.pad(batch, padding_side="right", return_tensors="pt").to(device())
                output = self.encoder(**padded, output_hidden_states=True)
                with precision(False):
                    pooled.append(pool(rows, output, padded["attention_mask"].float()))
        return torch.cat(pooled)[torch.tensor([row for rows in batches for row in rows]).argsort()]

    def _layers(self) -> Any:
        stacks = (each for each in self.encoder.modules() if isinstance(each, nn.ModuleList))
        return max(stacks, key=len)


def once_each(embed: Embedding, texts: Iterable[Context]) -> tuple[Tensor, list[int]]:
    """The vectors of the distinct texts, and each text's row."""
    places: dict[Context, int] = {}
    rows = [places.setdefault(text, len(places)) for text in texts]
    return embed(list(places)), rows


def vectors_of(output: Any, present: Tensor, targets: Tensor) -> Tensor:
    """Two for each text: its meaning, and the state of its target. A text with no target is its own.

    The state is taken from the upper layers, but not the top one, which blends a word with its sentence.
    """
    weights, layers = torch.where(targets.any(1, keepdim=True), targets, present), output.hidden_states
    states = torch.stack(layers[3 * (len(layers) - 1) // 4 : -1]).float().mean(0)
    return torch.cat([_meaning(output, present), normalize(weights, 1)[:, None] @ states], 1)


def _meaning(output: Any, present: Tensor) -> Tensor:
    """Some encoders were taught to put it in their pooled vector, and others in the mean of their tokens."""
    mean = normalize(present[:, None] @ output.last_hidden_state.float(), dim=2)
    pooled = output.get("pooler_output")
    return mean if pooled is None else normalize(mean + normalize(pooled.float()[:, None], dim=2), dim=2)


def _by_length(lengths: list[int]) -> list[list[int]]:
    batches: list[list[int]] = []
    most = _BATCH if device().type == "cpu" else _GPU_BATCH
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        if not batches or (len(batches[-1]) + 1) * lengths[row] > most:
            batches.append([])
        batches[-1].append(row)
    return batches
