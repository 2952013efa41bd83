"""Find the single glosses in the running prose of an article about a root."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from lexicon.arabic.lemmatiser import Lemmatiser
from lexicon.arabic.spelling import DAMMA, FATHA, KASRA, bare
from lexicon.formats.dictionaries.prose import NOTE, SHIFT, any_of, gloss_in, sentences
from lexicon.formats.dictionaries.records import DEFINITION, PHRASE, Article, ParsedGloss
from lexicon.formats.dictionaries.roots import root_among

_OPENING = any_of(
    "[وف]?(?:يقال|تقول|قالوا|يقولون|قولهم|منه|أما|قد|كذلك|ربما|العرب) إن(?=_ال)",
    "[وف]?من_(?:الباب|المجاز|ذلك|هذا|معكوسه)",
    r"ومما_شذ_عن_(?:هذا_)?(?:الباب|الأصل) [وف](?:الأصل_)?(?:الأول|الآخر|الثاني) [وف]?قال(?:_\w+){1,3}:",
)
_OPENER = re.compile(rf"^(?:{_OPENING}[:،]? )+")
_ALTERNATIVE = re.compile(rf"[،؛]? ?(?<!\w)(?:وقيل|ويقال:? (?:بل|هو|هي)|{SHIFT})(?!\w):? ")
_JOINT = re.compile(r":|،? (?:أي|إذا)(?!\w):?|، [وف]?(?:هو|هي)(?!\w)| ف(?:هو|هي) (?=ال)")
# In books without colons a verb's meaning follows the name of its conjugation.
_CONJUGATION = re.compile(r" من باب \w+ (?![وف]\w\w|[يت]\w*عد|بالت)")
_UNIT = re.compile(r"(?:الواحدة|واحدته|واحدتها|الواحدة منه):? (\w+ة)(?!\w)")
_LEANS_BACK = re.compile(r"(?!ال)\w{3,}ها?(?:،|$)")  # "its place" means nothing without the gloss before
_ARTICLE = re.compile(r"[وف]?ال(?=\w\w)")
_ENDING = re.compile("(?:هم|نا|[هات])$")
_PERSON = re.compile("(?<=..)(?:ت?(?:ها|هم|ه)|ت|نا)$")
_TURN = re.compile(r"(?<=\w)(?:،? (?:فه[وي]|وه[وي] لا|وقد)|، قد) (\w+)")
# With no colon to mark a definition, a word followed by one of these is only being talked about.
_REMARK = re.compile(
    any_of(
        "في(?!_(?:ال)?(?:حقيقة|أصل|لغة|شرع|تعارف|عرف|كلام))",
        "مع على عن إلى متى إن إنما قد لا لم ليس كان يكون هنا هاهنا",
    )
    + r"(?!\w)"
)
_SAYING = any_of(
    "قالت? قول يقال قيل تقول قالوا يقولون يسمون أنشد قرئ حديث الحديث",
    "الجمع مثل معكوس أراد يريد يكون معنى استعير جمع سمت سميت?",
)
_CITING = re.compile(f"[وفك]?{_SAYING}(?:ه|هم)?")
_FIRST_VOWEL = {"بالكسر": KASRA, "بالضم": DAMMA, "بالفتح": FATHA, "بالتحريك": FATHA, "بفتحتين": FATHA}
_NO_HEADWORD = re.compile(
    any_of("قال قيل يقال تقول الله التي الذي على إلى في من عن ما لا إذا هو هي فلان له به منه")
)
_FILLER = frozenset(["الشيء", "الرجل", "فلان", "فلانا"])
LONGEST_PHRASE = 6


@dataclass(frozen=True, slots=True)
class Prose:
    """A book's habits. `colons`: it puts a colon after a word that it defines."""

    lemmatiser: Lemmatiser
    colons: bool


def glosses_of(article: Article, prose: Prose) -> list[ParsedGloss]:
    found: dict[tuple[str, str], ParsedGloss] = {}
    figurative = False
    for sentence in sentences(article.paragraphs):
        figurative = figurative or sentence.startswith("ومن المجاز")
        for clause in _clauses(sentence, article.roots, prose):
            for gloss in _with_alternatives(clause, article.roots, prose):
                found.setdefault((gloss.headword, gloss.text), replace(gloss, figurative=figurative))
    return list(found.values())


