"""What is predicted for every token: its tag, parent, article, and the mention that it stands for."""

import torch
from batch import Batch
from torch import Tensor, nn
from torch.nn import functional

HIDDEN = 384
BUCKETS = 10
OFFSETS = 2 * BUCKETS - 1
RELATIONS = 38
# src/model/words.rs reads the outputs in this order.
OUTPUTS = {
    "tag": 36,
    "article": 4,
    "uninflected": 1,
    "mention": 1,
    "class": 10,
    "subclass": 3,
    "parent": 2 * 80 + OFFSETS,
    "first": 2 * 32 + OFFSETS,
    "last": 2 * 48 + OFFSETS,
    "dependent": 64,
    "governor": 64,
}
IMPOSSIBLE = -1e4


def bucket(distance: Tensor) -> Tensor:
    """0 to 4 as they are, then 5-7, 8-15, 16-31, 32-63 and the rest."""
    return torch.bucketize(distance, torch.tensor([1, 2, 3, 4, 5, 8, 16, 32, 64]), right=True)


def pointer(output: Tensor, batch: Batch) -> Tensor:
    """Scores each token of the same sentence: [tokens, longest sentence].

    `output` holds a query, a key, and the token's own liking for each offset.
    """
    lengths = batch.sentence.bincount()
    places = torch.arange(int(lengths.max()))
    padded = torch.zeros(len(lengths), len(places), output.shape[1] - OFFSETS)
    query, key = padded.index_put((batch.sentence, batch.position), output[:, :-OFFSETS]).chunk(2, 2)
    scores = (query @ key.transpose(1, 2))[batch.sentence, batch.position] / query.shape[2] ** 0.5
    offset = places - batch.position[:, None]
    scores = scores + output[:, -OFFSETS:].gather(1, offset.sign() * bucket(offset.abs()) + BUCKETS - 1)
    return scores.masked_fill(places >= lengths[batch.sentence, None], IMPOSSIBLE)


class WordHeads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(width, HIDDEN)
        self.output = nn.Linear(HIDDEN, sum(OUTPUTS.values()))
        self.relation = nn.Linear(OUTPUTS["dependent"], RELATIONS)

    def forward(self, tokens: Tensor, batch: Batch) -> dict[str, Tensor]:
        """tokens: [tokens, width]"""
        parts = self.output(functional.gelu(self.hidden(tokens))).split(list(OUTPUTS.values()), 1)
        outputs = dict(zip(OUTPUTS, parts, strict=True))
        return outputs | {name: pointer(outputs[name], batch) for name in ("parent", "first", "last")}

    def relations(self, outputs: dict[str, Tensor], parent: Tensor) -> Tensor:
        """[tokens, RELATIONS], given each token's parent. A root is its own."""
        return self.relation(functional.gelu(outputs["dependent"] + outputs["governor"][parent]))
