"""The two networks that say whether a gloss fits a context. Both are a pretrained encoder and a head."""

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
from history.encoder.recipe import APART, Recipe

LONGEST = 128  # tokens
_BATCH = 384  # tokens, with their padding, on a processor
_GPU_BATCH = 16_384

Embedding = Callable[[Sequence[Context]], Tensor]
Pooling = Callable[[list[int], Sequence[Tensor], Tensor], Tensor]  # rows, each layer's states, the mask


class Network(nn.Module):
    head: nn.Module

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.encoder, self.tokenizer = open_pretrained(AutoModel, recipe.encoder, recipe.revision)
        self.recipe = replace(recipe, revision=recipe.revision or fetched_revision(recipe.encoder))
        if recipe.layers:
            self.encoder.requires_grad_(False)
            self._layers()[-recipe.layers :].requires_grad_(True)
        lighten(self.encoder)
        self._learnt = {
            f"encoder.{name}" for name, each in self.encoder.named_parameters() if each.requires_grad
        }

    def learnt(self) -> dict[str, Tensor]:
        """All that differs from the pretrained encoder."""
        state = self.state_dict()
        return {name: state[name] for name in state if name in self._learnt or name.startswith("head.")}

    def embed(self, texts: Sequence[Context]) -> Tensor:
        """Three unit vectors for each text: of its target, of all of it, and of its target in a middle layer.

        The top layers blend a word with its sentence. A text with no target is its own.
        """
        tokens = self._tokens([text.text for text in texts], return_offsets_mapping=True)
        offsets = tokens.pop("offset_mapping")

        def pool(rows: list[int], layers: Sequence[Tensor], present: Tensor) -> Tensor:
            targets = torch.zeros(present.shape)
            for at, row in enumerate(rows):
                start, end = texts[row].span
                targets[at, [n for n, (a, b) in enumerate(offsets[row]) if a < end and b > start]] = 1
            targets = targets.to(present.device)
            weights = torch.stack([torch.where(targets.any(1, keepdim=True), targets, present), present], 1)
            top, middle = layers[-1].float(), layers[2 * len(layers) // 3].float()
            return normalize(torch.cat([weights @ top, weights[:, :1] @ middle], 1), dim=2)

        return self._read(tokens, pool)

    def _tokens(self, *texts: list[str], **options: Any) -> dict[str, Any]:
        return dict(self.tokenizer(*texts, truncation=True, max_length=LONGEST, **options))

    def _read(self, tokens: dict[str, Any], pool: Pooling) -> Tensor:
        """In batches of like length, so that little of the work goes on padding."""
        batches, pooled = _by_length(list(map(len, tokens["input_ids"]))), []
        for rows in batches:
            batch = {name: [values[row] for row in rows] for name, values in tokens.items()}
            padded = self.tokenizer.pad(batch, padding_side="right", return_tensors="pt").to(device())
            with precision():
                layers = self.encoder(**padded, output_hidden_states=True).hidden_states
            pooled.append(pool(rows, layers, padded["attention_mask"].float()))
        return torch.cat(pooled)[torch.tensor([row for rows in batches for row in rows]).argsort()]

    def _layers(self) -> Any:
        stacks = (each for each in self.encoder.modules() if isinstance(each, nn.ModuleList))
        return max(stacks, key=len)


class Together(Network):
    """The paper's classifier of `[CLS] context [SEP] gloss [SEP]`."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe)
        self.head = nn.Linear(self.encoder.config.hidden_size, 1)

    def forward(self, pairs: Sequence[Pair], embed: Embedding | None = None) -> Tensor:
        tokens = self._tokens(*map(list, zip(*map(self.written, pairs), strict=True)))
        return self.head(self._read(tokens, lambda _rows, layers, _present: layers[-1][:, 0].float()))[:, 0]

    def written(self, pair: Pair) -> tuple[str, str]:
        """The target signal: quotation marks round the word in its context, and the word before its gloss."""
        context = pair.context
        if not (self.recipe.marked and context.target):
            return context.text, pair.gloss
        return context._replace(target=f'" {context.target} "').text, f"{context.target} : {pair.gloss}"


class Apart(Network):
    """Compares the vectors of context and gloss, so that each is read once for all its pairs."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe)
        # Standardising makes one head fit all encoders, whose cosines lie in very different ranges.
        self.head = nn.Sequential(nn.BatchNorm1d(2, affine=False, momentum=0.3), last := nn.Linear(2, 1))
        nn.init.constant_(last.weight, 0.6)
        nn.init.constant_(last.bias, -1)

    def forward(self, pairs: Sequence[Pair], embed: Embedding | None = None) -> Tensor:
        contexts = [pair.context if self.recipe.marked else Context(pair.context.text) for pair in pairs]
        vectors = once_each(embed or self.embed, [*contexts, *(Context(pair.gloss) for pair in pairs)])
        return self.compare(vectors[: len(pairs)], vectors[len(pairs) :])

    def compare(self, contexts: Tensor, glosses: Tensor) -> Tensor:
        return self.head((contexts * glosses)[:, :2].sum(dim=2))[:, 0]


def network_for(recipe: Recipe) -> Network:
    torch.manual_seed(recipe.seed)
    return (Apart if recipe.reading == APART else Together)(recipe).to(device())


def once_each(embed: Embedding, texts: Iterable[Context]) -> Tensor:
    places: dict[Context, int] = {}
    rows = [places.setdefault(text, len(places)) for text in texts]
    return embed(list(places))[rows]


def _by_length(lengths: list[int]) -> list[list[int]]:
    batches: list[list[int]] = []
    most = _BATCH if device().type == "cpu" else _GPU_BATCH
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        if not batches or (len(batches[-1]) + 1) * lengths[row] > most:
            batches.append([])
        batches[-1].append(row)
    return batches
