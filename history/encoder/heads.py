"""The two ways to say whether a gloss fits a context, and how each is taught."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, normalize, softplus

from history.encoder.hardware import device
from history.encoder.network import TARGET, WHOLE, Embedding, Network, once_each
from history.encoder.pairs import Context, Pair
from history.encoder.recipe import APART, Recipe

_SHARPNESS = 20  # log odds for a unit of cosine
_ORDER_SHARPNESS, _ORDER_WEIGHT = 10, 4
_NEVER = -1e4
_SETTLING = 12  # batches


class Together(Network):
    """The paper's classifier of `[CLS] context [SEP] gloss [SEP]`."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe)
        self.head = nn.Linear(self.encoder.config.hidden_size, 1)

    def forward(self, pairs: Sequence[Pair], embed: Embedding | None = None) -> Tensor:
        tokens = self._tokens(*map(list, zip(*map(self.written, pairs), strict=True)))
        firsts = self._read(tokens, lambda _rows, output, _present: output.last_hidden_state[:, 0].float())
        return self.head(firsts)[:, 0]

    def loss(self, pairs: Sequence[Pair]) -> Tensor:
        return binary_cross_entropy_with_logits(self(pairs), _truths(pairs))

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
        size = self.encoder.config.hidden_size
        self.aim = nn.Linear(size, size, bias=False)  # from a target's state to the meaning of its gloss
        nn.init.eye_(self.aim.weight)
        # Standardising makes one head fit all encoders, whose cosines lie in very different ranges.
        self.head = nn.Sequential(nn.BatchNorm1d(2, affine=False, momentum=0.2), last := nn.Linear(2, 1))
        last.weight.data, last.bias.data = torch.tensor([[0.6, 0.3]]), torch.tensor([-1.0])
        for part in self.encoder.modules():
            if isinstance(part, nn.Dropout):
                part.p = 0  # it is slow on a processor, and one epoch has nothing to overfit

    def forward(self, pairs: Sequence[Pair], embed: Embedding | None = None) -> Tensor:
        vectors, rows = once_each(embed or self.embed, self._texts(pairs))
        return self.compare(vectors[rows[::2]], vectors[rows[1::2]])

    def compare(self, contexts: Tensor, glosses: Tensor) -> Tensor:
        return self.head((self._asking(contexts) * glosses[:, WHOLE, None]).sum(dim=2))[:, 0]

    def sought(self, contexts: Tensor) -> Tensor:
        return contexts.new_tensor([0.5, 1]) @ self._asking(contexts)

    def loss(self, pairs: Sequence[Pair]) -> Tensor:
        """A context chooses among its own word's glosses, and among all in the batch."""
        vectors, rows = once_each(self.embed, self._texts(pairs))
        (contexts, across), (glosses, down) = (
            torch.tensor(rows[side::2], device=device()).unique(return_inverse=True) for side in (0, 1)
        )
        cosines = (self._asking(vectors[contexts]) @ vectors[glosses, WHOLE].T).permute(0, 2, 1)
        truths, (own, right) = _truths(pairs), torch.zeros(2, *cosines.shape[:2], 1, device=device()).bool()
        own[across, down], right[across[truths > 0], down[truths > 0]] = True, True
        verifying = binary_cross_entropy_with_logits(self.head(cosines[across, down].detach())[:, 0], truths)
        asked = right.any(dim=1)[:, 0]
        odds, own, right = _SHARPNESS * cosines[asked], own[asked], right[asked]
        misses = odds.logsumexp(1) + _among(odds, own) - 2 * _among(odds, right)
        disorder = _disorder(vectors[contexts[asked], TARGET], own[..., 0].float(), right[..., 0].float())
        return verifying + _mean(misses) + _ORDER_WEIGHT * disorder

    def settle(self, batches: Sequence[Sequence[Pair]]) -> None:
        for pairs in batches[:_SETTLING]:
            self(pairs)

    def _texts(self, pairs: Sequence[Pair]) -> list[Context]:
        marked = self.recipe.marked
        return [
            text
            for pair in pairs
            for text in (pair.context if marked else Context(pair.context.text), Context(pair.gloss))
        ]

    def _asking(self, contexts: Tensor) -> Tensor:
        return torch.stack([contexts[:, WHOLE], normalize(self.aim(contexts[:, TARGET]))], 1)


def network_for(recipe: Recipe) -> Network:
    torch.manual_seed(recipe.seed)
    return (Apart if recipe.reading == APART else Together)(recipe).to(device())


def _truths(pairs: Sequence[Pair]) -> Tensor:
    return torch.tensor([float(pair.true) for pair in pairs], device=device())


def _disorder(states: Tensor, own: Tensor, right: Tensor) -> Tensor:
    """How far two uses in one sense fail to be more alike than two in different senses, of any word."""
    states = normalize((states - states.mean(0)) / (states.var(0, correction=0) + 1e-6).sqrt())
    likeness, same = _ORDER_SHARPNESS * states @ states.T, right @ right.T > 0
    alike, unlike = (likeness[which.triu(1)] for which in (same, (own @ own.T > 0) & ~same))
    return _mean(softplus(unlike - alike[:, None]))


def _mean(losses: Tensor) -> Tensor:
    return losses.sum() / max(losses.numel(), 1)


def _among(odds: Tensor, chosen: Tensor) -> Tensor:
    return odds.masked_fill(~chosen, _NEVER).logsumexp(1)
