"""A small made-up corpus, to try the pages on."""

from pathlib import Path

from corpus.formats.reading import read_file
from corpus.models import Text
from corpus.texts.arrivals import arrival_of
from corpus.texts.editing import remove_texts, restore_texts
from corpus.texts.storing import add_texts, refill
from lexicon.formats.archives import File
from lexicon.models import DataSet, User


def add_demo(actor: User) -> None:
    file = File("demo.xml", (Path(__file__).parent / "demo.xml").read_bytes())
    arrivals = [arrival_of(document, file.name, "demo") for document in read_file(file, "utf-8").documents]
    for arrival in arrivals:
        arrival.text.made_up, arrival.text.licence = True, "GPL-3.0-or-later"
        # The mark is in the title as well, so that it shows wherever a text is named.
        arrival.text.title += " (نص مصطنع)"
    add_texts(actor, arrivals)
    refill(arrivals)
    restore_texts(actor, Text.everything.filter(made_up=True).values_list("pk", flat=True))


def remove_demo(actor: User) -> list[Text]:
    removed = remove_texts(actor, Text.objects.filter(made_up=True).values_list("pk", flat=True))
    DataSet.objects.filter(name="demo").delete()
    return removed
