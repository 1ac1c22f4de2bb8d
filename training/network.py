"""An encoder with all the heads."""

import torch
from batch import Batch
from link_heads import LinkHeads
from student import Student
from teacher import Teacher
from torch import Tensor, nn
from torch.nn import functional
from word_heads import WordHeads

DROPOUT = 0.1


class Network(nn.Module):
    def __init__(self, pretrained: str, layers: int) -> None:
        super().__init__()
        self.encoder = (Teacher if "roberta" in pretrained else Student)(pretrained, layers)
        self.words = WordHeads(self.encoder.width)
        self.links = LinkHeads(self.encoder.width)
        self.half_precision = True

    def forward(self, batch: Batch) -> tuple[tuple[Tensor, Tensor], dict[str, Tensor]]:
        """The tokens in and out of context, and the word heads' outputs."""
        with torch.autocast("cpu", torch.bfloat16, enabled=self.half_precision):
            in_context, alone = self.encoder(batch)
        in_context = functional.dropout(in_context, DROPOUT, self.training)
        return (in_context, alone), self.words(in_context, batch)
