//! The thesis's section 4.2: the discriminative language model.

use std::fmt::Write;

use antecede::coref::Discourse;
use antecede::coref::substitutability::{Context, Discriminative, Substitutability, fillers, is_pseudo_negative};
use antecede::document::{MentionId, MentionKind};
use antecede::learn::{Examples, logistic};
use antecede::mention::Passage;
use antecede::text::Span;

use super::bootstrap::Difference;
use super::confusion::Confusion;
use super::markdown::{Table, count, figure};
use super::plot;
use crate::evaluate::metrics::{Counts, harmonic_mean};
use crate::progress;

const C2: f32 = 2.0;
/// How many weights a model keeps, so that it is small enough to ship.
const WEIGHTS: usize = 400_000;
/// How many candidates stand in for each mention.
const NEGATIVES: usize = 3;
/// How many candidates the harder pseudo-negatives are chosen from.
const POOL: usize = 15;
/// The points of a learning curve. Each has twice the data of the one before.
const POINTS: usize = 5;

/// Which candidates become pseudo-negatives.
#[derive(Clone, Copy)]
pub enum Negatives<'m> {
    /// The nearest, as in the thesis.
    Nearest,
    /// The nearest that agreement does not rule out already.
    Agreeing,
    /// Those that another language model likes best.
    Likeliest(&'m dyn Substitutability),
}

/// Pairs of a place and its filler. In a real sentence they are the same mention.
fn substitutions(passage: &Passage, negatives: Negatives) -> Vec<(MentionId, MentionId)> {
    let discourse = matches!(negatives, Negatives::Agreeing).then(|| Discourse::new(passage));
    let is_phrase = |&id: &MentionId| passage.mention(id).kind != MentionKind::Pronoun && !passage.is_modifier(id);
    let mut all = Vec::new();
    for place in passage.mention_ids().filter(is_phrase) {
        let reach = if matches!(negatives, Negatives::Nearest) { NEGATIVES } else { POOL };
        let pool = fillers(passage, place).take(reach).filter(|&filler| is_pseudo_negative(passage, place, filler));
        let mut pool: Vec<_> = pool.filter(|&id| discourse.as_ref().is_none_or(|all| all.agree(place, id))).collect();
        if let Negatives::Likeliest(model) = negatives {
            let mut scored: Vec<_> = pool.iter().map(|&filler| (model.score(passage, place, filler), filler)).collect();
            scored.sort_by(|a, b| b.0.total_cmp(&a.0));
            pool = scored.into_iter().map(|(_, filler)| filler).collect();
        }
        all.extend([place].into_iter().chain(pool.into_iter().take(NEGATIVES)).map(|filler| (place, filler)));
    }
    all
}

/// The features of all substitutions, and for each passage its rows with whether they are real.
fn examples(passages: &[Passage], context: Context, negatives: Negatives) -> (Examples, Vec<Vec<(usize, bool)>>) {
    let mut examples = Examples::default();
    let mut rows = |passage: &Passage| {
        let row = |(place, filler)| (examples.push(&context.features(passage, place, filler)), place == filler);
        substitutions(passage, negatives).into_iter().map(row).collect()
    };
    let rows = progress::bar("Substituting", passages.len()).wrap_iter(passages.iter()).map(&mut rows).collect();
    (examples, rows)
}

/// Trains DLM3.
pub fn train(passages: &[Passage], negatives: Negatives) -> Discriminative {
    let (examples, rows) = examples(passages, Context::Both, negatives);
    Discriminative(examples.weights(&logistic::fit(&examples, &rows.concat(), C2)).pruned(WEIGHTS))
}

/// The score that a quarter of the substitutions reach, which the thesis takes as its threshold.
pub fn upper_quartile(model: &dyn Substitutability, passages: &[Passage]) -> f32 {
    let scores = passages.iter().flat_map(|passage| {
        substitutions(passage, Negatives::Nearest)
            .into_iter()
            .map(|(place, filler)| model.score(passage, place, filler))
    });
    let mut scores: Vec<f32> = scores.collect();
    scores.sort_by(f32::total_cmp);
    scores[scores.len() * 3 / 4]
}

