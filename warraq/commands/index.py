"""The concordance on the command line."""

import json
import sys
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from corpus.index.query import Breadth, By, Order, Voice
from warraq.commands.groups import app
from warraq.session import site

if TYPE_CHECKING:
    from corpus.concordance.lines import Line

DEFAULT_LINES = 1000


@app.command()
def search(
    context: typer.Context,
    q: Annotated[str, typer.Argument(metavar="QUERY", help="A word or phrase; * and ? are wildcards.")],
    as_json: Annotated[bool, Option("--json", help='Print {"total": N, "hits": […]}.')] = False,
    by: By = By.AUTO,
    readings: Breadth = Breadth.PLAUSIBLE,
    voice: Annotated[
        Voice, Option(help="own leaves out quotations; all takes in later additions.")
    ] = Voice.TEXT,
    near: Annotated[str, Option(help="Another word that must stand close by.")] = "",
    within: Annotated[int | None, Option(help="How close, in words. [default: 5]")] = None,
    first: Annotated[int | None, Option("--from", help="The first year AH.")] = None,
    last: Annotated[int | None, Option("--to", help="The last year AH.")] = None,
    century: int | None = None,
    region: Annotated[str, Option(help="A key of the gazetteer, such as Iraq_RE.")] = "",
    author: str = "",
    genre: str = "",
    sort: Order = Order.OLDEST,
    sample: Annotated[int | None, Option(help="Draw this many lines at random.")] = None,
    seed: int | None = None,
    limit: Annotated[int, Option(min=0, help="The most lines to print; 0 prints all.")] = DEFAULT_LINES,
) -> None:
    """Find a word in the corpus, oldest first. A lemma finds its forms; any other word, its spelling."""
    with site():
        from corpus.concordance.forms import SearchForm
        from corpus.concordance.lines import batches
        from corpus.current import current_corpus
        from corpus.index import search as engine
        from corpus.index.hits import Hits

        corpus = current_corpus()
        hits = Hits(engine.search(corpus, SearchForm(context.params).query(corpus)))
        lines = chain.from_iterable(batches(hits, limit or None))
        (_print_json if as_json else _print_table)(hits.result.total, lines)
        if corpus.texts.waiting:
            print("Some texts are not indexed yet; `warraq run index` does that.", file=sys.stderr)
        elif not corpus.texts.live.any():
            print("There are no texts yet. Try `warraq load starter`.", file=sys.stderr)
        elif hits.result.is_sample and not sample:
            print(f"These are from a random {len(hits):,} of the lines; add a filter.", file=sys.stderr)
        elif 0 < limit < len(hits):
            print(
                f"These are the first {limit:,} of {len(hits):,} lines; --limit 0 prints all.",
                file=sys.stderr,
            )


def _print_json(total: int, lines: Iterable["Line"]) -> None:
    print(f'{{"total": {total}, "hits": [', end="")
    for number, line in enumerate(lines):
        print(", " if number else "", json.dumps(line.as_hit(), ensure_ascii=False), sep="", end="")
    print("]}")


def _print_table(total: int, lines: Iterable["Line"]) -> None:
    print(f"{total:,} found")
    for line in lines:
        text = line.text
        title = f"{text.title} (made up)" if text.made_up else text.title
        passage = " ".join(f"{line.before}[{line.match}]{line.after}".split())
        print("undated" if text.year is None else text.year, text.author, title, passage, sep="\t")
