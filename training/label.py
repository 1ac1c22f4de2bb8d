"""Has the teacher label raw text for the student: python training/label.py. It saves as it goes."""

from collections import defaultdict

import numpy as np
import torch
from batch import Batch
from labels import EXPLETIVE, IT, NONREFERENTIAL, PLACE
from mixture import in_order
from network import Network
from runs import SHARDS, run_named
from shard import MISSING, Column, Shard, shifted
from torch import Tensor

# A class that the teacher doubts is left to WordNet.
SURE_CLASS = 0.7
SAVE_EVERY = 100


def chains_of(antecedents: Tensor) -> Tensor:
    chains = list(range(len(antecedents)))
    for mention, antecedent in enumerate(antecedents.tolist()):
        if antecedent != MISSING:
            chains[mention] = chains[antecedent]
    return torch.tensor(chains, dtype=torch.long)


def labels(teacher: Network, batch: Batch) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """The teacher's best guesses, as token columns and mention columns."""
    encoded, words = teacher(batch)
    parent = words["parent"].argmax(1) + batch.sentence_start
    relation = teacher.words.relations(words, parent).argmax(1)
    dummy = (relation == EXPLETIVE) & (batch.first_pieces == IT)
    pivots = ((words["mention"][:, 0] > 0) | dummy).nonzero()[:, 0]
    links = teacher.links(batch, encoded, words, pivots)
    dummy = dummy[pivots]
    score, best = links.scores.masked_fill(dummy[links.candidates] | dummy[:, None], -torch.inf).max(1, keepdim=True)
    # Several candidates of one chain share its probability, so the best alone need not beat "none".
    linked = (links.scores.logsumexp(1) > 0) & (score[:, 0] > -1)
    chains = chains_of(torch.where(linked, links.candidates.gather(1, best)[:, 0], MISSING))
    sureness, classes = words["class"][pivots].softmax(1).max(1)
    classes = torch.where(dummy, NONREFERENTIAL, torch.where(sureness > SURE_CLASS, classes, MISSING))
    bridge, anchor = links.bridge.max(1)
    mentions = {
        "first": torch.minimum((words["first"].argmax(1) + batch.sentence_start)[pivots], pivots),
        "last": torch.maximum((words["last"].argmax(1) + batch.sentence_start)[pivots], pivots),
        "pivot": pivots,
        "chain": chains,
        "class": classes,
        "subclass": torch.where(classes == PLACE, words["subclass"][pivots].argmax(1), MISSING),
        "anchor": torch.where((bridge > -1) & ~linked, chains[anchor], MISSING),
    }
    return {"tag": words["tag"].argmax(1), "parent": parent, "relation": relation}, mentions


def main() -> None:
    torch.set_grad_enabled(False)
    teacher = run_named("teacher").trained()
    teacher.encoder.layers.bfloat16()
    raw = Shard(SHARDS / "unlabelled.safetensors")
    columns: defaultdict[str, list[Column]] = defaultdict(list)
    for number, batch in enumerate(in_order(raw, 1500), 1):
        tokens, mentions = labels(teacher, batch)
        for passage in range(len(batch.passages)):
            own = batch.passage == passage
            start = int(own.nonzero()[0])
            for kind, found, rows in (("token", tokens, own), ("mention", mentions, own[mentions["pivot"]])):
                for name, column in shifted({name: c[rows].numpy() for name, c in found.items()}, -start).items():
                    columns[f"{kind}.{name}"].append(column)
            columns["document.mentions"].append(np.array([len(columns["mention.pivot"][-1])]))
        if number % SAVE_EVERY == 0:
            save(raw, columns)
    save(raw, columns)


def save(raw: Shard, columns: dict[str, list[Column]]) -> None:
    """Writes the documents that are labelled so far."""
    done = len(columns["document.mentions"])
    labelled = {name: np.concatenate(parts).astype(np.int16) for name, parts in columns.items()}
    counts = {name: raw.columns[name][:done] for name in ("document.tokens", "document.pieces")}
    raw.save(SHARDS / "distilled.safetensors", counts | labelled, "mentions")
    print(f"{done} of {len(raw)} documents", flush=True)


if __name__ == "__main__":
    main()
