"""Particles, pronouns and the like: a closed list, on which the lexicons disagree most."""

from collections.abc import Iterator
from typing import NamedTuple

from lexicon.arabic.context import Cue
from lexicon.arabic.spelling import clean
from lexicon.arabic.vowelling import letters

PRONOUNS = ("هما", "كما", "ها", "هم", "هن", "كم", "كن", "نا", "ني", "ه", "ك", "ي")

# Each word is a lemma, then its other forms after "=". A form ending in "+" is followed by a pronoun.
_AFTER_CONJUNCTIONS = {
    Cue.PREPOSITION: """فِي=في+ مِن=من+,منا,مما,ممن,مم عَن=عن+,عنا,عما,عمن إِلَى=إلي+,إلي عَلَى=علي+ بِ=ب+ لِ=ل+
        لَدَى=لدي+ مَع=مع+ عِنْد=عند+ مُنْذُ مُذْ كَ يَا أَيُّهَا=أيتها""",
    Cue.PRESENT: "لَمْ لَنْ سَوْفَ=لسوف كَيْ لِكَيْ لِئَلَّا كَيْلَا=لكيلا سَ",
    Cue.VERB: """قَدْ=لقد إِذَا إِذْ لَوْ لَمَّا إِنْ=لئن كُلَّمَا عِنْدَمَا حِينَمَا بَعْدَمَا مَهْمَا كَيْفَ رُبَّمَا هَلَّا""",
    Cue.NOUN: "إِنَّ=إن+,إنا لٰكِنَّ=لكن+,لكنا كَأَنَّ=كأن+,كأنا لِأَنَّ=لأن+,لأنا لَعَلَّ=لعل+ لَيْتَ=ليت+ أَمَّا لَوْلَا=لولا+",
    Cue.NONE: """وَ فَ ثُمَّ أَوْ أَمْ بَلْ لَا لٰكِنْ إِلَّا أَلَا إِمَّا هَلْ حَتَّى كَمَا إِنَّمَا كَأَنَّمَا بَيْنَمَا بَلَى كَلَّا
        إِذَنْ هُنَا=هاهنا,ههنا هُنَاكَ هُنَالِكَ ثَمَّةَ هٰكَذَا مَتَى أَيْنَ أَيْنَمَا حَيْثُمَا أَنَّى لِمَاذَا فَقَطْ أَيْضًا
        هُوَ=هي,هم,هما,هن,لهو,لهي أَنَا نَحْنُ أَنْتَ=أنتم,أنتما,أنتن إِيَّا=إيا+""",
}
_AFTER_PREPOSITIONS_TOO = {
    Cue.PRESENT: "أَنْ",
    Cue.VERB: "الَّذِي=التي,الذين,اللذان,اللذين,اللتان,اللتين,اللاتي,اللواتي,اللائي,للذي,للتي,للذين مَنْ مَا=فيما",
    Cue.NOUN: "أَنَّ=أن+",
    Cue.NONE: """هٰذَا=هذه,هذان,هذين,هاتان,هاتين,هؤلاء,هذي ذٰلِكَ=تلك,ذلكم,ذلكما,تلكم أُولٰئِكَ ذَاكَ مَاذَا كَمْ حَيْثُ
        كَذَا أَنَّمَا""",
}


class FunctionWord(NamedTuple):
    lemma: str
    spellings: tuple[str, ...]
    cue: Cue
    follows_prepositions: bool


def function_words() -> Iterator[FunctionWord]:
    for follows, groups in ((False, _AFTER_CONJUNCTIONS), (True, _AFTER_PREPOSITIONS_TOO)):
        for cue, listed in groups.items():
            for word in listed.split():
                lemma, _, forms = word.partition("=")
                spellings = [one for form in forms.split(",") if form for one in _spelled_out(form)]
                yield FunctionWord(clean(lemma), (letters(lemma), *spellings), cue, follows)


def _spelled_out(form: str) -> list[str]:
    if not form.endswith("+"):
        return [form]
    host = form[:-1]
    # "Me" is ني only after the particles that behave like verbs, and ي melts into a host's own ي.
    absent = (
        ("ي", "ني") if host.endswith("ي") else () if host.endswith(("أن", "إن", "كن", "ليت")) else ("ني",)
    )
    return [host + pronoun for pronoun in PRONOUNS if pronoun not in absent]