/// The thesis averages precision and recall first.
fn macro_f(results: &Confusion) -> f64 {
    harmonic_mean(results.mean(Counts::precision), results.mean(Counts::recall))
}

/// Table 4.3 and figure 4.3. The last tenth of the passages is the test set.
pub fn table_and_figure(passages: &[Passage]) -> (Table, String) {
    let models = [
        ("DLM1", "dependencies", Context::Dependencies, [81.7, 84.5]),
        ("DLM2", "context", Context::Ngrams, [85.9, 89.2]),
        ("DLM3", "both", Context::Both, [87.9, 90.6]),
    ];
    let headings = "Model | Real: P / R / F | Pseudo-negative: P / R / F | Macro F | Over DLM1 | Accuracy \
                    | Thesis: macro F | Thesis: accuracy";
    let mut table = Table::new("4.3", headings);
    let (mut sizes, mut curves, mut baseline) = (Vec::new(), Vec::new(), None);
    for (name, features, context, thesis) in models {
        let (examples, rows) = examples(passages, context, Negatives::Nearest);
        let (train, test) = rows.split_at(rows.len() * 9 / 10);
        let train = train.concat();
        sizes = (0..POINTS).rev().map(|halvings| train.len() >> halvings).collect();
        let results_at = |&size: &usize| -> Vec<Confusion> {
            let weights = logistic::fit(&examples, &train[..size], C2);
            let judge = |&(row, is_real): &(usize, bool)| (is_real, examples.row(row).dot(&weights) > 0.0);
            test.iter().map(|rows| rows.iter().map(judge).collect()).collect()
        };
        let results: Vec<_> = progress::bar(name, POINTS).wrap_iter(sizes.iter()).map(results_at).collect();
        let totals: Vec<Confusion> = results.iter().map(|documents| documents.iter().cloned().sum()).collect();
        let (documents, total) = (&results[POINTS - 1], &totals[POINTS - 1]);
        let over = baseline.as_ref().map(|first: &Vec<_>| Difference::new(documents, first, macro_f).to_string());
        let cells = [true, false].map(|is_real| super::markdown::triple(total.of(is_real))).into_iter();
        let cells = cells.chain([figure(macro_f(total)), over.unwrap_or_default(), figure(total.accuracy())]);
        table.row(&format!("{name}: {features}"), cells.chain(thesis.map(figure)));
        curves.push((name, totals.iter().map(macro_f).collect()));
        baseline.get_or_insert_with(|| documents.clone());
    }
    let tested: usize = baseline.iter().flatten().map(Confusion::instances).sum();
    let note = format!("{} instances for training and {} for testing.", count(sizes[POINTS - 1]), count(tested));
    (table.note(&note), plot::learning_curves(&sizes, &curves))
}

/// As many random pseudo-negatives as table 4.1 audits, one a line: the mention that was taken out, and the
/// sentence with its stand-in.
pub fn sample(passages: &[Passage]) -> String {
    let all = passages.iter().flat_map(|passage| {
        let negatives =
            substitutions(passage, Negatives::Nearest).into_iter().filter(|(place, filler)| place != filler);
        negatives.map(move |(place, filler)| (passage, place, filler))
    });
    let mut lines = String::new();
    for (passage, place, filler) in fastrand::Rng::with_seed(0).choose_multiple(all, 59) {
        let (document, words) = (&passage.document, passage.mention(place).words.clone());
        let (gap, sentence) =
            (document.text.span(words.clone()), document.text.span(document.text.sentence_of(words.start)));
        let [before, after] = [(sentence.start, gap.start), (gap.end, sentence.end)]
            .map(|(start, end)| Span { start, end }.of(document.source));
        let (taken, put) = (document.quote(words), document.quote(passage.mention(filler).words.clone()));
        writeln!(lines, "{}", format!("{taken}\t{before}[{put}]{after}").replace('\n', " "))
            .expect("a string takes any text");
    }
    lines
}
