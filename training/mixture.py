"""Draws batches from several shards in set proportions."""

from collections.abc import Iterator

import numpy as np
from batch import Batch
from corruption import Corruption
from runs import SHARDS
from shard import MISSING, Passage, Shard

# Links need long passages. Text for articles goes in short ones, so that a batch is varied.
LONGEST = 1100
LONGEST_TEXT = 200
# The share of passages whose articles are withheld, as `--fill` withholds them.
WITHHELD = 0.25
WITHHELD_TEXT = 0.65
SHUFFLED_DOCUMENTS = 400
# These put "the" before every person and thing, so they would teach a wrong habit.
FORMULAIC = ("everyday", "winogrande")


def endless(shard: Shard, longest: int, rng: np.random.Generator) -> Iterator[Passage]:
    while True:
        for documents in np.array_split(rng.permutation(len(shard)), -(-len(shard) // SHUFFLED_DOCUMENTS)):
            passages = [passage for document in documents for passage in shard.passages(document, longest)]
            yield from (passages[index] for index in rng.permutation(len(passages)))


def batches(mix: dict[str, float], size: int, rng: np.random.Generator) -> Iterator[Batch]:
    """Batches of about `size` pieces. Each passage comes from the shard that is furthest behind its share."""
    shards = {name: Shard(SHARDS / f"{name}.safetensors") for name in mix}
    corruption = Corruption(max(shards.values(), key=lambda shard: shard.starts["token"][-1]), rng)
    sources = {name: endless(shards[name], LONGEST_TEXT if name == "text" else LONGEST, rng) for name in mix}
    drawn = dict.fromkeys(mix, 0)
    while True:
        passages: list[Passage] = []
        while sum(len(passage.pieces) for passage in passages) < size:
            name = min(mix, key=lambda name: drawn[name] / mix[name])
            passages.append(next(sources[name]))
            passages[-1].slips |= name == "learners"
            corruption.apply(passages[-1], WITHHELD_TEXT if name == "text" else WITHHELD)
            if name in FORMULAIC:
                passages[-1].tokens["article"][:] = MISSING
            drawn[name] += len(passages[-1].pieces)
        yield Batch(passages)


def in_order(shard: Shard, size: int) -> Iterator[Batch]:
    """Every document once, whole and unchanged."""
    passages: list[Passage] = []
    for document in range(len(shard)):
        passages += shard.passages(document, 1 << 15)
        if sum(len(passage.pieces) for passage in passages) >= size or document + 1 == len(shard):
            yield Batch(passages)
            passages = []
