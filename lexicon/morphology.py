"""The site's lemmatiser, and the gold texts that it is measured on."""

from typing import TYPE_CHECKING

from django.conf import settings

from lexicon.arabic.lemmatiser import Lemmatiser
from lexicon.catalogue import fetch, rows

if TYPE_CHECKING:
    from lexicon.arabic.evaluation.gold import Passage


def lemmatiser() -> Lemmatiser:
    return Lemmatiser.open(settings.CACHE / "lemmatiser")


def gold_texts() -> dict[str, list["Passage"]]:
    from lexicon.arabic.evaluation.gold import read_padt, read_quran

    padt, quran, morphology = map(fetch, rows("lemmas"))
    return {"PADT": read_padt(padt.decode()), "Quran": read_quran(quran, morphology.decode())}
