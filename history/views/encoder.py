"""The encoder's pages: the trained models, the three tasks, and the checks of an entry."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from history.charts.strands import sense_strands
from history.checking import validated
from history.drafting.answers import GlossQuestion, PairQuestion, pair_answers, scores_answers
from history.drafting.store import current_tools
from history.encoder.extra import installed
from history.encoder.pairs import FUNCTION_WORD, NOUN, VERB
from history.jobs.encoder import CONFIGURATIONS, READINGS
from history.timelines.stored import open_timeline
from history.verifying import answers
from history.verifying.store import model_in_use, remove_model, trained_models, use_model
from history.views.uses import Row
from lexicon.roles import Role, SignedInRequest, allow
from workers.models import Run

_PARTS_OF_SPEECH = {NOUN: _("Nouns"), VERB: _("Verbs"), FUNCTION_WORD: _("Function words")}


@allow(Role.LEXICOGRAPHER)
def models(request: HttpRequest) -> HttpResponse:
    page = {
        "installed": installed(),
        "in_use": model_in_use(),
        "models": list(map(_described, trained_models())),
    }
    return render(request, "history/encoders.html", page)


def _described(run: Run) -> dict[str, Any]:
    return {
        "run": run,
        "configuration": CONFIGURATIONS[run.settings["configuration"]],
        "reading": READINGS[run.settings["reading"]],
        "rows": [(_PARTS_OF_SPEECH.get(row["pos"], _("All words")), row) for row in run.summary["report"]],
    }


@allow(Role.ADMIN)
@require_POST
def choose(request: SignedInRequest) -> HttpResponse:
    act = remove_model if "remove" in request.POST else use_model
    act(request.user, validated(answers.ModelChoice, request.POST)["name"])
    return redirect("history:encoders")


@allow(Role.LEXICOGRAPHER)
def tasks(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "history/tasks.html", {"in_use": model_in_use()})
    given, task = request.POST.dict(), request.POST.get("task")
    if task == "compare":
        both = given | {"context1": given.get("context", "")}
        [answer] = pair_answers(current_tools(), [validated(PairQuestion, both)])
    elif task == "verify":
        [answer] = answers.verify_answers(None, [validated(answers.VerifyQuestion, given)])
    else:
        answer = _ranked(given)
    return render(request, "history/_task_answer.html", answer | {"task": task})


def _ranked(given: dict[str, Any]) -> dict[str, Any]:
    glosses = list(filter(None, map(str.strip, given.get("glosses", "").splitlines())))
    asked = validated(GlossQuestion, given | {"glosses": glosses})
    scores = scores_answers(current_tools(), [asked])[0]["scores"]
    return {"ranked": sorted(zip(scores, glosses, strict=True), key=lambda each: -each[0])}


@allow(Role.LEXICOGRAPHER)
def misplaced(request: HttpRequest) -> HttpResponse:
    from history.verifying.checks import misplaced_quotations

    opened = open_timeline(validated(answers.EntryQuestion, request.GET)["w"])
    numbers = opened.timeline.document.numbers()
    found = [(it, numbers[it.sense.key], numbers[it.likelier.key]) for it in misplaced_quotations(opened)]
    return render(request, "history/_misplaced.html", {"found": found})


@allow(Role.LEXICOGRAPHER)
def similar(request: HttpRequest) -> HttpResponse:
    asked = validated(answers.SimilarQuestion, request.GET)
    opened = open_timeline(asked["w"])
    model, found = answers.similar_answer(request.user, opened, asked)
    strands = sense_strands(opened.timeline.document, {})
    rows = [Row(opened.word, each.passage, strands) for each in found]
    page = {"word": opened.word, "model": model.text, "rows": rows, "strands": strands}
    return render(request, "history/similar.html", page)
