"""The page of proposed new synsets, and the wordnet's part of the map."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.html import format_html
from django.utils.translation import gettext as _

from corpus.semantics.atlas import cell_contents
from corpus.semantics.names import DEFAULT
from corpus.semantics.store import current_model
from corpus.views.vectors import asked
from lexicon.errors import Refused, Stale
from lexicon.roles import Role, SignedInRequest, allow
from synsets.clustering.coverage import coverage, holdings
from synsets.clustering.forms import DecisionForm, decide
from synsets.clustering.queue import RUN_KIND, open_clusters
from synsets.models import Cluster, ClusterDecision, PartOfSpeech, Synset
from synsets.wordnet.lookup import synsets_called
from workers.runs import current_run


@allow(Role.LEXICOGRAPHER)
def new_synsets(request: SignedInRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    form = DecisionForm(request.POST)
    if not form.is_valid():
        raise Refused("The form was incomplete. Reload the page and try again.")
    try:
        _announce(request, decide(request.user, form.cleaned_data))
    except (Refused, Stale) as refusal:
        return _page(request, form.cleaned_data, refusal)
    return redirect(request.get_full_path())


def _page(
    request: HttpRequest, given: dict[str, Any] | None = None, refusal: Refused | Stale | None = None
) -> HttpResponse:
    """One cluster at a time. After a refusal it is the one that was sent, with all that was typed."""
    pos, word = asked(request, "pos"), asked(request, "q")
    page = Paginator(open_clusters(pos, word), 1).get_page(request.GET.get("page"))
    sent = Cluster.objects.filter(words=given["words"]).last() if given else None
    cluster = sent or Cluster.objects.filter(pk__in=list(page)).first()
    context = {
        "page": page,
        "pos": pos,
        "query": word,
        "parts": PartOfSpeech.choices,
        "run": current_run(RUN_KIND),
        "given": given if sent else None,
        "problem": refusal.sentence(_) if refusal else "",
        "chosen": _searched_for(given, sent),
        **_card(cluster),
    }
    status = 200 if refusal is None else 409 if isinstance(refusal, Stale) else 400
    return render(request, "synsets/clusters/new_synsets.html", context, status=status)


def _searched_for(given: dict[str, Any] | None, cluster: Cluster | None) -> list[Synset]:
    """The hypernym that was chosen, if it is none of those suggested."""
    if not given or not cluster or given["hypernym"] in cluster.hypernyms:
        return []
    return list(synsets_called(given["hypernym"]))


def _card(cluster: Cluster | None) -> dict[str, Any]:
    if cluster is None:
        return {}
    suggested = (
        Synset.objects.active().prefetch_related("members").in_bulk(cluster.hypernyms + cluster.equivalents)
    )
    model = current_model()
    return {
        "cluster": cluster,
        "words": list(zip(cluster.words, cluster.uses, cluster.translations, strict=True)),
        "hypernyms": [suggested[pk] for pk in cluster.hypernyms if pk in suggested],
        "equivalents": [suggested[pk] for pk in cluster.equivalents if pk in suggested],
        "contexts": model.shared("contexts", cluster.words, 8) if model else [],
        "patterns": model.shared("patterns", cluster.words, 6) if model else [],
    }


def _announce(request: HttpRequest, decision: ClusterDecision) -> None:
    if (synset := decision.synset) is None:
        messages.success(request, _("Rejected. These words will not be proposed together again."))
    else:
        link = format_html(
            '{} <a href="{}"><bdi>{}</bdi></a>',
            _("Saved in the synset"),
            synset.get_absolute_url(),
            synset.pk,
        )
        messages.success(request, link)


@allow(Role.READER)
def map_cell(request: HttpRequest) -> HttpResponse:
    try:
        number = forms.IntegerField(min_value=0).clean(asked(request, "cell"))
    except forms.ValidationError:
        raise Http404 from None
    model = asked(request, "model", DEFAULT)
    cell = cell_contents(model, number)
    members, synsets = holdings(cell.words)
    context = {
        "cell": cell,
        "members": members,
        "holdings": synsets,
        "model": model,
        "sought": asked(request, "w"),
    }
    return render(request, "synsets/clusters/_cell.html", context)


@allow(Role.READER)
def map_coverage(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"coverage": coverage(asked(request, "model", DEFAULT))})


urlpatterns = [
    path("new-synsets/", new_synsets, name="new_synsets"),
    path("map/cell/", map_cell, name="map_cell"),
    path("map/coverage/", map_coverage, name="map_coverage"),
]
