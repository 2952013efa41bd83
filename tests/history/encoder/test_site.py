"""A tiny encoder trained by the job, and then used through commands, the API and pages."""

import json
import math
import subprocess
import sys
from contextlib import nullcontext

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from typer.testing import CliRunner

from history.drafting.drafts import draft_word, senses_of
from history.drafting.evaluating import GLOSS_SETS, PAIR_SET
from history.encoder import extra
from history.encoder.judge import Usage
from history.verifying.evaluating import report
from history.verifying.material import _from_entries
from history.verifying.store import model_in_use, required_judge
from lexicon.errors import Refused
from tests.history.fixtures_senses import CAMELS, TRAIN
from warraq.commands import encoder, senses
from workers.errors import Failure
from workers.launch import run_here

BY_RAIL, BY_CAMEL = "ركب الركاب القطار عند الرصيف قبل النفق", "سار القطار في البادية بين الرمال والهودج"
QUESTION = {"word": "قطار", "context": BY_RAIL, "glosses": [CAMELS, TRAIN]}


@pytest.fixture
def command(monkeypatch, tmp_path):
    for module in (senses, encoder):
        monkeypatch.setattr(module, "site", nullcontext)

    def run(name, *lines):
        (path := tmp_path / "asked.jsonl").write_text("\n".join(map(json.dumps, lines)))
        words = [name, str(path)] if lines else [name]
        return CliRunner().invoke(encoder.app, words, catch_exceptions=False).stdout.splitlines()

    return run


def test_a_trained_model_answers_the_three_tasks(train_tiny, command, api_for, admin, editor):
    [before] = command("disambiguate", QUESTION)
    assert train_tiny().changes["Right gloss chosen"] > 85
    [after] = command("disambiguate", QUESTION)
    assert after != before
    assert json.loads(after)["scores"][1] > 0.5

    fits, misfits = command("verify-sense", QUESTION | {"gloss": TRAIN}, QUESTION | {"gloss": CAMELS})
    assert json.loads(fits)["score"] > json.loads(misfits)["score"]
    asked = [{"word": "قطار", "context1": BY_RAIL, "context2": other} for other in (BY_RAIL, BY_CAMEL)]
    same, different = (json.loads(line)["score"] for line in command("same-sense", *asked))
    assert same > 0.5 > different
    assert command("encoders")[0].startswith("* default")

    api = api_for(editor)
    assert api.post("/api/senses/verify/", QUESTION | {"gloss": TRAIN}, format="json").json() == json.loads(
        fits
    )
    assert [each["in_use"] for each in api.get("/api/senses/encoders/").json()["results"]] == [True]
    assert api.put("/api/senses/encoders/", {"name": ""}).status_code == 403
    assert api_for(admin).put("/api/senses/encoders/", {"name": "missing"}).status_code == 400
    folder = model_in_use().folder
    assert api_for(admin).put("/api/senses/encoders/", {"name": ""}).status_code == 204
    assert command("disambiguate", QUESTION) == [before]
    assert (folder / "learnt.safetensors").exists()
    assert api_for(admin).delete("/api/senses/encoders/default/").status_code == 204
    assert command("encoders") == []


def test_the_written_sentences_teach_and_compare_unless_they_are_refused(train_tiny):
    def trained(written):
        pairs = train_tiny(words=6, epochs=1, written=written).changes["Training pairs"]
        uses = Usage("العين", "شرب من العين"), Usage("العين", "دمعت العين")
        return pairs, math.isnan(required_judge().comparison_clues([uses])[0, -1])

    assert trained(False) == (6 * 18, True)
    pairs, unknown = trained(True)
    assert pairs != 6 * 18 and not unknown


