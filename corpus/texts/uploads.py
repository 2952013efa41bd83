"""Uploaded files that wait between their preview and their import."""

from collections.abc import Iterable
from pathlib import Path

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile

from corpus.jobs.texts import import_settings
from corpus.models import Text
from corpus.texts.arrivals import Choices
from corpus.texts.describing import describe
from lexicon.errors import BadInput
from lexicon.models import User
from lexicon.roles import Role, require
from lexicon.uploads import store_uploads
from workers.launch import launch
from workers.models import Job

UPLOAD_ID = "[0-9a-f]{32}"


def keep_upload(files: Iterable[UploadedFile]) -> str:
    return store_uploads(files).name


def upload_folder(upload_id: str) -> Path:
    if not (folder := settings.HOME / "uploads" / upload_id).is_dir():
        raise BadInput("This upload is no longer here. Upload the files again.")
    return folder


def start_import(actor: User, upload_id: str, choices: Choices) -> Job:
    require(actor, Role.EDITOR)
    describe(Text(), choices.values)
    return launch("import-texts", actor, import_settings([upload_folder(upload_id)], choices))
