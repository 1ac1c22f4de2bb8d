"""Rounds weights to small integers. Gzip then stores them in about as many bits as they need."""

import torch
from torch import Tensor

# The kernels multiply 7-bit weights.
LARGEST_CODE = 63
DAMPING = 0.02


def scales(weight: Tensor, step: Tensor | float) -> Tensor:
    """The grid of each row: `step` times its root mean square, or coarser if an outlier needs it."""
    return torch.maximum(weight.square().mean(1).sqrt() * step, weight.abs().amax(1) / LARGEST_CODE).clamp(min=1e-8)


def rounded(weight: Tensor, step: Tensor | float) -> Tensor:
    scale = scales(weight, step)[:, None]
    return (weight / scale).round() * scale


def compensated(weight: Tensor, scale: Tensor, second_moment: Tensor) -> Tensor:
    """Codes that keep the layer's outputs close, given the second moment of its inputs.

    Columns are rounded one at a time, and those still to come absorb the error (GPTQ, Frantar et al. 2023).
    """
    order = second_moment.diag().argsort(descending=True)
    moment = second_moment[order][:, order].double()
    moment += DAMPING * moment.diag().mean() * torch.eye(len(order))
    spread = torch.linalg.cholesky(torch.linalg.inv(moment), upper=True).float()
    columns = (weight / scale[:, None]).T[order].contiguous()
    for index, column in enumerate(columns):
        code = column.round().clamp(-LARGEST_CODE, LARGEST_CODE)
        columns[index + 1 :].addr_(spread[index, index + 1 :], (code - column) / spread[index, index])
        column.copy_(code)
    return columns[order.argsort()].T
