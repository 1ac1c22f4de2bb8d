//! Findings under their lines, as a compiler shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Message, Origin, Renderer, Snippet, Title};
use antecede::document::Verdict;
use antecede::report::{Extent, Mention, Slot};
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
    renderer: Renderer,
    /// The byte at which each line starts.
    lines: Vec<usize>,
    columns: OffsetMap,
}

pub fn render<'a>(name: &'a str, reading: &'a Reading<'a>, Style { language, all, colour }: Style) -> String {
    let text = reading.text;
    let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    let lines = [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect();
    // Lines are cut to length here, so the renderer must not cut them again.
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() }.term_width(usize::MAX / 2);
    let file = File { name, reading, language, renderer, lines, columns: OffsetMap::new(text, Unit::CodePoints) };

    let slots = reading.report.articles.iter().filter(|slot| all || slot.verdict == Verdict::Change);
    let mut findings: Vec<_> = slots.map(|slot| (slot.start, file.article(slot))).collect();
    // "I" and "you" that refer to nothing named would bury the rest.
    let notable = reading.referents().into_iter().filter(|(it, noun)| noun.is_some() || reading.is_third_person(it));
    let before = findings.len();
    findings.extend(notable.map(|(pronoun, noun)| (pronoun.start, file.pronoun(pronoun, noun))));
    let counts = [
        ("changes", reading.report.articles.iter().filter(|slot| slot.verdict == Verdict::Change).count()),
        ("slots", reading.report.articles.len()),
        ("pronouns", findings.len() - before),
    ]
    .map(|(name, count)| (name, count.to_string()));
    findings.sort_by_key(|&(start, _)| start);

    let shown: String = findings.into_iter().map(|(_, finding)| finding).collect();
    let summary = language.say("analyze.summary", &counts.each_ref().map(|(name, count)| (*name, count.as_str())));
    format!("{shown}{name}: {summary}\n")
}

impl<'a> File<'a> {
    fn article(&self, slot: &Slot) -> String {
        let explanation = Explanation::new(self.reading, slot, self.language);
        let level = if slot.verdict == Verdict::Change { Level::WARNING } else { Level::NOTE };
        let title = level
            .clone()
            .primary_title(explanation.answer.to_string())
            .id(explanation.reason.map_or("article", |it| it.key()));
        let contrasts =
            explanation.contrasts.iter().map(|it| Level::HELP.message(format!("“{}”: {}", it.phrase, it.meaning)));
        let notes = [Level::NOTE.message(explanation.why.to_string())].into_iter().chain(contrasts).collect();
        self.show(title, level, slot.phrase, explanation.label, notes)
    }

    fn pronoun(&self, pronoun: &Mention, noun: Option<&Mention>) -> String {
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
        self.show(title, Level::NOTE, pronoun.head, class, Vec::new())
    }

    fn show(&self, title: Title, level: Level, marked: Extent, label: &str, notes: Vec<Message>) -> String {
        let (text, marked) = (self.reading.text, self.reading.range(marked.start, marked.end));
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
        // In one report, the renderer would count the column within the excerpt, or take it for a second file.
        let head = title.element(Origin::path(self.name).line(line).char_column(column));
        let body = Group::with_level(level).element(snippet.annotation(annotation)).elements(notes);
        let gutter = " ".repeat(line.to_string().len());
        let head = self.renderer.render(&[head]).replacen('\n', &format!("\n{gutter}"), 1);
        format!("{head}\n{}\n\n", self.renderer.render(&[body]))
    }
}
