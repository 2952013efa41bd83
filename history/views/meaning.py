"""What a word means here: in the reader, or in a pasted passage."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from history.checking import validated
from history.editing.requests import LONGEST_PASSAGE, PastedPassage, UseInText, WordInPassage
from lexicon.arabic.tokens import tokenize
from lexicon.roles import Role, allow


@allow(Role.READER)
def meaning(request: HttpRequest) -> HttpResponse:
    from history.timelines.meaning import meaning_in_passage, meaning_in_text

    if request.method == "POST":
        answer = meaning_in_passage(request.user, **validated(WordInPassage, request.POST))
    else:
        place = validated(UseInText, request.GET)
        answer = meaning_in_text(request.user, place["text"], place["offset"])
    template = "history/_meaning.html" if "HX-Request" in request.headers else "history/meaning.html"
    return render(request, template, {"answer": answer})


@allow(Role.READER)
def passage(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "history/passage.html", {"longest": LONGEST_PASSAGE})
    # Single spaces, since a browser rewrites line ends and the offsets must survive the next request.
    text = " ".join(validated(PastedPassage, request.POST)["passage"].split())
    page = {"passage": text, "date": request.POST.get("year_ah", ""), "pieces": list(_pieces(text))}
    return render(request, "history/_pasted.html", page)


def _pieces(text: str) -> Iterator[tuple[str, int | None]]:
    """The words with their offsets, and what lies between them."""
    end = 0
    for token in tokenize(text):
        yield text[end : token.start], None
        yield text[token.start : token.end], token.start
        end = token.end
    yield text[end:], None
