"""BERT's layers, over windows laid end to end."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

# In a window shorter than this, f32 is quicker than bf16.
SHORT = 64


def attend(qkv: Tensor) -> Tensor:
    """From [pieces, 3, heads, size] to [pieces, heads, size]. On a CPU this beats the fused kernel."""
    query, key, value = (qkv.float() if len(qkv) < SHORT else qkv).permute(1, 2, 0, 3).contiguous()
    weights = (query * query.shape[2] ** -0.5 @ key.transpose(1, 2)).softmax(2)
    return (weights @ value).transpose(0, 1).to(qkv.dtype)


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
        qkv = self.qkv(x).view(len(x), 3, self.heads, -1)
        with torch.autocast("cpu", enabled=False):
            attended = torch.cat([attend(window) for window in qkv.split(windows)])
        x = self.attention_norm(x + self.mix(attended.flatten(1)))
        return self.output_norm(x + self.contract(functional.gelu(self.expand(x))))


def pooled(x: Tensor, owner: Tensor, tokens: int) -> Tensor:
    """The mean row of each token. A row whose `owner` is `tokens` belongs to none."""
    sums = torch.zeros(tokens + 1, x.shape[1]).index_add(0, owner, x.float())
    return (sums / owner.bincount(minlength=tokens + 1).clamp(min=1)[:, None])[:tokens]
