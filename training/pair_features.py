"""Plain facts about each pair of mentions. src/model/pair_features.rs gives the same numbers."""

import torch
from batch import Batch
from torch import Tensor
from word_heads import BUCKETS, bucket

KINDS = {"distance": BUCKETS, "repetition": 7, "sentences": BUCKETS, "quotation": 5, "syntax": 5}


def first_true(*conditions: Tensor) -> Tensor:
    """1 where the first condition holds, else 2 where the second does, and so on, else 0."""
    found = torch.zeros_like(conditions[0], dtype=torch.uint8)
    for number, condition in reversed(list(enumerate(conditions, 1))):
        found.masked_fill_(condition, number)
    return found.long()


def pair_features(batch: Batch, pivots: Tensor, parent: Tensor) -> dict[str, Tensor]:
    """Each is [anaphors, candidates]."""

    def equal(of_anaphor: Tensor, of_candidate: Tensor) -> Tensor:
        return (of_anaphor[:, None] == of_candidate) & (of_candidate >= 0)

    def stem(offset: int) -> Tensor:
        token = (pivots + offset).clamp(0, len(batch) - 1)
        inside = (token == pivots + offset) & (batch.sentence[token] == batch.sentence[pivots])
        return torch.where(inside, batch.tokens["stem"][token], -1)

    before, own, after, second = (stem(offset) for offset in (-1, 0, 1, 2))
    same, same_before, same_after = equal(own, own), equal(before, before), equal(after, after)
    rank, sentence, quotation = torch.arange(len(pivots)), batch.sentence[pivots], batch.tokens["quotation"][pivots]
    quoted, governor = quotation >= 0, parent[pivots]
    return {
        "distance": bucket(rank[:, None] - rank),
        # The last two catch "Finch" after "Laura Finch", whose head is "Laura".
        "repetition": first_true(
            same & same_before & same_after,
            same & same_before,
            same & same_after,
            same,
            equal(own, after) | equal(own, second),
            equal(after, own) | equal(second, own),
        ),
        "sentences": bucket(sentence[:, None] - sentence),
        "quotation": first_true(equal(quotation, quotation), quoted[:, None] & quoted, quoted[:, None], quoted),
        "syntax": first_true(
            equal(governor, pivots),
            equal(pivots, governor),
            equal(governor, governor),
            equal(parent[governor], governor),
        ),
    }
