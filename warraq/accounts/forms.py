"""The forms of the account pages."""

from django import forms
from django.contrib.auth.forms import UserCreationForm
from django.utils.translation import gettext_lazy as _

from lexicon.models import Policy, User
from lexicon.roles import Role


class JoinForm(UserCreationForm):
    class Meta:
        model = User
        fields = ["username"]
        help_texts = {"username": _("Arabic or Latin letters and digits, with no spaces.")}


class InviteForm(forms.Form):
    role = forms.ChoiceField(label=_("Role"), choices=Role.choices, initial=Role.LEXICOGRAPHER)


class AccessForm(InviteForm):
    is_active = forms.BooleanField(required=False)


class PolicyForm(forms.ModelForm):
    class Meta:
        model = Policy
        fields = ["open_to_readers", "two_reviewers"]


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What the token is for"), max_length=100)
