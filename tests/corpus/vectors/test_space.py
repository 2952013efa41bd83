"""Looking words up, ranking them, and word2vec files."""

import io

import numpy as np
import pytest
from scipy.sparse import csr_array

from corpus.vectors.reduce import ppmi, svd_vectors
from corpus.vectors.space import Space, cosine, unit
from corpus.vectors.word2vec_format import read_word2vec, write_word2vec
from lexicon.errors import BadInput


@pytest.fixture
def space():
    return Space(["عِلْم", "عَلَم", "رَايَة", "دار كتب", "صفر"], np.array([[1, 0], [0, 2], [1, 9], [3, 4], [0, 0]]))


def test_a_word_with_no_vector_has_no_evidence():
    space = Space(["synset", "p", "q", "r"], np.array([[1, 0], [3, 4], [0, 1], [0, 0]]))
    vectors = [*map(space.vector, "pqr"), space.centroid(["un", "known"])]
    assert [cosine(space.vector("synset"), each) for each in vectors] == [pytest.approx(0.6), 0, None, None]
    assert {cosine(space.centroid([]), each) for each in vectors} == {None}
    assert space.nearest("synset") == [("p", pytest.approx(0.6)), ("q", 0)]


def test_a_missing_mark_means_unknown_but_two_vowellings_stay_apart(space):
    assert space.rows(["علم", "علَم", "عُلُم", "راية", "\u064e"]).tolist() == [0, 1, -1, 2, -1]
    assert space.find("رايه") == [2]
    assert space.find("عَلَم") == [1, 0]


def test_nearest_words_leave_out_the_word_and_those_with_no_vector(space, tmp_path):
    space.save(tmp_path)
    assert [word for word, _ in Space.open(tmp_path).nearest("عَلَم")] == ["رَايَة", "دار كتب", "عِلْم"]
    assert space.nearest("صفر") == space.nearest("غائب") == []


def test_reduced_vectors_keep_the_cosines_of_an_exact_svd():
    random = np.random.default_rng(0)
    counts = random.poisson(random.gamma(0.3, 3, (60, 4)) @ random.gamma(0.3, 3, (4, 90))).astype(np.float32)
    counts[7] = 0
    weighted = ppmi(csr_array(counts))
    left, values, _ = np.linalg.svd(weighted.toarray(), full_matrices=False)
    exact, found = unit(left * values**0.5), svd_vectors(weighted, 100, seed=0)
    exact[~weighted.toarray().any(axis=1)] = 0
    np.testing.assert_allclose(found @ found.T, exact @ exact.T, atol=0.02)


@pytest.mark.parametrize("binary", [False, True])
def test_word2vec_files_agree_with_gensim_both_ways(space, tmp_path, binary):
    from gensim.models import KeyedVectors

    (path := tmp_path / "vectors").write_bytes(b"".join(write_word2vec(space, binary)))
    theirs = KeyedVectors.load_word2vec_format(path, binary=binary)
    assert theirs.index_to_key == ["عِلْم", "عَلَم", "رَايَة", "دار_كتب"]
    theirs.save_word2vec_format(path, binary=binary)
    read, _ = read_word2vec(io.BytesIO(path.read_bytes()), "vectors", binary)
    assert read.words == space.words[:4]
    np.testing.assert_allclose(read.matrix, space.matrix[:4], atol=1e-5)


def test_a_headerless_file_with_windows_line_ends_and_a_repeated_word_is_read():
    written = "\ufeff\u0631\u0623\u0633 3 4 \r\n\r\n\u0631\u0627\u0654\u0633 1 0\r\nيد\t0\t1\r\n".encode()
    read, repeated = read_word2vec(io.BytesIO(written), "v.txt", binary=False)
    assert (read.words, repeated) == (["رأس", "يد"], 1)


@pytest.mark.parametrize(
    ("written", "binary", "message"),
    [
        (b"", False, "no vectors"),
        (b"2 2\na 1 2\nb 1\n", False, "line 3: Expected a word and then 2 numbers"),
        (b"1 2\na 1 x\n", False, "line 2: Expected"),
        (b"1 2\na 1 nan\n", False, "line 2: The vector of a"),
        (b"1 2\na 1 1e99\n", False, "line 2: The vector of a"),
        (b"3 2\na 1 2\n", False, "promises 3 words, but the file has 1"),
        (b"99999999999 300\n", False, "line 1: A model may have"),
        ("1 1\nيد 1".encode("cp1256"), False, "line 2: This is not UTF-8"),
        (b"1 2\na \0\0\0\0", True, "promises 1 words, but the file has 0"),
        (b"\x80\x04pickle", True, "line 1: The first line"),
        (b"1 2\na 0.123456 0.654321\n", True, "must end in .txt"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(written, binary, message):
    with pytest.raises(BadInput) as refusal:
        read_word2vec(io.BytesIO(written), "v", binary)
    assert message in refusal.value.sentence()
