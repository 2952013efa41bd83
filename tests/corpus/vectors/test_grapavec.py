"""GraPaVec's counts, against its paper and against a plain implementation."""

import collections
import json
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.vectors import patterns
from corpus.vectors.counting import ShardCounter, run_task
from corpus.vectors.markers import MarkerRule
from corpus.vectors.stream import BREAK, RARE
from corpus.vectors.windows import Window
from lexicon.errors import BadInput

SIZE = 7
texts = st.lists(st.sampled_from([*range(SIZE), 0, 0, 1, RARE, BREAK]), max_size=120)


def plain_segments(tokens, markers, joker_length):
    """Lists of markers (their symbols) and stars (lists of words)."""
    segments = [[]]
    for ordinary, group in groupby(tokens, lambda token: token != BREAK and token not in markers):
        run = list(group)
        if ordinary:
            segments[-1].append(run[:joker_length])
            if len(run) > joker_length:
                segments.append([run[-joker_length:]])
            continue
        for token in run:
            if token == BREAK:
                segments.append([])
            else:
                segments[-1].append(markers.index(token) + 1)
    return segments


def plain_grapavec(tokens, markers, joker_length, threshold):
    frequencies, counts = collections.Counter(), collections.Counter()
    for segment in plain_segments(tokens, markers, joker_length):
        for start in range(len(segment)):
            for end in range(start + 2, min(len(segment), start + patterns.MAX_LENGTH) + 1):
                pattern = tuple(0 if isinstance(part, list) else part for part in segment[start:end])
                frequencies[pattern] += 1
                for place, part in enumerate(segment[start:end]):
                    if isinstance(part, list):
                        counts.update((word, pattern, place) for word in part if word != RARE)
    return {key: count for key, count in counts.items() if frequencies[key[1]] >= threshold}


def entries(matrix):
    return {(int(row), int(column)): count for (row, column), count in matrix.todok().items()}


@settings(max_examples=120, deadline=None, derandomize=True)
@given(
    texts,
    st.lists(st.integers(0, 3), unique=True),
    st.integers(1, 4),
    st.integers(1, 4),
    st.integers(20, 130),
)
def test_counts_equal_a_plain_implementation_however_the_text_is_sharded(
    tmp_path_factory, tokens, markers, joker_length, threshold, shard
):
    counter = ShardCounter(np.array(tokens, np.int32), SIZE, tmp_path_factory.mktemp("shards"), shard=shard)
    counted = counter.patterns(markers, joker_length, threshold)
    expected = plain_grapavec(tokens, markers, joker_length, threshold)
    assert {(w, *counted.slots[slot]): n for (w, slot), n in entries(counted.matrix).items()} == expected

    published = collections.Counter()
    for (word, pattern, _), count in expected.items():
        published[word, pattern] += count
    names, matrix = counted.by_pattern()
    assert {(word, names[column]): n for (word, column), n in entries(matrix).items()} == published


@settings(max_examples=60, deadline=None, derandomize=True)
@given(texts, st.integers(1, 4), st.booleans(), st.integers(20, 130))
def test_windows_count_each_neighbour_up_to_a_break(tmp_path_factory, tokens, width, sided, shard):
    expected = collections.Counter()
    for _, group in groupby(tokens, lambda token: token == BREAK):
        run = list(group)
        for place, word in enumerate(run):
            for other, context in enumerate(run):
                if word >= 0 and context >= 0 and 0 < abs(other - place) <= width:
                    expected[word, context + SIZE * (sided and other > place)] += abs(other - place)
    counter = ShardCounter(np.array(tokens, np.int32), SIZE, tmp_path_factory.mktemp("shards"), shard=shard)
    assert entries(counter.windows(Window(tuple(range(1, width + 1)), sided))) == expected


def patterns_in(sequence, folder):
    tokens = np.array([{"m": 0, "x": 1, "p": BREAK}[letter] for letter in sequence], np.int32)
    names, _ = ShardCounter(tokens, 2, folder).patterns([0], joker_length=3, threshold=1).by_pattern()
    return {"".join("*m"[symbol] for symbol in name) for name in names}


def test_the_papers_worked_example(tmp_path):
    # The paper says that its second stretch has "more than 3 x" in a row, but prints three.
    found = patterns_in("xmmxxmxxxpmxmmxxxxmpmmxxm", tmp_path)
    whole = ["*mm*m*", "m*mm*", "*m", "mm*m"]
    parts = {p[start:end] for p in whole for start in range(len(p)) for end in range(start + 2, len(p) + 1)}
    assert found == {part for part in parts if "*" in part}
    assert {p for p in patterns_in("xmmxxmxxx", tmp_path) if p[:3] in ("*m", "*mm")} == {
        "*m", "*mm", "*mm*", "*mm*m", "*mm*m*",
    }  # fmt: skip


def test_the_example_as_printed_fills_a_star_with_its_three_words(tmp_path):
    assert patterns_in("xmmxxmxxxpmxmmxxxmpmmxxm", tmp_path) - patterns_in(
        "xmmxxmxxxpmxmmxxxxmpmmxxm", tmp_path
    ) == {"m*mm*m"}


def test_the_papers_three_phrases_share_one_pattern(tmp_path):
    words = ["the", "of", "red", "book", "Peter", "car", "George", "heart", "London"]
    text = "the red book of Peter . the car of George . the heart of London"
    tokens = np.array([words.index(word) if word != "." else BREAK for word in text.split()], np.int32)
    names, matrix = ShardCounter(tokens, len(words), tmp_path).patterns([0, 1], 4, 3).by_pattern()
    assert matrix.toarray()[:, names.index((1, 0, 2, 0))].tolist() == [0, 0, 1, 1, 1, 1, 1, 1, 1]


def test_shards_may_run_in_any_order_and_travel_as_json(tmp_path):
    def backwards(tasks):
        return [json.loads(json.dumps(run_task(json.loads(json.dumps(t))))) for t in tasks[::-1]][::-1]

    tokens = np.random.default_rng(0).integers(-2, SIZE, 3000).astype(np.int32)
    alone = ShardCounter(tokens, SIZE, tmp_path).patterns([0, 1], 2, 10)
    shared = ShardCounter(tokens, SIZE, tmp_path, backwards, shard=400).patterns([0, 1], 2, 10)
    assert shared.slots == alone.slots
    assert entries(shared.matrix) == entries(alone.matrix) != {}


def test_a_repeated_passage_gives_patterns_of_limited_length(tmp_path):
    assert max(map(len, patterns_in("mx" * 500, tmp_path))) == patterns.MAX_LENGTH


def test_too_many_patterns_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(patterns, "MAX_MOVES", 50)
    tokens = np.random.default_rng(0).integers(0, SIZE, 500).astype(np.int32)
    with pytest.raises(BadInput, match="too many patterns"):
        ShardCounter(tokens, SIZE, tmp_path).patterns([0, 1, 2], 4, 1)


def test_automatic_markers_make_up_half_the_text_and_can_be_corrected():
    counts = np.array([300, 150, 100, *[5] * 90])
    words = ["فِي", "عَلِمَ", "عَلَى", "إِلَى", *map(str, range(89))]
    assert MarkerRule().rows(words, counts, 1000) == [0, 1, 2]
    assert MarkerRule(cut=1).rows(words, counts, 1000) == [0]
    corrected = MarkerRule(added=["إِلَى", "غائب"], removed=["عَلِمَ", "عَلِيّ"])
    assert corrected.rows(words, counts, 1000) == [0, 2, 3]
    assert corrected.rows(["في", "علم", "من", "الي", *words[4:]], counts, 1000) == [0, 2, 3]
