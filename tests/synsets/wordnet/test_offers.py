from lexicon.arabic.spelling import bare
from lexicon.arabic.tokens import words
from synsets.wordnet import members
from synsets.wordnet.offers import Offers


def test_the_gloss_that_names_a_synonym_is_offered_first(wordnet, editor):
    flag = wordnet["03354903-n"]
    members.remove_member(editor, flag.id, "عَلَم")
    members.add_member(editor, flag.id, "لِوَاء")
    members.add_member(editor, flag.id, "عَلَم")
    first = Offers(flag).glosses()[0]
    assert (
        len(
            {"راية", "لواء", "علم"}
            & {bare(word).removeprefix("ال") for word in words(f"{first.word} {first.text}")}
        )
        > 1
    )


def test_the_sentence_that_names_a_synonym_is_offered_first(wordnet, add_text, index_texts):
    add_text(
        "سقطت الراية في الماء. حمل الجندي الراية وهي علم الجيش. ثم مضى.", title="الفتوح", author="الواقدي"
    )
    add_text("الراية علم لا ينشر.", restricted=True)
    index_texts()
    quoted = [offer for offer in Offers(wordnet["03354903-n"]).examples() if offer.source != "الراموز الوسيط"]
    assert {(offer.text, offer.source) for offer in quoted} == {
        ("حمل الجندي الراية وهي علم الجيش", "الواقدي، الفتوح")
    }
