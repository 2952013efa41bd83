"""The two public wordnets, and the lexicons that proposals are made from."""

from django.utils.translation import gettext_lazy as _

from lexicon.bilingual.loading import CREDITS, load_lexicons
from lexicon.datasets import dataset
from synsets.wordnet import credits
from synsets.wordnet.loading import load_awn, load_pwn

dataset("pwn", title=_("Princeton WordNet"), credits=[credits.PWN, credits.ILI])(load_pwn)
dataset("awn", title=_("Arabic WordNet"), credits=[credits.AWN], needs=("pwn",))(load_awn)
dataset("lexicons", title=_("Bilingual lexicons and parallel text"), credits=CREDITS)(load_lexicons)
