"""The lexicon's tables."""

from lexicon.models.changes import Change as Change
from lexicon.models.datasets import DataSet as DataSet
from lexicon.models.people import Policy as Policy
from lexicon.models.people import User as User
