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
from workers.disk import require_room, write_through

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
    """All of the files, or none."""
    folder = settings.HOME / "uploads" / uuid.uuid4().hex
    folder.mkdir(parents=True)
    try:
        for number, file in enumerate(files):
            _store(file, folder, number)
        write_through(folder)
    except BaseException:
        shutil.rmtree(folder)
        raise
    return folder


def _store(file: UploadedFile, folder: Path, number: int) -> None:
    name = PureWindowsPath(file.name or "").name.lstrip(".") or "upload"
    if len(name.encode()) > 255:
        raise BadInput("The file's name is too long.", file=name)
    require_room(file.size or 0)
    # Two files of one name both keep it, since a name may carry an author and a date.
    path = folder / str(number) / name if (folder / name).exists() else folder / name
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as stored:
        stored.writelines(file.chunks())


def clear_old_uploads() -> None:
    for folder in (settings.HOME / "uploads").glob("*"):
        if time.time() - folder.stat().st_mtime > _KEPT_FOR:
            shutil.rmtree(folder, ignore_errors=True)
