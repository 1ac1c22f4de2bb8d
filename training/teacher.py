"""A larger, cased encoder that reads the text with its articles. It labels raw text for the student."""

import numpy as np
import torch
from batch import Batch
from torch import Tensor, nn
from transformer import Layer, pooled
from transformers import AutoModel, AutoTokenizer

# Neighbouring windows are read together while they have at most this many of our pieces.
JOINED_PIECES = 380
FROZEN_LAYERS = 3


class Teacher(nn.Module):
    def __init__(self, name: str, layers: int) -> None:
        """Starts from the lowest layers of a pretrained RoBERTa."""
        super().__init__()
        roberta = AutoModel.from_pretrained(name)
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.width: int = roberta.config.hidden_size
        self.embeddings = roberta.embeddings.requires_grad_(False)
        self.layers = nn.ModuleList(Layer(layer) for layer in roberta.encoder.layer[:layers])
        self.layers[:FROZEN_LAYERS].requires_grad_(False)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each token in its context, and out of it: [tokens, width] twice."""
        spellings = [spelling for passage in batch.passages for spelling in passage.spellings]
        windows, owners = [], []
        for start, end in stretches(batch):
            own = spellings[start:end]
            encoded = self.tokenizer("".join(own), return_offsets_mapping=True, truncation=True)
            last = np.array(encoded["offset_mapping"])[:, 1] - 1
            ends = np.cumsum([len(spelling) for spelling in own])
            token = ends.searchsorted(last, "right")
            word_starts = ends - [len(spelling.rpartition(" ")[2]) for spelling in own]
            owners.append(np.where(last >= word_starts[token], start + token, len(batch)))
            windows.append(torch.tensor([encoded["input_ids"]]))
        owner = torch.from_numpy(np.concatenate(owners))
        x = torch.cat([self.embeddings(input_ids=ids)[0] for ids in windows]).bfloat16()
        for layer in self.layers:
            x = layer(x, [ids.shape[1] for ids in windows])
        static = self.embeddings.word_embeddings(torch.cat(windows, 1)[0])
        return pooled(x, owner, len(batch)), pooled(static, owner, len(batch))


def stretches(batch: Batch) -> list[tuple[int, int]]:
    """The ranges of tokens that are read together."""
    found: list[tuple[int, int]] = []
    end = 0
    for size in batch.window.bincount().tolist():
        start, end = end, end + size
        same_passage = found and batch.passage[found[-1][0]] == batch.passage[start]
        if same_passage and batch.tokens["pieces"][found[-1][0] : end].sum() <= JOINED_PIECES:
            start = found.pop()[0]
        found.append((start, end))
    return found
