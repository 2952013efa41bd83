"""Data that conda-forge packages, for where the catalogue's own addresses are out of reach."""

from pathlib import Path

from django.conf import settings
from filelock import FileLock

from lexicon.catalogue import Unavailable
from lexicon.conda import Unreachable, install_packages


def package_folder(name: str) -> Path:
    prefix = settings.CACHE / "conda" / name
    prefix.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix.with_suffix(".lock")):
        if not (prefix / "installed").exists():
            try:
                install_packages([name], prefix)
            except Unreachable as error:
                raise Unavailable(error.message, **error.values) from error
            (prefix / "installed").touch()
    return prefix
