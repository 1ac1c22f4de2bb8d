//! The thesis's sections 4.4, 5.4 and 6.2: substitutability inside the two engines.

use antecede::class::Template;
use antecede::coref::pair::{self, Additions, Lesson, Pairs};
use antecede::coref::sieve::{self, Choice};
use antecede::coref::substitutability::{Guide, Ngrams, SCALE, Scope, Substitutability};
use antecede::coref::{self, Decision, Discourse};
use antecede::document::{Class, MentionId};
use antecede::learn::Weights;
use antecede::mention::Passage;
use rayon::prelude::*;

use super::bootstrap::{Difference, signed};
use super::classes::{self, Task};
use super::language::{self, Negatives};
use super::markdown::{Table, figure, triple};
use super::study::Corpus;
use crate::evaluate::key::{self, Matching};
use crate::evaluate::metrics::{Metric, Scores};
use crate::progress;

const SIEVE_METRICS: [Metric; 3] = [Metric::BCubedAll, Metric::Muc, Metric::Pairwise];
const PAIR_METRICS: [Metric; 3] = [Metric::BCubedAll, Metric::CeafEntities, Metric::Muc];

/// The F of each metric in the thesis: the baseline, then the n-gram and the discriminative model on all pairs,
/// then both on pronouns.
type Thesis = [[f64; 3]; 5];
#[rustfmt::skip]
const TABLE_4_8: Thesis =
    [[78.1, 76.0, 60.8], [78.1, 76.0, 60.8], [75.3, 72.5, 55.0], [76.3, 73.5, 57.6], [75.3, 72.5, 54.9]];
#[rustfmt::skip]
const TABLE_4_9: Thesis =
    [[78.1, 76.0, 60.8], [75.7, 70.4, 57.3], [76.4, 72.9, 57.3], [77.9, 75.6, 60.6], [78.1, 75.8, 61.4]];
#[rustfmt::skip]
const TABLE_4_10: Thesis =
    [[72.1, 37.2, 59.2], [72.1, 37.1, 59.4], [72.1, 41.1, 57.0], [72.0, 37.2, 59.2], [72.1, 41.1, 57.1]];
/// Each classifier, whether it learns from nouns too, and the thesis's figures.
const TABLE_5_8: [(usize, bool, [f64; 3]); 6] = [
    (1, false, [72.4, 37.5, 60.3]),
    (3, false, [72.5, 37.5, 60.5]),
    (7, false, [72.6, 37.5, 60.5]),
    (1, true, [72.3, 37.5, 60.0]),
    (3, true, [72.2, 37.3, 59.8]),
    (7, true, [72.4, 37.3, 60.1]),
];

/// The class of each mention of each document.
pub type Classes = Vec<Vec<Class>>;

/// A system, its scores on each document, and the thesis's figures for it.
#[derive(Clone)]
struct Row(String, Vec<Scores>, Option<[f64; 3]>);

impl Row {
    /// A system that the thesis does not have.
    fn ours(name: &str, scores: Vec<Scores>) -> Self {
        Self(name.to_owned(), scores, None)
    }
}

/// A corpus with its mention pairs.
pub struct Paired<'c> {
    pub corpus: &'c Corpus,
    pub discourses: &'c [Discourse<'c>],
    pairs: Vec<Pairs<'c>>,
    pub chains: Vec<Vec<Option<usize>>>,
}

impl<'c> Paired<'c> {
    pub fn new(corpus: &'c Corpus) -> Self {
        let discourses: &[Discourse] = Vec::leak(corpus.passages.iter().map(Discourse::new).collect());
        Self { corpus, discourses, pairs: discourses.iter().map(Pairs::new).collect(), chains: corpus.chains() }
    }

    /// Trains the pair engine on these documents.
    pub fn train(
        &self,
        documents: impl Iterator<Item = usize>,
        guide: Option<Guide>,
        classes: Option<&Classes>,
    ) -> Weights {
        pair::train(documents.map(|index| Lesson {
            pairs: &self.pairs[index],
            additions: Additions { guide, classes: classes.map(|all| &all[index][..]) },
            chains: &self.chains[index],
        }))
    }

