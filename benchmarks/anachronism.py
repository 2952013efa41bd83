"""The anachronism test: words that gained a sense after 1200 AH, and words that did not.

Usage: python -m benchmarks.anachronism [tuning|test] [METHOD|merging]...
It needs a home with `library` and `dictionaries`. The words and glosses in anachronism.tsv are model-written.
"""

import csv
import os
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from history.methods.records import Draft, Gloss, Sense
from warraq.session import site

EARLY, LATE = 1200, 1300
LEAST_LATE_USES = 30  # with fewer, the corpus cannot be expected to show a new sense


def cases(half: str) -> dict[str, list[tuple[bool, Sense]]]:
    """For each word, whether each sense is new. A new one comes first."""
    found = defaultdict(list)
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if row["half"] == half:
                found[row["word"]].append((row["age"] == "new", Sense((Gloss(row["gloss"]),))))
    return found


def first_years(draft: Draft) -> list[int | None]:
    return [each.trace.first and each.trace.first.year_ah for each in draft.senses]


def measure(half: str, method: str) -> None:
    from history.drafting.drafts import draft_word

    new, old, moved = [], [], 0
    for word, senses in cases(half).items():
        draft = draft_word(word, [sense for _, sense in senses], method=method)
        reverse = draft_word(word, [sense for _, sense in senses[::-1]], method=method)
        years, uses = first_years(draft), draft.uses
        moved += years != first_years(reverse)[::-1]
        old += [year for year, (is_new, _) in zip(years, senses, strict=True) if not is_new]
        early, late = uses.senses[uses.years <= EARLY] == 0, uses.senses[uses.years > LATE] == 0
        if senses[0][0] and len(late) >= LEAST_LATE_USES:
            new.append((early.mean(), late.mean(), (years[0] or 0) > EARLY))
        print(
            f"  {word} {years} first sense: {early.mean():.1%} early, {late.mean():.0%} late", file=sys.stderr
        )
    early, late, dated = np.mean(new, axis=0)
    print(
        f"{method}, {half} half: {early:.1%} of early uses go to the new sense, and {late:.0%} of late ones;",
        f"it starts after {EARLY} for {round(dated * len(new))} of {len(new)} words.",
        f"Of {len(old)} old senses, {sum((year or 0) > EARLY for year in old)} start late",
        f"and {old.count(None)} have no date. The order of the glosses moved dates for {moved} words.",
    )


def measure_merging(half: str) -> None:
    """The same words, drafted from the dictionaries. The sense that takes the new one's uses is its heir."""
    from history.drafting.drafts import draft_word

    apart, late = [], []
    for word, senses in cases(half).items():
        draft, given = draft_word(word), draft_word(word, [sense for _, sense in senses])
        starts_late = [(year or 0) > EARLY for year in first_years(draft)]
        heirs = draft.uses.senses[(given.uses.senses == 0) & (given.uses.years > LATE)]
        if not senses[0][0]:
            late += starts_late
        elif len(heirs) >= LEAST_LATE_USES:
            apart.append((heirs >= 0).any() and starts_late[np.bincount(heirs[heirs >= 0]).argmax()])
            print(f"  {word} {first_years(draft)} apart: {apart[-1]}", file=sys.stderr)
    print(
        f"merging, {half} half: the new sense stands apart and starts after {EARLY} for {sum(apart)} of",
        f"{len(apart)} words. Of {len(late)} senses of words with no new one, {sum(late)} start late.",
    )


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site():
        from history.drafting.store import prepare

        prepare()
        for name in sys.argv[2:] or ["default"]:
            half = sys.argv[1] if sys.argv[1:] else "test"
            if name == "merging":
                measure_merging(half)
            else:
                measure(half, name)
