"""Trains one run of config.toml: python training/train.py RUN. It goes on from its checkpoint."""

import sys
import time
from collections import Counter

import numpy as np
import torch
import weight_file
from losses import losses, summary
from mixture import batches
from network import Network
from runs import CHECKPOINTS, Run, run_named

WARM_UP_PIECES = 100_000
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


def train(run: Run) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    saved = torch.load(run.checkpoint) if run.checkpoint.exists() else None
    network = (run.trained() if saved else starting_point(run)).train()
    optimiser = optimiser_for(network, run)
    seen = saved["seen"] if saved else 0
    if saved:
        optimiser.load_state_dict(saved["optimiser"])
    CHECKPOINTS.mkdir(parents=True, exist_ok=True)
    source = batches(run.mix, run.batch, np.random.default_rng([seen, *run.name.encode()]))
    while seen < run.pieces:
        totals: Counter[str] = Counter()
        began = time.monotonic()
        for _, batch in zip(range(SAVE_EVERY), source, strict=False):
            pace = min((seen + run.batch) / WARM_UP_PIECES, 1, (1 - seen / run.pieces) / (1 - run.plateau))
            for group in optimiser.param_groups:
                group["lr"] = pace * group["peak"]
            found = losses(network, batch)
            weighted = [weight * found[name] for name, weight in run.weights.items() if name in found]
            (torch.stack(weighted).sum() / run.batch).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            totals.update({name: loss.item() for name, loss in found.items()}, pieces=len(batch.pieces))
            seen += len(batch.pieces)
            if seen >= run.pieces:
                break
        draft = run.checkpoint.with_suffix(".draft")
        torch.save({"network": network.state_dict(), "optimiser": optimiser.state_dict(), "seen": seen}, draft)
        draft.replace(run.checkpoint)
        speed = totals["pieces"] / (time.monotonic() - began)
        print(f"{seen / run.pieces:.0%}, {speed:.0f} pieces/s:", summary(totals), flush=True)


if __name__ == "__main__":
    train(run_named(sys.argv[1]))
