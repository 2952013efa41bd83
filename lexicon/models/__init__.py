"""The lexicon's tables."""

from lexicon.models.bilingual import BilingualLexicon as BilingualLexicon
from lexicon.models.bilingual import SentencePair as SentencePair
from lexicon.models.bilingual import Translation as Translation
from lexicon.models.changes import Change as Change
from lexicon.models.datasets import DataSet as DataSet
from lexicon.models.dictionaries import Dictionary as Dictionary
from lexicon.models.dictionaries import DictionaryArticle as DictionaryArticle
from lexicon.models.dictionaries import DictionaryGloss as DictionaryGloss
from lexicon.models.people import Policy as Policy
from lexicon.models.people import User as User
