"""Parse the classical dictionaries, and print a seeded random sample of each one's glosses to judge."""

import os
import random
import time

from warraq.session import site

SEED, SIZE = 2028, 30


def main() -> None:
    from lexicon import catalogue
    from lexicon.formats.dictionaries.books import read_book
    from lexicon.morphology import lemmatiser

    for row in (row for row in catalogue.rows("dictionaries") if row["set"] == "dictionaries"):
        began = time.process_time()
        read = list(read_book(catalogue.fetch(row).decode(), row["layout"], lemmatiser()))
        glosses, seconds = [gloss for _, found in read for gloss in found], time.process_time() - began
        print(f"## {row['title_en']}: {len(read)} articles, {len(glosses)} glosses, {seconds:.1f} CPU-s")
        for number, gloss in enumerate(random.Random(SEED).sample(glosses, SIZE), 1):
            print(number, gloss.headword, f"[{gloss.example}]" * bool(gloss.example), "=", gloss.text[:90])


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site():
        main()
