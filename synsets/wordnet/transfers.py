"""Uploads and downloads of the wordnet, the same for pages and the API."""

import json
from collections.abc import Iterable
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http.response import HttpResponseBase

from lexicon.downloads import download
from lexicon.formats.sheets import write_table
from lexicon.models import User
from lexicon.roles import Role, has_role, require
from lexicon.uploads import store_uploads
from synsets.formats.files import format_of
from synsets.models import Release
from synsets.wordnet.exporting import export_wordnet
from synsets.wordnet.glosses import valid_text
from synsets.wordnet.releases import release_file
from workers.launch import launch
from workers.models import Job

_CHANGE_COLUMNS = (
    "action",
    "subject",
    "synset",
    "value",
    "detail",
    "source",
    "reviewers",
    "decided_at",
    "evidence",
)


def launch_import(actor: User, files: Iterable[UploadedFile], any_language: bool = False) -> Job:
    require(actor, Role.EDITOR)
    return launch(
        "import-wordnet", actor, {"paths": [str(store_uploads(files))], "any_language": any_language}
    )


def launch_release(actor: User, notes: str = "") -> Job:
    require(actor, Role.EDITOR)
    return launch("release", actor, {"notes": valid_text(notes)})


def export_download(extension: str) -> HttpResponseBase:
    name = f"arabic-wordnet.{extension}"
    return download(name, export_wordnet(format_of(name)))


def releases_for(user: Any) -> QuerySet[Release]:
    releases = Release.objects.select_related("made_by")
    return releases if has_role(user, Role.LEXICOGRAPHER) else releases.filter(withdrawn=False)


def release_download(user: Any, release: Release, extension: str) -> HttpResponseBase:
    """The frozen wordnet or, as a spreadsheet and for the team alone, its list of changes."""
    name = f"arabic-wordnet-{release.number}.{extension}"
    if extension not in ("csv", "xlsx"):
        return download(name, release_file(release, format_of(name)))
    require(user, Role.LEXICOGRAPHER)
    rows = (
        (*row, json.dumps(evidence, ensure_ascii=False) if evidence else "")
        for *row, evidence in release.changes.values_list(*_CHANGE_COLUMNS).iterator()
    )
    return download(f"changes-in-{name}", write_table(name, _CHANGE_COLUMNS, rows))
