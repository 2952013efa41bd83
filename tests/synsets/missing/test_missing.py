from synsets.models import Member
from synsets.wordnet.members import add_member


def test_frequent_lemmas_are_listed_unless_a_compatible_member_exists(
    wordnet, add_text, index_texts, api_for, client_for, reader, editor
):
    Member.objects.all().delete()
    Member.objects.bulk_create(Member.spelled("02870092-n", lemma) for lemma in ("كتاب", "قَلَّم"))
    for number in range(3):
        add_text(f"{number} الكتاب في المحبرة والقلم والقلم")
    index_texts()
    listed = api_for(reader).get("/api/trends/missing/").json()["results"]
    assert [(each["lemma"]["root"], each["uses"], len(each["alike"])) for each in listed] == [
        ("قلم", 6, 1),
        ("حبر", 3, 0),
    ]
    assert "قَلَم" in client_for(reader).get("/trends/missing/").text
    add_member(editor, "02870092-n", "قلم")
    assert api_for(reader).get("/api/trends/missing/").json()["count"] == 1
