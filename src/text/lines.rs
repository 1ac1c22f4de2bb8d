//! Tells the line breaks that end a paragraph, heading or list item from those that only wrap.

use super::lexicon;

/// No editor or typesetter wraps at more characters than this.
const WIDEST_WRAP: usize = 130;
/// Nor at fewer than this, so shorter lines were ended on purpose.
const NARROWEST_WRAP: usize = 36;

/// How a line begins.
#[derive(Clone, Copy)]
pub struct Line {
    /// The bytes of indentation and list or heading marks to pass over.
    pub marker: usize,
    /// Whether it starts a paragraph, heading or list item.
    pub opens: bool,
}

/// One entry for each line of `text`, as `split('\n')` gives them.
pub fn layout(text: &str) -> Vec<Line> {
    let lines: Vec<&str> = text.split('\n').map(str::trim_end).collect();
    let mut layout = Vec::with_capacity(lines.len());
    for block in lines.chunk_by(|a, b| !a.is_empty() && !b.is_empty()) {
        let longest = block.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let width = longest.max(NARROWEST_WRAP);
        for (index, line) in block.iter().enumerate() {
            let body = line.trim_start_matches([' ', '\t', '>']);
            let previous = index.checked_sub(1).map(|index| block[index]);
            let marker =
                marker(body).filter(|_| previous.is_none_or(|previous| may_precede_item(previous, body, width)));
            let opens = marker.is_some() || previous.is_none_or(|previous| ends_paragraph(previous, body, width));
            layout.push(Line { marker: line.len() - body.len() + marker.unwrap_or(0), opens });
        }
    }
    layout
}

/// The length of a leading "#", "-", "1." or "(a)" that a space follows.
fn marker(line: &str) -> Option<usize> {
    if let Some(bullet) = line.chars().next().filter(|c| "•・◦▪●■◆".contains(*c)) {
        return Some(bullet.len_utf8());
    }
    let (first, _) = line.split_once([' ', '\t'])?;
    let label = first.trim_start_matches('(').strip_suffix(['.', ')']).unwrap_or("");
    let numbered = matches!(label.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] | [b'a'..=b'h']);
    (numbered || matches!(first, "-" | "*" | "+" | "\\item") || first.bytes().all(|byte| byte == b'#'))
        .then_some(first.len())
}

/// A full line that breaks off before "12. Then" has only wrapped there.
fn may_precede_item(previous: &str, line: &str, width: usize) -> bool {
    !line.starts_with(|c: char| c.is_ascii_digit())
        || marker(previous.trim_start()).is_some()
        || !previous.ends_with(char::is_alphabetic)
        || is_short(previous, line, width)
}

fn ends_paragraph(line: &str, next: &str, width: usize) -> bool {
    if line.starts_with('#') {
        return true;
    }
    let last = line.rsplit(' ').next().unwrap_or(line);
    let finished = line.trim_end_matches(['"', '\'', ')']).ends_with(['.', '!', '?']);
    let unfinished = line.ends_with([';', '-']) || lexicon::LEADING_WORDS.contains(last);
    let continues = unfinished || (!finished && next.starts_with(char::is_lowercase));
    !continues && (width > WIDEST_WRAP || is_short(line, next, width))
}

/// Whether the next line's first word would have fitted on this one with room to spare.
fn is_short(line: &str, next: &str, width: usize) -> bool {
    let word = next.split(' ').next().unwrap_or(next);
    (line.chars().count() + word.chars().count()) * 5 < width * 4
}
