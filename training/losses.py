"""What each corpus teaches. Whatever a corpus does not say is masked."""

from collections import Counter

import torch
from batch import Batch
from labels import COMMON_NOUNS, DEMONSTRATIVES, EXPLETIVE, IT, NONREFERENTIAL, PRONOUNS
from network import Network
from shard import MISSING
from torch import Tensor
from torch.nn import functional
from word_heads import IMPOSSIBLE, OUTPUTS

PRONOUN_WEIGHT = 2.5
# The thesis draws pseudo-negatives from the nearest candidates.
NEAREST = 24
# WordNet's commonest sense is often not the one meant, so a class that context rules out costs little.
OTHER_SENSE = 0.02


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


def dictionary_loss(words: dict[str, Tensor], listed: Tensor, classes: Tensor) -> Tensor:
    """Draws what the model takes for a common noun toward WordNet's class, where the corpus gives none."""
    noun = (words["mention"][:, 0] > 0) & torch.isin(words["tag"].argmax(1), COMMON_NOUNS)
    asked = noun & (listed >= 0) & (classes < 0)
    agreement = words["class"][asked].softmax(1).gather(1, listed[asked, None])
    return -(OTHER_SENSE + (1 - OTHER_SENSE) * agreement).log().sum()


def dummy_loss(network: Network, batch: Batch, words: dict[str, Tensor], classes: Tensor) -> Tensor:
    """Where a corpus has no parse, the class of an *it* still says whether it is an expletive."""
    asked = (batch.first_pieces == IT) & (classes >= 0) & (batch.tokens["relation"] < 0)
    relations = network.words.relations(words, words["parent"].argmax(1) + batch.sentence_start)[asked]
    others = relations.index_fill(1, torch.tensor(EXPLETIVE), IMPOSSIBLE).logsumexp(1)
    return yes_or_no((relations[:, EXPLETIVE] - others)[:, None], classes[asked] == NONREFERENTIAL)


def losses(network: Network, batch: Batch) -> dict[str, Tensor]:
    """The summed loss of each task, and the counts `pronouns` and `resolved`."""
    encoded, words = network(batch)
    tokens, start = batch.tokens, batch.sentence_start
    pivots = pivots_of(batch, words)
    gold = {name: torch.full((len(batch),), MISSING).index_put((pivots,), c) for name, c in batch.mentions.items()}
    listed, complete = gold["chain"] >= 0, batch.covers("mentions")
    pronoun = torch.isin(batch.first_pieces, PRONOUNS)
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
        "listed": dictionary_loss(words, tokens["listed_class"], gold["class"]),
        "dummy": dummy_loss(network, batch, words, gold["class"]),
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
    # That is usual for a demonstrative, which tends to point at a clause.
    vague = torch.isin(batch.first_pieces[mentions], DEMONSTRATIVES) & ~right.any(1)
    refers = gold["class"][mentions] < OUTPUTS["class"]
    taught = batch.covers("mentions")[mentions] | (listed & refers & ~hidden & ~vague)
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
        "bridge": (bridges * ((batch.covers("mentions")[mentions] | (anchor >= 0)) & ~right.any(1))).sum(),
        "pronouns": asked.sum(),
        "resolved": (right_kept.gather(1, chosen) & (best > 0))[asked].sum(),
    }


def summary(totals: Counter[str]) -> str:
    """Losses a piece, and how often a pronoun's best candidate is in its chain."""
    tasks = (task for task in totals if task not in ("pieces", "pronouns", "resolved"))
    shown = " ".join(f"{task} {totals[task] / totals['pieces']:.3f}" for task in tasks)
    return f"{shown} pronouns {totals['resolved'] / max(totals['pronouns'], 1):.1%}"
