import lzma

import pytest

from lexicon.catalogue import Unavailable
from lexicon.models import DataSet
from synsets.formats.omw import read_omw
from synsets.formats.pwn import FILES, ilis, parse_pwn
from synsets.wordnet import loading, members
from workers.launch import run_here

BOOK = "02870092-n"


@pytest.fixture
def conda_only(settings, tmp_path, monkeypatch):
    """No mirror, no GitHub, and a conda package laid out as nltk_data is."""
    settings.MIRROR, settings.CACHE, corpora = None, tmp_path, {}

    def read(spec, paths):
        return {path: corpora.get(path.removeprefix("lib/nltk_data/corpora/")) for path in paths}

    monkeypatch.setattr(loading, "read_from_package", read)
    return corpora


def test_the_real_wordnets_are_read_whole_with_the_published_ilis(shared_data):
    pwn = parse_pwn(loading.pwn_files())
    with lzma.open(shared_data / "wordnet/cili/ili-map-pwn30.tab.xz", "rt") as published:
        assert ilis(pwn) == {synset: ili for ili, synset in map(str.split, published)}
    assert len(pwn.synsets) == 117_659
    assert [(word.lemma, word.rank) for word in pwn.synsets[BOOK].words] == [("book", 2), ("volume", 3)]
    with lzma.open(shared_data / "wordnet/awn2/wn-data-arb.tab.xz", "rt") as file:
        awn = read_omw(file.read(), "awn")
    assert len(awn.senses) == 37_335
    assert sum("belongs to" in str(note) for note in awn.notes) == 11


def test_awn_comes_from_conda_forge_and_loading_again_keeps_a_removal(
    transactional_db, wordnet, conda_only, admin, lemmas_of
):
    conda_only["omw/arb/wn-data-arb.tab"] = f"{BOOK}\tarb:lemma\tكِتاب\n{BOOK}\tarb:lemma\tسِفْر\n".encode()
    run_here("load", admin, {"set": "awn"})
    assert "roots and plurals" in DataSet.objects.get(name="awn").missing[0]["what"]["en"]
    members.remove_member(admin, BOOK, "كِتاب")
    run_here("load", admin, {"set": "awn"})
    assert lemmas_of(BOOK)[1:] == ["سِفْر"]


def test_an_altered_princeton_file_is_refused(conda_only):
    conda_only |= {f"wordnet/{name}": b"altered" for name in FILES}
    with pytest.raises(Unavailable, match="hash differs"):
        loading.pwn_files()
