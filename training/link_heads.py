"""Scores antecedents: a cheap pass over all earlier mentions, then a careful one over the best few."""

from dataclasses import dataclass

import torch
from batch import Batch
from pair_features import KINDS, pair_features
from torch import Tensor, nn
from torch.nn import functional
from word_heads import BUCKETS, IMPOSSIBLE

HIDDEN = 256
PAIR = 128
CANDIDATES = 16
# src/model/links.rs reads the outputs in this order.
OUTPUTS = {
    "rough_query": 64,
    "rough_key": 64,
    "rough_bias": KINDS["distance"] + KINDS["repetition"],
    "anaphor": PAIR,
    "candidate": PAIR,
    "anaphor_factor": 96,
    "candidate_factor": 96,
    "context": 32,
    "bridge_query": 32,
    "bridge_key": 32,
    "bridge_bias": BUCKETS,
}


@dataclass
class Links:
    """A row for each mention. Having no antecedent, or no anchor, scores 0."""

    rough: Tensor  # [mentions, mentions]
    substitutability: Tensor  # [mentions, mentions]
    bridge: Tensor  # [mentions, mentions]
    candidates: Tensor  # [mentions, CANDIDATES]
    scores: Tensor  # [mentions, CANDIDATES]


def products(queries: Tensor, keys: Tensor) -> Tensor:
    return queries @ keys.T / queries.shape[1] ** 0.5


class LinkHeads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(width, HIDDEN)
        self.output = nn.Linear(HIDDEN, sum(OUTPUTS.values()))
        self.substitute = nn.Linear(width, OUTPUTS["context"])
        self.product = nn.Linear(OUTPUTS["anaphor_factor"], PAIR)
        self.features = nn.Embedding.from_pretrained(0.1 * torch.randn(sum(KINDS.values()), PAIR), freeze=False)
        # What substitutability and class agreement each add to a pair.
        self.evidence = nn.Parameter(0.1 * torch.randn(2, PAIR))
        self.score = nn.Parameter(0.05 * torch.randn(PAIR))

    def forward(
        self,
        batch: Batch,
        encoded: tuple[Tensor, Tensor],
        words: dict[str, Tensor],
        pivots: Tensor,
        priority: Tensor | None = None,
    ) -> Links:
        """`pivots` holds the token of each mention. Training steers the choice of candidates with `priority`."""
        in_context, alone = (side[pivots] for side in encoded)
        parts = self.output(functional.gelu(self.hidden(in_context))).split(list(OUTPUTS.values()), 1)
        own = dict(zip(OUTPUTS, parts, strict=True))
        passage = batch.passage[pivots]
        later = ~(passage[:, None] == passage).tril(-1)
        features = pair_features(batch, pivots, words["parent"].argmax(1) + batch.sentence_start)

        rough = products(own["rough_query"], own["rough_key"]) + own["rough_bias"].gather(1, features["distance"])
        rough = rough + own["rough_bias"].gather(1, KINDS["distance"] + features["repetition"])
        rough = rough.masked_fill(later, IMPOSSIBLE)
        bridge = products(own["bridge_query"], own["bridge_key"]) + own["bridge_bias"].gather(1, features["distance"])
        # Does the candidate's bare word fit the anaphor's context?
        fit = products(own["context"], self.substitute(functional.rms_norm(alone, alone.shape[1:], eps=1e-12)))
        classes = words["class"][pivots].softmax(1).detach()

        best = (rough if priority is None else rough + priority).topk(min(CANDIDATES, len(pivots))).indices
        kinds = [functional.one_hot(features[name].gather(1, best), count) for name, count in KINDS.items()]
        evidence = torch.stack([fit.gather(1, best), (classes @ classes.T).gather(1, best)], 2)
        pairs = own["anaphor"][:, None] + own["candidate"][best] + evidence @ self.evidence
        pairs = pairs + torch.cat(kinds, 2).float() @ self.features.weight
        pairs = pairs + self.product(own["anaphor_factor"][:, None] * own["candidate_factor"][best])
        scores = pairs.relu() @ self.score + rough.gather(1, best)
        return Links(rough, fit.masked_fill(later, IMPOSSIBLE), bridge.masked_fill(later, IMPOSSIBLE), best, scores)
