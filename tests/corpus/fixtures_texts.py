"""Texts for any test that needs some."""

import pytest

from corpus.formats.document import Document
from corpus.models import Text
from corpus.texts.storing import Arrival, add_texts
from lexicon.roles import system_user


@pytest.fixture
def add_text(db):
    """Store a text, without indexing it. Other keywords are fields of `Text`."""

    def add(body, title="كتاب", year=None, region=None, spans=(), locators=(), **fields):
        text = Text(title=title, region_id=region, **fields)
        text.set_date("" if year is None else f"{year} AH")
        arrival = Arrival(text, Document(body, list(spans), list(locators)))
        add_texts(system_user(), [arrival])
        return arrival.same_as or text

    return add
