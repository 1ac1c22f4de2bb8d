//! Findings under their lines, as a compiler shows them.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet, Title};
use antecede::document::Verdict;
use antecede::report::{Mention, Slot};
use antecede::teach::{Explanation, Reading, surroundings};
use antecede::text::{ByteOffset, OffsetMap, Unit};
use antecede::wording::Language;

/// The most bytes of a line that are shown on each side of a finding. A paragraph is often one line.
const CONTEXT: usize = 40;

#[derive(Clone, Copy)]
pub struct Style {
    pub language: Language,
    /// Whether right articles are explained too.
    pub all: bool,
    pub colour: bool,
}

struct File<'a> {
    name: &'a str,
    reading: &'a Reading<'a>,
    language: Language,
    /// The byte at which each line starts.
    lines: Vec<usize>,
    columns: OffsetMap,
}

pub fn render<'a>(name: &'a str, reading: &'a Reading<'a>, Style { language, all, colour }: Style) -> String {
    let text = reading.text;
    let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    let lines = [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect();
    let file = File { name, reading, language, lines, columns: OffsetMap::new(text, Unit::CodePoints) };

    let slots = reading.report.articles.iter().filter(|slot| all || slot.verdict == Verdict::Change);
    let mut groups: Vec<_> = slots.map(|slot| (slot.start, file.article(slot))).collect();
    // "I" and "you" that refer to nothing named would bury the rest.
    let notable = reading.referents().into_iter().filter(|(it, noun)| noun.is_some() || reading.is_third_person(it));
    let before = groups.len();
    groups.extend(notable.map(|(pronoun, noun)| (pronoun.start, file.pronoun(pronoun, noun))));
    let counts = [
        ("changes", reading.report.articles.iter().filter(|slot| slot.verdict == Verdict::Change).count()),
        ("slots", reading.report.articles.len()),
        ("pronouns", groups.len() - before),
    ]
    .map(|(name, count)| (name, count.to_string()));
    groups.sort_by_key(|&(start, _)| start);

    let renderer = if colour { Renderer::styled() } else { Renderer::plain() }.term_width(usize::MAX / 2);
    let shown: String = groups.into_iter().map(|(_, group)| renderer.render(&[group]) + "\n\n").collect();
    let summary = language.say("analyze.summary", &counts.each_ref().map(|(name, count)| (*name, count.as_str())));
    format!("{shown}{name}: {summary}\n")
}

impl<'a> File<'a> {
    fn article(&self, slot: &Slot) -> Group<'a> {
        let explanation = Explanation::new(self.reading, slot, self.language);
        let level = if slot.verdict == Verdict::Change { Level::WARNING } else { Level::NOTE };
        let title =
            level.primary_title(explanation.answer.to_string()).id(explanation.reason.map_or("article", |it| it.key()));
        let contrasts =
            explanation.contrasts.iter().map(|it| Level::HELP.message(format!("“{}”: {}", it.phrase, it.meaning)));
        self.group(title, self.reading.range(slot.phrase.start, slot.phrase.end), explanation.label)
            .element(Level::NOTE.message(explanation.why.to_string()))
            .elements(contrasts)
    }

    fn pronoun(&self, pronoun: &Mention, noun: Option<&Mention>) -> Group<'a> {
        let written = self.reading.quote(pronoun.head);
        let title = match noun {
            Some(noun) => {
                let noun = self.reading.quote(self.reading.gist(noun));
                self.language.say("feedback.refers", &[("pronoun", &written), ("answer", &noun)])
            }
            None if pronoun.chain.is_none() => self.language.say("analyze.nonreferential", &[("pronoun", &written)]),
            None => self.language.say("analyze.unnamed", &[("pronoun", &written)]),
        };
        let title = Level::NOTE.primary_title(title.to_string()).id("pronoun");
        let class = pronoun.subclass.map_or(pronoun.class.into(), <&str>::from);
        self.group(title, self.reading.range(pronoun.start, pronoun.end), class)
    }

    fn group(&self, title: Title<'a>, marked: Range<usize>, label: &'a str) -> Group<'a> {
        let text = self.reading.text;
        let line_of = |byte| self.lines.partition_point(|&start| start <= byte);
        let line = line_of(marked.start);
        let (start, next) = (self.lines[line - 1], self.lines.get(line_of(marked.end)).copied().unwrap_or(text.len()));
        let whole = start..text[..next].trim_end_matches(['\n', '\r']).len();
        let shown = surroundings(text, &marked, &whole, CONTEXT);
        let (open, close) =
            (if shown.start > whole.start { "… " } else { "" }, if shown.end < whole.end { " …" } else { "" });
        let within = |byte: usize| byte - shown.start + open.len();
        let column = self.columns.convert(ByteOffset(marked.start)) - self.columns.convert(ByteOffset(start)) + 1;
        let annotation = AnnotationKind::Primary.span(within(marked.start)..within(marked.end)).label(label);
        let snippet = Snippet::source(format!("{open}{}{close}", &text[shown.clone()])).line_start(line);
        title.element(Origin::path(self.name).line(line).char_column(column)).element(snippet.annotation(annotation))
    }
}
