"""Walking folders and archives, and the limits on them."""

import gzip
import io
import lzma
import tarfile

import pytest

from lexicon.errors import BadInput
from lexicon.formats.archives import MB, Limits, walk
from tests.corpus.formats.samples import zipped


def test_folders_and_nested_archives_are_unpacked_without_their_litter(tmp_path):
    (tmp_path / "a.txt.xz").write_bytes(lzma.compress(b"a"))
    (tmp_path / ".DS_Store").write_bytes(b"x")
    inner = zipped({"شعر/b.txt": "b", "__MACOSX/._b.txt": "x", "c.txt.gz": gzip.compress(b"c")})
    with tarfile.open(tmp_path / "d.tar.gz", "w:gz") as archive:
        member = tarfile.TarInfo("in.zip")
        member.size = len(inner)
        archive.addfile(member, io.BytesIO(inner))
    assert {file.name: file.data for file in walk([tmp_path])} == {
        "a.txt": b"a",
        "d.tar.gz/in.zip/شعر/b.txt": b"b",
        "d.tar.gz/in.zip/c.txt": b"c",
    }


def test_a_broken_file_is_reported_and_the_others_are_kept(tmp_path):
    (tmp_path / "a.zip").write_bytes(b"not a zip")
    (tmp_path / "b.txt").write_bytes(b"b")
    errors = []
    files = list(walk([tmp_path, tmp_path / "gone.txt"], on_error=errors.append))
    assert [file.name for file in files] == ["b.txt"]
    assert [error.file for error in errors] == ["a.zip", "gone.txt"]


@pytest.mark.parametrize(
    ("files", "limits", "cause"),
    [
        ({"big.txt": b"0" * 3 * MB}, Limits(file_bytes=MB), "larger than 1 MB"),
        ({"a": b"0" * MB, "b": b"0" * MB}, Limits(total_bytes=MB), "unpack to more"),
        (dict.fromkeys("abcd", b""), Limits(files=3), "more than 3 files"),
        ({"b.zip": zipped({"c": b""})}, Limits(nesting=1), "nested"),
    ],
)
def test_input_past_a_limit_is_refused(tmp_path, files, limits, cause):
    (tmp_path / "a.zip").write_bytes(zipped(files))
    with pytest.raises(BadInput, match=cause):
        list(walk([tmp_path / "a.zip"], limits=limits))
