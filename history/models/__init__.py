"""This app's tables."""

from history.models.drafted import Drafted as Drafted
from history.models.encoders import EncoderInUse as EncoderInUse
from history.models.entries import Antedating as Antedating
from history.models.entries import Edition as Edition
from history.models.entries import Entry as Entry
from history.models.entries import EntryComment as EntryComment
from history.models.entries import Judgement as Judgement
from history.models.entries import State as State
from history.models.timelines import StoredTimeline as StoredTimeline
