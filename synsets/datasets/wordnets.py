"""The two public wordnets."""

from django.utils.translation import gettext_lazy as _

from lexicon.datasets import dataset
from synsets.wordnet import credits
from synsets.wordnet.loading import load_awn, load_pwn

dataset("pwn", title=_("Princeton WordNet"), credits=[credits.PWN, credits.ILI])(load_pwn)
dataset("awn", title=_("Arabic WordNet"), credits=[credits.AWN], needs=("pwn",))(load_awn)
