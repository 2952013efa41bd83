"""A verb's family: the other forms of its root, with their verbal nouns and participles."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import mazini
from mazini.lexicon import attested_wazns

from lexicon.arabic import arramooz
from lexicon.arabic.spelling import FATHA, KASRA, SHADDA, SUKUN, bare, clean, compatible, is_vowelled
from lexicon.arabic.verb_forms import form_of, possible_roots
from lexicon.arabic.vowelling import headword, letters, outline, root_key

_CODES = {wazn.wazn: wazn.form_code for wazn in mazini.WAZNS}
_USUAL_FORMS = {3: ("II", "III", "IV", "V", "VI", "VII", "VIII", "X"), 4: ("Iq", "IIq")}
_KINDS = {"vn": "verbal_noun", "vn2": "verbal_noun", "ap": "active_participle", "pp": "passive_participle"}
_STATIVE = {"I/i~a": ("ap1", "ap2"), "I/i~i": ("ap1",), "I/u~u": ("ap2",)}  # عَالِم and عَلِيم; كَرِيم
_NEVER_PASSIVE = ("I/u~u", "IX")
_POS = {"verb": "v", "verbal_noun": "n", "active_participle": "a", "passive_participle": "a"}
_PREPOSITIONS = ("ب", "ل", "في", "من", "عن", "على", "إلى", "الى", "مع")
_STAND_IN = "جخلق"  # radicals that no pattern changes or contains
_IRREGULAR = ("رءي", "حيي", "حيو", "ءوب", "عيي", "وشي")  # mazini knows these by name


class Derived(NamedTuple):
    lemma: str
    pos: str
    kind: str
    form: str
    root: str
    verb: str
    feminine: bool
    attested: bool
    own: bool


def family(verb: str, root: str = "") -> list[Derived]:
    """What derives from the roots of a verb, which may be partly vowelled or followed by its preposition."""
    if not (word := head_verb(clean(verb))):
        return []
    relatives = [one for found in _roots_of(word, root_key(clean(root))) for one in _of_root(found)]
    own = _meant(word, relatives)
    return [one._replace(own=True) if one.verb in own else one for one in relatives]


def head_verb(phrase: str) -> str:
    """The verb of a phrase that is one word, perhaps with its preposition; empty for any other."""
    word, *rest = phrase.split() or [""]
    if any(letters(one) not in _PREPOSITIONS for one in rest) or len(letters(word)) < 2:
        return ""
    # No past tense opens with إ, but writers often put it for the اِ of forms VII to X.
    return "ا" + word[1:] if word[0] == "إ" else word


def _roots_of(word: str, given: str) -> list[str]:
    """The first of these sources to give a root that really yields the verb."""
    listed = [verb.root for verb in arramooz.verbs_spelled(bare(word)) if compatible(verb.lemma, word)]
    guessed = possible_roots(bare(word))
    attested = [root for root in guessed if _is_root(root) and attested_wazns(root)]
    for roots, must_be_attested in (([given], False), (listed, False), (attested, True), (guessed, False)):
        found = [root for root in dict.fromkeys(roots) if _yields(root, word, must_be_attested)]
        if found:
            return found if must_be_attested or roots is listed else found[:1]
    return [root for root in dict.fromkeys(listed) if _is_root(root)]


def _is_root(root: str) -> bool:
    return len(root) in (3, 4) and all("ء" <= radical <= "ي" and radical not in "اةـ" for radical in root)


def _yields(root: str, word: str, must_be_attested: bool) -> bool:
    relatives = _of_root(root) if _is_root(root) else ()
    return bool(_meant(word, [one for one in relatives if one.attested or not must_be_attested]))


def _meant(word: str, relatives: list[Derived]) -> set[str]:
    spelling = bare(word)
    verbs = [one for one in relatives if one.kind == "verb" and letters(one.lemma) == spelling]
    verbs = [one for one in verbs if compatible(one.lemma, word)]
    verbs = [one for one in verbs if one.attested] or verbs
    # Whoever marks a verb at all marks its shadda.
    plain = [one for one in verbs if (SHADDA in one.lemma) == (SHADDA in word)] if is_vowelled(word) else []
    return {one.lemma for one in plain or verbs}


@cache
def _of_root(root: str) -> tuple[Derived, ...]:
    attested = [_CODES[wazn] for wazn in attested_wazns(root)]
    codes = dict.fromkeys([*attested, *_USUAL_FORMS[len(root)]])
    found: dict[tuple[str, ...], Derived] = {}
    for code in codes if attested or len(root) == 4 else ["I/a~u", *codes]:
        for one in _of_form(root, code, code in attested):
            found.setdefault((one.lemma, one.kind, one.verb), one)
    return tuple(found.values())


def _of_form(root: str, code: str, attested: bool) -> Iterator[Derived]:
    words, form = _conjugated(root, code), code.partition("/")[0]
    if not words:
        return
    verb = words[0][1]
    listed = _listed_verbal_nouns().get((root, outline(verb)), [])
    attested = (
        attested or bool(listed) or any(one.lemma == verb for one in arramooz.verbs_spelled(letters(verb)))
    )
    for kind, lemma in (*words, *(("verbal_noun", noun) for noun in listed if form == "I" or noun[0] != "م")):
        yield Derived(lemma, _POS[kind], kind, form, root, verb, False, attested, False)
        if kind.endswith("participle"):
            yield Derived(feminine_of(lemma), _POS[kind], kind, form, root, verb, True, attested, False)


def _conjugated(root: str, code: str) -> list[tuple[str, str]]:
    """Roots of one shape share one conjugation, since mazini spends a millisecond on each."""
    hollow = root[1] in "وي" and code in ("IV", "VIII", "X")  # some keep their weak letter: اِسْتَجْوَبَ
    if hollow or root in _IRREGULAR:
        return _from_mazini(root, code)
    assimilates = code in ("VII", "VIII") and root[0] in "تثدذزصضطظن"
    kept = "ءوي" + root[0] * assimilates
    sound = "".join(dict.fromkeys(radical for radical in root if radical not in kept))
    stand_in = _STAND_IN[: len(sound)]
    words = _from_mazini(root.translate(str.maketrans(sound, stand_in)), code)
    radicals = str.maketrans(stand_in, sound)
    return [(kind, lemma.translate(radicals)) for kind, lemma in words]


@cache
def _from_mazini(root: str, code: str) -> list[tuple[str, str]]:
    try:
        slots = mazini.conjugate(root, code, passive=code not in _NEVER_PASSIVE).slots
    except mazini.MaziniError:  # the root cannot take this form
        return []
    kinds = _KINDS | dict.fromkeys(_STATIVE.get(code, ()), "active_participle")
    words = [("verb", headword(slots["past_3ms"][0].form, verb=True))]
    words += [(kind, headword(slots[slot][0].form)) for slot, kind in kinds.items() if slot in slots]
    return [(kind, _usual_spelling(kind, lemma, code)) for kind, lemma in words if lemma != "?"]


def _usual_spelling(kind: str, lemma: str, code: str) -> str:
    if kind == "verbal_noun" and code == "II" and lemma.endswith(KASRA + "يء"):
        return lemma[:-2] + "ئَة"  # تَجْزِئَة, not تَجْزِيء
    return lemma


def feminine_of(masculine: str) -> str:
    if masculine.endswith("ى"):
        return masculine[:-1] + "اة"
    if masculine.endswith(("يء", f"ي{SUKUN}ء")):
        return masculine[:-1] + "ئَة"
    return clean(masculine + FATHA + "ة")


@cache
def _listed_verbal_nouns() -> dict[tuple[str, str], list[str]]:
    """No rule gives the verbal nouns of form I, nor the likes of تَجْرِبَة."""
    listed = defaultdict(list)
    for noun in arramooz.verbal_nouns():
        verb = headword(noun.verb.partition("-")[0], verb=True)
        if noun.verb and (form_of(verb, noun.root) == "I" or noun.lemma.endswith("ة")):
            listed[noun.root, outline(verb)].append(noun.lemma)
    return listed
