"""Reduce an article to the lexicographer's own sentences, and a sentence to its gloss."""

import re

_VERSE = re.compile(r" \.\.\. |%|…")
_QUOTATION = re.compile(r"\{[^}]*\}|«[^»]*»|/ [^/]{1,80} /")
_APPARATUS = re.compile(r"\[[^\]]*\d[^\]]*\]|\+ \([^)]*\) \+|!-?|\d+")
_BRACKETS = re.compile(r'[()\[\]"*^<>]|(?<= )-(?= )')
_VOWEL = "(?:ال)?(?:فتح|كسر|ضم|سكون|تشديد|تخفيف|تحريك|تسكين|تثقيل)"
_LETTER = "(?:الهمزة|ال[بتثحخرزطظفهي]اء|الجيم|ال[دذ]ال|ال[سشعغ]ين|ال[صض]اد|ال[قك]اف|اللام|الميم|النون|الواو)"
# How to vowel or conjugate the word: said of the headword, and no part of its meaning.
NOTE = re.compile(
    rf"،? (?:[بو]{_VOWEL}(?:تين|ها|هما)?(?: {_LETTER})?|(?:بوزن|وزان|على وزن) \w+|من بابي? \w+|بالمد|بالقصر"
    r"|بالهاء|محركة|أيضا|ساكنة?|مخففة?|مشددة?|ممدودة?|مقصورة?|مهموز)(?![\w])،?"
)
_GLOSS_ENDS = re.compile(
    r"(?:^|[،؛:]? )(?:[وف]?(?:قال|قالت|قالوا|يقال|تقول|يقولون|أنشد|أنشدنا|ينشد|[كل]?قوله|[كل]?قولهم|[كل]?قولك|كقول)"
    r"|و?(?:الجمع|الجميع|جمعه|جمعها|يجمع|تجمع|الواحدة|واحدها|واحدتها|واحده)|و(?:الواحد|الأنثى|منه|بابه|نحو|قرئ|ذلك قوله|الفعل|المصدر|الاسم)"
    r"|من بابي?|و?في (?:الحديث|حديث|التنزيل|المثل|مثل|قوله)|ذكره|حكاه|وإنما|وسمي|وسميت|ولذلك|ويصغر|وتصغيره|[يت]ذكر و[يت]ؤنث|وبال(?:فتح|ضم|كسر)|على وزن|[تي]قدم ذكره|عن (?:ابن|أبي|الأصمعي)|وقد (?:مر|تقدم|ذكر|مضى)|والله أعلم)(?!\w).*"
)
_LEAD_IN = re.compile(r"^(?:[،:؛ ]|(?:[وف]?(?:هو|هي)|أي|عبارة عن|معناه|يعني|كان|كانت|فإنه|فمعناه)(?!\w))+")
_DANGLING = re.compile(
    r"(?:[،:؛ ]|(?<!\w)(?:و|في|من|على|عن|ما|كما|نحو|أي|إذا|وهو|وهي|مثل|وقد|قد|وأما|فأما|أما|ثم|أو|لغة))+$"
)
_EMPTY = re.compile(
    r"(?:معروفة?|م|مثله|مثل|كذلك|منه|لغة|لغتان|مصدر|المصدر|جمع|الجمع|واحد|واحدة|بمعنى|بمعناه|سواء|مؤنثة?|يذكر|تذكر|معرب"
    r"|فارسي|أصل|أصلان|أصلها?|لما|فيه|من ذ\w+ ال(?:واو|ياء)|فع\w{1,3} (?:بمعنى|من)|بيانه|الأول|اسم$|مهمل|أهمله?|أهملت|تصغير|نحوه|بالفتح|وزنه|يأتي|وقد|قد|لا أدري|موضع$|مأخوذة?|مشتقة?|من (?:ذلك|هذا|قول\w*)|من$|في$)(?!\w)"
)
LONGEST_GLOSS = 40


def sentences(paragraphs: tuple[str, ...]) -> list[str]:
    """The prose alone: verse and the Quran are older than the book and define nothing."""
    prose = " . ".join(paragraph for paragraph in paragraphs if not _VERSE.search(paragraph))
    prose = _QUOTATION.sub(" . ", _APPARATUS.sub(" ", prose))
    prose = " ".join(_BRACKETS.sub(" ", prose.replace("و (", "و(").replace("و(", "و")).split())
    prose = re.sub(r" (?=[،:؛])|(?<= و) ", "", prose)
    return [sentence for piece in re.split(r"[.؟]", prose) if (sentence := piece.strip(" ،؛:"))]


def gloss_in(text: str) -> str:
    """The meaning that the text opens with, or nothing if it only gives a form or a cross-reference."""
    gloss = _LEAD_IN.sub("", NOTE.sub("", " " + text))
    gloss = _DANGLING.sub("", _GLOSS_ENDS.sub("", gloss))
    if len(gloss) < 2 or _EMPTY.match(gloss):
        return ""
    words = gloss.split()
    return gloss if len(words) <= LONGEST_GLOSS else " ".join(words[:LONGEST_GLOSS]) + "…"
