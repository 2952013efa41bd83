"""The parameters of the word page and of the lists of words."""

from django import forms
from django.utils.translation import gettext_lazy as _

from corpus.concordance.forms import arabic_field, choice_field, period_field
from corpus.corrections import PARTS_OF_SPEECH

_KINDS = {"": _("All but names"), **{code: name for code, name in PARTS_OF_SPEECH.items() if code != "p"}}
DIRECTIONS = {"rising": _("Rising words"), "falling": _("Falling words"), "new": _("New words")}


class WordForm(forms.Form):
    w = arabic_field(_("Word"), required=True)
    compare = arabic_field(_("Compare with other words"))


class WordListForm(forms.Form):
    pos = choice_field(_("Part of speech"), _KINDS)


class TrendsForm(WordListForm):
    direction = choice_field(_("Trend"), DIRECTIONS)
    period = period_field(_("Period"), None)
    against = period_field(_("Compared with"), _("All earlier texts"))
