"""Lays passages end to end, so that no padding reaches the encoder."""

from functools import cached_property

import numpy as np
import torch
from shard import Column, Passage, shifted
from torch import Tensor


def joined(parts: list[dict[str, Column]]) -> dict[str, Tensor]:
    return {name: torch.from_numpy(np.concatenate([part[name] for part in parts])) for name in parts[0]}


class Batch:
    """Token indices count from the start of the batch."""

    def __init__(self, passages: list[Passage]) -> None:
        self.passages = passages
        sizes = [len(passage.spellings) for passage in passages]
        starts = np.cumsum([0, *sizes])[:-1]
        self.pieces = torch.from_numpy(np.concatenate([passage.pieces for passage in passages]))  # [pieces]
        self.tokens = joined([shifted(p.tokens, start) for p, start in zip(passages, starts, strict=True)])
        self.mentions = joined([shifted(p.mentions, start) for p, start in zip(passages, starts, strict=True)])
        self.passage = torch.arange(len(sizes)).repeat_interleave(torch.tensor(sizes))  # [tokens]
        self.window = self.renumbered("window")  # [tokens]
        self.sentence = self.renumbered("sentence")  # [tokens]

    def __len__(self) -> int:
        return len(self.passage)

    def renumbered(self, column: str) -> Tensor:
        return torch.unique_consecutive(self.passage << 16 | self.tokens[column], return_inverse=True)[1]

    def covers(self, *coverages: str) -> Tensor:
        """Whether each token comes from a corpus of one of these coverages."""
        return torch.tensor([passage.coverage in coverages for passage in self.passages])[self.passage]

    @cached_property
    def first_pieces(self) -> Tensor:
        return self.pieces[self.tokens["pieces"].cumsum(0) - self.tokens["pieces"]]

    @cached_property
    def sentence_start(self) -> Tensor:
        """The first token of each token's sentence."""
        return torch.searchsorted(self.sentence, self.sentence)

    @cached_property
    def position(self) -> Tensor:
        """The place of each token in its sentence."""
        return torch.arange(len(self)) - self.sentence_start
