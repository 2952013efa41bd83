"""The job that crawls the queued sites."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from corpus.models import Page
from workers.context import Cancelled, JobContext
from workers.launch import launch
from workers.registry import job


@job(
    "crawl",
    title=_("Crawl the queued sites"),
    about=_("Fetch the waiting pages and add their Arabic text. It goes on from where it last stopped."),
)
def crawl_sites(context: JobContext) -> dict[Any, Any]:
    from corpus.indexing import update_index
    from corpus.texts.crawl import Crawl

    def tick() -> None:
        done = crawl.outcomes.total()
        context.progress(done, done + Page.objects.filter(state="waiting", site__removed=False).count())

    crawl = Crawl(context.actor, tick)
    try:
        while crawl.step():
            pass
    except Cancelled:
        launch("index", context.actor)  # what was kept so far should be searchable
        raise
    for site, failure in crawl.closed.items():
        context.log(f"{site.url}: {failure}")
    counts = {
        _("Pages kept"): crawl.outcomes[Page.State.KEPT],
        _("Pages left out"): crawl.outcomes[Page.State.DROPPED],
        _("Pages that failed"): crawl.outcomes[Page.State.FAILED],
        _("Sites that could not be crawled"): len(crawl.closed),
    }
    return {**counts, **update_index(context)}
