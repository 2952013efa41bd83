"""Particles, pronouns, numerals and a few irregular words: the lexicons disagree most on these."""

from collections.abc import Iterator
from typing import NamedTuple

from lexicon.arabic.context import Cue
from lexicon.arabic.spelling import clean
from lexicon.arabic.vowelling import letters

PRONOUNS = ("هما", "كما", "ها", "هم", "هن", "كم", "كن", "نا", "ني", "ه", "ك", "ي")

# Buckwalter's categories for what may come before a word.
_ALONE, _AFTER_AND, _AFTER_PREPOSITION, _LIKE_A_NOUN = "FW", "FW-Wa", "FW-WaBi", "N"
_HUNDREDS = " ".join(
    f"{number}مِائَة={letters(number)}مئة" for number in ["ثَلَاثُ", "أَرْبَعُ", "خَمْسُ", "سِتُّ", "سَبْعُ", "ثَمَانُ", "تِسْعُ"]
)

# Each word is a lemma, then its other forms after "=". A form ending in "+" is followed by a pronoun;
# a vowelled one is a headword of its own in some lexicon.
_GROUPS = [
    ("p", _ALONE, Cue.NONE, "وَ فَ كَ سَ"),
    ("p", _ALONE, Cue.PREPOSITION, "بِ لِ"),
    ("p", _AFTER_AND, Cue.PREPOSITION, """فِي=في+,لفي مِن=من+,منا,مما,ممن,مم عَن=عن+,عنا,عما,عمن إِلَى=إلي+,إلي
        عَلَى=علي+ بِ=ب+ لِ=ل+ لَدَى=لدي+,لدي مَع=مع+ مُنْذُ مُذْ يَا أَيُّهَا=أيتها"""),
    ("p", _AFTER_AND, Cue.PRESENT, "لَمْ=ألم,أولم,أفلم لَنْ سَوْفَ=لسوف كَيْ لِكَيْ لِئَلَّا كَيْلَا=لكيلا أَنْ=بأن"),
    ("p", _AFTER_AND, Cue.VERB, """قَدْ=لقد إِذَا إِذْ لَوْ لَمَّا إِنْ=لئن كُلَّمَا عِنْدَمَا حِينَمَا بَعْدَمَا مَهْمَا كَيْفَ
        رُبَّمَا=لربما هَلَّا مَا=فيما,بما"""),
    ("p", _AFTER_AND, Cue.NOUN, """إِنَّ=إن+,إنا أَنَّ=أن+,بأن,بأن+,بأنا لٰكِنَّ=لكن+,لكنا كَأَنَّ=كأن+,كأنا
        لِأَنَّ=لأن+,لأنا لَعَلَّ=لعل+ لَيْتَ=ليت+ أَمَّا لَوْلَا=لولا+"""),
    ("p", _AFTER_AND, Cue.NONE, """ثُمَّ أَوْ أَمْ بَلْ لَا=بلا,أفلا لٰكِنْ إِلَّا أَلَا إِمَّا هَلْ حَتَّى كَمَا إِنَّمَا أَنَّمَا
        كَأَنَّمَا بَيْنَمَا بَلَى كَلَّا إِذَنْ هُنَا=هاهنا,ههنا هُنَاكَ هُنَالِكَ ثَمَّةَ هٰكَذَا مَتَى أَيْنَ أَيْنَمَا حَيْثُمَا أَنَّى
        لِمَاذَا فَقَطْ قَطُّ أَيْضًا كَمْ كَذَا هُوَ=هي,هم,هما,هن,لهو,لهي أَنَا نَحْنُ أَنْتَ=أنتم,أنتما,أنتن إِيَّا=إيا+"""),
    ("p", _AFTER_PREPOSITION, Cue.VERB, """مَنْ=لمن
        الَّذِي=التي,الذين,اللذان,اللذين,اللتان,اللتين,اللاتي,اللواتي,اللائي,للذي,للتي,للذين"""),
    ("p", _AFTER_PREPOSITION, Cue.NONE, """هٰذَا=هذه,هذان,هذين,هاتان,هاتين,هؤلاء,هذي
        ذٰلِكَ=تلك,ذلكم,ذلكما,تلكم,هاتيك
        أُولٰئِكَ ذَاكَ مَاذَا حَيْثُ"""),
    ("p", _AFTER_PREPOSITION, Cue.PREPOSITION, """عِنْد=عند+ بَيْن=بين+ بَعْد=بعد+ قَبْل=قبل+ تَحْت=تحت+ فَوْق=فوق+
        دُون=دون+"""),
    ("n", _AFTER_PREPOSITION, Cue.NAME, "أَب=أبو,أبي,أبا اِبْن=بِن,بنو,بني"),
    ("n", _AFTER_PREPOSITION, Cue.GENITIVE, """أَب=أبو+,أبي+,أبا+ أَخ=أخو,أخي,أخا,أخو+,أخي+,أخا+
        ذُو=ذي,ذا,ذوو,ذوي"""),
    ("n", _AFTER_AND, Cue.GENITIVE, "اِسْم=بسم"),
    ("v", _AFTER_AND, Cue.ARGUMENT, "لَيْسَ=ليست,ليسا,ليسوا,لست,لستم,لسنا,أليس,أليست,ألست حَدَّثَ=ثنا كَانَ=يك,تك,أك"),
    ("name", _AFTER_PREPOSITION, Cue.NONE, "اللَّه=لله,والله,تالله,اللهم"),
    ("n", _LIKE_A_NOUN, Cue.GENITIVE, f"""ثَلَاثَة=ثَلَاث أَرْبَعَة=أَرْبَع خَمْسَة=خَمْس سِتَّة=سِتّ سَبْعَة=سَبْع
        ثَمَانِيَة=ثمان,ثَمَانِي تِسْعَة=تِسْع عَشَرَة=عَشْر,عَشَر,عَشْرَة اِثْنَان=اِثْنَيْن,اثنا,اثني,اِثْنَتَان,اثنتين,اثنتا,اثنتي
        عِشْرُون=عشرين ثَلَاثُون=ثلاثين أَرْبَعُون=أربعين خَمْسُون=خمسين سِتُّون=ستين سَبْعُون=سبعين
        ثَمَانُون=ثمانين تِسْعُون=تسعين مِائَة=مئة,مائتان,مائتين,مئتان,مئتين,مائتي,مئات {_HUNDREDS}"""),
]  # fmt: skip


class FunctionWord(NamedTuple):
    lemma: str
    pos: str
    category: str
    cue: Cue
    forms: tuple[str, ...]


def function_words() -> Iterator[FunctionWord]:
    for pos, category, cue, listed in _GROUPS:
        for word in listed.split():
            lemma, _, others = word.partition("=")
            forms = [one for form in others.split(",") if form for one in _spelled_out(clean(form))]
            if len(letters(lemma)) > 1 or category == _ALONE:
                forms.insert(0, letters(lemma))
            yield FunctionWord(clean(lemma), pos, category, cue, tuple(forms))


def _spelled_out(form: str) -> list[str]:
    if not form.endswith("+"):
        return [form]
    host = form[:-1]
    # "Me" is ني only after the particles that behave like verbs, and ي melts into a host's own ي or و.
    absent = {"ي", "ني"} if host.endswith(("ي", "و")) else {"ني"}
    if host.endswith(("أن", "إن", "كن", "ليت")):
        absent = set()
    # لكن is far likelier "but" than "for you".
    return [host + pronoun for pronoun in PRONOUNS if pronoun not in absent and host + pronoun != "لكن"]
