"""The catalogue of public data: where each file is, and the hash that it must have."""

import csv
import hashlib
import lzma
from functools import cache
from pathlib import Path

from django.conf import settings

from workers.disk import is_disk_full
from workers.errors import Failure

Row = dict[str, str]
_TIMEOUT = 15  # seconds of silence


class Unavailable(Failure):
    """A file is neither in the mirror nor reachable."""


@cache
def rows(table: str) -> list[Row]:
    with (Path(__file__).parent / f"{table}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def fetch(row: Row) -> bytes:
    """The file's plain bytes. A row with no hash is an archive whose members the caller checks."""
    content = _from_mirror(settings.MIRROR, row["path"]) if settings.MIRROR else None
    if content is None:
        content = _download(row)
    if not _is_catalogued(content, row):
        raise Unavailable("%(path)s is not the catalogued file: its hash differs.", path=row["path"])
    return content


def _is_catalogued(content: bytes, row: Row) -> bool:
    if row["sha256"]:
        return hashlib.sha256(content).hexdigest() == row["sha256"]
    blob = row.get("git_blob")
    return not blob or hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest() == blob


def _from_mirror(mirror: Path, name: str) -> bytes | None:
    plain = mirror / name.removesuffix(".xz")
    packed = plain.with_name(f"{plain.name}.xz")
    try:
        if packed.is_file():
            return lzma.decompress(packed.read_bytes())
    except lzma.LZMAError as error:
        raise Unavailable("%(path)s in the mirror is damaged.", path=name) from error
    return plain.read_bytes() if plain.is_file() else None


def _download(row: Row) -> bytes:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    try:
        if row["url"]:
            downloader = pooch.HTTPDownloader(timeout=_TIMEOUT)
            folder = settings.CACHE / "downloads"
            path = pooch.retrieve(row["url"], row["sha256"] or None, path=folder, downloader=downloader)
            return Path(path).read_bytes()
    except (OSError, ValueError) as error:
        if is_disk_full(error):
            raise
        raise Unavailable(
            "%(url)s could not be downloaded. Save it as %(path)s in a folder, "
            "set WARRAQ_MIRROR to that folder, and load the set again.",
            url=row["url"],
            path=row["path"].removesuffix(".xz"),
        ) from error
    raise Unavailable(
        "%(path)s has no public address. Put it in a folder, set WARRAQ_MIRROR to that folder, "
        "and load the set again.",
        path=row["path"].removesuffix(".xz"),
    )
