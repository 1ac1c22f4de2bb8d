"""The numbers of the labels that training names. The shards list every set in its order."""

import torch
from runs import SHARDS
from safetensors import safe_open
from student import PIECES

with safe_open(SHARDS / "sample.safetensors", "numpy") as file:
    NAMES = {kind: names.split() for kind, names in file.metadata().items()}


def pieces_of(words: str) -> torch.Tensor:
    return torch.tensor([PIECES.index(word) for word in words.split()])


IT = PIECES.index("it")
DEMONSTRATIVES = pieces_of("this that these those")
PERSONAL = pieces_of("he him his himself she her hers herself it its itself they them their theirs themselves")
PRONOUNS = torch.cat([PERSONAL, DEMONSTRATIVES])
COMMON_NOUNS = torch.tensor([NAMES["tags"].index(tag) for tag in ("NN", "NNS")])
EXPLETIVE = NAMES["relations"].index("expl")
PLACE = NAMES["classes"].index("place")
NONREFERENTIAL = NAMES["classes"].index("nonreferential")
