"""The shipped weights: a gzipped safetensors file of integer codes with a scale for each row."""

import gzip
import zlib

import torch
from network import Network
from quantise import compensated, scales
from runs import ROOT
from safetensors import torch as safetensors
from student import VOCABULARY
from torch import Tensor, nn

PATH = ROOT / "models/antecede.bin"
# Grids, in units of a row's root mean square. Halving one costs a bit for each weight.
LAYER_STEP = 0.28
HEAD_STEP = 0.1
TABLE_STEP = 0.05


def save(network: Network, second_moments: dict[str, Tensor]) -> None:
    """`second_moments` holds that of the inputs of each linear layer that is not on its grid yet."""
    tensors = {name: weight.clone() for name, weight in network.state_dict().items()}
    for name, module in network.named_modules():
        if name in second_moments:
            scale = scales(module.weight.data, LAYER_STEP if name.startswith("encoder.") else HEAD_STEP)
            codes = compensated(module.weight.data, scale, second_moments[name])
        elif isinstance(module, nn.Linear | nn.Embedding):
            table = module.weight.data
            is_rounded = name == "encoder.pieces" or isinstance(module, nn.Linear)
            scale = grid_of(table) if is_rounded else scales(table, TABLE_STEP)
            codes = (table / scale[:, None]).round()
        else:
            continue
        tensors |= {f"{name}.weight": codes.to(torch.int8).contiguous(), f"{name}.scale": scale}
    tensors["vocabulary"] = torch.tensor(list(VOCABULARY.encode()), dtype=torch.uint8)
    PATH.write_bytes(packed(safetensors.save(tensors)))


def grid_of(table: Tensor) -> Tensor:
    """The step of rows that are already on a grid."""
    return table.abs().masked_fill(table == 0, torch.inf).amin(1)


def packed(plain: bytes) -> bytes:
    """Codes have no repeats worth finding, so Huffman coding alone is smaller and quicker to undo."""
    packer = zlib.compressobj(9, wbits=16 + zlib.MAX_WBITS, memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY)
    return packer.compress(plain) + packer.flush()


def load(network: Network) -> None:
    """Gives the network the shipped weights, as the kernels see them."""
    tensors = safetensors.load(gzip.decompress(PATH.read_bytes()))
    del tensors["vocabulary"]
    for name in [name.removesuffix(".scale") for name in tensors if name.endswith(".scale")]:
        tensors[f"{name}.weight"] = tensors[f"{name}.weight"] * tensors.pop(f"{name}.scale")[:, None]
    network.load_state_dict(tensors)
