"""Forms that describe, find and mark texts."""

from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet
from django.utils.translation import get_language_bidi, gettext
from django.utils.translation import gettext_lazy as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field

from corpus.dates import parse_date
from corpus.formats.document import NOT_AUTHORS
from corpus.gazetteer import regions
from corpus.models import Period, Span, Text
from corpus.texts.arrivals import Choices
from corpus.texts.describing import EDITABLE
from corpus.widgets import QuickSelect
from lexicon.arabic.spelling import search_key
from lexicon.errors import BadInput
from lexicon.formats.decoding import ENCODINGS
from lexicon.uploads import FilesField

ENCODING_CHOICES = [("", _("Recognise it")), *ENCODINGS.items()]
MARK_CHOICES = [(kind, label) for kind, label in Span.Kind.choices if kind in NOT_AUTHORS]


def region_choices() -> list[tuple[str, str]]:
    name = "name_ar" if get_language_bidi() else "name_en"
    return [("", "—"), *sorted(((row["key"], row[name]) for row in regions()), key=lambda pair: pair[1])]


def text_field(label: Any, length: int, required: bool = False, **attributes: str) -> forms.CharField:
    widget = forms.TextInput({"dir": "auto", **attributes})
    return forms.CharField(label=label, max_length=length, required=required, widget=widget)


class DateField(forms.CharField):
    def __init__(self) -> None:
        about = _("Such as 255 AH, 1906 CE, 200-250 AH or 50 BH. Leave it empty if it is unknown.")
        widget = forms.TextInput({"dir": "auto"})
        super().__init__(label=_("Date"), help_text=about, max_length=100, required=False, widget=widget)

    def validate(self, value: str) -> None:
        try:
            parse_date(value)
        except BadInput as error:
            raise forms.ValidationError(error.sentence(gettext)) from None


class Description(forms.Form):
    title = text_field(_("Title"), 500)
    author = text_field(_("Author"), 300)
    date = DateField()
    date_kind = forms.ChoiceField(
        label=_("The date is that of"), choices=[("", "—"), *Text.DateKind.choices], required=False
    )
    region = forms.ChoiceField(label=_("Region"), choices=region_choices, required=False, widget=QuickSelect)
    genre = text_field(_("Genre"), 100, list="genres")
    licence = text_field(_("Licence"), 300)

    def values(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name in EDITABLE}


class TextForm(Description):
    title = text_field(_("Title"), 500, required=True)
    date_kind = forms.ChoiceField(label=_("The date is that of"), choices=Text.DateKind.choices)
    credit = text_field(_("Credit"), 500)
    restricted = forms.BooleanField(label=_("Hidden from public readers"), required=False)
    revision = forms.IntegerField(widget=forms.HiddenInput)


class UploadForm(forms.Form):
    chosen = FilesField(label=_("Files or archives"), allow_empty_file=True, required=False)
    folder = FilesField(label=_("Or a whole folder"), allow_empty_file=True, required=False)
    folder.widget.attrs["webkitdirectory"] = True

    def clean(self) -> dict[str, Any]:
        in_folder = (file for file in self.cleaned_data.get("folder", []) if not file.name.startswith("."))
        if not (files := [*self.cleaned_data.get("chosen", []), *in_folder]):
            raise forms.ValidationError(_("Choose some files or a folder."))
        return {"files": files}


class ImportForm(Description):
    """What to say of every uploaded text. Each file's own encoding is a field named after the file."""

    encoding = forms.ChoiceField(label=_("Encoding"), choices=ENCODING_CHOICES, required=False)
    field_order = ["encoding"]

    def choices(self) -> Choices:
        encodings = {
            name.removeprefix("encoding:"): self.data[name]
            for name in self.data
            if name.startswith("encoding:") and self.data[name] in ENCODINGS
        }
        values = {name: value for name, value in self.values().items() if value}
        return Choices(values, self.cleaned_data.get("encoding", ""), encodings)


class MarkForm(forms.Form):
    start = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    end = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    next = forms.CharField(required=False, widget=forms.HiddenInput)
    kind = forms.ChoiceField(label=_("This passage is"), choices=MARK_CHOICES, widget=forms.RadioSelect)
    reach = forms.ChoiceField(
        label=_("Mark"),
        required=False,
        choices=[
            ("", _("This passage alone")),
            ("start", _("Everything from the start of the text to here")),
            ("end", _("Everything from here to the end of the text")),
        ],
    )
    note = text_field(_("Note"), 500)


class PeriodForm(forms.Form):
    name_ar = text_field(_("Arabic name"), 100, required=True, **{"aria-labelledby": "name-ar"})
    name_en = text_field(_("English name"), 100, required=True, **{"aria-labelledby": "name-en"})
    last_year = forms.IntegerField(
        required=False, widget=forms.NumberInput({"aria-labelledby": "last-year", "dir": "ltr"})
    )


@extend_schema_field(OpenApiTypes.INT)
class _PeriodFilter(django_filters.ModelChoiceFilter):
    """A period, by its id."""


class _ChoiceFilter(django_filters.ChoiceFilter):
    def __init__(self, **options: Any) -> None:
        super().__init__(widget=QuickSelect, **options)


class TextFilter(django_filters.FilterSet):
    _ORDERS = {
        "title": ("title", "pk"),
        "words": ("-words", "pk"),
        "added": ("-pk",),
    }

    q = django_filters.CharFilter(label=_("Title or author"), method="named")
    period = _PeriodFilter(
        label=_("Period"),
        queryset=Period.objects.all(),
        method="within",
        empty_label=_("All"),
        widget=QuickSelect,
    )
    region = _ChoiceFilter(label=_("Region"), choices=lambda: region_choices()[1:], empty_label=_("All"))
    genre = django_filters.CharFilter(
        label=_("Genre"), widget=forms.TextInput({"list": "genres", "size": 10})
    )
    collection = _ChoiceFilter(label=_("Source"), choices=Text.Collection.choices, empty_label=_("All"))
    show = _ChoiceFilter(
        label=_("Show"),
        method="lacking",
        empty_label=_("All"),
        choices=[
            ("undated", _("Undated")),
            ("unplaced", _("With no region")),
            ("model", _("Model-supplied")),
            ("removed", _("Removed")),
        ],
    )
    order = _ChoiceFilter(
        label=_("Order"),
        method="ordered",
        empty_label=_("Oldest first"),
        choices=[("title", _("By title")), ("words", _("Longest first")), ("added", _("Last added first"))],
    )

    def filter_queryset(self, queryset: QuerySet[Text]) -> QuerySet[Text]:
        return super().filter_queryset(
            queryset.filter(removed=self.form.cleaned_data.get("show") == "removed")
        )

    def named(self, texts: QuerySet[Text], _name: str, query: str) -> QuerySet[Text]:
        for word in search_key(query).split()[:10]:
            texts = texts.filter(key__contains=word)
        return texts

    def within(self, texts: QuerySet[Text], _name: str, period: Period) -> QuerySet[Text]:
        return texts.filter(year_ah__range=period.years)

    def lacking(self, texts: QuerySet[Text], _name: str, what: str) -> QuerySet[Text]:
        if what == "model":
            return texts.exclude(date_by_model=False, region_by_model=False, genre_by_model=False)
        return texts.filter(**{"undated": {"year_ah": None}, "unplaced": {"region": None}}.get(what, {}))

    def ordered(self, texts: QuerySet[Text], _name: str, order: str) -> QuerySet[Text]:
        return texts.order_by(*self._ORDERS[order])
