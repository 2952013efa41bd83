"""Print a seeded random sample of each classical dictionary's glosses, to judge the parse by."""

import random
import sys

from warraq.session import site

SEED = 2027


def main(size: int) -> None:
    from lexicon.models import Dictionary

    for book in Dictionary.objects.filter(imported=False, year_ah__isnull=False):
        glosses = list(book.glosses.order_by("pk"))
        print(f"## {book.title_en}: {book.articles.count()} articles, {len(glosses)} glosses")
        for number, gloss in enumerate(random.Random(SEED).sample(glosses, size), 1):
            print(number, gloss.headword, f"[{gloss.example}]" * bool(gloss.example), "=", gloss.text[:120])


if __name__ == "__main__":
    with site():
        main(int(sys.argv[1]) if sys.argv[1:] else 30)
