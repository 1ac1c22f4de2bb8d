//! All that the library says to people, in one JSON file for each language.
//!
//! In a template, `{name}` is a value, `*stars*` cite English words and `[brackets]` mark them.

mod prose;

use std::collections::BTreeMap;
use std::sync::OnceLock;

pub use prose::{Prose, Run, Style};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The language of explanations.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Language {
    /// English
    #[default]
    En,
    /// Japanese
    Ja,
}

impl Language {
    fn templates(self) -> &'static BTreeMap<String, String> {
        static TEMPLATES: [OnceLock<BTreeMap<String, String>>; 2] = [OnceLock::new(), OnceLock::new()];
        let json = [include_str!("en.json"), include_str!("ja.json")][self as usize];
        TEMPLATES[self as usize].get_or_init(|| serde_json::from_str(json).expect("tests parse the wording"))
    }

    /// The template with this key, as it stands.
    pub fn word(self, key: &str) -> &'static str {
        let template = self.templates().get(key);
        debug_assert!(template.is_some(), "no wording for {key}");
        template.map_or("", String::as_str)
    }

    /// The template with this key, filled in.
    pub fn say(self, key: &str, values: &[(&str, &str)]) -> Prose {
        fill(self.word(key), values)
    }

    /// One sentence after another.
    pub fn join(self, first: Prose, second: &Prose) -> Prose {
        first.with(Style::Plain, self.word("between_sentences")).then(second)
    }
}

/// Fills in a template. The values are never read as templates themselves.
pub fn fill(template: &str, values: &[(&str, &str)]) -> Prose {
    let mut prose = Prose::default();
    let mut style = Style::Plain;
    let mut rest = template;
    while let Some(at) = rest.find(['*', '[', ']', '{']) {
        prose.push(style, &rest[..at]);
        let sign = rest.as_bytes()[at];
        rest = &rest[at + 1..];
        match sign {
            b'{' => {
                let (name, after) = rest.split_once('}').unwrap_or((rest, ""));
                let value = values.iter().find(|(key, _)| *key == name);
                debug_assert!(value.is_some(), "no value for {name} in {template}");
                prose.push(style, value.map_or("", |(_, value)| value));
                rest = after;
            }
            b'[' => style = Style::Marked,
            b'*' if style == Style::Plain => style = Style::Cited,
            _ => style = Style::Plain,
        }
    }
    prose.with(style, rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_stay_text() {
        let prose = fill("Write *{phrase}* [here].", &[("phrase", "*{phrase}*")]);
        let runs: Vec<_> = prose.0.iter().map(|run| (run.style, run.text.as_str())).collect();
        assert_eq!(runs[1], (Style::Cited, "*{phrase}*"));
        assert_eq!(prose.to_string(), "Write “*{phrase}*” [here].");
    }

    #[test]
    fn both_languages_have_the_same_keys_and_values() {
        let shape = |language: Language| -> Vec<_> {
            let names = |template: &'static String| -> std::collections::BTreeSet<_> {
                template.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0).collect()
            };
            language.templates().iter().map(|(key, template)| (key, names(template))).collect()
        };
        for (english, japanese) in shape(Language::En).into_iter().zip(shape(Language::Ja)) {
            assert_eq!(english, japanese);
        }
        assert_eq!(Language::En.templates().len(), Language::Ja.templates().len());
    }

    /// Learners who are told that *the* means "specific" put it on things that only they can identify.
    #[test]
    fn japanese_never_explains_the_as_specific() {
        assert!(!include_str!("ja.json").contains("特定"));
    }
}
