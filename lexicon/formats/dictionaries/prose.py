"""Reduce an article to the lexicographer's own sentences, and a sentence to its gloss."""

import re

_VERSE = re.compile(r" \.\.\. |%|…")
_QUOTATION = re.compile(r"\{[^}]*\}|«[^»]*»|/ [^/]{1,80} /")
_APPARATUS = re.compile(r"\[[^\]]*\d[^\]]*\]|\+ \([^)]*\) \+|!-?|\d+")
_BEFORE_A_BRACKET = re.compile(r"(?<!\w)(و|و?ال) ?\( ?")
_BRACKETS = re.compile(r'[()\[\]"*^<>]|(?<= )-(?= )')


def any_of(*patterns: str) -> str:
    """One of the patterns, listed with spaces between them. An underscore stands for a space inside one."""
    return "(?:" + "|".join(" ".join(patterns).split()).replace("_", " ") + ")"


_VOWEL = "(?:ال)?" + any_of("فتح كسر ضم سكون تشديد تخفيف تحريك تسكين إسكان تثقيل")
_LETTER = "ال" + any_of("همزة [بتثحخرزطظفهي]اء جيم [دذ]ال [سشعغ]ين [صض]اد [قك]اف لام ميم نون واو")
_SPELLING = any_of("بالمد بالقصر بالهاء بالألف محركة أيضا ساكنة? مخففة? مشددة? ممدودة? مقصورة? مهموز")
_MODEL = any_of("بوزن وزان على_وزن من_بابي?") + r" \w+"
# How to vowel or conjugate the word: said of the headword, and no part of its meaning.
NOTE = re.compile(rf"،? (?:[بو]{_VOWEL}(?:تين|ها|هما)?(?: {_LETTER})?|{_MODEL}|{_SPELLING})(?!\w)،?")

