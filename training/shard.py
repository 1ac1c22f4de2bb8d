"""Reads and writes the shards of `antecede prepare`, and cuts passages out of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file

Column: TypeAlias = NDArray[np.int64]
CUES = 6
MISSING = -1
MENTION_COLUMNS = ("first", "last", "pivot", "chain", "class", "subclass", "anchor")


@dataclass
class Passage:
    """Whole windows of one document. Token indices count from the start of the passage."""

    coverage: str
    # Whether the document has learners' slips.
    slips: bool
    pieces: Column
    tokens: dict[str, Column]
    mentions: dict[str, Column]
    spellings: list[str]


class Shard:
    """One corpus. Its columns are described in cli/src/prepare/shard.rs."""

    def __init__(self, path: Path) -> None:
        with safe_open(path, "numpy") as file:
            self.metadata: dict[str, str] = file.metadata()
            self.columns = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        self.columns["token.cues"] = self.columns["token.cues"].reshape(-1, CUES)
        for name in MENTION_COLUMNS:
            self.columns.setdefault(f"mention.{name}", np.zeros(0, np.int16))
        self.starts = {
            kind: np.cumsum([0, *self.columns[f"document.{kind}s"].tolist()]) for kind in ("token", "piece", "mention")
        }
        self.line_starts = np.append(0, np.flatnonzero(self.columns["spellings"] == ord("\n")) + 1)

    def __len__(self) -> int:
        return len(self.starts["token"]) - 1

    def save(self, path: Path, changes: dict[str, NDArray[np.int16]], coverage: str) -> None:
        """Writes a copy with some columns replaced."""
        columns = {name: column.ravel() for name, column in (self.columns | changes).items()}
        save_file(columns, path, self.metadata | {"coverage": coverage})

    def rows(self, kind: str, document: int) -> dict[str, Column]:
        start, end = self.starts[kind][document : document + 2]
        named = ((name.partition("."), column) for name, column in self.columns.items())
        return {name: column[start:end].astype(np.int64) for (of, _, name), column in named if of == kind}

    def passages(self, document: int, most_pieces: int) -> Iterator[Passage]:
        """The document in the fewest parts of about equal length that keep near `most_pieces`."""
        tokens, mentions = self.rows("token", document), self.rows("mention", document)
        pieces = self.rows("piece", document)["id"]
        lines = slice(*self.line_starts[self.starts["token"][document : document + 2]])
        spellings = self.columns["spellings"][lines].tobytes().decode().split("\n")
        offsets = np.cumsum([0, *tokens["pieces"]])
        windows = np.flatnonzero(np.diff(tokens["window"], prepend=MISSING, append=MISSING))
        targets = np.linspace(0, len(pieces), -(-len(pieces) // most_pieces) + 1)
        cuts = np.unique(windows[np.abs(offsets[windows] - targets[:, None]).argmin(1)])
        for start, end in zip(cuts[:-1], cuts[1:], strict=True):
            own = {name: column[start:end] for name, column in tokens.items()}
            inside = (mentions["first"] >= start) & (mentions["last"] < end)
            own_mentions = {name: column[inside] for name, column in mentions.items()}
            yield Passage(
                self.metadata["coverage"],
                bool(tokens["uninflected"].any()),
                pieces[offsets[start] : offsets[end]],
                shifted(own, -start),
                shifted(own_mentions, -start),
                spellings[start:end],
            )


def shifted(columns: dict[str, Column], by: int) -> dict[str, Column]:
    """The columns, with those that hold token indices moved."""
    indices = ("parent", "first", "last", "pivot")
    return {name: np.where(c < 0, c, c + by) if name in indices else c for name, c in columns.items()}
