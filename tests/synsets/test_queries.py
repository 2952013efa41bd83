"""No page or API route asks more queries of more rows."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from lexicon.models import User
from synsets.audits.queues import open_findings
from synsets.audits.settling import Settlement, settle
from synsets.clustering.deciding import reject_cluster
from synsets.models import Member
from synsets.review.deciding import decide
from synsets.review.teamwork import assign, comment
from synsets.review.voting import Ruling
from synsets.wordnet.concepts import create_synset
from synsets.wordnet.releases import make_release

BOOK = "02870092-n"
PAGES = f"""
    /review/ /review/by-synset/?synset={BOOK} /review/by-word/?word=سفر /proposals/
    /proposals/?status=accepted /team/ /dashboard/ /dashboard/coverage/ /runs/ /audits/ /audits/root/
    /audits/root/table/ /wordnet/search/?q=خزانة /wordnet/word/?w=خزانة /wordnet/pick/?q=خزانة
    /wordnet/synsets/{BOOK}/ /wordnet/synsets/{BOOK}/edit/ /wordnet/synsets/{BOOK}/branches/
    /wordnet/tree/?at={BOOK} /wordnet/releases/ /wordnet/releases/{{release}}/ /api/proposals/
    /api/decisions/ /api/votes/ /api/proposals/comments/ /api/assignments/ /api/dashboard/ /api/audits/
    /api/audits/findings/?queue=root /api/audits/verdicts/ /api/synsets/ /api/members/
    /api/synsets/{BOOK}/children/ /api/synsets/{BOOK}/relations/ /api/releases/ /api/release-changes/
    /api/new-synsets/decisions/
""".split()


def test_queries_do_not_grow_with_rows(audited, propose, admin, client_for):
    client, synsets = client_for(admin), []

    def grow(letters):
        for letter in letters:
            person = User.objects.create(username=letter, role="lexicographer")
            synsets.append(
                synset := create_synset(person, "n", lemmas=["خزانة", f"رف{letter}"], hypernym=BOOK).pk
            )
            Member.spelled(BOOK, f"جزء{letter}").save()
            decide(person, Ruling(synset, "ديوان", "accepted"))
            decide(person, Ruling(synset, "سجل", "rejected", wants_second_opinion=True))
            comment(person, synset, "سفر", "للنظر")
            assign(admin, person, letter, {"synset": synset, "min_score": 99})
            reject_cluster(person, [f"أول{letter}", f"ثان{letter}"])
            settle(person, Settlement(**open_findings("root")[0].subject, action="keep"))
        propose(
            [row for n, synset in enumerate(synsets) for row in ((synset, "سفر", 0.5), (BOOK, f"رق{n}", 0.6))]
        )
        audited()
        return make_release(admin).number

    def counts(release):
        for page in PAGES:
            with CaptureQueriesContext(connection) as asked:
                assert client.get(page.format(release=release)).status_code == 200, page
            yield page, len(asked)

    few = dict(counts(grow("ب")))
    many = dict(counts(grow("تثج")))
    assert {page: (few[page], count) for page, count in many.items() if count > few[page]} == {}
