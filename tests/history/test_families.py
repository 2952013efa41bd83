from corpus.current import current_corpus
from history.timelines import families


def test_a_family_is_the_same_searched_whole_or_word_by_word(add_text, index_texts, monkeypatch):
    add_text("قرأ الكتاب والكتاب في المكتبة ثم جاء الكاتب")
    index_texts()
    whole = families.family_of(current_corpus(), "كتب")
    assert sorted(word.count for word in whole) == [1, 1, 2]
    monkeypatch.setattr(families, "MOST_MATCHES", 2)
    assert families.family_of(current_corpus(), "كتب") == whole
