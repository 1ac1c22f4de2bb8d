//! Explanations, files, exercises and class sets. None of them needs the model.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::input::{self, Encoding};
use crate::report::Report;
use crate::teach::share::{self, Qr, ShareError};
use crate::teach::{Essay, Exercise, Explanation, Guide, Practice, Reading, Response, SpelledOut, Summary, Topic};
use crate::teach::{export, library};
use crate::wording::Language;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("teach.d.ts");

#[wasm_bindgen]
extern "C" {
    /// A language's code.
    #[wasm_bindgen(typescript_type = "Language")]
    pub type JsLanguage;
    /// A report, as `analyze` gave it.
    #[wasm_bindgen(typescript_type = "Analysis")]
    pub type JsReport;
    /// An exercise.
    #[wasm_bindgen(typescript_type = "Exercise")]
    pub type JsExercise;
}

impl JsLanguage {
    fn read(self) -> Language {
        self.as_string().and_then(|name| name.parse().ok()).unwrap_or_default()
    }
}

impl JsReport {
    fn read(self) -> Result<Report, JsError> {
        from_js(self.into())
    }
}

impl JsExercise {
    fn read(self) -> Result<Exercise, JsError> {
        from_js(self.into())
    }
}

type Returned = Result<JsValue, JsError>;

/// What to tell the writer about one slot.
#[wasm_bindgen(unchecked_return_type = "Explanation")]
pub fn explain(text: &str, report: JsReport, slot: usize, language: JsLanguage) -> Returned {
    let report = report.read()?;
    let slot = report.articles.get(slot).ok_or_else(|| JsError::new("the report has no such slot"))?;
    to_js(&Explanation::new(&Reading::new(text, &report), slot, language.read()))
}

/// The guide to the reasons.
#[wasm_bindgen(unchecked_return_type = "Guide")]
pub fn guide(language: JsLanguage) -> Returned {
    to_js(&Guide::new(language.read()))
}

/// The text with its pronouns spelled out.
#[wasm_bindgen(js_name = spellOut, unchecked_return_type = "SpelledOut")]
pub fn spell_out(text: &str, report: JsReport) -> Returned {
    to_js(&SpelledOut::new(&Reading::new(text, &report.read()?)))
}