def test_a_model_is_measured_on_a_folder_of_sense_sets(train_tiny, tmp_path):
    train_tiny()
    senses = [{"gloss": TRAIN, "examples": [BY_RAIL]}, {"gloss": CAMELS, "examples": [BY_CAMEL]}]
    for name in GLOSS_SETS:
        (tmp_path / f"{name}.jsonl").write_text(json.dumps({"word": "قطار", "senses": senses}))
    pairs = [
        {"lemma": "قطار", "sentence1": BY_RAIL, "sentence2": other, "label": label}
        for other, label in ((BY_RAIL, "T"), (BY_CAMEL, "T"))
    ]
    (tmp_path / f"{PAIR_SET}.jsonl").write_text("\n".join(map(json.dumps, pairs)))
    rows = {name: cells for name, *cells in map(str.split, report(required_judge(), tmp_path))}
    assert (rows[GLOSS_SETS[0]][2], rows[GLOSS_SETS[0]][-2:]) == ("100.0", ["0.0", "100.0"])
    assert rows[PAIR_SET] == ["50.0", "50.0"]


def test_an_editor_checks_an_entry_and_tests_a_sense(train_tiny, page_for, admin, desk):
    train_tiny(use=False)
    desk.edit("type-quotation", sense=desk.key(CAMELS), words=BY_RAIL)
    page = page_for(admin)
    page.goto("/history/encoders/")
    page.get_by_role("button", name="Use this model").click()
    expect(page.locator(".badge.good")).to_have_text("In use")
    assert Axe().run(page, options={"preload": False}).response["violations"] == []

    page.goto("/history/edit/?w=قطار")
    page.get_by_role("button", name="Check with the encoder").click()
    page.locator("#misplaced").get_by_role("button", name="Move to sense 2").click()
    expect(page.locator(f"#s-{desk.key(TRAIN)}")).to_contain_text(BY_RAIL)
    page.get_by_role("link", name="More uses like this one").click()
    expect(page.locator(".use .verdict").first).to_contain_text("عربات")

    page.goto("/history/test/")
    page.get_by_label("Word", exact=True).last.fill("قطار")
    page.get_by_label("Passage", exact=True).fill(BY_RAIL)
    page.get_by_label("Glosses, one on each line").fill(f"{CAMELS}\n{TRAIN}")
    page.get_by_role("button", name="Rank the glosses").click()
    expect(page.locator("[role=status] li").first).to_contain_text(TRAIN)
    page.get_by_label("The other passage").fill(BY_CAMEL)
    page.get_by_role("button", name="Compare the passages").click()
    expect(page.get_by_text("Probably different senses")).to_be_visible()
    page.get_by_label("Gloss", exact=True).fill(CAMELS)
    page.get_by_role("button", name="Verify the gloss").click()
    expect(page.get_by_text("The gloss seems not to fit")).to_be_visible()


def test_a_use_that_fails_the_check_does_not_date_its_sense(sense_model):
    def first_years(check):
        draft = draft_word("قطار", senses_of([CAMELS, TRAIN]), check=check)
        return [each.trace.first.year_ah for each in draft.senses]

    assert first_years(None) == first_years(lambda *_: False) == [90, 1310]
    assert first_years(lambda _position, use: use.year_ah != 90) == [180, 1310]


def test_confirmed_quotations_become_examples(desk):
    desk.quote(CAMELS)
    desk.edit("type-quotation", sense=desk.key(TRAIN), words=BY_RAIL)
    [(word, examples, *_)] = _from_entries()
    assert (word, [gloss for gloss, *_ in examples]) == ("قطار", [TRAIN, CAMELS])


def test_without_the_extra_the_answer_is_how_to_install_it(monkeypatch, admin, desk, api_for, client_for):
    monkeypatch.setattr(extra, "find_spec", lambda _name: None)
    with pytest.raises(Refused, match="make neural"):
        run_here("train-senses", admin)
    refusal = api_for(admin).post("/api/senses/verify/", QUESTION | {"gloss": TRAIN}, format="json")
    assert (refusal.status_code, "make neural" in refusal.text) == (400, True)
    assert "make neural" in client_for(admin).get("/history/encoders/").text
    assert api_for(admin).post("/api/senses/disambiguate/", QUESTION, format="json").status_code == 200


def test_one_translation_model_is_not_enough(admin):
    with pytest.raises(Failure, match="both"):
        run_here("train-senses", admin, {"into_english": "some/model"})


def test_nothing_but_the_encoder_itself_imports_torch():
    modules = "history.verifying.checks, history.verifying.material, history.timelines.building, warraq.urls"
    code = f"import django, sys; django.setup(); import {modules}; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
