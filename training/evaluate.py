"""Prints a run's losses on the dev shards: python training/evaluate.py RUN. Lower is better."""

import sys
from collections import Counter

import torch
from losses import losses, summary
from mixture import in_order
from runs import SHARDS, run_named
from shard import Shard

if __name__ == "__main__":
    network = run_named(sys.argv[1]).trained()
    for name in ("gum-dev", "gap-dev", "passages-dev"):
        totals: Counter[str] = Counter()
        for batch in in_order(Shard(SHARDS / f"{name}.safetensors"), 1000):
            with torch.no_grad():
                totals.update(
                    {task: loss.item() for task, loss in losses(network, batch).items()}, pieces=len(batch.pieces)
                )
        print(name, summary(totals))