def _clauses(sentence: str, roots: tuple[str, ...], prose: Prose) -> Iterator[str]:
    """Cut before each "and" that brings in another word of the root."""
    words, start = sentence.split(), 0
    for place, word in enumerate(words):
        if place - start > 1 and word[0] == "و" and _opens_clause(word, words[place - 1], roots, prose):
            yield " ".join(words[start:place])
            start = place
    yield " ".join(words[start:])


def _opens_clause(word: str, before: str, roots: tuple[str, ...], prose: Prose) -> bool:
    if not root_among(word[1:].removeprefix("ال").rstrip(":،"), roots):
        return False
    return not prose.colons or word.startswith("وال") or before.endswith(("،", "؛"))


def _with_alternatives(clause: str, roots: tuple[str, ...], prose: Prose) -> Iterator[ParsedGloss]:
    first, *others = _ALTERNATIVE.split(_OPENER.sub("", clause))
    gloss = _marked(first, roots, prose) or _unmarked(first, roots, prose)
    if gloss and _stem(gloss.text) != bare(gloss.headword):
        yield gloss
        if not gloss.example and (unit := _UNIT.search(first)) and unit[1] == bare(gloss.headword) + "ة":
            yield replace(gloss, headword=unit[1], text=f"واحدة ال{bare(gloss.headword)}: {gloss.text}")
        for other in others:
            if (text := gloss_in(other)) and not _JOINT.search(text) and not _LEANS_BACK.match(text):
                yield replace(gloss, text=text)


def _marked(clause: str, roots: tuple[str, ...], prose: Prose) -> ParsedGloss | None:
    """A word or a phrase, then a colon or "that is", then its meaning."""
    if not (joint := _JOINT.search(clause) or _CONJUGATION.search(clause)):
        return None
    subject, text = clause[: joint.start()], _meaning(clause[joint.end() :], roots)
    if "من باب" in joint[0]:
        text = _after_verbal_noun(text, roots)
    if _gives_a_form(joint[0], subject) and _belongs(text.partition(" ")[0].rstrip("،"), roots):
        return None  # "He was patient, so he is a patient man" gives a form, not a meaning.
    words = NOTE.sub("", subject).replace("،", "").split()
    if not text or ":" in text or not 0 < len(words) <= LONGEST_PHRASE or _cites(words):
        return None
    if not (gloss := _headed(words, roots, prose, text)):
        return None
    if (
        gloss.kind == PHRASE
        and not prose.colons
        and _ARTICLE.match(words[0])
        and root_among(_stem(words[0]), roots)
    ):
        return None  # A definition that happens to hold an "if": the unmarked reading is the right one.
    return _vowelled(gloss, subject)


def _gives_a_form(joint: str, subject: str) -> bool:
    return "فه" in joint or ("ه" in joint and " " in subject.strip())


def _after_verbal_noun(text: str, roots: tuple[str, ...]) -> str:
    first, _, rest = text.partition(" ")
    return gloss_in(rest) if first.endswith("ا") and _belongs(first, roots) else text


def _meaning(text: str, roots: tuple[str, ...]) -> str:
    """The gloss, up to where it turns to another word or phrase of the root."""
    turns = (each.start() for each in _TURN.finditer(text) if _belongs(each[1], roots))
    first, *more = gloss_in(text[: next(turns, None)]).split("، ")
    kept = takewhile(
        lambda part: part[:1] != "و" or not any(_belongs(word, roots) for word in part.split()[:3]), more
    )
    return "، ".join([first, *kept])


def _cites(words: list[str]) -> bool:
    """Whether these words quote someone, or are a line of verse run into the prose."""
    return words[0] in ("إن", "إذا", "أي") or any(map(_CITING.fullmatch, words))


def _unmarked(clause: str, roots: tuple[str, ...], prose: Prose) -> ParsedGloss | None:
    """A noun with the article, and its meaning straight after it."""
    word, _, rest = clause.partition(" ")
    stem, text = _stem(word.rstrip("،")), _meaning(rest, roots)
    if not _ARTICLE.match(word) or not (root := root_among(stem, roots)) or _NO_HEADWORD.fullmatch(stem):
        return None
    if not text or ":" in text or text.startswith("و") or root_among(_stem(text), roots):
        return None
    if _REMARK.match(text) or (prose.colons and not text.startswith(("ال", "ما ", "كل "))):
        return None
    note = NOTE.match(" " + rest)
    return _vowelled(ParsedGloss(headword=stem, root=root, text=text, pos="n"), note[0] if note else "")


