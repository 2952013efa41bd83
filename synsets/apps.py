"""The wordnet app."""

from importlib import import_module

from django.apps import AppConfig

# Importing these declares their kinds of change, which the history needs in order to revert them.
_WRITE_PATHS = [
    "audits.settling",
    "wordnet.history",
    "clustering.deciding",
    "review.withdrawing",
    "review.publishing",
    "review.teamwork",
]


class SynsetsConfig(AppConfig):
    name = "synsets"

    def ready(self) -> None:
        for module in _WRITE_PATHS:
            import_module(f"synsets.{module}")
