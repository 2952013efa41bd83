"""The pages that change a synset. A refused edit comes back with what the person typed."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST
from rest_framework.exceptions import ValidationError

from lexicon.errors import Refused, Stale
from lexicon.roles import Role, SignedInRequest, allow
from synsets.formats.relations import BETWEEN_SYNSETS
from synsets.models import PartOfSpeech, Synset
from synsets.wordnet import actions
from synsets.wordnet.lookup import synset_or_404
from synsets.wordnet.members import add_member
from synsets.wordnet.neighbourhood import LABELS, relation_groups
from synsets.wordnet.offers import Offers
from synsets.wordnet.search import search, synsets_in_order

_CHOICES = 12


@allow(Role.LEXICOGRAPHER)
def edit_page(request: SignedInRequest, pk: str) -> HttpResponse:
    synset = synset_or_404(pk)
    if request.method != "POST":
        return redirect(synset) if synset.retired else _editor(request, synset)
    if (action := actions.ACTIONS.get(name := request.POST.get("action", ""))) is None:
        raise Http404
    try:
        following = action.perform(request.user, synset, request.POST)
    except (Refused, Stale, ValidationError) as error:
        typed = {name.replace("-", "_"): request.POST}
        return _editor(request, synset, {"problem": _sentence(error), "typed": typed}, _status(error))
    messages.success(request, gettext("Saved. It can be reverted from the history."))
    return redirect("synsets:edit", following.id) if following == synset else redirect(following)


@allow(Role.LEXICOGRAPHER)
def new_synset(request: SignedInRequest) -> HttpResponse:
    typed = request.POST or request.GET
    context: dict[str, Any] = {"typed": typed, "parts": PartOfSpeech.choices[:4]}
    if parent := typed.get("hypernym"):
        context["chosen"] = synsets_in_order([synset_or_404(parent).id])
    if request.method == "POST":
        try:
            return redirect(actions.create(request.user, request.POST))
        except (Refused, ValidationError) as error:
            context["problem"] = _sentence(error)
    return render(request, "synsets/new.html", context, status=400 if "problem" in context else 200)


@allow(Role.LEXICOGRAPHER)
@require_POST
def add_word(request: SignedInRequest) -> HttpResponse:
    """Add the word whose page this is to the synset chosen there."""
    lemma = request.POST.get("lemma", "")
    try:
        if not (target := request.POST.get("target_id")):
            raise Refused("Search for a synset and choose it from the list.")
        add_member(request.user, target, lemma)
    except Refused as error:
        messages.error(request, error.sentence(gettext))
    return redirect(reverse("synsets:word", query={"w": lemma}))


@allow(Role.LEXICOGRAPHER)
def picker(request: HttpRequest) -> HttpResponse:
    """Synsets that match what is being typed, as a list to choose from."""
    found = search(request.GET.get("q", ""), pos=request.GET.get("only", "")[:1].strip("\0"))
    ids = [synset for synset in found.ids if synset != request.GET.get("but")][:_CHOICES]
    name = "hypernym" if request.GET.get("field") == "hypernym" else "target_id"
    context = {"choices": synsets_in_order(ids), "name": name, "asked": request.GET.get("q", "").strip()}
    return render(request, "synsets/_choices.html", context)


@allow(Role.LEXICOGRAPHER)
def offers(request: HttpRequest, pk: str) -> HttpResponse:
    synset = synset_or_404(pk)
    wants_examples = "examples" in request.GET
    found = Offers(synset).examples() if wants_examples else Offers(synset).glosses()
    return render(
        request, "synsets/_offers.html", {"offers": found, "form": "example" if wants_examples else "gloss"}
    )


def _editor(
    request: HttpRequest, synset: Synset, more: dict[str, Any] | None = None, status: int = 200
) -> HttpResponse:
    [synset] = synsets_in_order([synset.id])
    groups = relation_groups(synset, in_full="all" in request.GET)
    context = {
        "synset": synset,
        "groups": groups,
        "kinds": [(kind, label) for kind, label in LABELS.items() if kind in BETWEEN_SYNSETS],
        "subject": f"synset:{synset.id}",
    }
    return render(request, "synsets/edit.html", context | (more or {}), status=status)


def _sentence(error: Refused | Stale | ValidationError) -> str:
    if isinstance(error, Stale):
        return gettext(
            "Someone changed this synset while you were editing. Their work is shown below, and your text is"
            " still in its box: check both, then save again."
        )
    if isinstance(error, Refused):
        return error.sentence(gettext)
    if "target_id" in error.detail:
        return gettext("Search for a synset and choose it from the list.")
    return gettext("Something needed is missing or cannot be stored. Check what you typed.")


def _status(error: Exception) -> int:
    return 409 if isinstance(error, Stale) else 400
