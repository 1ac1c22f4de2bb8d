"""BERT's layers, over windows laid end to end."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class Layer(nn.Module):
    def __init__(self, pretrained: Any) -> None:
        """Takes the weights of a BERT or RoBERTa layer of `transformers`."""
        super().__init__()
        attention = pretrained.attention.self
        parts = (attention.query, attention.key, attention.value)
        self.heads: int = attention.num_attention_heads
        self.qkv = nn.Linear(attention.query.in_features, 3 * attention.query.out_features)
        self.qkv.weight.data = torch.cat([part.weight.data for part in parts])
        self.qkv.bias.data = torch.cat([part.bias.data for part in parts])
        self.mix: nn.Linear = pretrained.attention.output.dense
        self.attention_norm: nn.LayerNorm = pretrained.attention.output.LayerNorm
        self.expand: nn.Linear = pretrained.intermediate.dense
        self.contract: nn.Linear = pretrained.output.dense
        self.output_norm: nn.LayerNorm = pretrained.output.LayerNorm

    def forward(self, x: Tensor, windows: list[int]) -> Tensor:
        """x: [pieces, width]. `windows` holds the length of each window."""
        qkv = self.qkv(x).float().view(1, len(x), 3, self.heads, -1).transpose(1, 3)  # [1, heads, 3, pieces, size]
        # On a CPU, attention over short windows is quicker in f32.
        with torch.autocast(x.device.type, enabled=False):
            each = zip(*(part.split(windows, 2) for part in qkv.unbind(2)), strict=True)
            attended = [functional.scaled_dot_product_attention(*window).transpose(1, 2) for window in each]
        x = self.attention_norm(x + self.mix(torch.cat(attended, 1).view(len(x), -1)))
        return self.output_norm(x + self.contract(functional.gelu(self.expand(x))))


def pooled(x: Tensor, owner: Tensor, tokens: int) -> Tensor:
    """The mean row of each token. A row whose `owner` is `tokens` belongs to none."""
    sums = torch.zeros(tokens + 1, x.shape[1]).index_add(0, owner, x.float())
    return (sums / owner.bincount(minlength=tokens + 1).clamp(min=1)[:, None])[:tokens]
