"""Take files from a browser or the API, and put them where a worker can read them."""

import shutil
import time
import uuid
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from typing import Any

from django import forms
from django.conf import settings
from django.core.files.uploadedfile import UploadedFile

from lexicon.errors import BadInput

LARGEST_UPLOAD = 1024**3  # bytes in one request
_KEPT_FOR = 7 * 24 * 3600  # seconds; long enough to retry a failed import


class _FilesInput(forms.ClearableFileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    widget = _FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile]:
        files = data if isinstance(data, list | tuple) and data else [data or None]
        return [cleaned for file in files if (cleaned := forms.FileField.clean(self, file, initial))]


def store_uploads(files: Iterable[UploadedFile]) -> Path:
    folder = settings.HOME / "uploads" / uuid.uuid4().hex
    folder.mkdir(parents=True)
    for number, file in enumerate(files):
        name = PureWindowsPath(file.name or "").name.lstrip(".") or "upload"
        if len(name.encode()) > 255:
            raise BadInput("The file's name is too long.", file=name)
        # Two files of one name both keep it, since a name may carry an author and a date.
        path = folder / str(number) / name if (folder / name).exists() else folder / name
        path.parent.mkdir(exist_ok=True)
        with path.open("wb") as stored:
            stored.writelines(file.chunks())
    return folder


def clear_old_uploads() -> None:
    for folder in (settings.HOME / "uploads").glob("*"):
        if time.time() - folder.stat().st_mtime > _KEPT_FOR:
            shutil.rmtree(folder, ignore_errors=True)
