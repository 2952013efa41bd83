"""The corpus app."""

from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate

# Modules that declare kinds of change.
_WRITE_PATHS = [
    "corpus.corrections",
    "corpus.texts.editing",
    "corpus.texts.emptying",
    "corpus.texts.passages",
    "corpus.texts.periods",
    "corpus.texts.sites",
    "corpus.semantics.markers",
    "corpus.semantics.removing",
]


class CorpusConfig(AppConfig):
    name = "corpus"

    def ready(self) -> None:
        from corpus.models.places import create_regions_and_periods

        post_migrate.connect(create_regions_and_periods, sender=self)
        for module in _WRITE_PATHS:
            import_module(module)
