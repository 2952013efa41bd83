import numpy as np
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from corpus.index import build, scanning
from corpus.index.build import build_index
from corpus.index.corpus import Corpus
from corpus.index.flags import CAESURA, PARAGRAPH, PAUSE, SENTENCE, VERSE
from corpus.index.scanning import Source, scan
from corpus.index.store import Index, segment_path
from corpus.index.strings import unpack
from corpus.index.texts import TextFacts
from lexicon.arabic.tokens import tokenize
from lexicon.morphology import lemmatiser


def spelt(scanned):
    strings = unpack(scanned["strings"])
    return [strings[number] for number in scanned["spellings"]]


def test_words_are_not_cut_at_vowels_nor_glued_to_punctuation(corpus_of):
    corpus = corpus_of("عَلَّمَ المُعَلِّمُ الدَّرْسَ، فَهَلْ فَهِمُوا؟")
    (shard,) = corpus.shards()
    assert [corpus.spellings[each] for each in shard.spellings] == ["علم", "المعلم", "الدرس", "فهل", "فهموا"]
    assert corpus.words == corpus.frequencies().sum() == 5


def test_each_gap_is_flagged_on_the_word_after_it():
    flags = scan([Source(1, "قال زيد، نعم. قفا\tنبك\nثم 12 سكت", [(14, 21, VERSE)])])["flags"]
    opening = PARAGRAPH | SENTENCE | PAUSE
    verse = [SENTENCE | PAUSE | VERSE, CAESURA | PAUSE | VERSE]
    assert flags.tolist() == [opening, 0, PAUSE, *verse, opening, PAUSE]


def test_an_endless_run_of_letters_is_a_pause():
    scanned = scan([Source(1, f"قال {'ه' * 70_000} زيد")])
    assert spelt(scanned) == ["قال", "زيد"]
    assert scanned["flags"][1] == PAUSE


@settings(max_examples=100, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("كتب\u064e\u0640\ufefc ،.\n\tx\U0001f600", max_size=40))
def test_scanning_in_pieces_agrees_with_the_tokeniser(monkeypatch, body):
    whole = scan([Source(1, body)])
    with monkeypatch.context() as patch:
        patch.setattr(scanning, "_PIECE", 3)
        pieces = scan([Source(1, body)])
    found = zip(pieces["offsets"], pieces["offsets"] + pieces["lengths"], spelt(pieces), strict=True)
    assert list(found) == tokenize(body)
    assert pieces["flags"].tolist() == whole["flags"].tolist()


def test_adding_a_text_analyses_only_new_spellings_and_leaves_old_segments_alone(tmp_path):
    analysed = []

    def readings(spelling):
        analysed.append(spelling)
        return lemmatiser().readings(spelling)

    first = build_index(tmp_path / "a", [Source(1, "قرأ زيد الكتاب ثم قرأ")], readings)
    second = build_index(tmp_path / "b", [Source(2, "قرأ عمرو كتابه")], readings, first)
    assert analysed == ["قرأ", "زيد", "الكتاب", "ثم", "عمرو", "كتابه"]
    assert segment_path(tmp_path / "b", "0").samefile(segment_path(tmp_path / "a", "0"))
    corpus = Corpus(second, [TextFacts(1), TextFacts(2)])
    assert corpus.uses(corpus.find("كتاب")).text_ids.tolist() == [1, 2]


def test_the_split_into_segments_and_batches_changes_nothing(corpus_of, monkeypatch):
    def lemmas(corpus):
        return [corpus.lemmas[each] for shard in corpus.shards() for each in shard.lemmas]

    texts = ("كتب زيد في الكتب", "nothing", "وقرأ عمرو كتب النحو", "في كتب الطب علم")
    whole = corpus_of(*texts)
    monkeypatch.setattr(build, "SEGMENT_CHARACTERS", 5)
    monkeypatch.setattr(build, "_BATCH_SPELLINGS", 2)
    split = corpus_of(*texts)
    assert len(split.index.segments) == 4
    assert lemmas(split) == lemmas(whole)
    assert split.find("كتاب").tolist() == whole.find("كتاب").tolist()


def test_the_empty_index_answers_with_nothing():
    corpus = Corpus(Index(), [])
    assert (corpus.words, len(corpus.uses(corpus.find("كتاب"))), list(corpus.shards())) == (0, 0, [])
    assert corpus.windows(np.empty(0, int), 2).shape == (0, 5)
    assert corpus.positions_of([1], [0]).tolist() == [-1]
