"""Where to open a text, and a correction as the reader's panel sends it."""

from django import forms
from django.utils.translation import gettext_lazy as _

from corpus.concordance.forms import LARGEST, arabic_field, cleaned, number_field
from corpus.corrections import LONGEST_LEMMA, LONGEST_ROOT, PARTS_OF_SPEECH, Analysis


class PlaceForm(forms.Form):
    at = number_field(_("The offset of a character"), 0, LARGEST)
    to = number_field(_("The end of the passage to highlight"), 0, LARGEST)
    major = number_field(_("Volume or sura"), 0, LARGEST)
    minor = number_field(_("Page or verse"), 1, LARGEST)


class CorrectionForm(forms.Form):
    """`reading` is one on offer, as "lemma pos root"; without it the typed fields count."""

    at = forms.IntegerField(min_value=0, max_value=LARGEST)
    reading = forms.RegexField(r"^\S{1,100} \S+( \S{1,10})?$", required=False)
    lemma = arabic_field(_("Lemma"), LONGEST_LEMMA)
    pos = forms.ChoiceField(label=_("Part of speech"), choices=PARTS_OF_SPEECH, required=False)
    root = arabic_field(_("Root"), LONGEST_ROOT)
    everywhere = forms.BooleanField(required=False)
    withdraw = forms.BooleanField(required=False)
    seen_here = forms.IntegerField(required=False)
    seen_everywhere = forms.IntegerField(required=False)

    def analysis(self) -> Analysis | None:
        given = cleaned(self)
        if given["withdraw"]:
            return None
        if "reading" in given:
            return Analysis(*given["reading"].split())
        return Analysis(given.get("lemma", ""), given.get("pos", ""), given.get("root", ""))
