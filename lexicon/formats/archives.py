"""Walk files, folders and archives as one stream of named files, within limits."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, Any

from lexicon.errors import BadInput

MB = 1 << 20
_COMPRESSED: dict[str, Callable[[IO[bytes]], Any]] = {".xz": lzma.open, ".gz": gzip.open, ".bz2": bz2.open}
_TAR = (".tar", ".tar.gz", ".tgz", ".tar.xz", ".txz", ".tar.bz2")
_TAR_HEADERS = (tarfile.GNUTYPE_LONGNAME, tarfile.GNUTYPE_LONGLINK, tarfile.XHDTYPE, tarfile.XGLTYPE, b"X")
_ENTRY_BYTES = 1024  # what a file counts for, however empty
_LITTER = {"__macosx", "thumbs.db", "desktop.ini"}
# zipfile raises RuntimeError for a password and NotImplementedError, its subclass, for a rare method.
DAMAGE = (
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    tarfile.TarError,
    lzma.LZMAError,
    zlib.error,
)


@dataclass(frozen=True, slots=True)
class Limits:
    file_bytes: int = 256 * MB
    total_bytes: int = 262_144 * MB
    files: int = 10_000_000
    nesting: int = 3
    # Past `file_bytes`, an archive may unpack to this many times its size. Text gives about ten.
    swelling: int = 100


@dataclass(frozen=True, slots=True)
class File:
    """`name` is the path that a person would recognise, such as `books.zip/poets/a.txt`."""

    name: str
    data: bytes

    @property
    def basename(self) -> str:
        return PurePosixPath(self.name).name

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


class TooMuch(BadInput):
    """The input as a whole is past a limit, so the walk cannot go on."""


def walk(
    paths: Iterable[Path], *, limits: Limits | None = None, on_error: Callable[[BadInput], None] | None = None
) -> Iterator[File]:
    """Every file under `paths`, unpacked, one in memory at a time. Nothing is written to disk.

    A file that cannot be read raises BadInput; with `on_error` it is reported there and the walk goes on.
    """
    walker = _Walker(limits or Limits(), on_error)
    for path in paths:
        if not path.is_dir():
            yield from walker.start(path.name, path)
            continue
        for inner in sorted(path.rglob("*")):
            name = inner.relative_to(path).as_posix()
            if inner.is_file() and not _is_litter(name):
                yield from walker.start(name, inner)


def check_package(file: File, limit: int = Limits().file_bytes) -> None:
    """Refuse a zipped document (DOCX, EPUB, XLSX) that would unpack past `limit`."""
    try:
        size = sum(member.file_size for member in _members(zipfile.ZipFile(io.BytesIO(file.data)), file.name))
    except DAMAGE as error:
        raise BadInput("The file cannot be opened: %(cause)s.", file=file.name, cause=error) from None
    if size > limit:
        raise BadInput("The file is larger than %(size)s MB.", file=file.name, size=limit // MB)


def _members(archive: zipfile.ZipFile, name: str) -> list[zipfile.ZipInfo]:
    # zipfile unpacks the other methods with no bound on what one read gives.
    if {member.compress_type for member in archive.infolist()} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise BadInput("This ZIP file uses a rare method. Pack it again with Deflate.", file=name)
    return archive.infolist()


class _TarMember(tarfile.TarInfo):
    def _proc_member(self, archive: tarfile.TarFile) -> Any:
        """tarfile's hook for subclasses. It reads an extended header whole, however long it claims to be."""
        if self.size < 0 or (self.type in _TAR_HEADERS and self.size > MB):
            raise tarfile.ReadError("a header is too long")
        return super()._proc_member(archive)  # type: ignore[misc]


def _is_litter(name: str) -> bool:
    parts = [part for part in PurePosixPath(name).parts if part != ".."]
    return any(part.startswith((".", "~$")) or part.lower() in _LITTER for part in parts)


def _zip_name(member: zipfile.ZipInfo) -> str:
    # macOS writes UTF-8 names without setting the flag that says so, and zipfile then reads them as CP437.
    flagged = member.flag_bits & 0x800 or member.filename != member.orig_filename
    return member.filename if flagged else member.filename.encode("cp437").decode(errors="surrogateescape")


