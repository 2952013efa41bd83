"""A stored body reads back whole, in slices and by page."""

import random

from corpus.bodies import bodies, body, locate, slices
from corpus.formats.document import Locator

BODY = "".join(f"كلمة {number}\t\\N\n" for number in range(400))


def test_any_slices_of_many_texts_come_in_one_query(add_text, django_assert_num_queries):
    texts = {add_text(each).pk: each for each in (BODY, "نص قصير")}
    chance = random.Random(1)
    places = [
        (pk, start := chance.randrange(-50, 5000), start + chance.randrange(0, 2500))
        for pk in chance.choices(list(texts), k=200)
    ]
    with django_assert_num_queries(1):
        found = slices(places)
    assert found == [texts[pk][max(start, 0) : max(end, 0)] for pk, start, end in places]
    assert dict(bodies(texts)) == texts
    assert body(0) == ""


def test_a_place_has_the_page_that_began_last_before_it(add_text):
    pages = [Locator(0, "page", 1, 5), Locator(2000, "page", 1, 6), Locator(4000, "page", 0, 0)]
    pk = add_text(BODY, locators=pages).pk
    found = locate([(pk, offset) for offset in (0, 1999, 2000, 3000, 4000, 10**12)])
    assert found == [pages[0], pages[0], pages[1], pages[1], None, None]
