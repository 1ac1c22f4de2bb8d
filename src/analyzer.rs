//! The pipeline: text, reading, mentions, links, classes, articles.

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;

use crate::article::Odds;
use crate::cache::{Cache, Entry};
use crate::class::vote::Belief;
use crate::classical::Classical;
use crate::coref::neural::Evidence;
use crate::coref::{self, Override};
use crate::document::{Document, Mention};
use crate::model::{MentionScores, Model, Reading, Window};
use crate::report::{Extent, Report};
use crate::text::{OffsetMap, Stream, Text, Unit};
use crate::{article, class, mention};

/// The most characters that one text may have.
pub const LIMIT: usize = 1_000_000;

/// Which method finds the links and chooses the articles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Engine {
    /// The trained network.
    #[default]
    Neural,
    /// The rule-based resolver of Sato (2014). It needs [`Analyzer::set_classical`].
    Sieve,
    /// The mention-pair resolver of Sato (2014). It needs them too.
    Pair,
}

/// How to analyse a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Give the likeliest article everywhere, with no weight on what is written.
    pub fill: bool,
    /// The method.
    pub engine: Engine,
    /// What the offsets of the report and of `corrections` count.
    pub offsets: Unit,
    /// Report each pronoun's candidates too.
    pub explain: bool,
    /// Links that the reader has set.
    pub corrections: Vec<Correction>,
}

/// A link that the reader has set. Each extent is the head or the whole span of a reported mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Correction {
    /// The mention to correct.
    pub mention: Extent,
    /// What it refers to, or `None` for nothing earlier.
    pub antecedent: Option<Extent>,
}

/// Why a text was not analysed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnalyzeError {
    /// The text is over [`LIMIT`].
    #[error("the text has {found} characters, and the limit is {LIMIT}: split it into parts")]
    TooLong {
        /// Its length in characters.
        found: usize,
    },
    /// The bytes given to [`Analyzer::import`] did not come from [`Analyzer::export`].
    #[error("the encoded windows are damaged")]
    DamagedWindows,
    /// The sieve or pair engine was chosen before [`Analyzer::set_classical`].
    #[error("the models of the sieve and pair engines are not loaded")]
    NoClassicalModels,
}

/// A text cut into windows, so that the slow part of its analysis can go in slices or on many threads.
pub struct Plan {
    entries: Vec<Arc<Entry>>,
    /// The byte offset at which each window ends.
    ends: Vec<usize>,
}

impl Plan {
    /// How many windows there are.
    pub fn windows(&self) -> usize {
        self.entries.len()
    }

    /// The byte offset at which the first `windows` windows end.
    pub fn prefix_end(&self, windows: usize) -> usize {
        self.ends[..windows.min(self.windows())].last().copied().unwrap_or(0)
    }
}

/// Analyses texts. It remembers recent windows, so an edited text is much quicker than a new one.
pub struct Analyzer {
    model: Arc<Model>,
    classical: Option<Arc<Classical>>,
    cache: Cache,
}

impl Analyzer {
    /// An analyzer that has seen no text yet.
    pub fn new(model: Arc<Model>) -> Self {
        Self { model, classical: None, cache: Cache::default() }
    }

    /// Gives it the models of the sieve and pair engines.
    pub fn set_classical(&mut self, models: Arc<Classical>) {
        self.classical = Some(models);
    }

    /// Whether it can run the sieve and pair engines.
    pub fn has_classical(&self) -> bool {
        self.classical.is_some()
    }

    /// Finds the links, classes and articles of a text.
    pub fn analyze(&mut self, source: &str, options: Options) -> Result<Report, AnalyzeError> {
        Ok(Report::new(&self.annotate(source, &options)?, options.offsets))
    }

