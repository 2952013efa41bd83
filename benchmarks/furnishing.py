"""Make one of each thing that only people make, so that a crawl finds its pages. For a scratch home."""

from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from corpus import corrections
from corpus.models import Page, Site
from corpus.texts.uploads import keep_upload
from history.editing.operations import perform
from history.editing.publishing import set_state
from history.models import Entry
from history.timelines.stored import open_timeline
from lexicon.models import User
from synsets.models import Assignment, Release
from synsets.review.teamwork import assign
from warraq.accounts.invitations import invite
from warraq.backups.schedule import kept_backups
from workers.launch import run_here
from workers.runs import current_run


def furnish(admin: User, word: str) -> dict[str, str]:
    """Returns the secret addresses' parts, which no list gives away."""
    if not Entry.objects.filter(editions__isnull=False).exists():
        _publish_entry(admin, word)
    if not Release.objects.exists():
        run_here("release", admin)
    if not current_run("audit"):
        run_here("audit", admin)
    corrections.correct(admin, corrections.everywhere("وراق"), corrections.Analysis("وَرَّاق", "n", "ورق"))
    if not kept_backups():
        run_here("backup", admin)
    if not Assignment.objects.exists():
        assign(admin, admin, "أفعال", {"pos": "v"})
    # No crawl is launched, so nothing is fetched.
    site = Site.objects.get_or_create(url="https://example.org/")[0]
    Page.objects.get_or_create(site=site, url=site.url, state=Page.State.DROPPED)
    upload = keep_upload([SimpleUploadedFile("نص.txt", f"هذا نص قصير فيه كلمة {word}.".encode())])
    return {"upload": upload, "invitation": invite(admin, "reader").split("/")[-2]}


def _publish_entry(admin: User, word: str) -> None:
    client = APIClient(headers={"Host": "localhost"})
    client.force_authenticate(admin)
    use = client.get("/api/concordance/", {"q": word}).json()["results"][0]
    word, place = open_timeline(word).timeline.document.word, (use["text"], use["offset"])
    perform(admin, "add-sense", word, open_timeline(word).revision, gloss="معنى للتجربة", uses=[place])
    for state in ("reviewed", "published"):
        set_state(admin, word, open_timeline(word).revision, state)
