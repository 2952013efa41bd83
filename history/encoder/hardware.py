"""Where, and in what precision, the networks run."""

from contextlib import AbstractContextManager
from functools import cache
from typing import Any

import torch


@cache
def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


@cache
def has_bfloat16() -> bool:
    """Where it is only emulated, it is many times slower than float32."""
    if device().type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def precision() -> AbstractContextManager[object]:
    return torch.autocast(device().type, torch.bfloat16, enabled=has_bfloat16())


def lighten(module: Any) -> None:
    """Convert the frozen matrices once, which autocast would otherwise do for every batch.

    The frozen table of word pieces is most of a multilingual encoder, and is halved on any hardware.
    """
    if not (pieces := module.get_input_embeddings()).weight.requires_grad:
        pieces.bfloat16()
    for layer in module.modules():
        if has_bfloat16() and isinstance(layer, torch.nn.Linear) and not layer.weight.requires_grad:
            layer.bfloat16()