def _headed(words: list[str], roots: tuple[str, ...], prose: Prose, text: str) -> ParsedGloss | None:
    """The gloss, given to the first of the words that belongs to the root."""
    for place, word in enumerate(words):
        if not _NO_HEADWORD.fullmatch(word) and (head := _headword(word, place, len(words), roots, prose)):
            headword, root, pos = head
            others = [w for w in words if w != word and w not in _FILLER and not _belongs(w, roots)]
            example = _without_and(" ".join(words), roots) if len(words) > 1 else ""
            kind = PHRASE if others else DEFINITION
            return ParsedGloss(headword=headword, root=root, pos=pos, text=text, example=example, kind=kind)
    return None


def _headword(
    word: str, place: int, count: int, roots: tuple[str, ...], prose: Prose
) -> tuple[str, str, str] | None:
    if _ARTICLE.match(word) and word != "الله":
        stem = _stem(word)
        if root := root_among(stem, roots):
            return stem, root, "n"
        if not roots and count == 1:
            return stem, "", "n"
    for form in _without_conjunction(word):
        # An initial waw that is the root's own first letter is no "and".
        if (root := root_among(form, roots)) and not (root[0] == word[0] != form[0]):
            return _inflected(form, root, place, count, prose)
    return None


def _inflected(form: str, root: str, place: int, count: int, prose: Prose) -> tuple[str, str, str] | None:
    """A phrase opens with its verb; a later word of the root is an adjective or a noun."""
    readings = [
        each
        for each in prose.lemmatiser.readings(form)
        if each.known and root_among(bare(each.lemma), (root,))
    ]
    verbs = [bare(each.lemma) for each in readings if each.pos == "v"]
    others = [bare(each.lemma) for each in readings if each.pos != "v"]
    elative = place == 1 and count == 2 and form == "أ" + root
    if verbs and not elative and (place == 0 or not others):
        # A word that stands alone may as well be a noun of the same letters.
        return _verb(form, verbs, place, root), root, "" if count == 1 and form in others else "v"
    if others:
        # A plural or a feminine keeps its own spelling: the gloss is true of it, not of its lemma.
        inflected = form not in others and _ENDING.search(form)
        return others[0] if inflected else form, root, ""
    present = form[0] == "ي" != root[0] and place > 0
    return None if present or _ENDING.search(form) else (form, root, "")


def _verb(form: str, lemmas: list[str], place: int, root: str) -> str:
    """A phrase opens in the past tense, so its verb begins as its lemma does."""
    stem = _PERSON.sub("", form)
    if place == 0 and form[0] != "ي" and root[1:] == root[1] * 2:  # a doubled root
        if stem.endswith(root[:2]):
            return stem
        if form.startswith(root + "ت"):
            return root[:2]
    if begun := [lemma for lemma in lemmas if form.startswith(lemma.rstrip("ىا"))]:
        return form if form in begun else max(begun, key=len)
    if (
        place == 0 and form[0] == "أ" != lemmas[0][0] and len(stem) == 4
    ):  # a fourth form that the lexicon lacks
        return re.sub("ي$", "ى", stem)
    return form if place == 0 and form[0] != "ي" and not _ENDING.search(form) else lemmas[0]


def _without_conjunction(word: str) -> tuple[str, ...]:
    return (word[1:], word) if word[0] in "وف" and len(word) > 3 else (word,)


def _belongs(word: str, roots: tuple[str, ...]) -> bool:
    return bool(word) and any(root_among(form, roots) for form in (_stem(word), *_without_conjunction(word)))


def _stem(word: str) -> str:
    return word[article.end() :] if (article := _ARTICLE.match(word)) else word


def _without_and(phrase: str, roots: tuple[str, ...]) -> str:
    first = phrase.split()[0]
    radical = root_among(first, roots) and not root_among(first[1:], roots)
    return phrase if radical else phrase.removeprefix("و")


def _vowelled(gloss: ParsedGloss, notes: str) -> ParsedGloss:
    """The files have no vowel signs, but "with kasra" after a short noun names its first vowel."""
    named = [vowel for note, vowel in _FIRST_VOWEL.items() if note in notes]
    word = gloss.headword
    if len(named) != 1 or gloss.pos != "n" or word[0] in "ماأإت" or re.search(r" و(?:ال|ي)\w+", notes):
        return gloss
    return replace(gloss, headword=word[0] + named[0] + word[1:])
