"""The sets of texts that `warraq load` knows."""

from collections.abc import Callable
from typing import Any

from django.db.models import Count, Sum
from django.utils.translation import gettext_lazy as _

from corpus.formats import openiti
from corpus.models import Text
from corpus.texts.demo import add_demo
from corpus.texts.library import MUQTABAS_CREDIT, MUQTABAS_LICENCE, load_catalogued
from lexicon.catalogue import Unavailable
from lexicon.datasets import Credit, dataset, note_missing
from workers.context import JobContext

_OPENITI = Credit("OpenITI", openiti.LICENCE, openiti.CREDIT, "https://doi.org/10.5281/zenodo.3082463")
_GAZETTEER = Credit(
    _("al-Thurayya gazetteer"),
    "CC BY 4.0",
    "Masoumeh Seydi and Maxim Romanov, al-Ṯurayyā Gazetteer Project, after Georgette Cornu",
    "https://github.com/althurayya/althurayya.github.io",
)
_MUQTABAS = Credit(
    _("al-Muqtabas"), MUQTABAS_LICENCE, MUQTABAS_CREDIT, "https://github.com/OpenArabicPE/journal_al-muqtabas"
)


@dataset("starter", title=_("Starter texts from every century"), credits=[_OPENITI, _GAZETTEER])
def load_starter(context: JobContext) -> dict[Any, Any]:
    return _load(context, lambda: _load_catalogued(context, "starter"))


@dataset("library", title=_("The whole library, with al-Muqtabas"), credits=[_OPENITI, _MUQTABAS, _GAZETTEER])
def load_library(context: JobContext) -> dict[Any, Any]:
    return _load(context, lambda: _load_catalogued(context, "library"))


@dataset("demo", title=_("Made-up demo texts"))
def load_demo(context: JobContext) -> dict[Any, Any]:
    return _load(context, lambda: add_demo(context.actor))


def _load_catalogued(context: JobContext, name: str) -> None:
    missing, total = load_catalogued(context, name == "starter", _("Reading texts"))
    if missing and len(missing) == total and not Text.objects.filter(collection="openiti").exists():
        raise Unavailable(
            "No text could be downloaded. Set WARRAQ_MIRROR to a folder that holds them, or use `load demo`."
        )
    if missing:
        how = Unavailable(
            "%(count)s could not be downloaded, such as %(path)s. Load the set again, or set WARRAQ_MIRROR.",
            count=len(missing),
            path=missing[0],
        )
        note_missing(name, _("Texts"), how)


def _load(context: JobContext, store: Callable[[], None]) -> dict[Any, Any]:
    from corpus.indexing import update_index

    before = _size()
    store()
    after = _size()
    added = {
        _("Texts added"): after["texts"] - before["texts"],
        _("Words added"): after["words"] - before["words"],
    }
    return {**added, **update_index(context)}


def _size() -> dict[str, int]:
    return Text.objects.aggregate(texts=Count("pk"), words=Sum("words", default=0))
