"""Count the open proposals without passing over the whole queue after each decision."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Max

from synsets.models import Proposal
from synsets.remembered import remembered, wordnet_stamp
from synsets.review.slices import RUN_KIND, chosen_filters, open_proposals, sliced
from workers.runs import current_run

_NARROW = {"word", "synset"}
_BY_WORDNET = {"arabic", "domain"}


def count_open(given: Mapping[str, Any]) -> int:
    """A run's proposals are counted once for each slice, and the closed ones, which are few, taken off."""
    chosen, run = chosen_filters(given), current_run(RUN_KIND)
    if run is None or chosen.keys() & _NARROW:
        return sliced(open_proposals(), chosen).count()
    rows = sliced(Proposal.objects.all(), chosen)
    newest = Proposal.objects.aggregate(Max("pk"))["pk__max"]  # an undo may add one to the run
    key = (
        "proposals",
        run,
        newest,
        *chosen.items(),
        wordnet_stamp() if chosen.keys() & _BY_WORDNET else None,
    )
    whole = remembered(key, rows.filter(run=run).count)
    return whole - rows.filter(run=run, is_open=False).count() + rows.filter(run=None, is_open=True).count()
