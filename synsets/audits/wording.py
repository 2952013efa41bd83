"""Say a finding's reasons and fixes in the reader's language."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

_REASONS = {
    "compatible": _("No mark of one contradicts the other, so they can be the same word."),
    "may-be-two": _("The word without the shadda fits this synset too, so these may be two words."),
    "two-headwords": _("The lexicons list them as two different words."),
    "hamza": _("They differ in the hamza of an alef."),
    "marks-disagree": _("Their marks disagree, and the lexicons do not list both."),
    "not-a-verb": _("The synset is a verb's, but the lexicons know this word only as a noun."),
    "a-verb": _("The lexicons know this word only as a verb, and the synset is not a verb's."),
    "other-meanings": _("None of its translations names this synset or a neighbour of it."),
    "unvowelled-verb": _("It is a verb with neither vowels nor root; many of those are loose translations."),
    "phrase": _("It is a phrase that no lexicon lists."),
    "crowded": _("Members of this synset: %(value)s."),
    "scattered": _("Synsets that hold this spelling: %(value)s."),
    "broken": _("It has a stray character, or a mark where none can stand."),
    "wasla": _("It opens with a hamza where the lexicons have a joining alef."),
    "inflected": _("It reads as an inflected form, not as a headword."),
    "marks": _("No verb in the lexicons has these marks: it may be a passive, or a slip."),
    "case-ending": _("It carries a case ending."),
    "article": _("It carries the article, and the synset is not a name."),
    "unvowelled": _("It has no vowel marks."),
    "partly-vowelled": _("It has only some of its vowel marks."),
    "translation-fits": _("The first suggestion translates an English member of this synset."),
    "only-headword": _("The lexicons have one word with these letters."),
    "several-headwords": _("The lexicons have several words with these letters, and none clearly fits."),
    "no-root": _("It has no root."),
    "no-plural": _("It has no plural. Arramooz gives these for %(value)s."),
    "damaged": _("What is stored has vowel marks or a broken character: %(value)s"),
    "equal": _("The two synsets have the same Arabic members."),
    "subset": _("Each of its Arabic members is in the other synset too."),
    "parent": _("The other synset is its hypernym."),
    "child": _("The other synset is a kind of this one."),
    "sister": _("The two share a hypernym."),
    "singleton": _("It has one Arabic member."),
    "gap": _("It has no Arabic word. Synsets below it that have one: %(value)s."),
    "orphan": _("It was made here, and has no hypernym."),
}

ACTION_LABELS = {
    "keep": _("Kept"),
    "remove": _("Remove the member"),
    "merge": _("Merge into"),
    "respell": _("Correct to"),
    "root": _("Set the root"),
    "plural": _("Set the plural"),
    "add": _("Add the word"),
    "gap": _("Arabic has no word for it"),
    "merge-synsets": _("Merge into the other synset"),
    "attach": _("Set the hypernym"),
}


def sentences(reasons: Iterable[Sequence[Any]]) -> list[str]:
    return [str(_REASONS[code]) % {"value": value} for code, value in reasons]
