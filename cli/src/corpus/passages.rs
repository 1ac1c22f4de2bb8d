//! The project's own labelled passages. `training/passages/README.md` gives their format.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use antecede::document::Class;
use antecede::text::Span;
use anyhow::{Context, Result, bail};

use super::{Annotated, GoldMention};

/// A dummy *it* is a chain of its own, numbered from here.
const FIRST_DUMMY: usize = 1000;

/// Reads every `.txt` file in the folder.
pub fn read(folder: &Path) -> Result<Vec<Annotated>> {
    let entries = std::fs::read_dir(folder).with_context(|| format!("cannot open {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let mut passages = Vec::new();
    for path in paths {
        passages.extend(parse(&super::read(&path)?).with_context(|| format!("in {}", path.display()))?);
    }
    Ok(passages)
}

fn parse(file: &str) -> Result<Vec<Annotated>> {
    let common: HashSet<&str> = file.split(|c: char| !c.is_alphanumeric()).collect();
    let marked = file.split("\n---\n").map(str::trim).filter(|marked| !marked.is_empty());
    marked.map(|marked| passage(marked, &common)).collect()
}

fn passage(marked: &str, common: &HashSet<&str>) -> Result<Annotated> {
    let mut parts = marked.split('#');
    let mut text = parts.next().unwrap_or_default().to_owned();
    let (mut mentions, mut classes) = (Vec::new(), HashMap::new());
    for part in parts {
        let (mark, rest) =
            part.split_at(part.find(|c: char| !c.is_ascii_alphanumeric() && c != '<').unwrap_or(part.len()));
        let alone = GoldMention::new(head(&text, common), FIRST_DUMMY + mentions.len());
        mentions.push(mention(mark, alone, &mut classes).with_context(|| format!("bad mark at #{part}"))?);
        text.push_str(rest);
    }
    Ok(Annotated { text, mentions, ..Annotated::default() })
}

fn mention(mark: &str, alone: GoldMention, classes: &mut HashMap<usize, Class>) -> Result<GoldMention> {
    match mark {
        "x" => return Ok(GoldMention { class: Some(Class::Nonreferential), ..alone }),
        // The treebanks parse this *it* as an ordinary subject, so it teaches only that it has no antecedent.
        "w" => return Ok(alone),
        _ => {}
    }
    let (own, anchor) = mark.split_once('<').map_or((mark, None), |(own, anchor)| (own, Some(anchor)));
    let number = own.trim_end_matches(char::is_alphabetic);
    let chain = number.parse()?;
    if number != own && classes.insert(chain, class(&own[number.len()..])?).is_some() {
        bail!("the chain is already open");
    }
    let class = *classes.get(&chain).context("a first mention needs a class")?;
    Ok(GoldMention { chain, class: Some(class), anchor: anchor.map(str::parse).transpose()?, ..alone })
}

fn class(letter: &str) -> Result<Class> {
    Ok(match letter {
        "p" => Class::Person,
        "g" => Class::Organization,
        "l" => Class::Place,
        "o" => Class::Object,
        "n" => Class::Animal,
        "f" => Class::Plant,
        "s" => Class::Substance,
        "e" => Class::Event,
        "t" => Class::Time,
        "a" => Class::Abstract,
        _ => bail!("no class is called {letter}"),
    })
}

/// The last word of `text`, or the whole name that it ends. A word that is `common` in lower case opens no name.
fn head(text: &str, common: &HashSet<&str>) -> Span {
    let word_start = |end: usize| text[..end].trim_end_matches(char::is_alphanumeric).len();
    let is_name = |word: &str| word.starts_with(char::is_uppercase) && !common.contains(word.to_lowercase().as_str());
    let mut start = word_start(text.len());
    while text[start..].starts_with(char::is_uppercase)
        && let Some(before) = text[..start].strip_suffix([' ', '-'])
        && is_name(&before[word_start(before.len())..])
    {
        start = word_start(before.len());
    }
    Span::new(start, text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_become_mentions_of_the_plain_text() {
        let file =
            "Then Mara Aoki#1p took a bus#2o. It#x seems the driver#3p<2 knew her#1 then.\n---\nIt#w rains.\n---\n";
        let [story, weather] = &parse(file).unwrap()[..] else { panic!("two passages") };
        assert_eq!(story.text, "Then Mara Aoki took a bus. It seems the driver knew her then.");
        let found: Vec<_> =
            story.mentions.iter().map(|m| (m.span.of(&story.text), m.chain, m.class.unwrap(), m.anchor)).collect();
        let expected = [
            ("Mara Aoki", 1, Class::Person, None),
            ("bus", 2, Class::Object, None),
            ("It", FIRST_DUMMY + 2, Class::Nonreferential, None),
            ("driver", 3, Class::Person, Some(2)),
            ("her", 1, Class::Person, None),
        ];
        assert_eq!(found, expected);
        assert_eq!(weather.mentions[0].class, None);
    }

    #[test]
    fn faulty_marks_are_refused() {
        for file in ["She#1 left.", "A cat#1n and a dog#1n.", "A cat#1z.", "A cat# sat."] {
            assert!(parse(file).is_err(), "{file}");
        }
    }

    #[test]
    fn the_committed_passages_are_well_formed() {
        for name in ["learners", "natives"] {
            let passages =
                read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../training/passages").join(name)).unwrap();
            assert!(passages.len() > 500);
            assert!(passages.iter().flat_map(|passage| &passage.mentions).all(|m| m.span.start < m.span.end));
        }
    }
}
