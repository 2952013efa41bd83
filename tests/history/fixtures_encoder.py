"""A tiny encoder, built here, and a made-up dictionary whose glosses share no word with their examples."""

import itertools
import random

import pytest

from history.encoder.pairs import NOUN, Context, Headword

TINY = {"layers": 0, "epochs": 6, "batch": 64, "rate": 0.01, "kept": 1, "written": False}


def topics():
    from tests.history.fixtures_senses import TOPICS  # pytest must import that plugin first

    return {name: words.split() for name, words in TOPICS.items()}


def made_up_headwords(count=120):
    chance, found = random.Random(3), []
    for letters in itertools.islice(itertools.product("ظغضذث", repeat=4), count):
        word = "".join(letters)
        senses = {
            " ".join(chance.sample(words[:6], 3)): [
                Context(" ".join(chance.sample(words[6:], 2)), word, chance.choice(words[6:]))
                for _ in range(2)
            ]
            for words in chance.sample(list(topics().values()), 3)
        }
        found.append(Headword(word, NOUN, senses))
    return found


def tiny_tokenizer():
    from tokenizers import Tokenizer, models, pre_tokenizers, processors
    from transformers import PreTrainedTokenizerFast

    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", ".", *itertools.chain(*topics().values())]
    cutter = Tokenizer(models.WordLevel({word: at for at, word in enumerate(words)}, "[UNK]"))
    cutter.pre_tokenizer = pre_tokenizers.Whitespace()
    cutter.post_processor = processors.TemplateProcessing(
        "[CLS] $A [SEP]", "[CLS] $A [SEP] $B:1 [SEP]:1", [("[CLS]", 2), ("[SEP]", 3)]
    )
    special = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}
    return PreTrainedTokenizerFast(tokenizer_object=cutter, **special)


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    import torch
    from transformers import BertConfig, BertModel

    folder, tokenizer = tmp_path_factory.mktemp("tiny-encoder"), tiny_tokenizer()
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    torch.manual_seed(0)
    torch.set_num_threads(1)  # threads only get in each other's way on matrices this small
    BertModel(BertConfig(vocab_size=len(tokenizer), **sizes)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


@pytest.fixture
def example_glosses(editor):
    from lexicon.dictionaries.importing import import_glosses
    from lexicon.formats.dictionaries.records import DatedGloss

    book = {"book": "", "book_title": "معجم الأمثلة", "year_ah": None}
    glosses = [
        DatedGloss(headword=each.word, text=gloss, example="؛ ".join(one.text for one in contexts), **book)
        for each in made_up_headwords()
        for gloss, contexts in each.senses.items()
    ]
    import_glosses(editor, glosses)


@pytest.fixture
def train_tiny(admin, tiny_encoder, example_glosses, desk):
    from workers.launch import run_here

    return lambda **settings: run_here("train-senses", admin, TINY | {"encoder": tiny_encoder} | settings)
