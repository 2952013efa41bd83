"""The historical dictionary."""

from importlib import import_module

from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "history"

    def ready(self) -> None:
        # These declare their kinds of change, which the log needs to label and revert them.
        for module in ("operations", "publishing", "verdicts"):
            import_module(f"history.editing.{module}")
        import_module("lexicon.dictionaries.importing")
