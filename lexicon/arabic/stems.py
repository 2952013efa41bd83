"""The stems of a word that Buckwalter's lexicon lacks, each with one of his categories."""

from lexicon.arabic.arramooz import Verb
from lexicon.arabic.spelling import SHADDA
from lexicon.arabic.vowelling import letters

Stems = list[tuple[str, str]]


def noun_stems(lemma: str, *, inflects: bool = False) -> Stems:
    """`inflects`: it has a feminine and sound plurals, as adjectives do."""
    word = letters(lemma)
    if word.endswith("ة"):
        return [(word[:-1], "NapAt")]
    if word.endswith("ى"):
        return [(word, "N0"), (word[:-1] + "ا", "Nhy"), (word[:-1] + "ي", "NAn_Nayn")]
    if word.endswith("اء"):
        return [(word, "N0_Nh"), (word[:-1] + "ؤ", "Nh"), (word[:-1] + "ئ", "Nhy"), (word, "NAt")]
    whole = (word, "Nall" if inflects else "N")
    if word.endswith("ي") and not lemma.endswith(SHADDA) and len(word) > 3:
        return [whole, (word[:-1], "NK"), (word[:-1], "Nuwn_Niyn")]
    return [whole]


def verb_stems(verb: Verb) -> Stems:
    past = letters(verb.lemma)
    present = _present(past, verb)
    if verb.lemma.endswith(SHADDA):
        return [(past, "PV_V"), (past + past[-1], "PV_C"), (present, "IV_V"), (present + past[-1], "IV_C")]
    if past[-1] in "اىي":
        return _defective(past, present[:-1], verb)
    if past[-2] == "ا":
        return _hollow(past, present, verb)
    past_category = {"ن": "PV-n", "ت": "PV-t"}.get(past[-1], "PV")
    stems = [(past, past_category), (present, "IV-n" if past.endswith("ن") else "IV")]
    if past[0] == "و" or past.startswith("أي"):  # يُوعَد, يُوقِن
        stems.append(("و" + past.removeprefix("أ")[1:], "IV_Pass_yu" if past[0] == "و" else "IV_yu"))
    return stems


def _is_simple(past: str, verb: Verb) -> bool:
    return len(past) + verb.lemma.count(SHADDA) == 3 and past[0] != "آ"


def _present(past: str, verb: Verb) -> str:
    if _is_simple(past, verb):
        return past[1:] if past[0] == "و" and verb.present_vowel == "i" else past
    if past[0] == "آ":
        return "ؤ" + past[1:]
    # The hamza of form IV goes; that of أَكَّدَ is a radical.
    if past[0] == "أ" and SHADDA in verb.lemma[:5] and not verb.lemma.endswith(SHADDA):
        return "ؤ" + past[1:]
    return past[1:] if past[0] in "اأ" else past


def _hollow(past: str, present: str, verb: Verb) -> Stems:
    if _is_simple(past, verb):
        middle = {"u": "و", "i": "ي", "a": "ا"}[verb.present_vowel]
    else:
        middle = "ي" if past.startswith(("أ", "است")) else "ا"
    long, short = present[:-2] + middle + past[-1], present[:-2] + past[-1]
    active = [(past, "PV_V"), (past[:-2] + past[-1], "PV_C"), (long, "IV_V"), (short, "IV_C")]
    return [*active, (past[:-2] + "ي" + past[-1], "PV_V_Pass"), (present, "IV_V_Pass_yu")]


def _defective(past: str, short: str, verb: Verb) -> Stems:
    base = past[:-1]
    passive = [(base.replace("آ", "أو") + "ي", "PV_no-w_Pass"), (short + "ى", "IV_0_Pass_yu")]
    if past.endswith("ا"):
        forms = [(past, "PV_0h"), (base + "و", "PV_Atn"), (base, "PV_ttAw")]
        return [*forms, (short + "و", "IV_0hAnn"), (short, "IV_0hwnyn"), *passive]
    if past.endswith("ي"):
        forms = [(past, "PV_no-w"), (base, "PV_w")]
    else:
        forms = [(past, "PV_0"), (base + "ا", "PV_h"), (base + "ي", "PV_Atn"), (base, "PV_ttAw")]
    forms += [(short + "ي", "IV_0hAnn"), (short, "IV_0hwnyn"), (short + "ى", "IV_0"), (short + "ا", "IV_h")]
    return forms + passive
