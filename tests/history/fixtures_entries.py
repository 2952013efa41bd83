"""An entry for قطار over the made-up corpus of `fixtures_senses`."""

from dataclasses import dataclass

import pytest

from history.editing import publishing
from history.editing.operations import perform
from history.timelines.stored import open_timeline
from history.timelines.uses import choose_uses
from lexicon.dictionaries.importing import import_glosses
from lexicon.formats.dictionaries.records import DatedGloss
from lexicon.models import User


@dataclass
class Desk:
    """An editor at work on one word."""

    editor: User
    word: str = "قطار"

    @property
    def opened(self):
        return open_timeline(self.word)

    def key(self, gloss):
        return next(sense.key for sense in self.opened.timeline.document.senses if sense.gloss == gloss)

    def sense(self, gloss):
        return self.opened.timeline.document.sense(self.key(gloss))

    def uses(self, gloss):
        return choose_uses(self.opened, self.key(gloss))[:]

    def edit(self, name, **values):
        return perform(self.editor, name, self.word, self.opened.revision, **values)

    def quote(self, gloss, number=0):
        use = self.uses(gloss)[number]
        self.edit("quote-use", sense=self.key(gloss), text=use.text_id, offset=use.offset)
        return use

    def publish(self):
        for state in ("reviewed", "published"):
            entry = publishing.set_state(self.editor, self.word, self.opened.revision, state)
        return entry.editions.first()


@pytest.fixture
def train_glosses(editor):
    from tests.history.fixtures_senses import CAMELS, TRAIN  # pytest must import that plugin first

    books = ((CAMELS, "العين", 170), (TRAIN, "الوسيط", None))
    import_glosses(
        editor,
        [
            DatedGloss(headword="قطار", text=text, book="", book_title=book, year_ah=year)
            for text, book, year in books
        ],
    )


@pytest.fixture
def desk(editor, train_glosses, sense_model):
    return Desk(editor)
