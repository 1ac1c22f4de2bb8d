//! Recognises the parts of a text that are not prose: markup to pass over, and URLs, code and
//! maths to keep whole.

use super::WordKind;

/// How far a closing delimiter is looked for, in bytes. The bounds keep the scan linear.
const INLINE_REACH: usize = 300;
const BLOCK_REACH: usize = 20_000;

/// The length and kind of the URL, code or formula that `rest` starts with.
pub fn opaque(rest: &str) -> Option<(usize, WordKind)> {
    let code = |length: usize| (length, WordKind::Code);
    let maths = |length: usize| (length, WordKind::Maths);
    match rest.as_bytes() {
        [b'`', b'`', b'`', ..] => Some(code(closed(rest, 3, "```", usize::MAX).unwrap_or(rest.len()))),
        [b'`', b'`', ..] => None,
        [b'`', ..] => closed(rest, 1, "`", INLINE_REACH).filter(|&end| !rest[..end].contains("\n\n")).map(code),
        [b'$', b'$', ..] => closed(rest, 2, "$$", BLOCK_REACH).map(maths),
        [b'$', ..] => inline_maths(rest).map(maths),
        [b'\\', b'(', ..] => closed(rest, 2, "\\)", INLINE_REACH).map(maths),
        [b'\\', b'[', ..] => closed(rest, 2, "\\]", INLINE_REACH).map(maths),
        [b'\\', ..] => latex_object(rest).map(code),
        [first, ..] if first.is_ascii_alphanumeric() => address(rest).map(code),
        _ => None,
    }
}

/// The length of the Markdown, HTML or LaTeX mark that `rest` starts with.
pub fn markup(rest: &str, after_space: bool) -> Option<usize> {
    match rest.as_bytes() {
        [b'*' | b'_', ..] => {
            let length = rest.len() - rest.trim_start_matches(['*', '_']).len();
            let is_operator = length == 1 && after_space && rest[1..].starts_with(' ');
            (!is_operator).then_some(length)
        }
        [b'{' | b'}', ..] => Some(1),
        // A terminal's colour code.
        [0x1b, b'[', ..] => closed(rest, 2, "m", 24),
        [b'[', ..] => closed(rest, 1, "]", INLINE_REACH).filter(|&end| rest[end..].starts_with('(')).map(|_| 1),
        [b']', b'(', ..] => closed(rest, 2, ")", INLINE_REACH),
        [b'<', b'/' | b'a'..=b'z', ..] => closed(rest, 1, ">", INLINE_REACH).filter(|&end| is_tag(&rest[1..end - 1])),
        [b'\\', ..] => {
            let name = command(rest);
            let silent = ["begin", "end", "label", "cite", "citep", "documentclass", "usepackage"].contains(&name);
            silent.then(|| closed(rest, 1, "}", INLINE_REACH)).flatten().or(Some(1 + name.len()))
        }
        _ => None,
    }
}

fn is_tag(inside: &str) -> bool {
    inside.contains("=\"") || inside.trim_matches(['/', ' ']).bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The offset just past the first `close` from `from` on, if it is within `reach`.
fn closed(rest: &str, from: usize, close: &str, reach: usize) -> Option<usize> {
    let near = rest[..rest.floor_char_boundary(reach)].get(from..)?;
    Some(from + near.find(close)? + close.len())
}

/// Pandoc's rule, which leaves "$5 and $10" as prices.
fn inline_maths(rest: &str) -> Option<usize> {
    let end = closed(rest, 1, "$", INLINE_REACH)?;
    let inside = &rest[1..end - 1];
    let tight = inside.trim().len() == inside.len() && !inside.contains("\n\n");
    (tight && !rest[end..].starts_with(|c: char| c.is_ascii_digit())).then_some(end)
}

fn command(rest: &str) -> &str {
    let name = &rest[1..];
    &name[..name.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(name.len())]
}

/// A LaTeX command or environment that stands for a thing and holds no prose.
fn latex_object(rest: &str) -> Option<usize> {
    const ENVIRONMENTS: [&str; 7] = ["equation", "align", "gather", "eqnarray", "verbatim", "lstlisting", "tabular"];
    match command(rest) {
        "ref" | "eqref" | "autoref" | "cref" | "citet" | "url" | "texttt" => closed(rest, 1, "}", INLINE_REACH),
        "begin" => {
            let name =
                ENVIRONMENTS.iter().find(|name| rest["\\begin".len()..].trim_start_matches('{').starts_with(*name))?;
            let end = closed(rest, 1, &format!("\\end{{{name}"), BLOCK_REACH)?;
            closed(rest, end, "}", end + 2)
        }
        _ => None,
    }
}

/// A URL, an e-mail address, a file name or an identifier.
fn address(rest: &str) -> Option<usize> {
    const ENDINGS: [&str; 22] = [
        "com", "org", "net", "edu", "gov", "io", "jp", "uk", "txt", "pdf", "doc", "docx", "csv", "html", "json", "md",
        "js", "py", "rs", "png", "jpg", "exe",
    ];
    let is_url = ["http://", "https://", "ftp://", "www."].iter().any(|start| rest.starts_with(start));
    let belongs = |byte: &u8| {
        byte.is_ascii_alphanumeric() || b"._-@/".contains(byte) || (is_url && b":?#&=%+~,;!*'$".contains(byte))
    };
    let length = rest.bytes().take(if is_url { usize::MAX } else { 80 }).take_while(belongs).count();
    let run = rest[..length].trim_end_matches(|c: char| c.is_ascii_punctuation() && c != '/');
    let host = run.split('/').next().unwrap_or(run);
    let has_ending = host.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.contains(&ending));
    (is_url || has_ending || run.contains(['@', '_'])).then_some(run.len())
}
