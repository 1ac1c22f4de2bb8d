"""Corrupts the written articles as learners do.

src/article/channel.rs inverts these rates to learn what a native writer might have put.
"""

import numpy as np
from shard import Column, Passage, Shard

NONE, A, THE, UNKNOWN = range(4)
NOT_AN_ARTICLE = 3
WRITTEN_CUE = 0
# RATES[right, written]. Learners mostly omit, then add, and seldom swap.
RATES = np.array([[0.0, 0.02, 0.06], [0.16, 0.0, 0.05], [0.13, 0.02, 0.0]])
# Writers differ, so the model learns from the articles and slips nearby how far to trust this one.
CLEAN_LEVELS = (0.05, 0.2, 0.6, 1.3)
SLIPS_LEVELS = (0.8, 1.3, 2.0, 2.6)
# How much rarer an added article is where no noun phrase is likely to start.
UNLIKELY_PLACE = 0.02


class Corruption:
    def __init__(self, text: Shard, rng: np.random.Generator) -> None:
        """Counts in `text` which pieces articles come before and after."""
        self.rng = rng
        ends = np.cumsum(text.columns["token.pieces"], dtype=np.int64)
        first = text.columns["piece.id"][ends - text.columns["token.pieces"]]
        has_article = text.columns["token.article"] != NONE

        def share(pieces: Column, hits: Column) -> Column:
            return (np.bincount(pieces, hits, 1 << 15) + 1) / (np.bincount(pieces, minlength=1 << 15) + 10)

        self.may_follow = share(first, has_article) > 0.01
        self.may_precede = share(first[:-1], has_article[1:]) > 0.035

    def apply(self, passage: Passage, withheld: float) -> None:
        """Sets the written cues. In a share `withheld` of the passages they are all unknown."""
        right, cues = passage.tokens["article"], passage.tokens["cues"]
        if self.rng.random() < withheld:
            cues[:, WRITTEN_CUE] = UNKNOWN
            return
        first = passage.pieces[np.cumsum(passage.tokens["pieces"]) - passage.tokens["pieces"]]
        likely = self.may_follow[first] & np.append(True, self.may_precede[first[:-1]])
        written = np.where(right == NOT_AN_ARTICLE, A, right)
        rates = RATES[written] * self.rng.choice(SLIPS_LEVELS if passage.slips else CLEAN_LEVELS)
        rates[(right == NONE) & ~likely] *= UNLIKELY_PLACE
        rates[right == NOT_AN_ARTICLE] = 0
        drawn = (rates.cumsum(1) < self.rng.random((len(right), 1))).sum(1)
        cues[:, WRITTEN_CUE] = np.where(drawn < len(RATES), drawn, written)
