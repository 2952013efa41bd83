"""Queue sites for the crawler, and take them off its list."""

import math
from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from corpus.models import Page, Site
from lexicon.changes import change_kind, record_change
from lexicon.errors import BadInput, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require

SETTINGS = ("most_pages", "depth", "delay", "allow_private", "region_id", "genre", "licence")
BOUNDS = {"most_pages": (1, 100_000), "depth": (0, 20), "delay": (0.2, 600)}


def counted_sites() -> QuerySet[Site]:
    counts = {state: Count("pages", filter=Q(pages__state=state)) for state in Page.State.values}
    return Site.objects.filter(removed=False).annotate(**counts).order_by("-id")


@transaction.atomic
def queue_site(actor: User, url: str, settings: Mapping[str, Any]) -> Site:
    """Queuing a site again changes its settings and retries its failed pages."""
    from corpus.crawling.addresses import web_address

    require(actor, Role.ADMIN)
    if math.isnan(settings.get("delay", 0)):  # it passes any check of bounds
        raise BadInput("The time between requests must be a number.")
    site, created = Site.objects.select_for_update().get_or_create(url=web_address(url))
    before = None if created or site.removed else _logged(site)
    for name, value in settings.items():
        setattr(site, name, value)
    site.removed, site.problem = False, None
    site.save()
    site.pages.get_or_create(url=site.url)
    site.pages.filter(state=Page.State.FAILED).update(state=Page.State.WAITING, reason=None)
    if _logged(site) != before:
        record_change(actor, "site.queue", [site.subject], before, _logged(site))
    return site


@transaction.atomic
def remove_site(actor: User, site_id: int) -> None:
    """Its texts stay in the corpus."""
    require(actor, Role.ADMIN)
    if (site := Site.objects.select_for_update().filter(pk=site_id, removed=False).first()) is None:
        raise Stale("This site is no longer on the list.")
    Site.objects.filter(pk=site_id).update(removed=True)
    record_change(actor, "site.remove", [site.subject], before=_logged(site))


def _logged(site: Site) -> dict[str, Any]:
    return {name: getattr(site, name) for name in ("url", *SETTINGS)}


@change_kind("site.queue", _("Queued a site"))
@change_kind("site.remove", _("Took a site off the crawler's list"))
def undo(actor: User, change: Change) -> None:
    if change.before:
        queue_site(actor, change.before["url"], {name: change.before[name] for name in SETTINGS})
    else:
        remove_site(actor, int(change.subjects[0].removeprefix("site:")))
