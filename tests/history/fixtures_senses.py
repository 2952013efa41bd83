"""A small made-up corpus in which قطار is a string of camels in every age, and a train only after 1300."""

import random

import pytest

from corpus.index.build import build_index
from corpus.index.corpus import Corpus
from corpus.index.scanning import Source
from corpus.index.texts import TextFacts
from history.drafting.store import prepare
from history.methods.drafting import Drafter
from history.methods.training import train
from history.methods.wording import Reader
from lexicon.morphology import lemmatiser

CAMELS, TRAIN = "جماعة الإبل في القافلة", "عربات تجرها قاطرة على السكة"
YEARS = (90, 180, 260, 370, 480, 590, 680, 790, 880, 990, 1080, 1170, 1310, 1325, 1340, 1355)
TOPICS = {
    "camels": "الإبل الناقة البعير القافلة الصحراء الحادي الزمام الرحل البادية الهودج الرمال المرعى",
    "trains": "القاطرة السكة المحطة العربات التذكرة البخار الركاب القضبان الفحم الرصيف النفق الصفارة",
    "rain": "المطر السحاب الغيث البرق الرعد السيل الوادي الغمام الندى الوابل الروضة الغدير",
    "law": "القاضي الشاهد اليمين الدعوى الخصم البينة الميراث الوصية الطلاق الصداق الكفالة الرهن",
    "food": "الخبز اللحم اللبن العسل التمر الزيت الملح الطبخ المائدة الفاكهة الدقيق السمن",
    "war": "السيف الرمح الدرع الجيش الفارس القتال الحصن الراية الهزيمة الغنيمة القوس الكتيبة",
    "books": "الكتاب القلم الدواة الورق النسخة الخط الصفحة الحاشية التأليف القراءة الفهرس المداد",
    "sea": "البحر السفينة الموج الشراع الملاح الساحل الجزيرة المرساة السمك الغواص اللؤلؤ الميناء",
}


def sentence(topic, chance, word=None):
    drawn = chance.choices(TOPICS[topic].split(), k=20)
    return " ".join([*drawn[:10], *([word] if word else []), *drawn[10:]]) + "."


def made_up_texts(extra=()):
    """Bodies with their facts. `extra` adds a line to the text of a year: (year, line)."""
    chance, texts = random.Random(1), []
    for number, year in enumerate(YEARS):
        topics = [topic for topic in TOPICS if topic != "trains" or year > 1300]
        lines = [sentence(topic, chance) for topic in topics * 2]
        lines += [sentence("camels", chance, "القطار") for _ in range(2)]
        lines += [sentence("trains", chance, "القطار") for _ in range(5 * (year > 1300))]
        lines += [line for at, line in extra if at == year]
        facts = {"year": year, "author": f"مؤلف {number}", "region": "Iraq_RE" if year < 500 else "Misr_RE"}
        texts.append(("\n".join(lines), facts))
    return texts


@pytest.fixture(scope="session")
def drafter_of(tmp_path_factory):
    """A drafter with no database, over the made-up texts and any extra lines."""

    def make(*extra, marks=()):
        texts = dict(enumerate(made_up_texts(extra), 1))
        sources = [Source(number, body) for number, (body, _) in texts.items()]
        index = build_index(tmp_path_factory.mktemp("senses") / "index", sources, lemmatiser().readings)
        corpus = Corpus(index, [TextFacts(number, **facts) for number, (_, facts) in texts.items()], marks)
        translations = [("إبل", "camels"), ("قافلة", "caravan"), ("سكة", "railway"), ("قاطرة", "locomotive")]
        return Drafter(corpus, Reader(train(corpus, lemmatiser(), [], translations), lemmatiser()))

    return make


@pytest.fixture(scope="session")
def drafter(drafter_of):
    return drafter_of()


@pytest.fixture
def sense_corpus(add_text, index_texts):
    """The made-up texts stored and indexed, with no sense model yet."""
    texts = [add_text(body, **facts) for body, facts in made_up_texts()]
    index_texts()
    return texts


@pytest.fixture
def sense_model(sense_corpus):
    prepare()
    return sense_corpus
