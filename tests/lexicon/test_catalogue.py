import hashlib
import lzma

import pytest

from lexicon import datasets
from lexicon.catalogue import Unavailable, fetch
from workers.launch import run_here

ROW = {
    "path": "words/list.txt.xz",
    "url": "https://example.org/list.txt",
    "sha256": hashlib.sha256(b"abc").hexdigest(),
}


@pytest.fixture
def mirror(settings, tmp_path):
    settings.MIRROR = tmp_path
    (tmp_path / "words").mkdir()
    return tmp_path / "words"


@pytest.mark.parametrize(("name", "content"), [("list.txt.xz", lzma.compress(b"abc")), ("list.txt", b"abc")])
def test_the_mirror_may_hold_a_file_packed_or_plain(mirror, name, content):
    (mirror / name).write_bytes(content)
    assert fetch(ROW) == b"abc"


@pytest.mark.parametrize(
    "row", [ROW, {**ROW, "sha256": "", "git_blob": "f2ba8f84ab5c1bce84a7b441cb1959cfc7093b7f"}]
)
def test_a_file_with_another_hash_is_refused(mirror, row):
    (mirror / "list.txt").write_bytes(b"abc")
    assert fetch(row) == b"abc"
    (mirror / "list.txt").write_bytes(b"abd")
    with pytest.raises(Unavailable, match="hash differs"):
        fetch(row)


def test_a_set_that_cannot_be_had_is_named_with_how_to_supply_it(admin, client_for, monkeypatch):
    kind = datasets.DataSetKind("list", lambda context: fetch(ROW), "A word list")
    monkeypatch.setitem(datasets.dataset_kinds(), "list", kind)
    with pytest.raises(Unavailable):
        run_here("load", admin, {"set": "list"})
    assert "Save it as words/list.txt in a folder, set WARRAQ_MIRROR" in client_for(admin).get("/data/").text
