"""Commands that trace, rank and compare senses."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from history.methods.names import DEFAULT, METHODS
from warraq.commands.groups import app, evaluations
from warraq.session import site

Method = Annotated[str, typer.Option(help=", ".join(METHODS))]
SenseSets = Annotated[Path | None, typer.Option(help="The folder of sense sets; by default the mirror's.")]
Lines = list[dict[str, Any]]
_BATCH = 200  # lines


@app.command()
def history(
    word: str,
    gloss: Annotated[list[str] | None, typer.Option(help="Trace just these senses, in this order.")] = None,
    method: Method = DEFAULT,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Suggest a word's senses, each with its first use and its uses by century. Nothing is stored."""
    with site():
        from history.checking import checked_line
        from history.drafting.answers import HistoryQuestion, history_answer
        from history.drafting.store import prepare

        asked = checked_line(HistoryQuestion, {"word": word, "gloss": gloss or [], "method": method})
        prepare()
        answer = history_answer(asked)
    print(json.dumps(answer, ensure_ascii=False) if as_json else _as_text(answer))


@app.command()
def disambiguate(file: Path, method: Method = DEFAULT) -> None:
    """Score glosses against passages. Each JSON line has word, context, glosses and perhaps year_ah."""
    with site():
        from history.drafting.answers import GlossQuestion, scores_answers
        from history.drafting.questions import questions

        answer_each(questions(file, GlossQuestion, method=method), scores_answers)


@app.command("same-sense")
def same_sense(file: Path) -> None:
    """Whether two passages share a sense (0.5 or more). Each JSON line has word, context1 and context2."""
    with site():
        from history.drafting.answers import PairQuestion, pair_answers
        from history.drafting.questions import questions

        answer_each(questions(file, PairQuestion), pair_answers)


@evaluations.command("senses")
def evaluate_senses(data: SenseSets = None) -> None:
    """Gloss ranking and sense comparison, beside the three methods of Laatar et al."""
    with site():
        from history.drafting.evaluating import report
        from history.drafting.store import current_tools, prepare

        prepare()
        lines = report(current_tools(), sense_sets(data), lambda it: print(f"Scoring {it}…", file=sys.stderr))
        print("\n".join(lines))


def sense_sets(folder: Path | None) -> Path:
    from django.conf import settings

    return folder or Path(settings.MIRROR or ".", "senses")


def answer_each(questions: Lines, answers: Callable[[Any, Lines], Lines]) -> None:
    from history.drafting.store import current_tools, prepare

    prepare()
    tools = current_tools()
    for start in range(0, len(questions), _BATCH):
        if start:
            print(f"{start} of {len(questions)}", file=sys.stderr)
        print(*map(json.dumps, answers(tools, questions[start : start + _BATCH])), sep="\n", flush=True)


def _as_text(answer: dict[str, Any]) -> str:
    parts = [(f"{answer['word']} (suggested history)", answer)]
    parts += [(f"{number}. {sense['gloss']}", sense) for number, sense in enumerate(answer["senses"], 1)]
    parts += [(f"Possible new sense: {' '.join(each['keywords'])}", each) for each in answer["new_senses"]]
    return "\n\n".join("\n   ".join([heading, *_details(trace)]) for heading, trace in parts)


def _details(trace: dict[str, Any]) -> list[str]:
    counts = " ".join(f"{century}:{count}" for century, count in trace["by_century"].items())
    return [
        f"{trace['uses']} uses; by century AH {counts}" if counts else f"{trace['uses']} uses",
        f"first: {_cited(trace['first'])}" if trace["first"] else "no use can date it",
        *(f"earlier ({hit['doubt']}): {_cited(hit)}" for hit in trace["antedatings"]),
    ]


def _cited(hit: dict[str, Any]) -> str:
    passage = " ".join(f"{hit['before']}[{hit['match']}]{hit['after']}".split())
    return f"{hit['year_ah']} AH, {hit['author'] or hit['title']}: {passage}"
