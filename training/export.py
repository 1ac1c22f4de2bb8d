"""Writes a run's weights to models/, and the outputs that the Rust model is held to: python training/export.py RUN."""

import json
import sys
from functools import partial
from itertools import islice

import numpy as np
import torch
import weight_file
from losses import losses
from mixture import batches, in_order
from network import Network
from runs import ROOT, SHARDS, Run, run_named
from shard import Shard
from torch import Tensor, nn

CALIBRATION_BATCHES = 16


def second_moments(network: Network, run: Run) -> dict[str, Tensor]:
    """Of the inputs of each linear layer that is still to be rounded, over some training batches."""
    moments: dict[str, Tensor] = {}

    def record(name: str, _: nn.Module, inputs: tuple[Tensor]) -> None:
        rows = inputs[0].flatten(0, -2).float()
        with torch.autocast("cpu", enabled=False):
            moments[name] = moments.get(name, 0) + rows.T @ rows

    linears = [(name, module) for name, module in network.named_modules() if isinstance(module, nn.Linear)]
    if run.rounded:
        linears = [(name, module) for name, module in linears if not name.startswith("encoder.")]
    hooks = [module.register_forward_pre_hook(partial(record, name)) for name, module in linears]
    for batch in islice(batches(run.mix, run.batch, np.random.default_rng(0)), CALIBRATION_BATCHES):
        losses(network, batch)
    for hook in hooks:
        hook.remove()
    return moments


def sample_outputs(network: Network) -> dict[str, list[float]]:
    """Probabilities for tests/fixtures/sample.txt, in f32."""
    network.half_precision = False
    batch = next(in_order(Shard(SHARDS / "sample.safetensors"), 1))
    encoded, words = network(batch)
    pivots = (words["mention"][:, 0] > 0).nonzero()[:, 0]
    links = network.links(batch, encoded, words, pivots)
    antecedents = torch.cat([torch.zeros(len(pivots), 1), links.scores], 1).softmax(1)[:, 1:]
    parent = words["parent"].argmax(1) + batch.sentence_start
    outputs = {
        "tags": words["tag"].argmax(1),
        "parents": parent,
        "relations": network.words.relations(words, parent).argmax(1),
        "articles": words["article"].softmax(1),
        "pivots": pivots,
        "firsts": (words["first"].argmax(1) + batch.sentence_start)[pivots],
        "lasts": (words["last"].argmax(1) + batch.sentence_start)[pivots],
        "classes": words["class"][pivots].softmax(1),
        "candidates": pivots[links.candidates],
        "antecedents": antecedents,
    }
    return {name: [round(value, 3) for value in output.flatten().tolist()] for name, output in outputs.items()}


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    run = run_named(sys.argv[1])
    network = run.trained()
    weight_file.save(network, second_moments(network, run))
    weight_file.load(network)
    (ROOT / "tests/fixtures/sample.pytorch.json").write_text(json.dumps(sample_outputs(network)) + "\n")
    print(f"{weight_file.PATH.stat().st_size / 1e6:.2f} MB")