    /// As [`Self::analyze`], but gives the document that the report is made from.
    pub fn annotate<'s>(&mut self, source: &'s str, options: &Options) -> Result<Document<'s>, AnalyzeError> {
        if options.engine != Engine::Neural {
            let models = self.classical.clone().ok_or(AnalyzeError::NoClassicalModels)?;
            return Ok(models.annotate(self.read(source, options)?.0, options));
        }
        let (mut document, stream, reading) = self.read(source, options)?;
        let quotations: Vec<_> = stream.tokens.iter().map(|token| document.word(token.word).quotation).collect();
        let scores = self.model.link(&reading, &stream, &quotations);
        let mentions = mention::neural::mentions(&document, &stream, &reading, &scores);
        let read: Vec<_>;
        (document.mentions, read) = mentions.into_iter().unzip();
        let overrides = overrides(&document, options);
        let odds = article::neural::odds(&document, &stream, &reading);
        let evidence = evidence(&document, &reading, scores, &read, &odds);
        coref::neural::resolve(&mut document, &evidence, &overrides, options.explain);
        let beliefs: Vec<_> = evidence.iter().map(|evidence| Some(evidence.as_ref()?.belief)).collect();
        class::vote::assign(&mut document, &beliefs);

        article::advise(&mut document, &odds, &overrides, options.fill);
        Ok(document)
    }

    /// Words, tags and the tree, with no mentions or slots.
    pub fn parse<'s>(&mut self, source: &'s str, options: Options) -> Result<Document<'s>, AnalyzeError> {
        Ok(self.read(source, &options)?.0)
    }

    fn read<'s>(
        &mut self,
        source: &'s str,
        options: &Options,
    ) -> Result<(Document<'s>, Stream, Reading), AnalyzeError> {
        let (text, stream, Plan { entries, .. }) = self.cut(source, options)?;
        let mut reading = Reading::default();
        entries.iter().for_each(|entry| reading.append(self.reading(entry)));
        let tree = mention::neural::tree(&text, &stream, &reading);
        Ok((Document::new(source, text, tree), stream, reading))
    }

    fn reading<'e>(&self, entry: &'e Entry) -> &'e Reading {
        entry.reading.get_or_init(|| self.model.read(&entry.window))
    }

    /// Cuts a text into windows. While the plan lives, the analyzer keeps what it has read of them.
    pub fn plan(&mut self, source: &str, options: &Options) -> Result<Plan, AnalyzeError> {
        Ok(self.cut(source, options)?.2)
    }

    fn cut(&mut self, source: &str, options: &Options) -> Result<(Text, Stream, Plan), AnalyzeError> {
        if source.len() > LIMIT && source.chars().count() > LIMIT {
            return Err(AnalyzeError::TooLong { found: source.chars().count() });
        }
        let text = Text::new(source, self.model.vocabulary());
        let stream = Stream::new(&text, self.model.vocabulary());
        let entries =
            stream.windows.iter().map(|window| self.cache.entry(Window::new(&stream, window, options.fill))).collect();
        self.cache.trim();
        let end = |window| text.words[stream.tokens[stream.tokens_of(window).end - 1].word].span.end.0;
        let ends = stream.windows.iter().map(end).collect();
        Ok((text, stream, Plan { entries, ends }))
    }

    /// Reads these windows ahead of [`Self::analyze`]. Several threads may call it at once.
    pub fn encode(&self, plan: &Plan, windows: Range<usize>) {
        for entry in plan.entries.iter().take(windows.end).skip(windows.start) {
            self.reading(entry);
        }
    }

    /// Reads these windows, and packs them for another analyzer with the same model. This one keeps no copy.
    pub fn export(&self, plan: &Plan, windows: Range<usize>) -> Vec<u8> {
        let entries = plan.entries.iter().take(windows.end).skip(windows.start);
        let read: Vec<(&Window, Reading)> =
            entries.map(|entry| (&*entry.window, self.model.read(&entry.window))).collect();
        postcard::to_allocvec(&read).expect("a vector can grow")
    }

    /// Takes in what another analyzer exported.
    pub fn import(&mut self, bytes: &[u8]) -> Result<(), AnalyzeError> {
        let read: Vec<(Window, Reading)> = postcard::from_bytes(bytes).map_err(|_| AnalyzeError::DamagedWindows)?;
        for (window, reading) in read {
            if !reading.fits(&window) {
                return Err(AnalyzeError::DamagedWindows);
            }
            self.cache.entry(window).reading.get_or_init(|| reading);
        }
        Ok(())
    }
}

/// What the model says about each mention of the document, of which `read` gives the readings.
fn evidence(
    document: &Document,
    reading: &Reading,
    mut scores: Vec<MentionScores>,
    read: &[Option<usize>],
    odds: &[Odds],
) -> Vec<Option<Evidence>> {
    let mut ids = vec![None; scores.len()];
    for (id, &index) in read.iter().enumerate() {
        index.into_iter().for_each(|index| ids[index] = Some(id));
    }
    let of = |(mention, index): (&Mention, &Option<usize>)| {
        let own = &reading.mentions[(*index)?];
        Some(Evidence {
            belief: Belief { class: own.class, place: own.place },
            lacks_plural: odds[mention.head].lacks_plural(),
            is_indefinite: article::is_indefinite(document, mention, odds),
            scores: mem::take(&mut scores[(*index)?]).renumbered(&ids),
        })
    };
    document.mentions.iter().zip(read).map(of).collect()
}

pub(crate) fn overrides(document: &Document, options: &Options) -> Vec<Override> {
    let map = OffsetMap::new(document.source, options.offsets);
    options.corrections.iter().filter_map(|set| Override::locate(document, &map, set.mention, set.antecedent)).collect()
}
