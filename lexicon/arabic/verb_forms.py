"""Tell a vowelled verb's form, and the roots that a verb's letters may come from."""

import re
from itertools import product

from lexicon.arabic.spelling import DAMMA, KASRA, SHADDA, letters_with_marks
from lexicon.arabic.vowelling import letters, root_key

PATTERNS = {
    "II": "فَعَّلَ", "III": "فَاعَلَ", "IV": "أَفْعَلَ", "V": "تَفَعَّلَ", "VI": "تَفَاعَلَ", "VII": "اِنْفَعَلَ",
    "VIII": "اِفْتَعَلَ", "IX": "اِفْعَلَّ", "X": "اِسْتَفْعَلَ", "Iq": "فَعْلَلَ", "IIq": "تَفَعْلَلَ",
    "IIIq": "اِفْعَنْلَلَ", "IVq": "اِفْعَلَلَّ",
}  # fmt: skip
_SIMPLE_PAST = {"a": "فَعَلَ", "i": "فَعِلَ", "u": "فَعُلَ"}
_SIMPLE_PRESENT = {"a": "يَفْعَلُ", "i": "يَفْعِلُ", "u": "يَفْعُلُ"}

# Matched against the letters with each shadda written out, first match first.
_SHAPES = {
    3: {
        "I": "...", "II": r".(.)\1.", "IV": "أ...", "III": ".ا..", "VI": "ت.ا..|تأا..", "V": "ت....",
        "X": "است...", "VIII": "ا.[تدط]..|ا(.)\\1..", "VII": "ان...", "IX": r"ا..(.)\1",
    },
    4: {"Iq": "....", "IIq": "ت....", "IVq": r"ا...(.)\1", "IIIq": "ا..ن.."},
}  # fmt: skip
_AFFIXED = [
    re.compile(shape)
    for shape in (
        "(.{2,4})", "(.)ا(..?)", "[أت](.{2,4})", "ت(.)ا(..?)", "ان(...?)", "ا(.)[تدط](..?)",
        "است(...?)", "ا(.{2,4})",
    )
]  # fmt: skip


def form_of(verb: str, root: str) -> str:
    """The form, "I" to "X" or "Iq" to "IVq", of a fully vowelled verb; empty if it is none of them."""
    spelled = "".join(letter * (1 + (SHADDA in marks)) for letter, marks in letters_with_marks(verb))
    spelled = spelled.replace("آ", "أا")
    if spelled.startswith("ان") and len(spelled) == 5 and len(root) == 3 and root[0] != "ن":
        return "VII"
    if spelled[:1] == "ا" and len(spelled) == 5 and spelled[1:4] == root and spelled[3] == spelled[4]:
        return "IX"
    shapes = _SHAPES.get(len(root), _SHAPES[3])
    return next((form for form, shape in shapes.items() if re.fullmatch(shape, spelled)), "")


def past_vowel(verb: str) -> str:
    marks = letters_with_marks(verb)[1][1]
    return "i" if KASRA in marks else "u" if DAMMA in marks else "a"


def pattern_of(verb: str, root: str, present_vowel: str) -> str:
    form = form_of(verb, root)
    if form != "I":
        return PATTERNS.get(form, "")
    past = past_vowel(verb)
    if past == present_vowel == "a" and letters(verb)[1] == "ا":
        past = "i"  # خَافَ يَخَافُ hides the kasra of خَوِفَ
    return f"{_SIMPLE_PAST[past]} {_SIMPLE_PRESENT[present_vowel]}"


def possible_roots(spelling: str) -> list[str]:
    """Every root that some form could turn into these letters. Most are no roots at all."""
    spelling = spelling.replace("آ", "أء")
    cores = ["".join(match.groups()) for shape in _AFFIXED if (match := shape.fullmatch(spelling))]
    if spelling.startswith("ات"):
        cores.append("و" + spelling[2:])
    choices = (product(*("وي" if letter in "اىي" else letter for letter in core)) for core in cores)
    return list(dict.fromkeys(root_key("".join(radicals)) for choice in choices for radicals in choice))
