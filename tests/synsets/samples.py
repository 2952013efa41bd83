"""Small wordnet files that use most of their formats, and the marks to damage them with."""

RICH = """
<LexicalEntry id="w1" note="checked"><Lemma writtenForm="كِتَاب" partOfSpeech="n" script="Arab"><Tag category="gender">m</Tag></Lemma>
  <Form writtenForm="كُتُب"><Tag category="number">plural</Tag></Form>
  <Form writtenForm="كتابان"><Tag category="number">dual</Tag></Form>
  <Sense id="s1" synset="mine-1" confidenceScore="0.85" dc:source="review 3">
    <SenseRelation relType="diminutive" target="s2" dc:source="grammar"/><Example>كتاب مفيد</Example><Count>7</Count></Sense>
</LexicalEntry>
<LexicalEntry id="w2"><Lemma writtenForm="كُتَيِّب" partOfSpeech="n"/><Sense id="s2" synset="mine-2"/></LexicalEntry>
<Synset id="mine-1" ili="i50953" partOfSpeech="n" dc:subject="books">
  <Definition dc:source="الوسيط">صحف مجموعة &lt;بين دفتين&gt; &amp; تسمى "سفرا"</Definition><Definition language="fr">livre</Definition>
  <SynsetRelation relType="hyponym" target="mine-2" confidenceScore="0.5"/>
  <Example dc:source="editor's note">وضعت الكتاب على الرف</Example></Synset>
<Synset id="mine-2" ili="in" partOfSpeech="n"><ILIDefinition>a very small book of a few pages</ILIDefinition></Synset>
"""  # noqa: E501
TAB = """# Mine\tarb\thttps://example.org\tCC BY 4.0
02870092-n\tarb:lemma\tسِفْر
02870092-n\tarb:lemma:root\tسفر
02870092-n\tarb:lemma:brokenplural\tأسفار
02870092-n\tarb:def\t0\tصحف مجموعة بين دفتين
02870092-n\tarb:exe\t0\tوضعت السفر على الرف
00936038-a\tarb:lemma\tGAP!
"""
TAB_PIECES = [b"lemma", b"lemma:root", b"def", b"GAP!", b"i50953", b"00001740-n", b"\r\n", b"fra:"]
LMF_PIECES = [
    piece.encode()
    for piece in (
        *(
            '<Sense id="s9" synset="mine-2"/>',
            '<Synset id="mine-9" ili="i9999999"/>',
            "<Count>1</Count>",
            "<Example>م</Example>",
        ),
        *('<SenseRelation relType="agent" target="s1"/>', '<SenseRelation relType="also" target="mine-1"/>'),
        *('<SynsetRelation relType="hypernym" target="mine-1"/>', '<ExternalSynset id="02695627-n"/>'),
        *(
            '<Form writtenForm=""/>',
            '<Tag category="root"/>',
            ' dc:coverage="forms: 2 9"',
            ' lexicalized="false"',
        ),
        *(' xml:space="preserve"', ' n="1"', ' members="s2 s1"', "&#10;", "&amp;"),
    )
]


def document(body, version="1.1", language="arb", lexicon="mine"):
    dc = (
        "http://purl.org/dc/elements/1.1/"
        if version == "1.0"
        else "https://globalwordnet.github.io/schemas/dc/"
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE LexicalResource SYSTEM '
        f'"http://globalwordnet.github.io/schemas/WN-LMF-{version}.dtd">\n'
        f'<LexicalResource xmlns:dc="{dc}">'
        f'<Lexicon id="{lexicon}" label="Mine" language="{language}" email="a@example.org" version="1" '
        f'license="https://example.org/licence">\n{body}</Lexicon></LexicalResource>'
    )
