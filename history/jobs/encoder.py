"""The jobs that make context-gloss pairs and fine-tune an encoder on them."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from history.encoder.extra import require_extra
from history.encoder.recipe import APART, TOGETHER, Recipe
from workers.context import JobContext
from workers.registry import job

_DEFAULT = Recipe()
CONFIGURATIONS = {
    "D1": _("The original pairs"),
    "D2": _("D1 with the target word marked"),
    "D3": _("D1 with its contexts back-translated"),
    "D4": _("D1 and the true pairs of D3"),
    "D5": _("D1 and D3"),
    "D6": _("D1, and each gloss with its back-translation"),
    "D7": _("D4, and each gloss with its back-translation"),
    "D8": _("D5, and each gloss with its back-translation"),
    "D9": _("D1, and each context with its back-translated gloss"),
    "D10": _("D6, and a word's glosses against each other"),
    "D11": _("D1 without function words"),
    "D12": _("The nouns of D1"),
    "D13": _("The verbs of D1"),
}
READINGS = {APART: _("Apart: each is read once"), TOGETHER: _("Together, as in the paper: slower")}


def _configurations() -> list[tuple[str, str]]:
    return [(name, f"{name}: {about}") for name, about in CONFIGURATIONS.items()]


def _place(label: Any, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=500, widget=forms.TextInput({"dir": "ltr"}), **options)


class TrainingSettings(forms.Form):
    name = forms.SlugField(
        label=_("Name of the model"),
        help_text=_("A model that has this name already is replaced."),
        max_length=60,
        allow_unicode=True,
        initial="default",
    )
    encoder = _place(
        _("Pretrained encoder"),
        help_text=_("A Hugging Face name, or a folder on the server."),
        initial=_DEFAULT.encoder,
    )
    configuration = forms.ChoiceField(label=_("Data configuration"), choices=_configurations, initial="D2")
    reading = forms.ChoiceField(
        label=_("How context and gloss are read"), choices=list(READINGS.items()), initial=_DEFAULT.reading
    )
    words = forms.IntegerField(
        label=_("Most words to train on"),
        help_text=_("If empty, as many as this machine trains in about half an hour."),
        min_value=1,
        max_value=10**6,
        required=False,
    )
    layers = forms.IntegerField(
        label=_("Top layers to train"),
        help_text=_("0 trains the whole encoder, which wants a GPU."),
        min_value=0,
        max_value=100,
        initial=_DEFAULT.layers,
    )
    epochs = forms.IntegerField(label=_("Epochs"), min_value=1, max_value=100, initial=_DEFAULT.epochs)
    batch = forms.IntegerField(label=_("Pairs in a step"), min_value=2, max_value=512, initial=_DEFAULT.batch)
    rate = forms.FloatField(label=_("Learning rate"), min_value=0, max_value=0.1, initial=_DEFAULT.rate)
    kept = forms.FloatField(
        label=_("Share of the training to keep"),
        help_text=_("Below 1, the weights are drawn back towards the pretrained ones at the end."),
        min_value=0,
        max_value=1,
        initial=_DEFAULT.kept,
    )
    seed = forms.IntegerField(label=_("Seed"), min_value=0, max_value=10**6, initial=_DEFAULT.seed)
    into_english = _place(
        _("Model that translates into English"),
        help_text=_("For D3 to D10. With none, words are translated through the bilingual lexicons."),
        required=False,
    )
    into_arabic = _place(_("Model that translates into Arabic"), required=False)
    examples = _place(
        _("File of further examples"), help_text=_("JSON Lines, on the server."), required=False
    )
    written = forms.BooleanField(
        label=_("Use the model-written sentences"),
        help_text=_("They come with Warraq, and show the main senses of common modern words."),
        required=False,
        initial=_DEFAULT.written,
    )
    use = forms.BooleanField(label=_("Use the model once it is trained"), required=False, initial=True)

    def clean(self) -> None:
        if bool(self.cleaned_data.get("into_english")) != bool(self.cleaned_data.get("into_arabic")):
            self.add_error("into_arabic", _("Name both translation models, or neither."))


@job(
    "sense-pairs",
    title=_("Make context-gloss pairs"),
    about=_("Pairs the dictionaries' examples and the confirmed quotations with glosses, for the encoder."),
)
def sense_pairs(context: JobContext) -> dict[str, int]:
    from history.drafting.store import require_material
    from history.verifying.material import make_material, summary_of

    require_material()
    return summary_of(make_material(context))


@job(
    "train-senses",
    title=_("Train the sense encoder"),
    about=_("Fine-tunes an encoder to verify senses. If it is stopped, the same settings resume it."),
    form=TrainingSettings,
    subject="name",
)
def train_senses(context: JobContext) -> dict[str, Any]:
    require_extra()
    from history.verifying.training import train_encoder

    return train_encoder(context)
