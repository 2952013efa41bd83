import json
from contextlib import nullcontext

import pytest
from typer.testing import CliRunner

from history.drafting.building import draft_words
from history.drafting.drafts import draft_word
from history.drafting.passages import gloss_similarities, rank_senses
from history.drafting.store import MODEL_JOB, is_fresh, model_run
from history.drafting.tools import tools_for
from lexicon.dictionaries.storing import store
from lexicon.errors import BadInput, Refused
from lexicon.formats.dictionaries.records import ParsedGloss
from lexicon.models import Dictionary
from tests.history.fixtures_senses import CAMELS, TRAIN, made_up_texts
from warraq.commands import senses
from workers.launch import run_here
from workers.models import Job

STATION = "دخل القطار المحطة ونزل الركاب"
ASKED = {"word": "قطار", "context": STATION, "glosses": [CAMELS, TRAIN]}


@pytest.fixture
def command(monkeypatch):
    monkeypatch.setattr(senses, "site", nullcontext)
    return lambda *words: CliRunner().invoke(senses.app, list(map(str, words)), catch_exceptions=False).stdout


@pytest.fixture
def dictionary(db):
    glosses = [ParsedGloss(headword="قطار", text=text) for text in (TRAIN, CAMELS)]
    store(Dictionary(name="own", title="معجم"), glosses)


def jsonl(path, *rows):
    path.write_text(
        "\r\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\r\n\r\n", "utf-8-sig"
    )
    return path


def test_history_builds_what_it_needs_and_keeps_the_order_of_glosses(sense_corpus, command):
    answer = json.loads(command("history", "قطار", "--gloss", TRAIN, "--gloss", CAMELS, "--json"))
    assert (answer["first"]["year_ah"], answer["first"]["match"]) == (90, "القطار")
    assert [(each["gloss"], each["first"]["year_ah"]) for each in answer["senses"]] == [
        (TRAIN, 1310),
        (CAMELS, 90),
    ]
    assert answer["senses"][0]["by_century"] == {"14": 20}
    assert "first: 90 AH" in command("history", "قطار")
    assert json.loads(command("history", "زرافة", "--json"))["first"] is None


def test_disambiguate_and_same_sense_answer_each_line(sense_model, command, tmp_path):
    vague = ASKED | {"context": "رأيت القطار", "year_ah": 200}
    lines = command("disambiguate", jsonl(tmp_path / "in.jsonl", ASKED, vague)).splitlines()
    station, early = (json.loads(line)["scores"] for line in lines)
    assert station[1] > 0.5 > 0.1 > early[1]
    pair = {"word": "قطار", "context1": STATION, "context2": "تجر القاطرة القطار ونزل الركاب"}
    assert json.loads(command("same-sense", jsonl(tmp_path / "pairs.jsonl", pair)))["score"] >= 0.5


@pytest.mark.parametrize(
    ("row", "cause"),
    [([1], "not a JSON object"), (ASKED | {"glosses": []}, "glosses"), (ASKED | {"year_ah": 10**30}, "year"),
     (ASKED | {"glosses": [None]}, "glosses"), (ASKED | {"word": "train"}, "not an Arabic word")],
)  # fmt: skip
def test_bad_line_is_named_before_anything_is_answered(command, tmp_path, row, cause):
    with pytest.raises(BadInput, match=f"in.jsonl, line 2: .*{cause}"):
        command("disambiguate", jsonl(tmp_path / "in.jsonl", ASKED, row))


def test_evaluation_lists_every_method(sense_model, command, tmp_path):
    examples = {CAMELS: "ساق الحادي القطار في الصحراء", TRAIN: STATION}
    word = {
        "word": "قطار",
        "senses": [{"gloss": gloss, "examples": [text]} for gloss, text in examples.items()],
    }
    for name in ("modern-wsd", "classical-wsd"):
        jsonl(tmp_path / f"{name}.dev.jsonl", word)
    jsonl(
        tmp_path / "mcl-wic.ar-ar.dev.jsonl",
        {"lemma": "قطار", "sentence1": STATION, "sentence2": STATION, "label": "T"},
    )
    table = {
        line.split()[0]: line.split()[1:]
        for line in command("evaluate", "senses", "--data", tmp_path).splitlines()
    }
    assert (table["random"], table["wmd"], table["default"]) == (["50.0"] * 2, ["100.0"] * 2, ["100.0"] * 2)


def test_dictionary_senses_are_drafted_ranked_and_compared(dictionary, sense_model):
    assert [each.sense.text for each in draft_word("قطار").senses] == [CAMELS, TRAIN]
    assert rank_senses("قطار", STATION, 1340)[0].sense.text == TRAIN
    assert gloss_similarities("قطار", ["الناقة والبعير"], [TRAIN, CAMELS]).argmax() == 1


def test_job_finds_the_words_that_changed_most(dictionary, sense_corpus, admin, api_for):
    run_here("senses", admin)
    [changed] = api_for(admin).get("/api/senses/changed/").json()["results"]
    assert (changed["century"], changed["rising"], changed["falling"]) == (14, TRAIN, CAMELS)


def test_drafts_do_not_depend_on_how_the_words_are_shared_out(dictionary, sense_model):
    words = ["قِطَار", "سَيْف", "بَحْر"]
    together = draft_words(words)
    tools_for.cache_clear()
    assert [draft_words([word])[0] for word in reversed(words)] == together[::-1]


def test_api_answers_the_team_only(sense_model, api_for, lexicographer, reader):
    api = api_for(lexicographer)
    traced = api.get(
        "/api/senses/history/", {"word": "قطار", "gloss": [CAMELS, TRAIN], "method": "idf"}
    ).json()
    assert [each["gloss"] for each in traced["senses"]] == [CAMELS, TRAIN]
    assert api.post("/api/senses/disambiguate/", ASKED).json()["scores"][1] > 0.5
    assert (
        api.post(
            "/api/senses/same-sense/", {"word": "قطار", "context1": STATION, "context2": STATION}
        ).json()["score"]
        > 0.5
    )
    assert api.post("/api/senses/disambiguate/", ASKED | {"context": "\0"}).status_code == 400
    assert api_for(reader).get("/api/senses/history/", {"word": "قطار"}).status_code == 403


def test_page_that_finds_no_model_has_one_built(sense_corpus):
    with pytest.raises(Refused, match="Try again"):
        draft_word("قطار")
    assert Job.objects.filter(name=MODEL_JOB, state=Job.State.QUEUED).count() == 1


def test_old_model_serves_new_texts_until_it_is_rebuilt(sense_model, add_text, index_texts):
    add_text("\n".join(body for body, _ in made_up_texts()[:6]), year=40)
    index_texts()
    assert not is_fresh(model_run())
    assert draft_word("قطار").word.first.year_ah == 40
    assert Job.objects.filter(name=MODEL_JOB, state=Job.State.QUEUED).exists()


def test_empty_home_says_what_to_load_and_dictionaries_alone_suffice(db, command, request, tmp_path):
    with pytest.raises(Refused, match="none are loaded"):
        command("history", "قطار")
    request.getfixturevalue("dictionary")
    assert len(json.loads(command("history", "قطار", "--json"))["senses"]) == 2
    assert (
        len(
            json.loads(command("disambiguate", jsonl(tmp_path / "in.jsonl", ASKED | {"year_ah": 9})))[
                "scores"
            ]
        )
        == 2
    )
