"""Where, and in what precision, the networks run."""

import ctypes
from contextlib import AbstractContextManager
from functools import cache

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


def precision(halved: bool = True) -> AbstractContextManager[object]:
    return torch.autocast(device().type, torch.bfloat16, enabled=halved and has_bfloat16())


def lighten(module: torch.nn.Module) -> None:
    """Convert the frozen matrices once, which autocast would otherwise do for every batch."""
    for layer in module.modules():
        if has_bfloat16() and isinstance(layer, torch.nn.Linear) and not layer.weight.requires_grad:
            layer.bfloat16()


def return_freed_memory() -> None:
    """Batches of ever new sizes leave gigabytes of holes in the heap, which glibc keeps unless told."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
