import pytest

from lexicon.errors import BadInput
from lexicon.formats import xml


def test_a_doctype_line_is_accepted_and_its_dtd_not_loaded(tmp_path):
    dtd = tmp_path / "a.dtd"
    dtd.write_text('<!ATTLIST a loaded CDATA "yes">')
    root = xml.parse(f'<!DOCTYPE a SYSTEM "{dtd}"><a>كتاب &amp; <b>قلم</b></a>'.encode(), "a.xml")
    assert (xml.text_of(root), root.get("loaded")) == ("كتاب & قلم", None)


@pytest.mark.parametrize("read", [xml.parse, lambda data, file: list(xml.stream(data, file, "a"))])
def test_an_entity_is_refused_not_expanded(read, tmp_path):
    (tmp_path / "private").write_text("private words")
    data = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{tmp_path}/private">]>\n<a>&e;</a>'.encode()
    with pytest.raises(BadInput, match="entity &e; is not read"):
        read(data, "a.xml")


@pytest.mark.parametrize(("data", "line"), [(b"<a>\n<b>\n</a>", 3), (b"", 1), (b"<a>" * 5000, 1)])
def test_broken_xml_names_its_line(data, line):
    with pytest.raises(BadInput, match=f"a.xml, line {line}: This is not well-formed"):
        list(xml.stream(data, "a.xml", "b"))


def test_streaming_gives_whole_elements_in_any_namespace():
    data = b'<r xmlns="urn:x"><e>1<e>2</e></e><e>3</e></r>'
    assert [xml.text_of(element) for element in xml.stream(data, "a.xml", "e")] == ["2", "12", "3"]