    fn score(&self, decide: impl Fn(usize) -> Vec<Decision> + Sync) -> Vec<Scores> {
        let score = |index: usize| {
            let document = coref::linked(&self.corpus.passages[index], &decide(index));
            Matching::default().score(&self.corpus.keys[index], &key::response(&document))
        };
        (0..self.pairs.len()).into_par_iter().map(score).collect()
    }

    fn sieve(&self, choice: Choice) -> Vec<Scores> {
        self.score(|index| sieve::resolve(&self.discourses[index], choice))
    }
}

/// The two sides of the pair engine's experiments.
struct Bench<'c> {
    train: Paired<'c>,
    test: Paired<'c>,
    bar: indicatif::ProgressBar,
}

impl Bench<'_> {
    fn pair(&self, guide: Option<Guide>, classes: Option<&[Classes; 2]>) -> Vec<Scores> {
        let weights = self.train.train(0..self.train.pairs.len(), guide, classes.map(|both| &both[0]));
        self.bar.inc(1);
        self.test.score(|index| {
            self.test.pairs[index]
                .resolve(&weights, Additions { guide, classes: classes.map(|both| &both[1][index][..]) })
        })
    }

    /// The classes of the training and of the test documents.
    fn classes(&self, number: usize, with_nouns: bool, templates: &[Template]) -> [Classes; 2] {
        let corpus = self.train.corpus;
        let mentions = if with_nouns { corpus.labelled() } else { classes::pronouns(corpus) };
        let task = Task::new(corpus, &mentions, classes::pc(number, templates));
        let classifier = task.train(|_| true);
        [
            task.held_out_classes(),
            self.test.corpus.passages.iter().map(|passage| classifier.classify_pronouns(passage)).collect(),
        ]
    }
}

/// Tables 4.8 to 4.10, 5.7 with 5.8, and the future work of section 6.2.
pub fn tables([train, dev, test]: [&Corpus; 3], running: &[Passage], templates: &[Template]) -> Vec<Table> {
    let (ngrams, discriminative) = (Ngrams::train(running), language::train(running, Negatives::Nearest));
    let models: [(&str, &dyn Substitutability); 2] = [("n-grams", &ngrams), ("DLM3", &discriminative)];
    let scopes = [("all pairs", Scope::AllPairs), ("pronouns", Scope::Pronouns)];
    let guided = |baseline: &[Scores], thesis: Thesis, run: &(dyn Fn(Guide) -> Vec<Scores> + Sync)| {
        let guides =
            scopes.iter().flat_map(|&(on, scope)| models.map(|(name, model)| (name, on, Guide { model, scope })));
        let guides: Vec<_> = guides.zip(&thesis[1..]).collect();
        let row = |&((name, on, guide), &thesis): &(_, &_)| Row(format!("+ {name}, {on}"), run(guide), Some(thesis));
        [vec![Row("baseline".to_owned(), baseline.to_vec(), Some(thesis[0]))], guides.par_iter().map(row).collect()]
            .concat()
    };
    let bench = Bench { train: Paired::new(train), test: Paired::new(test), bar: progress::bar("Training pairs", 14) };

    let nearest = bench.test.sieve(Choice::Nearest);
    let best = guided(&nearest, TABLE_4_8, &|guide| bench.test.sieve(Choice::Best(guide)));
    let threshold = |guide: Guide<'_>| language::upper_quartile(guide.model, &dev.passages);
    let thresholded =
        guided(&nearest, TABLE_4_9, &|guide| bench.test.sieve(Choice::Threshold(guide, threshold(guide))));
    let paired = guided(&bench.pair(None, None), TABLE_4_10, &|guide| bench.pair(Some(guide), None));

    let classed = TABLE_5_8.par_iter().map(|&(number, with_nouns, thesis)| {
        let name = format!("+ pc{number}, from {}", if with_nouns { "pronouns and nouns" } else { "pronouns" });
        Row(name, bench.pair(None, Some(&bench.classes(number, with_nouns, templates))), Some(thesis))
    });
    let classed = [vec![paired[0].clone()], classed.collect()].concat();

    // The sieves' choice of the best candidate rests on the model alone, so it shows most plainly which is better.
    let harder = [("that agree", Negatives::Agreeing), ("that the n-grams like best", Negatives::Likeliest(&ngrams))];
    let harder = harder.par_iter().map(|&(name, negatives)| {
        let guide = Guide { model: &language::train(running, negatives), scope: Scope::Pronouns };
        Row::ours(&format!("candidates {name}"), bench.test.sieve(Choice::Best(guide)))
    });
    let harder = [vec![Row::ours("the nearest candidates", best[4].1.clone())], harder.collect()].concat();
    let fine = bench.classes(7, false, templates);
    let coarse = fine.each_ref().map(|side| side.iter().map(|classes| classes.iter().map(coarse).collect()).collect());
    let finer = [
        Row::ours("person, organization, place, other", bench.pair(None, Some(&coarse))),
        Row::ours("GUM's ten", classed[3].1.clone()),
    ];
    let undivided = Guide { model: &Undivided(&discriminative), scope: Scope::Pronouns };
    let annotated = [annotated_classes(train, &fine[0]), annotated_classes(test, &fine[1])];
    let controls = [
        Row::ours("baseline", paired[0].1.clone()),
        Row::ours("+ DLM3, pronouns, not divided by 15", bench.pair(Some(undivided), None)),
        Row::ours("+ the annotators' classes of pronouns", bench.pair(None, Some(&annotated))),
    ];

    vec![
        comparison("4.8", "Sieves", SIEVE_METRICS, &best),
        comparison("4.9", "Sieves", SIEVE_METRICS, &thresholded),
        comparison("4.10", "Pairs", PAIR_METRICS, &paired),
        comparison("5.8", "Pairs", PAIR_METRICS, &classed),
        comparison("controls", "Pairs", PAIR_METRICS, &controls),
        comparison("harder", "Pseudo-negatives", SIEVE_METRICS, &harder),
        comparison("finer", "Classes", PAIR_METRICS, &finer),
    ]
}

