//! Reuters-21578 as NLTK distributes it: one story a file, under its headline.

use std::path::Path;

use anyhow::{Context, Result};

use super::Annotated;

/// Reads the `training` stories, in the order of their names.
pub fn read(folder: &Path) -> Result<Vec<Annotated>> {
    let folder = folder.join("training");
    let entries = folder.read_dir().with_context(|| format!("cannot open {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let story = |path: &std::path::PathBuf| {
        let text = body(&String::from_utf8_lossy(&std::fs::read(path)?));
        Ok(Annotated { id: path.display().to_string(), text, ..Annotated::default() })
    };
    paths.iter().map(story).collect()
}

/// The paragraphs of prose, unwrapped. Headlines and tables of figures drop their articles, so they are left out.
fn body(story: &str) -> String {
    let story = story.split_once('\n').map_or("", |(_, body)| body).replace("&lt;", "").replace('>', "");
    let paragraphs = story.split("\n      ").map(|lines| lines.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_prose = |paragraph: &String| paragraph.ends_with(['.', '"']) && !paragraph.contains(" vs ");
    paragraphs.filter(is_prose).collect::<Vec<_>>().join("\n\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn keeps_only_the_prose() {
        let story = "RATES RISE\n  The bank &lt;BK> raised\n  its rate.\n      Net 5 vs 4\n      It may again.\n  \n";
        assert_eq!(super::body(story), "The bank BK raised its rate.\n\nIt may again.");
    }
}
