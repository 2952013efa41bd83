"""mARkdown becomes the author's paragraphs and nothing else."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon.formats.markdown import paragraphs, split_header


def texts(body):
    return [paragraph.text for paragraph in paragraphs(body)]


def test_the_header_is_kept_apart_without_its_placeholders():
    header, body, line = split_header(
        "######OpenITI#\n#META# bk: العين\n#META# x\t:: NODATA\n#META#Header#End#\n# نص"
    )
    assert (header, texts(body), line) == ({"bk": "العين"}, ["نص"], 4)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("# قال ms012 زيد\n~~في PageV01P349 كتابه ms3.", ["قال زيد في كتابه."]),
        ("# قال (¬4) زيد «5» &amp; <span>عمرو</span> ![صورة](a.png)", ["قال زيد عمرو"]),
        ("# قبل\n### |EDITOR|\n# مطبعة\n~~حديثة\n### | باب\n# بعد", ["قبل", "باب", "بعد"]),
        ("# متن\n\n# ______\n\n# (1) - حاشية\n\nPageV01P002\n\n# متن آخر", ["متن", "متن آخر"]),
        ("# البحر ms1 : طويل 1\n# % قفا نبك % % بسقط اللوى % % 2", ["قفا نبك\tبسقط اللوى"]),
        ("# البحر : رمل تام ( قفا نبك %~% بسقط اللوى", ["قفا نبك\tبسقط اللوى"]),
        ("# قفا نبك من ذكرى ... بسقط اللوى بين", ["قفا نبك من ذكرى\tبسقط اللوى بين"]),
        ("# ثم سكت طويلا ولم يقل شيئا ... نعم", ["ثم سكت طويلا ولم يقل شيئا ... نعم"]),
        ("# زاد 50% ثم نقص 20% منه", ["زاد 50% ثم نقص 20% منه"]),
        ("### || AUTO باب\r\n# | فصل\r\n### $BIO_MAN$ زيد", ["باب", "فصل", "زيد"]),
    ],
)
def test_markup_is_left_out(body, expected):
    assert texts(body) == expected


def test_pages_quotations_and_added_matter_are_placed():
    body = "# قال @QB@ الحمد\n~~لله @QE@ ثم PageV02P007 سكت @QB@ رب\n### |PARATEXT|\n# تم {هنا}"
    first, second = paragraphs(body)
    assert [first.text[start:end] for start, end, quran in first.quotations if quran] == ["الحمد لله", "رب"]
    assert first.pages == [(len("قال الحمد لله ثم"), 2, 7)]
    assert (first.added, second.added, second.quotations) == (False, True, [(3, 8, False)])


PIECES = [
    "كلمة",
    " ",
    "\n# ",
    "\n~~",
    "\n### | ",
    "%",
    "%~%",
    "@QB@",
    "@QE@",
    "PageV01P002",
    "ms1",
    "\x01",
    "{",
    "}",
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join))
def test_any_markup_keeps_every_word_and_leaves_no_mark(body):
    found = list(paragraphs(body))
    assert sum(each.text.count("كلمة") for each in found) == body.count("كلمة")
    for each in found:
        assert each.text.replace("\t", "").isprintable()
        assert all(0 <= start < end <= len(each.text) for start, end, _ in each.quotations)