/// Puts each pronoun's true class in place of the predicted one, where the key has the pronoun.
fn annotated_classes(corpus: &Corpus, predicted: &Classes) -> Classes {
    let mut classes = predicted.clone();
    for pronoun in classes::pronouns(corpus) {
        if let Some(mention) = corpus.passages[pronoun.document].document.mention_at(pronoun.head) {
            classes[pronoun.document][mention] = pronoun.concept.class;
        }
    }
    classes
}

/// A model whose score enters the pair features as it is.
struct Undivided<'m>(&'m dyn Substitutability);

impl Substitutability for Undivided<'_> {
    fn score(&self, passage: &Passage, anaphor: MentionId, filler: MentionId) -> f32 {
        SCALE * self.0.score(passage, anaphor, filler)
    }
}

fn coarse(&class: &Class) -> Class {
    if matches!(class, Class::Person | Class::Organization | Class::Place) { class } else { Class::Object }
}

/// Sets each row against the first, on the mean F of three metrics.
fn comparison(name: &'static str, subject: &str, metrics: [Metric; 3], rows: &[Row]) -> Table {
    let mean = |figures: [f64; 3]| figures.iter().sum::<f64>() / 3.0;
    let ours = |scores: &Scores| mean(metrics.map(|metric| scores.of(metric).f1()));
    let Row(_, baseline, thesis_baseline) = &rows[0];
    let thesis_headings = if thesis_baseline.is_some() { " | Thesis: the three F | Thesis: difference" } else { "" };
    let headings =
        format!("{subject} | {} | Mean F | Difference{thesis_headings}", metrics.map(Metric::name).join(" | "));
    let mut table = Table::new(name, &headings);
    for (index, Row(name, documents, thesis)) in rows.iter().enumerate() {
        let total: Scores = documents.iter().copied().sum();
        let unless_first = |cell: String| if index == 0 { String::new() } else { cell };
        let cells = metrics.map(|metric| triple(total.of(metric))).into_iter();
        let cells =
            cells.chain([figure(ours(&total)), unless_first(Difference::new(documents, baseline, ours).to_string())]);
        let theirs = thesis.zip(*thesis_baseline).map(|(figures, baseline)| {
            [figures.map(figure).join(", "), unless_first(signed(mean(figures) - mean(baseline)))]
        });
        table.row(name, cells.chain(theirs.into_iter().flatten()));
    }
    table
}
