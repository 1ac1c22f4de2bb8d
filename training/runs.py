"""The runs that config.toml describes, and their checkpoints."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

import torch
from network import Network

ROOT = Path(__file__).parent.parent
SHARDS = ROOT / "build/shards"
CHECKPOINTS = ROOT / "build/checkpoints"


@dataclass
class Run:
    """The fields are explained in config.toml."""

    name: str
    pretrained: str
    layers: int
    pieces: int
    batch: int
    encoder_rate: float
    head_rate: float
    plateau: float
    mix: dict[str, float]
    weights: dict[str, float]
    start: str | None = None
    rounded: bool = False

    @property
    def checkpoint(self) -> Path:
        return CHECKPOINTS / f"{self.name}.pt"

    def trained(self) -> Network:
        """The network as this run last saved it."""
        network = Network(self.pretrained, self.layers)
        network.load_state_dict(torch.load(self.checkpoint, mmap=True)["network"])
        return network.eval()


def run_named(name: str) -> Run:
    config = tomllib.loads((ROOT / "training/config.toml").read_text(encoding="utf-8"))
    own = config["runs"][name]
    return Run(name, **(config["defaults"] | own | {"weights": config["weights"] | own.get("weights", {})}))
