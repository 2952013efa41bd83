import pytest

from lexicon.arabic.spelling import clean


@pytest.fixture
def audited(wordnet, admin):
    """The small wordnet with one fault of each kind, audited. Call it to audit again."""
    from synsets.models import Member
    from workers.launch import run_here

    wordnet["04007894-n"].members.all().delete()
    faulty = {"01698271-v": ["كتب", "مكالمة"], "00625119-v": ["يقرأ"], "03660909-n": ["خزانة"]}
    faulty["02695627-n"] = ["دَفْتَر", "كُرَّاسَة"]
    for synset, lemmas in faulty.items():
        Member.objects.bulk_create(
            Member.spelled(synset, clean(one), order=9, source="awn") for one in lemmas
        )

    def audit():
        return run_here("audit", admin)

    audit()
    return audit
