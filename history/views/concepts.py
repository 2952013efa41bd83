"""The panel on a synset's page that shows its concept through time."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from history.timelines.concepts import expressions_of
from history.views.timelines import word_url
from lexicon.arabic.spelling import compatible
from lexicon.roles import Role, allow, has_role
from synsets.models import Synset


@allow(Role.READER)
def concept(request: HttpRequest) -> HttpResponse:
    synset = get_object_or_404(Synset, pk=request.GET.get("synset", "").replace("\0", ""))
    expressions, team = expressions_of(request.user, synset), has_role(request.user, Role.LEXICOGRAPHER)
    page = {
        "expressions": [
            (each, word_url("uses", each.word) if team else "", word_url("timeline", each.word))
            for each in expressions
        ],
        "unlinked": [
            m.lemma for m in synset.members.all() if not any(compatible(m.lemma, e.word) for e in expressions)
        ],
    }
    return render(request, "history/_concept.html", page)
