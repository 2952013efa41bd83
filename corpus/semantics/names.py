"""The models, the forms of word they can learn, and what a computed model is called."""

from collections.abc import Mapping
from typing import Any

from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

DEFAULT, CORPUS = "default", "corpus"
MODELS = {
    DEFAULT: _("Texts and dictionaries"),
    CORPUS: _("Texts alone"),
    "grapavec": "GraPaVec",
    "skipgram": "Skip-gram",
    "cbow": "CBOW",
    "glove": "GloVe",
}
FORMS = {
    "lemma": _("Lemmas"),
    "raw": _("Spellings as written"),
    "normalised": _("Normalised spellings"),
    "normalised-lemma": _("Normalised lemmas"),
    "root": _("Roots"),
}
LONGEST_NAME = 80


def label(name: str) -> str:
    return str(MODELS.get(name, name))


def years_name(model: str, first: int | None, last: int | None) -> str:
    if first is None and last is None:
        return model
    return f"{model}-{_year(first) or 'start'}-to-{_year(last) or 'now'}"


def model_name(settings: Mapping[str, Any]) -> str:
    """Unless a name is given, one that says what the model was made from, so that it replaces no other."""
    form = "" if settings["form"] == "lemma" else settings["form"]
    chosen = [*settings["regions"], *settings["genres"], *settings["authors"], *map(str, settings["texts"])]
    parts = [years_name(settings["model"], settings["first_year"], settings["last_year"]), form, *chosen]
    return settings["name"] or slugify(" ".join(parts), allow_unicode=True)[:LONGEST_NAME]


def _year(year: int | None) -> str:
    return "" if year is None else str(year) if year > 0 else f"{-year}bh"
