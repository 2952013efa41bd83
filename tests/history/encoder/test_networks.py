"""Training, resuming, saving and translating, on tiny models built here."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from transformers import BartConfig, BartForConditionalGeneration

from history.encoder.heads import network_for
from history.encoder.model_trip import ModelTrip
from history.encoder.pairs import Context, Pair, pairs_of
from history.encoder.reading import Encoder
from history.encoder.recipe import APART, TOGETHER, Recipe
from history.encoder.report import measures
from history.encoder.training import Trainer
from lexicon.errors import Refused
from tests.history.fixtures_encoder import TINY, made_up_headwords, tiny_tokenizer

WORDS = made_up_headwords()
TAUGHT, UNSEEN = pairs_of(WORDS[:100]), pairs_of(WORDS[100:])


def trained(recipe, pairs, folder):
    trainer = Trainer(network_for(recipe), pairs, folder)
    trainer.run(lambda *_: None)
    return Encoder(trainer.network)


def test_training_teaches_what_holds_for_other_words(tiny_encoder, tmp_path):
    recipe = Recipe(tiny_encoder, **TINY)
    assert measures(UNSEEN, Encoder(network_for(recipe)).logits(UNSEEN))["choice"] < 60
    assert measures(UNSEEN, trained(recipe, TAUGHT, tmp_path).logits(UNSEEN))["choice"] > 85


def test_the_papers_network_learns_its_pairs(tiny_encoder, tmp_path):
    pairs = [Pair(Context("المطر", "قطار"), gloss, gloss == "الغيث") for gloss in ("الغيث", "السيف")] * 8
    recipe = Recipe(tiny_encoder, reading=TOGETHER, layers=0, epochs=15, batch=8, rate=0.01, kept=1)
    encoder = trained(recipe, pairs, tmp_path)
    assert measures(pairs, encoder.logits(pairs))["accuracy"] == 100
    assert encoder.network.written(pairs[0]) == ('المطر " قطار "', "قطار : الغيث")


@pytest.mark.parametrize("reading", [APART, TOGETHER])
def test_a_stopped_training_resumes_to_the_same_model(tiny_encoder, tmp_path, reading):
    recipe, pairs = Recipe(tiny_encoder, reading=reading, layers=1, batch=32, rate=0.01), TAUGHT[:200]

    def stop(step, _steps):
        if step == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Trainer(network_for(recipe), pairs, tmp_path).run(stop)
    assert Trainer(network_for(recipe), pairs, tmp_path).step == 3
    assert Trainer(network_for(replace(recipe, rate=0.02)), pairs, tmp_path).step == 0
    resumed, unbroken = trained(recipe, pairs, tmp_path), trained(recipe, pairs, tmp_path / "other")
    resumed.save(tmp_path)
    assert np.array_equal(Encoder.open(tmp_path).logits(UNSEEN), unbroken.logits(UNSEEN))


def test_the_kept_share_lies_between_the_pretrained_and_the_trained(tiny_encoder, tmp_path):
    def weights(kept):
        encoder = trained(Recipe(tiny_encoder, layers=1, rate=0.01, kept=kept), TAUGHT[:400], tmp_path)
        return encoder.network.encoder.encoder.layer[-1].output.LayerNorm.weight

    none, half, whole = map(weights, (0, 0.5, 1))
    assert torch.allclose(none, torch.ones(32))
    assert not torch.allclose(whole, none)
    assert torch.allclose(half, (none + whole) / 2)


def test_passages_of_one_sense_agree_on_the_glosses(tiny_encoder, tmp_path):
    encoder, word = trained(Recipe(tiny_encoder, **TINY), TAUGHT, tmp_path), WORDS[-1]
    (one, same), (other, _), _ = word.senses.values()
    glosses = list(map(Context, word.senses))
    assert encoder.agreement((one, same), glosses) > encoder.agreement((one, other), glosses)
    assert np.isnan(encoder.agreement((one, other), []))


def test_passages_are_held_against_the_examples_of_known_senses(tiny_encoder, tmp_path):
    encoder = trained(Recipe(tiny_encoder, **TINY), TAUGHT, tmp_path)
    encoder.standardise([pair.context for pair in TAUGHT])
    alike, unlike = [], []
    for word in WORDS[100:]:
        (first, one), (second, other), _ = word.senses.values()
        alike.append(encoder.concord((one, first), [[first], [second]]))
        unlike.append(encoder.concord((one, other), [[first], [second]]))
    assert np.mean(alike) > 0.5 and np.mean(unlike) < -0.5
    assert np.isnan(encoder.concord((one, other), []))


def test_a_score_does_not_depend_on_what_is_scored_with_it(tiny_encoder):
    pairs = [*UNSEEN[:5], Pair(Context(""), ""), Pair(Context("المطر " * 500, "قطار"), "الغيث")]
    alone = [Encoder(network_for(Recipe(tiny_encoder))).logits([pair])[0] for pair in pairs]
    assert Encoder(network_for(Recipe(tiny_encoder))).logits(pairs) == pytest.approx(alone, abs=0.02)


def test_a_folder_that_holds_no_model_is_refused(tmp_path):
    with pytest.raises(Refused, match="cannot be opened"):
        network_for(Recipe(str(tmp_path)))


def tiny_translator(folder, table):
    """A model that has learnt these few sentences by heart."""
    tokenizer = tiny_tokenizer()
    shape = {"layers": 1, "attention_heads": 1, "ffn_dim": 32}
    sizes = {f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in shape.items()}
    ids = {"pad_token_id": 0, "bos_token_id": 2, "eos_token_id": 3, "decoder_start_token_id": 3}
    torch.manual_seed(0)
    config = BartConfig(
        vocab_size=len(tokenizer), d_model=32, dropout=0, forced_eos_token_id=3, **sizes, **ids
    )
    model = BartForConditionalGeneration(config)
    given, wanted = (tokenizer(list(side), return_tensors="pt").input_ids for side in (table, table.values()))
    optimiser = torch.optim.Adam(model.parameters(), 0.005)
    for _ in range(120):
        model(given, labels=wanted).loss.backward()
        optimiser.step()
        optimiser.zero_grad()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def test_two_translation_models_make_a_round_trip(tmp_path):
    there = tiny_translator(tmp_path / "there", {"المطر .": "القلم .", "السيف .": "الخبز ."})
    back = tiny_translator(tmp_path / "back", {"القلم .": "الغيث .", "الخبز .": "الرمح ."})
    returned = ModelTrip(there, back)([("", "المطر."), ("", "السيف.")])
    assert [text.replace(" ", "") for text in returned] == ["الغيث.", "الرمح."]
