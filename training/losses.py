"""What each corpus teaches. Whatever a corpus does not say is masked."""

from collections import Counter

import torch
from batch import Batch
from network import Network
from shard import MISSING
from student import PIECES
from torch import Tensor
from torch.nn import functional
from word_heads import IMPOSSIBLE, OUTPUTS

PRONOUNS = (
    "he him his himself she her hers herself it its itself they them their theirs themselves this that these those"
)
PRONOUN_PIECES = torch.tensor([PIECES.index(pronoun) for pronoun in PRONOUNS.split()])
PRONOUN_WEIGHT = 2.5
# The thesis draws pseudo-negatives from the nearest candidates.
NEAREST = 24


def choice(logits: Tensor, labels: Tensor, weight: Tensor | float = 1.0) -> Tensor:
    """Summed cross-entropy. A label that is missing or has no output teaches nothing."""
    labels = torch.where((labels >= 0) & (labels < logits.shape[1]), labels, MISSING)
    return (functional.cross_entropy(logits, labels, ignore_index=MISSING, reduction="none") * weight).sum()


def yes_or_no(logits: Tensor, labels: Tensor, weight: Tensor | None = None) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits[:, 0], labels.float(), weight, reduction="sum")


def any_of(scores: Tensor, right: Tensor, known: Tensor) -> Tensor:
    """For each row, minus the log probability of the right columns, or of "none" if there are none."""
    none = torch.zeros(len(scores), 1)
    right = right & (scores > IMPOSSIBLE / 2)
    wanted = torch.cat(
        [none.masked_fill(right.any(1, keepdim=True), IMPOSSIBLE), scores.masked_fill(~right, IMPOSSIBLE)], 1
    )
    return torch.cat([none, scores.masked_fill(~known, IMPOSSIBLE)], 1).logsumexp(1) - wanted.logsumexp(1)


@torch.no_grad()
def pivots_of(batch: Batch, words: dict[str, Tensor]) -> Tensor:
    """The token of each listed mention. Where the corpus has no heads, the model's own best guess."""
    first, last, given = (batch.mentions[name][:, None] for name in ("first", "last", "pivot"))
    inside = torch.minimum(first + torch.arange(12), last)  # [mentions, 12]
    merit = functional.logsigmoid(words["mention"][inside, 0])
    for name, edge in (("first", first), ("last", last)):
        place = (edge - batch.sentence_start[inside]).clamp(0, words[name].shape[1] - 1)
        merit += 0.5 * words[name].log_softmax(1)[inside, place].clamp(min=-8)
    return torch.where(given >= 0, given, inside.gather(1, merit.argmax(1, keepdim=True)))[:, 0]


def losses(network: Network, batch: Batch) -> dict[str, Tensor]:
    """The summed loss of each task, and the counts `pronouns` and `resolved`."""
    encoded, words = network(batch)
    tokens, start = batch.tokens, batch.sentence_start
    pivots = pivots_of(batch, words)
    gold = {name: torch.full((len(batch),), MISSING).index_put((pivots,), c) for name, c in batch.mentions.items()}
    listed, complete = gold["chain"] >= 0, batch.covers("mentions")
    pronoun = torch.isin(batch.first_pieces, PRONOUN_PIECES)
    emphasis = torch.where(pronoun, PRONOUN_WEIGHT, 1.0)

    def points_at(name: str, target: Tensor) -> Tensor:
        reachable = (target >= 0) & (batch.sentence[target] == batch.sentence)
        return choice(words[name], torch.where(reachable, target - start, MISSING))

    found = {
        "article": choice(words["article"], tokens["article"]),
        "uninflected": yes_or_no(words["uninflected"], tokens["uninflected"]),
        "tag": choice(words["tag"], tokens["tag"]),
        "parent": points_at("parent", tokens["parent"]),
        "relation": choice(network.words.relations(words, tokens["parent"]), tokens["relation"], emphasis),
        "mention": yes_or_no(words["mention"], listed, (complete | listed & ~batch.covers("hidden")).float()),
        "span": sum(points_at(edge, torch.where(complete, gold[edge], MISSING)) for edge in ("first", "last")),
        "class": choice(words["class"], gold["class"], emphasis) + choice(words["subclass"], gold["subclass"]),
    }
    predicted = (words["mention"][:, 0] > 0) & torch.isin(batch.passage, batch.passage[listed])
    mentions = (listed | predicted).nonzero()[:, 0]
    if len(mentions):
        found |= link_losses(network, batch, (encoded, words), mentions, gold, pronoun[mentions])
    return found


def link_losses(
    network: Network,
    batch: Batch,
    outputs: tuple[tuple[Tensor, Tensor], dict[str, Tensor]],
    mentions: Tensor,
    gold: dict[str, Tensor],
    pronoun: Tensor,
) -> dict[str, Tensor]:
    chain, passage, stem = gold["chain"][mentions], batch.passage[mentions], batch.tokens["stem"][mentions]
    listed, hidden = chain >= 0, batch.covers("hidden")[mentions]
    earlier = (passage[:, None] == passage).tril(-1)  # [anaphors, candidates]
    right = earlier & listed[:, None] & torch.where(hidden, chain[:, None] == stem, chain[:, None] == chain)
    partial = batch.covers("pairs")[mentions]
    known = earlier & (listed | ~partial)
    # Where only some mentions are listed, a first one may still have an antecedent that is not.
    taught = batch.covers("mentions")[mentions] | (listed & ~hidden & (gold["class"][mentions] < OUTPUTS["class"]))
    nearest_right = right & (right.flip(1).cumsum(1).flip(1) == 1)
    links = network.links(batch, *outputs, mentions, 100.0 * nearest_right + IMPOSSIBLE * ~known)
    right_kept, known_kept = right.gather(1, links.candidates), known.gather(1, links.candidates)
    weight = taught * torch.where(pronoun, PRONOUN_WEIGHT, 1.0) * torch.where(partial & pronoun, 2.0, 1.0)

    rank = torch.arange(len(mentions))
    nearby = known & ~pronoun & (rank[:, None] - rank <= NEAREST)
    fitting = pronoun & (right & nearby).any(1)
    fit = links.substitutability[fitting].masked_fill(~nearby[fitting], IMPOSSIBLE)
    anchor = gold["anchor"][mentions]
    bridges = any_of(links.bridge, earlier & (anchor[:, None] == chain) & listed, earlier)

    asked = pronoun & taught & right.any(1)
    best, chosen = links.scores.masked_fill(~known_kept, IMPOSSIBLE).max(1, keepdim=True)
    return {
        "link": (any_of(links.scores, right_kept, known_kept) * weight).sum(),
        "rough": (any_of(links.rough, right, known) * weight).sum(),
        "substitutability": (fit.logsumexp(1) - fit.masked_fill(~right[fitting], IMPOSSIBLE).logsumexp(1)).sum(),
        "bridge": (bridges * (batch.covers("mentions")[mentions] & ~right.any(1))).sum(),
        "pronouns": asked.sum(),
        "resolved": (right_kept.gather(1, chosen) & (best > 0))[asked].sum(),
    }


def summary(totals: Counter[str]) -> str:
    """Losses a piece, and how often a pronoun's best candidate is in its chain."""
    tasks = (task for task in totals if task not in ("pieces", "pronouns", "resolved"))
    shown = " ".join(f"{task} {totals[task] / totals['pieces']:.3f}" for task in tasks)
    return f"{shown} pronouns {totals['resolved'] / max(totals['pronouns'], 1):.1%}"
