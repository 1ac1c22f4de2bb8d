"""Prints what the shipped model loses on the dev shards without some of its inputs: python training/ablate.py.

The model is not trained again, so it cannot make up for the loss: the figures tend to overstate each input.
"""

from collections import Counter
from collections.abc import Callable

import torch
from batch import Batch
from corruption import UNKNOWN, WRITTEN_CUE
from losses import losses
from mixture import in_order
from network import Network
from runs import SHARDS, run_named
from shard import Shard
from train import starting_point

SEEN_CUE, NEVER_SEEN = 2, 9
# The rows of `LinkHeads.evidence` that each variant loses.
EVIDENCE = {"whole": [], "no substitutability": [0], "no class agreement": [1], "neither": [0, 1]}


def shipped() -> Network:
    return starting_point(run_named("settle")).eval()


def share(shard: str, count: Callable[[Batch], tuple[int, int]]) -> str:
    totals: Counter[str] = Counter()
    for right, asked in map(count, in_order(Shard(SHARDS / f"{shard}.safetensors"), 1000)):
        totals.update(right=right, asked=asked)
    return f"{shard} {totals['right'] / totals['asked']:.1%}"


def pronouns(network: Network, shard: str) -> str:
    """How often a pronoun's best candidate is in its chain."""

    def count(batch: Batch) -> tuple[int, int]:
        found = losses(network, batch)
        return int(found["resolved"]), int(found["pronouns"])

    return share(shard, count)


def articles(network: Network, shard: str, knows_repeats: bool) -> str:
    """How often a withheld *a* or *the* is restored."""

    def count(batch: Batch) -> tuple[int, int]:
        batch.tokens["cues"][:, WRITTEN_CUE] = UNKNOWN
        if not knows_repeats:
            batch.tokens["cues"][:, SEEN_CUE] = NEVER_SEEN
        asked = batch.tokens["article"] > 0
        return int((network(batch)[1]["article"].argmax(1) == batch.tokens["article"])[asked].sum()), int(asked.sum())

    return share(shard, count)


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    shards = ("gum-dev", "passages-dev")
    for name, rows in EVIDENCE.items():
        network = shipped()
        network.links.evidence[rows] = 0
        print(f"pronouns, {name}:", *(pronouns(network, shard) for shard in shards))
    for name, knows_repeats in (("whole", True), ("no given/new", False)):
        print(f"articles, {name}:", *(articles(network, shard, knows_repeats) for shard in shards))
