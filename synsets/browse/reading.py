"""Search, the synset's page, the word's page and the hierarchy."""

from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from lexicon.arabic.spelling import clean, compatible, is_vowelled, search_key
from lexicon.roles import Role, allow
from synsets.browse.graph import draw
from synsets.models import Member, PartOfSpeech, Synset
from synsets.wordnet.lookup import synset_or_404
from synsets.wordnet.neighbourhood import children_of, path_from_top, relation_groups, tops
from synsets.wordnet.search import By, Found, is_arabic_word, same_root, search, synsets_in_order

_RESULTS_A_PAGE, _BRANCHES_A_PAGE = 25, 60
_MOST_SENSES = 500  # on a word's page


class SearchForm(forms.Form):
    q = forms.CharField(label=_("Search"), required=False)
    by = forms.ChoiceField(label=_("Search by"), choices=By.choices, required=False)
    pos = forms.ChoiceField(
        label=_("Part of speech"), choices=[("", _("Any")), *PartOfSpeech.choices[:4]], required=False
    )


@allow(Role.READER)
def search_page(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    asked = form.cleaned_data if form.is_valid() else {}
    query = asked.get("q", "")
    found = search(query, asked["by"] or By.WORD, asked["pos"]) if query else Found([])
    page = Paginator(found.ids, _RESULTS_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "asked": bool(search_key(query)), "found": found, "page": page}
    if asked.get("by") in ("", By.WORD, By.EXACT) and is_arabic_word(query):
        context["word"] = query
    return render(request, "synsets/search.html", context | {"synsets": synsets_in_order(list(page))})


@allow(Role.READER)
def synset_page(request: HttpRequest, pk: str) -> HttpResponse:
    synset = synset_or_404(pk)
    if synset.id != pk:
        return redirect(synset)
    [synset] = synsets_in_order([synset.id])
    groups = relation_groups(synset, in_full="all" in request.GET)
    context = {"synset": synset, "groups": groups, "graph": draw(synset, groups)}
    above = synsets_in_order(path_from_top(synset.id)[:-1])
    return render(
        request, "synsets/synset.html", context | {"above": above, "subject": f"synset:{synset.id}"}
    )


@allow(Role.READER)
def word_page(request: HttpRequest) -> HttpResponse:
    word = clean(request.GET.get("w", ""))[:200]
    if not search_key(word):
        return redirect("synsets:search")
    alike = list(Member.objects.filter(key=search_key(word)).order_by("order", "synset_id")[:_MOST_SENSES])
    own = sorted((m for m in alike if compatible(m.lemma, word)), key=lambda member: member.lemma != word)
    lemmas = list(dict.fromkeys(member.lemma for member in own))
    roots = list(dict.fromkeys(member.root for member in own if member.root))
    context: dict[str, Any] = {
        "word": word,
        "lemmas": lemmas,
        "synsets": synsets_in_order(list(dict.fromkeys(member.synset_id for member in own))),
        "roots": roots,
        "plurals": list(dict.fromkeys(plural for member in own for plural in member.plurals)),
        "others": sorted({member.lemma for member in alike} - set(lemmas)),
        "family": [lemma for lemma in same_root(roots[0]) if lemma not in lemmas] if roots else [],
        "subject": f"word:{lemmas[0] if lemmas and is_vowelled(word) else word}",
    }
    return render(request, "synsets/word.html", context)


@allow(Role.READER)
def tree_page(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {}
    if at := request.GET.get("at"):
        synset = synset_or_404(at)
        chain = synsets_in_order(path_from_top(synset.id))
        context |= {"pos": synset.pos, "chain": chain, **_children(request, synset)}
    else:
        pos = "v" if request.GET.get("pos") == "v" else "n"
        page = Paginator(tops(pos), _BRANCHES_A_PAGE).get_page(request.GET.get("page"))
        context |= {"pos": pos, "page": page, "branches": list(page)}
    return render(request, "synsets/tree.html", context)


@allow(Role.READER)
def branches(request: HttpRequest, pk: str) -> HttpResponse:
    return render(request, "synsets/_branches.html", _children(request, synset_or_404(pk)))


def _children(request: HttpRequest, parent: Synset) -> dict[str, Any]:
    page = Paginator(children_of(parent.id), _BRANCHES_A_PAGE).get_page(request.GET.get("more"))
    return {"branches": list(page), "parent": parent, "more": page.has_next() and page.number + 1}
