"""The settings of the jobs that compute vectors and maps."""

from typing import Any

from django import forms
from django.core.validators import validate_unicode_slug
from django.utils.translation import gettext_lazy as _

from corpus.models import Period, Region
from corpus.semantics.names import CORPUS, DEFAULT, FORMS, LONGEST_NAME, MODELS, label
from corpus.semantics.store import model_runs
from corpus.som.limits import MAX_CELLS, MAX_SIDE

_AUTOMATIC = _("Leave empty to have it chosen for you.")
_OWN = _("Leave empty for the model's own default.")


def _number(label: Any, most: int, help_text: Any = "", least: int = 1, **more: Any) -> forms.IntegerField:
    required = "initial" in more
    return forms.IntegerField(
        label=label, min_value=least, max_value=most, required=required, help_text=help_text, **more
    )


def _seed() -> forms.IntegerField:
    return _number(_("Seed"), 2**31 - 1, least=0, initial=0)


class ListField(forms.CharField):
    """Values parted by commas."""

    def __init__(self, item: forms.Field, **options: Any) -> None:
        super().__init__(required=False, help_text=_("Separate them with commas."), **options)
        self._item = item

    def clean(self, value: Any) -> list[Any]:
        values = value if isinstance(value, list) else super().clean(value).replace("،", ",").split(",")
        return [self._item.clean(each) for each in values if str(each).strip()]


class PeriodField(forms.ModelChoiceField):
    """On the command line, a period goes by its name."""

    def to_python(self, value: Any) -> Any:
        named = (
            p for p in Period.objects.all() if str(value).casefold() in (p.name_en.casefold(), p.name_ar)
        )
        return next(named, None) or super().to_python(value)


def name_field(**options: Any) -> forms.CharField:
    return forms.CharField(
        label=_("Name"), max_length=LONGEST_NAME, validators=[validate_unicode_slug], **options
    )


class VectorsForm(forms.Form):
    model = forms.ChoiceField(label=_("Model"), choices=MODELS, initial=DEFAULT)
    form = forms.ChoiceField(label=_("Learn from"), choices=FORMS, initial="lemma")
    period = PeriodField(
        Period.objects.all(), label=_("Period"), required=False, empty_label=_("All periods")
    )
    first_year = _number(_("From the year AH"), 9999, least=-9999)
    last_year = _number(_("To the year AH"), 9999, least=-9999)
    regions = forms.ModelMultipleChoiceField(Region.objects.all(), label=_("Regions"), required=False)
    genres = ListField(forms.CharField(), label=_("Genres"))
    authors = ListField(forms.CharField(), label=_("Authors"))
    texts = ListField(forms.IntegerField(min_value=1, max_value=2**31 - 1), label=_("Numbers of texts"))
    name = name_field(required=False, help_text=_AUTOMATIC)
    min_count = _number(_("Least uses of a word"), 10**9, _AUTOMATIC)
    marker_threshold = _number(_("Marker threshold"), 10**9, _("Leave empty to follow the page of markers."))
    joker_length = _number(_("Joker length"), 20, _("The most words that a star may stand for."), initial=4)
    pattern_threshold = _number(_("Pattern threshold"), 10**9, _AUTOMATIC)
    dimensions = _number(
        _("Dimensions"), 1000, _("GraPaVec keeps its raw counts unless this is given."), least=2
    )
    window = _number(_("Window"), 50, _OWN)
    epochs = _number(_("Epochs"), 100, _OWN)
    published = forms.BooleanField(
        label=_("Train skip-gram and CBOW with the paper's slower settings"), required=False, initial=False
    )
    seed = _seed()

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if period := given.get("period"):
            given["first_year"], given["last_year"] = period.first_year, period.last_year
        standard = given.get("name") in MODELS
        if standard and (given["name"] != given.get("model") or given.get("form") != "lemma"):
            self.add_error("name", _("This name belongs to one of the standard models."))
        return given


class PeriodVectorsForm(forms.Form):
    model = forms.ChoiceField(
        label=_("Model"),
        initial=CORPUS,
        choices={name: text for name, text in MODELS.items() if name != DEFAULT},
    )


def _model_choices() -> list[tuple[str, str]]:
    return [(name, label(name)) for name in dict.fromkeys((DEFAULT, *model_runs()))]


class MapForm(forms.Form):
    model = forms.ChoiceField(label=_("Model"), choices=_model_choices, initial=DEFAULT)
    metric = forms.ChoiceField(
        label=_("Measure"),
        initial="cosine",
        choices={"cosine": _("Cosine"), "euclidean": _("Euclidean"), "manhattan": _("Manhattan")},
    )
    topology = forms.ChoiceField(
        label=_("Cells"), initial="hexagonal", choices={"hexagonal": _("Hexagonal"), "square": _("Square")}
    )
    start = forms.ChoiceField(
        label=_("Starting point"), initial="centred", choices={"centred": _("Centred"), "random": _("Random")}
    )
    columns = _number(_("Columns"), MAX_SIDE, _AUTOMATIC)
    rows = _number(_("Rows"), MAX_SIDE, _AUTOMATIC)
    grow = forms.BooleanField(label=_("Let the map grow to fit the words"), required=False, initial=False)
    rule = forms.ChoiceField(
        label=_("Training"),
        initial="batch",
        choices={"batch": _("In batches"), "online": _("Word by word, as published (slow)")},
    )
    epochs = _number(_("Epochs"), 500, initial=20)
    seed = _seed()

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        columns, rows = given.get("columns") or 0, given.get("rows") or 0
        if bool(columns) != bool(rows):
            self.add_error("rows", _("Give both the columns and the rows, or neither."))
        elif columns and given.get("grow"):
            self.add_error("grow", _("A growing map finds its own size."))
        elif columns * rows > MAX_CELLS:
            self.add_error("rows", _("A map may have %(limit)s cells at most.") % {"limit": MAX_CELLS})
        return given
