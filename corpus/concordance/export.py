"""Concordance lines as a spreadsheet, each with its text's licence and credit."""

from collections.abc import Iterator
from typing import Any

from django.http.response import HttpResponseBase

from corpus.concordance.forms import SearchForm
from corpus.concordance.lines import Line, batches
from corpus.current import corpus_for
from corpus.dates import ce_years
from corpus.index.hits import Hits
from corpus.index.search import search
from corpus.models import Text
from corpus.templatetags.dating import located
from lexicon.downloads import download
from lexicon.errors import BadInput
from lexicon.formats.sheets import write_table

MOST_LINES = 100_000
COLUMNS = (
    *("before", "match", "after", "title", "author", "year_ah", "year_ce", "place", "region", "genre"),
    *("whose_words", "likelier_lemma", "text", "offset", "licence", "credit"),
)


def export(user: Any, form: SearchForm, extension: str) -> HttpResponseBase:
    corpus = corpus_for(user, made_up=False)
    hits = Hits(search(corpus, form.query(corpus)))
    if len(hits) > MOST_LINES:
        raise BadInput(
            "An export holds %(most)s lines at most. Add a filter or take a sample.", most=f"{MOST_LINES:,}"
        )
    name = f"concordance.{extension}"
    return download(name, write_table(name, COLUMNS, _rows(hits)))


def _rows(hits: Hits) -> Iterator[list[object]]:
    for lines in batches(hits, located=True):
        texts = Text.everything.filter(pk__in={line.text.id for line in lines})
        credits = {row[0]: row[1:] for row in texts.values_list("id", "licence", "credit")}
        yield from ([*_cells(line), *credits[line.text.id]] for line in lines)


def _cells(line: Line) -> list[object]:
    text, hit = line.text, line.hit
    years = ("", "") if text.year is None else (text.year, ce_years(text.year)[0])
    whose = "addition" if hit.added else "quotation" if hit.quoted else "author"
    return [
        *(" ".join(part.split()) for part in (line.before, line.match, line.after)),
        *(text.title, text.author, *years, located(line.locator), text.region or "", text.genre),
        *(whose, hit.other_reading, text.id, hit.start),
    ]