class _Walker:
    def __init__(self, limits: Limits, on_error: Callable[[BadInput], None] | None) -> None:
        self.limits, self.on_error = limits, on_error
        self.files = self.unpacked = self.room = 0

    def start(self, name: str, path: Path) -> Iterator[File]:
        packed = path.stat().st_size if path.is_file() else 0
        self.room = self.limits.file_bytes + 2 * MB + self.limits.swelling * packed
        return self.enter(name, lambda: path.open("rb"), 0)

    def enter(self, name: str, opener: Callable[[], Any], depth: int) -> Iterator[File]:
        name = name.encode(errors="replace").decode()
        try:
            self._spend(name, files=1)
            with opener() as stream:
                yield from self._unpack(name, stream, depth)
        except BadInput as error:
            if isinstance(error, TooMuch) or (depth and self.room < 0):
                raise
            self._report(error)
        except DAMAGE as error:
            cause = getattr(error, "strerror", None) or error
            self._report(BadInput("The file cannot be opened: %(cause)s.", file=name, cause=cause))

    def _report(self, error: BadInput) -> None:
        if self.on_error is None:
            raise error from None
        self.on_error(error)

    def _unpack(self, name: str, stream: IO[bytes], depth: int) -> Iterator[File]:
        suffix, is_tar = PurePosixPath(name).suffix.lower(), name.lower().endswith(_TAR)
        if not (is_tar or suffix == ".zip" or suffix in _COMPRESSED):
            yield File(name, self._read(name, stream))
        elif depth >= self.limits.nesting:
            raise BadInput("Archives are nested more than %(depth)s deep.", file=name, depth=depth)
        elif is_tar:
            yield from self._tar(name, stream, depth + 1)
        elif suffix == ".zip":
            yield from self._zip(name, io.BytesIO(self._read(name, stream)) if depth else stream, depth + 1)
        else:
            yield from self.enter(name[: -len(suffix)], lambda: _COMPRESSED[suffix](stream), depth + 1)

    def _tar(self, name: str, stream: IO[bytes], depth: int) -> Iterator[File]:
        with tarfile.open(fileobj=stream, mode="r|*", tarinfo=_TarMember) as archive:
            while member := archive.next():
                archive.members.clear()  # type: ignore[attr-defined]  # or it would keep millions
                # To reach the next member, the whole of this one is unpacked, whether or not it is kept.
                if member.size > self.limits.file_bytes:
                    self._spend(name, size=member.size)
                if member.isfile() and not _is_litter(member.name):
                    inner = f"{name}/{member.name.removeprefix('./')}"
                    yield from self.enter(inner, lambda m=member: archive.extractfile(m), depth)  # type: ignore[misc]
                else:
                    self._spend(name, files=1, size=member.size)

    def _zip(self, name: str, stream: IO[bytes], depth: int) -> Iterator[File]:
        with zipfile.ZipFile(stream) as archive:
            for member in _members(archive, name):
                if not member.is_dir() and not _is_litter(member.filename):
                    inner = f"{name}/{_zip_name(member)}"
                    yield from self.enter(inner, lambda m=member: archive.open(m), depth)  # type: ignore[misc]

    def _read(self, name: str, stream: IO[bytes]) -> bytes:
        # A declared size can lie, so the limit is on what is really read.
        data = io.BytesIO()
        while chunk := stream.read(MB):
            self._spend(name, size=data.write(chunk))
            if data.tell() > self.limits.file_bytes:
                size = self.limits.file_bytes // MB
                raise BadInput("The file is larger than %(size)s MB.", file=name, size=size)
        return data.getvalue()

    def _spend(self, name: str, files: int = 0, size: int = 0) -> None:
        self.files += files
        self.unpacked += size
        self.room -= size + files * _ENTRY_BYTES
        if self.room < 0:
            raise BadInput(
                "The archive unpacks to more than %(times)s times its size.",
                file=name,
                times=self.limits.swelling,
            )
        if self.files > self.limits.files:
            raise TooMuch("There are more than %(count)s files.", file=name, count=self.limits.files)
        if self.unpacked > self.limits.total_bytes:
            size = self.limits.total_bytes // MB
            raise TooMuch("The files unpack to more than %(size)s MB.", file=name, size=size)
