"""Fine-tunes a small embedding model to find code by its description, and exports it for `faceoff study search`.

    python train.py rows.jsonl model-folder
"""

import json
import random
import sys
import tempfile
from pathlib import Path

import torch
from optimum.exporters.onnx import main_export
from torch.nn.functional import cross_entropy, normalize
from transformers import AutoModel, AutoTokenizer

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS = 2
BATCH_SIZE = 16
MOST_TOKENS = 128
LEARNING_RATE = 5e-5
TEMPERATURE = 0.05


def embed(model, tokenizer, texts):
    """The mean over the tokens, which is what the study takes."""
    inputs = tokenizer(texts, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
    mask = inputs.attention_mask.unsqueeze(-1)
    return normalize((model(**inputs).last_hidden_state * mask).sum(dim=1))


def train(model, tokenizer, pairs):
    """Each description must pick its own code out of the batch."""
    optimizer = torch.optim.AdamW(model.parameters(), lr=LEARNING_RATE)
    model.train()
    for _ in range(EPOCHS):
        random.shuffle(pairs)
        for start in range(0, len(pairs), BATCH_SIZE):
            descriptions, codes = map(list, zip(*pairs[start : start + BATCH_SIZE]))
            similarities = embed(model, tokenizer, descriptions) @ embed(model, tokenizer, codes).T
            cross_entropy(similarities / TEMPERATURE, torch.arange(len(codes))).backward()
            optimizer.step()
            optimizer.zero_grad()


def export(model, tokenizer, folder):
    """Transformers.js looks for the weights in onnx/."""
    with tempfile.TemporaryDirectory() as trained:
        model.save_pretrained(trained)
        tokenizer.save_pretrained(trained)
        main_export(trained, folder, task="feature-extraction", library_name="transformers", do_validation=False)
    (folder / "onnx").mkdir(exist_ok=True)
    (folder / "model.onnx").replace(folder / "onnx" / "model.onnx")


def main(rows_file, folder):
    random.seed(0)
    torch.manual_seed(0)
    with open(rows_file, encoding="utf-8") as lines:
        pairs = [(row["docstring"].split("\n\n")[0], row["code"]) for row in map(json.loads, lines)]
    model = AutoModel.from_pretrained(BASE_MODEL)
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL)
    train(model, tokenizer, pairs)
    export(model, tokenizer, Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
