"""A search as its address gives it. The page, the API and the command all read it here."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy as _

from corpus.index.query import FARTHEST, LONGEST_QUERY, Breadth, By, Filter, Order, Query, Voice
from corpus.models import Period
from corpus.widgets import QuickSelect
from lexicon.arabic.spelling import search_key
from lexicon.errors import BadInput

if TYPE_CHECKING:
    from corpus.index.corpus import Corpus

LARGEST = 2**31 - 1
_BY = {
    By.AUTO: _("Lemma or spelling"),
    By.LEMMA: _("Lemma"),
    By.FORM: _("Spelling with clitics"),
    By.EXACT: _("Exact spelling"),
    By.ROOT: _("Root"),
}
_BREADTH = {
    Breadth.PLAUSIBLE: _("Plausible readings"),
    Breadth.LIKELIEST: _("The likeliest reading only"),
    Breadth.ALL: _("Every possible reading"),
}
_VOICE = {
    Voice.TEXT: _("Authors and their quotations"),
    Voice.OWN: _("The authors’ own words"),
    Voice.ALL: _("Later additions too"),
}
_ORDER = {
    Order.OLDEST: _("Oldest first"),
    Order.NEWEST: _("Newest first"),
    Order.BEFORE: _("By the word before"),
    Order.AFTER: _("By the word after"),
    Order.MATCH: _("By the matched word"),
}


def arabic_field(label: Any, longest: int = LONGEST_QUERY, required: bool = False) -> forms.CharField:
    widget = forms.TextInput({"dir": "rtl", "lang": "ar", "autocomplete": "off"})
    return forms.CharField(label=label, max_length=longest, required=required, widget=widget)


def choice_field(label: Any, choices: Mapping[Any, Any]) -> forms.ChoiceField:
    offered = [(str(key), text) for key, text in choices.items()]
    return forms.ChoiceField(label=label, choices=offered, required=False, widget=QuickSelect)


def period_field(label: Any, empty_label: Any) -> forms.Field:
    options = {"label": label, "empty_label": empty_label, "required": False, "widget": QuickSelect}
    return forms.ModelChoiceField(Period.objects.all(), **options)


def number_field(label: Any, least: int, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=False)


def cleaned(form: forms.Form) -> dict[str, Any]:
    """The values that were given. Raises BadInput, naming the field, if one is wrong."""
    for name, errors in form.errors.items():
        raise BadInput("%(field)s: %(problem)s", field=name, problem=errors[0])
    return {name: value for name, value in form.cleaned_data.items() if value not in (None, "")}


def years_of(period: Period) -> Filter:
    # An open period still leaves out the undated texts.
    return Filter(-LARGEST if period.first_year is None else period.first_year, period.last_year)


class SearchForm(forms.Form):
    q = arabic_field(_("Word or phrase"))
    by = choice_field(_("Search by"), _BY)
    near = arabic_field(_("Near the word"))
    within = number_field(_("Within (words)"), 1, FARTHEST)
    period = period_field(_("Period"), _("Any"))
    first = number_field(_("From year AH"), -9999, 9999)
    last = number_field(_("To year AH"), -9999, 9999)
    century = number_field(_("Century AH"), -1, 100)
    region = forms.CharField(label=_("Region"), required=False)
    genre = forms.CharField(label=_("Genre"), required=False)
    author = arabic_field(_("Author"), 500)
    text = number_field(_("Text"), 1, LARGEST)
    readings = choice_field(_("Readings"), _BREADTH)
    voice = choice_field(_("Whose words"), _VOICE)
    sort = choice_field(_("Order"), _ORDER)
    sample = number_field(_("Random sample of"), 1, LARGEST)
    seed = number_field(_("Seed"), 0, LARGEST)

    def query(self, corpus: "Corpus") -> Query:
        given = cleaned(self)
        return Query(
            given.get("q", ""),
            By(given.get("by", By.AUTO)),
            Breadth(given.get("readings", Breadth.PLAUSIBLE)),
            voice=Voice(given.get("voice", Voice.TEXT)),
            texts=_filter(given, corpus),
            order=Order(given.get("sort", Order.OLDEST)),
            **{name: given[name] for name in ("near", "within", "sample", "seed") if name in given},
        )


def _filter(given: dict[str, Any], corpus: "Corpus") -> Filter:
    period = years_of(given["period"]) if "period" in given else Filter()
    lists = {"centuries": "century", "regions": "region", "genres": "genre", "text_ids": "text"}
    return Filter(
        max((year for year in (given.get("first"), period.first_year) if year is not None), default=None),
        min((year for year in (given.get("last"), period.last_year) if year is not None), default=None),
        authors=_authors(given["author"], corpus.texts.author_names) if "author" in given else (),
        **{plural: [given[name]] for plural, name in lists.items() if name in given},
    )


def _authors(typed: str, names: list[str]) -> set[str]:
    """The author of just that name or, if there is none, all whose names hold it."""
    key = search_key(typed)
    return {typed} if typed in names else {typed, *(name for name in names if key in search_key(name))}
