"""The site as a Django app."""

from pathlib import Path

from django.apps import AppConfig
from django.conf import settings

from warraq.services.programs import lend_openmp
from warraq.translations import compile_catalogue


class SiteConfig(AppConfig):
    name = "warraq"

    def ready(self) -> None:
        lend_openmp(settings.HOME)
        compile_catalogue(Path(settings.LOCALE_PATHS[0]))
        import warraq.accounts.people  # noqa: F401  declares its kinds of change
