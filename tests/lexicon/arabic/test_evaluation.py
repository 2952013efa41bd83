import pytest

from lexicon.arabic.evaluation.gold import read_padt, read_quran
from lexicon.arabic.evaluation.scoring import in_context, sample, score
from lexicon.arabic.evaluation.uthmani import printed_words
from lexicon.morphology import gold_texts, lemmatiser

SENTENCE = """# sent_id 1
1	وَ	وَ	CONJ	C---------
2	لِ	لِ	ADP	P---------
3	اَلدَّارِ	دَار	NOUN	N------S2D
4	حَدِيقَةُ	حَدِيقَة	NOUN	N------S1R
5	هَا	هُوَ	PRON	SP---3FS2-
6	،	،	PUNCT	G---------
7	لَ	لِ	ADP	P---------
8	هُ	هُوَ	PRON	SP---3MS2-
9	اف	اف	X	U---------
"""


def test_padt_is_rebuilt_into_written_words():
    passages = [[(word.spelling, *word.lemmas) for word in one.words] for one in read_padt(SENTENCE)]
    assert passages == [[("وللدار", "دار"), ("حديقتها", "حديقة")], [("له", "ل"), ("اف",)]]


def test_a_score_counts_wrong_lemmas_and_keeps_the_held_out_part_apart():
    passages = read_padt(f"{SENTENCE}\n{SENTENCE}")
    answers = ["دَار", "حَدِيقَة", "لِ", "", "دَارَة", "حَدِيقَة", "لِ", ""]
    assert score(lambda _: answers, passages) == (6, pytest.approx(5 / 6), pytest.approx(2 / 3))


@pytest.mark.parametrize(
    ("uthmani", "printed"),
    [("ٱلصَّلَوٰةَ", "الصلاة"), ("ٱلْكِتَٰبُ", "الكتاب"), ("ذَٰلِكَ", "ذلك"), ("ءَامَنُوا۟", "آمنوا"), ("يَٰقَوْمِ", "يا قوم")],
)
def test_uthmani_words_are_respelled_as_printed(uthmani, printed):
    assert printed_words(uthmani) == printed.split()


def test_quranic_lemmas_are_matched_to_their_words():
    text = '<quran><sura index="2"><aya text="ٱلْكِتَٰبُ هُوَ"/></sura></quran>'.encode()
    [verse] = read_quran(text, "Al+ POS:N LEM:kita`b ROOT:ktb\nPOS:PRON 3MS\n")
    assert [(word.spelling, *word.lemmas) for word in verse.words] == [("الكتاب", "كتاب"), ("هو",)]
    assert verse.held_out


@pytest.mark.usefixtures("shared_data")
def test_the_lemmatiser_reaches_its_accuracy_on_both_gold_texts():
    right = {name: score(in_context(lemmatiser()), sample(text, 8000)) for name, text in gold_texts().items()}
    assert right["PADT"].accuracy > 0.90
    assert right["Quran"].accuracy > 0.77