_CITATIONS = any_of(
    "[وف]?(?:قال|قالت|قالوا|يقال|تقول|يقولون|أنشد|أنشدنا|ينشد) [وفكل]?قول(?:ه|هم|ك) كقول ومنه ونحو وقرئ",
    "وذلك_قوله و?في_(?:الحديث|حديث|التنزيل|المثل|مثل|قوله) ذكره حكاه قاله عن_(?:ابن|أبي|الأصمعي)",
)
_FORMS = any_of(
    "(?:و|(?<=،_))(?:الجمع|الجميع|جمعها?) و?(?:الواحدة|واحدها?|واحدتها?) والواحد والأنثى",
    "وبابه(?:ما)? وبه_(?:كني|سمي) وليس_من_الأضداد",
    "و[يت]جمع [يت]جمع_على وه[وي]_(?:مؤنثة?|من_الأضداد|معرب)",
    "والفعل والمصدر والاسم ويصغر وتصغيره [يت]ذكر_و[يت]ؤنث وبال(?:فتح|ضم|كسر) على_وزن من_بابي?",
)
_ASIDES = any_of(
    "وإنما وسميت? ولذلك وكذلك وقد_(?:مر|تقدم|ذكر|مضى) [تي]قدم_ذكره والله_أعلم و[أا]صل(?:ه|ها) وقياس ولك_أن",
    "ولا_(?:واحد|أدري|نظير|يكادون|يقال) وه[وي]_(?:اسم_من|مصدر|خطأ|فارسي|مكتوب) وفيه_لغ(?:ة|ات|تان) وقول",
    "فإذا فإن وتثنيته (?<=\\w_)جمع(?:ه|ها)",
)
_GLOSS_ENDS = re.compile(rf"(?:^|[،؛:]? )(?:{_CITATIONS}|{_FORMS}|{_ASIDES})(?!\w).*")
_LEAD_IN = re.compile(
    rf"^(?:[،:؛ ]|{any_of('[وف]?ه[وي] أي عبارة_عن ف?معناه يعني كانت? قيل يطلق_على')}(?!\w))+"
)
_LOOSE_END = any_of(
    "وذلك ف?ه[وي] ولا",
    "و في من على عن ما كما نحو أي إذا وه[وي] مثل و?قد [وف]?أما ثم أو لغة مأخوذ غير لأن(?:ه|ها)?",
)
_DANGLING = re.compile(rf"(?:[،:؛ ]|(?<!\w){_LOOSE_END})+$")
_NO_MEANING = any_of(
    "معروفة? م مثله? كذلك منه لغة لغتان (?:ال)?مصدر (?:ال)?جمع واحدة? بمعنى بمعناه سواء مؤنثة? [يت]ذكر معرب",
    r"فارسي عربي أصل(?:ان|ها?)? لما فيه من_ذ\w+_ال(?:واو|ياء) فع\w{1,3}_(?:بمعنى|من) بيانه الأول",
    "مهمل أهمل[هت]?",
    r"تصغير نحوه بالفتح وزنه يأتي و?قد لا_أدري مأخوذة? مشتقة? من_(?:ذلك|هذا|قول\w*) (?:(?:ال)?اسم|من|في)$",
    "اسم_(?:منه|له) في_لغة في_قوله? جمع(?:ه|ها) (?:الذي|التي|ما|ذلك)$ من_ال(?:واو|ياء)$",
    # Remarks on how the word is formed or used.
    "(?:أخص|أعم|أبلغ|أفصح)_من(?:ه|ها)? أكثر_منه$ [يت]ستعمل [يت]ستعار مختص",
    "خارج_عن_القياس مثقل مخفف من_الأضداد",
    r"(?:على_)?(?:فاعول|فعلى|فعلل|فعلان|فيعل|فعيل|فعول|مفعل|افتعل|فعلة)",
    "سمي(?:ت|_بذلك) مقلوب ليس_له(?:ما|ا)?_نظير بخلاف(?:ه|_ذلك) يشبهه",
    r"ال\w+_جمع للإتباع إتباع كأنهم لأن(?:ه|ها)?",
)
_WHEREABOUTS = any_of("معروفة? بال(?:شام|يمن|بادية|حجاز|مدينة|بصرة|كوفة) لبني")
# People, tribes and places share their letters with words, but are not senses of them.
_NAME = any_of(
    r"اسم_(?:رجل|امرأة|موضع|فرس|جبل|ماء|واد|بلد|قبيلة|شاعر|ملك|صنم|كلب|مكان|أرض)",
    r"(?:بطن|حي|قبيلة|رجل|أبو_\w+)_من",
    "(?:موضع|بلد|بلدة|مدينة|قرية|جبل|ماء|واد|قبيلة|صنم|فرس)_" + _WHEREABOUTS,
    "(?:موضع|بلد|بلدة|قبيلة|واد|لقب)$ من_أسماء_(?:الرجال|النساء)",
    r"(?:ابن|أم|أبو|فرس|جد)_(?:\w+_)?(?:بن|عبد) فرس_من_خيل (?:موضع|صنم)_(?:نهر|ولم|كان|قريب|بين|بنجد|بمكة)",
)
_EMPTY = re.compile(rf"(?:{_NO_MEANING}|{_NAME})(?!\w)")
# "Then it was used for…" brings in a later sense, which is what a historical dictionary is after.
SHIFT = any_of("ثم_(?:أطلق|استعمل|استعير|نقل|جعل)ت?(?:_على|_في|_إلى)? ثم_سمي_بها? ثم_على و[يت]طلق_على")
LONGEST_GLOSS = 40


def sentences(paragraphs: tuple[str, ...]) -> list[str]:
    """The prose alone: verse and the Quran are older than the book and define nothing."""
    prose = " . ".join(paragraph for paragraph in paragraphs if not _VERSE.search(paragraph))
    prose = _QUOTATION.sub(" . ", _APPARATUS.sub(" ", prose)).replace(";", "؛").replace(",", "،")
    prose = " ".join(_BRACKETS.sub(" ", _BEFORE_A_BRACKET.sub(r"\1", prose)).split())
    prose = re.sub(r" (?=[،:؛])|(?<= و) ", "", prose)
    return [sentence for piece in re.split(r"[.؟]", prose) if (sentence := piece.strip(" ،؛:"))]


def gloss_in(text: str) -> str:
    """The meaning that the text opens with, or nothing if it only gives a form or a cross-reference."""
    gloss = _LEAD_IN.sub("", NOTE.sub("", " " + text))
    gloss = _DANGLING.sub("", _GLOSS_ENDS.sub("", gloss))
    if len(gloss) < 2 or _EMPTY.match(gloss) or gloss.endswith(" أن"):
        return ""
    words = gloss.split()
    return gloss if len(words) <= LONGEST_GLOSS else " ".join(words[:LONGEST_GLOSS]) + "…"
