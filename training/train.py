"""Trains one run of config.toml: python training/train.py RUN [WORKERS]. It goes on from its checkpoint.

Each worker takes one core. They draw their own batches and update one shared network without locks (Hogwild), so
none waits for another.
"""

import os
import sys
import time
from collections import Counter
from itertools import islice

import numpy as np
import torch
import weight_file
from losses import losses, summary
from mixture import batches
from network import Network
from runs import CHECKPOINTS, Run, run_named
from torch import Tensor, multiprocessing, nn

WARM_UP_PIECES = 60_000
SAVE_EVERY = 100


def starting_point(run: Run) -> Network:
    if run.start not in (None, "shipped"):
        return run_named(run.start).trained()
    network = Network(run.pretrained, run.layers)
    if run.start:
        weight_file.load(network)
    return network


def optimiser_for(network: Network, run: Run) -> torch.optim.Optimizer:
    def is_new(name: str) -> bool:
        return not name.startswith("encoder.") or ".cues." in name

    trainable = [(name, weight) for name, weight in network.named_parameters() if weight.requires_grad]
    groups = [
        {"params": [weight for name, weight in trainable if is_new(name) == new], "peak": rate}
        for new, rate in ((False, run.encoder_rate), (True, run.head_rate))
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def save(network: Network, run: Run, seen: int) -> None:
    draft = run.checkpoint.with_suffix(f".{os.getpid()}")
    torch.save({"network": network.state_dict(), "seen": seen}, draft)
    draft.replace(run.checkpoint)


def work(worker: int, network: Network, run: Run, seen: Tensor) -> None:
    """`seen` counts the pieces of each worker."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(worker)
    optimiser, resumed_at = optimiser_for(network, run), int(seen.sum())
    source = batches(run.mix, run.batch, np.random.default_rng([resumed_at, worker, *run.name.encode()]))
    while seen.sum() < run.pieces:
        totals: Counter[str] = Counter()
        began = time.monotonic()
        for batch in islice(source, SAVE_EVERY):
            done = int(seen.sum())
            if done >= run.pieces:
                break
            pace = min((done - resumed_at + run.batch) / WARM_UP_PIECES, 1, (1 - done / run.pieces) / (1 - run.plateau))
            for group in optimiser.param_groups:
                group["lr"] = pace * group["peak"]
            found = losses(network, batch)
            weighted = [weight * found[name] for name, weight in run.weights.items() if name in found]
            (torch.stack(weighted).sum() / run.batch).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            totals.update({name: loss.item() for name, loss in found.items()}, pieces=len(batch.pieces))
            seen[worker] += len(batch.pieces)
        save(network, run, int(seen.sum()))
        speed = totals["pieces"] / (time.monotonic() - began)
        print(f"{seen.sum() / run.pieces:.0%}, {speed:.0f} pieces/s:", summary(totals), flush=True)


def train(run: Run, workers: int) -> None:
    torch.manual_seed(0)
    CHECKPOINTS.mkdir(parents=True, exist_ok=True)
    resumed = run.checkpoint.exists()
    network = (run.trained() if resumed else starting_point(run)).train().share_memory()
    for module in network.encoder.modules():
        if run.rounded and isinstance(module, nn.Linear):
            module.weight.requires_grad_(False)
    seen = torch.zeros(workers, dtype=torch.long).share_memory_()
    seen[0] = torch.load(run.checkpoint, mmap=True)["seen"] if resumed else 0
    multiprocessing.spawn(work, (network, run, seen), workers)


if __name__ == "__main__":
    train(run_named(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1)
