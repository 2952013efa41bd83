"""The open proposals of a synset or a word, as a panel on its page."""

from typing import Any

from django import template

from lexicon.arabic.spelling import search_key
from synsets.review.cards import cards_for
from synsets.review.closing import still_open
from synsets.review.slices import open_proposals

register = template.Library()
_SHOWN = 8


@register.inclusion_tag("synsets/review/_panel.html")
def proposals_panel(by: str, value: str) -> dict[str, Any]:
    about = {"synset": value} if by == "synset" else {"key": search_key(value)}
    best = still_open(list(open_proposals().filter(**about)[:_SHOWN]))
    return {"cards": cards_for(best), "by": by, "value": value}
