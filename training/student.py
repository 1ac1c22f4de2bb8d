"""The encoder that ships. src/neural runs the same network."""

from pathlib import Path

import torch
from batch import Batch
from quantise import rounded
from torch import Tensor, nn
from transformer import Layer, pooled
from transformers import AutoModel, AutoTokenizer

VOCABULARY = (Path(__file__).parent.parent / "models/vocabulary.txt").read_text(encoding="utf-8")
PIECES = VOCABULARY.splitlines()
START, END = 1, 2
POSITIONS = 256
CUE_ROWS = 20


def piece_steps() -> Tensor:
    """The grid of each piece's row, in standard deviations. BERT lists common pieces first."""
    return torch.where(torch.arange(len(PIECES)) < 4000, 0.3, 0.6)


class Student(nn.Module):
    def __init__(self, name: str, layers: int) -> None:
        """Starts from the lowest layers of a pretrained BERT."""
        super().__init__()
        bert = AutoModel.from_pretrained(name)
        embeddings = bert.embeddings
        table = embeddings.word_embeddings.weight.data[
            AutoTokenizer.from_pretrained(name).convert_tokens_to_ids(PIECES)
        ]
        shared = table.mean(0)
        self.width: int = len(shared)
        # The pieces are frozen on their final grid, so the layers learn to live with it.
        self.pieces = nn.Embedding.from_pretrained(rounded(table - shared, piece_steps()))
        positions = embeddings.position_embeddings.weight[:POSITIONS] + embeddings.token_type_embeddings.weight[0]
        self.positions = nn.Embedding.from_pretrained(positions.data + shared, freeze=False)
        self.cues = nn.Embedding.from_pretrained(torch.zeros(CUE_ROWS, self.width), freeze=False)
        self.norm: nn.LayerNorm = embeddings.LayerNorm
        self.layers = nn.ModuleList(Layer(layer) for layer in bert.encoder.layer[:layers])

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each token in its context, and out of it: [tokens, width] twice."""
        token = torch.arange(len(batch)).repeat_interleave(batch.tokens["pieces"])  # [pieces]
        window = batch.window[token]
        lengths = window.bincount() + 2
        ends = lengths.cumsum(0)
        place = torch.arange(len(token)) + 2 * window + 1
        ids = torch.full((int(ends[-1]),), START).index_put((place,), batch.pieces).index_fill(0, ends - 1, END)
        owner = torch.full_like(ids, len(batch)).index_put((place,), token)
        # The marks around a window take the cues of its first and last tokens.
        cued = owner.index_put((ends - lengths,), owner[ends - lengths + 1]).index_put((ends - 1,), owner[ends - 2])
        marks = torch.zeros(len(batch), CUE_ROWS).scatter(1, batch.tokens["cues"], 1.0)[cued]
        static = self.pieces(ids)
        position = torch.arange(len(ids)) - (ends - lengths).repeat_interleave(lengths)
        with torch.autocast("cpu", enabled=False):
            x = self.norm(static + self.positions(position) + marks @ self.cues.weight)
        x = x.to(torch.get_autocast_dtype("cpu")) if torch.is_autocast_enabled("cpu") else x
        for layer in self.layers:
            x = layer(x, lengths.tolist())
        return pooled(x, owner, len(batch)), pooled(static, owner, len(batch))