/// The text of a .txt or .docx file, or why it has none.
#[wasm_bindgen(js_name = readFile, unchecked_return_type = "FileText")]
pub fn read_file(bytes: &[u8], encoding: Option<String>, language: JsLanguage) -> Returned {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum FileText {
        Read { text: String },
        Refused { problem: &'static str, message: String },
    }
    to_js(&match input::read(bytes, encoding.and_then(|label| Encoding::for_label(label.as_bytes()))) {
        Ok(text) => FileText::Read { text },
        Err(error) => FileText::Refused { problem: error.into(), message: error.message(language.read()) },
    })
}

/// The legacy encodings to offer.
#[wasm_bindgen(unchecked_return_type = "{ label: string, name: string }[]")]
pub fn encodings(language: JsLanguage) -> Returned {
    #[derive(Serialize)]
    struct Offer {
        label: &'static str,
        name: &'static str,
    }
    let language = language.read();
    to_js(&input::ENCODINGS.map(|label| Offer { label, name: language.word(&format!("encoding.{label}")) }))
}

/// The built-in texts, the easiest first.
#[wasm_bindgen(unchecked_return_type = "Story[]")]
pub fn stories() -> Returned {
    to_js(&library::STORIES)
}

/// The name of each topic that a slot can have, in the order of the guide.
#[wasm_bindgen(js_name = topicLabels, unchecked_return_type = "[Topic, string][]")]
pub fn topic_labels(language: JsLanguage) -> Returned {
    let language = language.read();
    to_js(&Topic::of_slots().map(|topic| (topic, topic.label(language))).collect::<Vec<_>>())
}

/// An exercise with the advised items on.
#[wasm_bindgen(js_name = makeExercise, unchecked_return_type = "Exercise")]
pub fn make_exercise(text: &str, report: JsReport) -> Returned {
    to_js(&Exercise::new(&Reading::new(text, &report.read()?)))
}

/// The exercise with the advised items of one topic switched on, or all of its items off.
#[wasm_bindgen(js_name = switchTopic, unchecked_return_type = "Exercise")]
pub fn switch_topic(exercise: JsExercise, topic: &str, on: bool) -> Returned {
    let mut exercise = exercise.read()?;
    exercise.switch_topic(topic.parse().map_err(|_| JsError::new("there is no such topic"))?, on);
    to_js(&exercise)
}

/// How many items each topic has, and how many of them are asked.
#[wasm_bindgen(unchecked_return_type = "Tally[]")]
pub fn tallies(exercise: JsExercise, language: JsLanguage) -> Returned {
    to_js(&exercise.read()?.tallies(language.read()))
}

/// The exercise as far as these responses have got.
#[wasm_bindgen(unchecked_return_type = "Practice")]
pub fn practise(
    exercise: JsExercise,
    #[wasm_bindgen(unchecked_param_type = "(number | null)[]")] responses: JsValue,
    language: JsLanguage,
) -> Returned {
    to_js(&Practice::new(&exercise.read()?, &from_js::<Vec<Response>>(responses)?, language.read()))
}

/// The exercise without the items that these responses got right.
#[wasm_bindgen(js_name = keepMissed, unchecked_return_type = "Exercise")]
pub fn keep_missed(
    exercise: JsExercise,
    #[wasm_bindgen(unchecked_param_type = "(number | null)[]")] responses: JsValue,
) -> Returned {
    let mut exercise = exercise.read()?;
    exercise.keep_missed(&from_js::<Vec<Response>>(responses)?);
    to_js(&exercise)
}

/// The reason for a gap's main answer.
#[wasm_bindgen(js_name = explainGap, unchecked_return_type = "Prose")]
pub fn explain_gap(#[wasm_bindgen(unchecked_param_type = "Gap")] gap: JsValue, language: JsLanguage) -> Returned {
    to_js(&from_js::<crate::teach::Gap>(gap)?.key().why(language.read()))
}

/// The worksheet and its key.
#[wasm_bindgen(unchecked_return_type = "[Sheet, Sheet]")]
pub fn worksheet(exercise: JsExercise, language: JsLanguage) -> Returned {
    let (exercise, language) = (exercise.read()?, language.read());
    to_js(&[exercise.worksheet(language), exercise.key(language)])
}

/// The exercise as Moodle XML.
#[wasm_bindgen]
pub fn moodle(exercise: JsExercise, language: JsLanguage) -> Result<String, JsError> {
    Ok(export::moodle(&exercise.read()?, language.read()))
}

/// The exercise as Anki notes.
#[wasm_bindgen]
pub fn anki(exercise: JsExercise, language: JsLanguage) -> Result<String, JsError> {
    Ok(export::anki(&exercise.read()?, language.read()))
}

fn refusal(language: JsLanguage) -> impl FnOnce(ShareError) -> JsError {
    move |error| JsError::new(error.message(language.read()))
}

/// The link that opens the exercise on this page. What it throws is a message for the user.
#[wasm_bindgen(js_name = shareLink)]
pub fn share_link(exercise: JsExercise, page: &str, language: JsLanguage) -> Result<String, JsError> {
    share::link(&exercise.read()?, page).map_err(refusal(language))
}

/// The exercise in a link. What it throws is a message for the user.
#[wasm_bindgen(js_name = openLink, unchecked_return_type = "Exercise")]
pub fn open_link(link: &str, language: JsLanguage) -> Returned {
    to_js(&share::open(link).map_err(refusal(language))?)
}

/// A link as a QR code. What it throws is a message for the user.
#[wasm_bindgen(js_name = qrCode, unchecked_return_type = "{ size: number, path: string }")]
pub fn qr_code(link: &str, language: JsLanguage) -> Returned {
    to_js(&Qr::new(link).map_err(refusal(language))?)
}

/// The essays of a class. They stay on this side, so that a click does not send forty reports across.
#[wasm_bindgen]
#[derive(Default)]
pub struct ClassSet(Vec<Essay>);

#[wasm_bindgen]
impl ClassSet {
    /// An empty set.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts an essay at this place in the set.
    pub fn insert(&mut self, index: usize, file: String, text: String, report: JsReport) -> Result<(), JsError> {
        self.0.insert(index.min(self.0.len()), Essay { file, text, report: report.read()?, rejected: Vec::new() });
        Ok(())
    }

    /// Whether the set has this very file already.
    pub fn has(&self, file: &str, text: &str) -> bool {
        self.0.iter().any(|essay| essay.file == file && essay.text == text)
    }

    /// Takes an essay out.
    pub fn remove(&mut self, index: usize) {
        if index < self.0.len() {
            self.0.remove(index);
        }
    }

    /// Rejects a finding, or restores it.
    pub fn reject(&mut self, index: usize, number: usize, rejected: bool) {
        if let Some(essay) = self.0.get_mut(index) {
            essay.rejected.retain(|&other| other != number);
            essay.rejected.extend(rejected.then_some(number));
        }
    }

    /// The table, the commonest errors and each essay's findings.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self, language: JsLanguage) -> Returned {
        to_js(&Summary::new(&self.0, language.read()))
    }

    /// The table as CSV, or else the findings.
    pub fn csv(&self, table: bool, language: JsLanguage) -> String {
        let language = language.read();
        let write = if table { export::table_csv } else { export::findings_csv };
        write(&Summary::new(&self.0, language), language)
    }

    /// Each essay as it is handed back.
    #[wasm_bindgen(unchecked_return_type = "Sheet[]")]
    pub fn marked(
        &self,
        #[wasm_bindgen(unchecked_param_type = "'hints' | 'answers'")] marking: JsValue,
        language: JsLanguage,
    ) -> Returned {
        let (marking, language) = (from_js(marking)?, language.read());
        to_js(&self.0.iter().map(|essay| essay.marked(marking, language)).collect::<Vec<_>>())
    }

    /// Practice for each student, drawn from these exercises.
    #[wasm_bindgen(unchecked_return_type = "Exercise[]")]
    pub fn practice(&self, library: Vec<JsExercise>, language: JsLanguage) -> Returned {
        let library = library.into_iter().map(JsExercise::read).collect::<Result<Vec<_>, _>>()?;
        let language = language.read();
        to_js(&self.0.iter().filter_map(|essay| essay.practice(&library, language)).collect::<Vec<_>>())
    }
}
