//! The analyzer, as a worker drives it. Options and reports cross as JSON, which threads hand over far quicker than
//! a tree of objects.

use std::fmt::Display;
use std::sync::Arc;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::{AnalyzeError, Analyzer, Classical, Model, Options, Plan, Unit};

/// A loaded model, and the long text that it is working through.
#[wasm_bindgen]
pub struct Session {
    analyzer: Analyzer,
    job: Option<Job>,
}

struct Job {
    text: String,
    options: Options,
    plan: Plan,
}

#[wasm_bindgen]
impl Session {
    /// Loads the unpacked model.
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Self, JsValue> {
        let model = Model::from_bytes(weights).map_err(|error| coded("model", error))?;
        Ok(Self { analyzer: Analyzer::new(Arc::new(model)), job: None })
    }

    /// Loads the unpacked models of the sieve and pair engines.
    pub fn add_classical(&mut self, weights: &[u8]) -> Result<(), JsValue> {
        let models = Classical::from_bytes(weights).map_err(|error| coded("model", error))?;
        self.analyzer.set_classical(Arc::new(models));
        Ok(())
    }

    /// The report on a text, in one go.
    pub fn analyze(&mut self, text: &str, options: &str) -> Result<Vec<u8>, JsValue> {
        self.job = None;
        report(&mut self.analyzer, text, read_options(options)?)
    }

    /// Takes on a long text, and says how many windows it has.
    pub fn plan(&mut self, text: String, options: &str) -> Result<usize, JsValue> {
        self.job = None;
        let options = read_options(options)?;
        let plan = self.analyzer.plan(&text, &options)?;
        Ok(self.job.insert(Job { text, options, plan }).plan.windows())
    }

    /// Reads some windows of the planned text.
    pub fn encode(&self, from: usize, to: usize) -> Result<(), JsValue> {
        self.analyzer.encode(&planned(&self.job)?.plan, from..to);
        Ok(())
    }

    /// Reads some windows of the planned text, for another session to import.
    pub fn export(&self, from: usize, to: usize) -> Result<Vec<u8>, JsValue> {
        Ok(self.analyzer.export(&planned(&self.job)?.plan, from..to))
    }

    /// Takes in the windows that another session read.
    pub fn import(&mut self, windows: &[u8]) -> Result<(), JsValue> {
        Ok(self.analyzer.import(windows)?)
    }

    /// The report on the first windows of the planned text.
    pub fn report(&mut self, windows: usize) -> Result<Vec<u8>, JsValue> {
        let Job { text, options, plan } = planned(&self.job)?;
        let end = if windows < plan.windows() { plan.prefix_end(windows) } else { text.len() };
        report(&mut self.analyzer, &text[..end], options.clone())
    }
}

fn planned(job: &Option<Job>) -> Result<&Job, JsValue> {
    job.as_ref().ok_or_else(|| coded("options", "no text has been planned"))
}

fn read_options(json: &str) -> Result<Options, JsValue> {
    let options = serde_json::from_str(json).map_err(|error| coded("options", error))?;
    Ok(Options { offsets: Unit::Utf16, ..options })
}

fn report(analyzer: &mut Analyzer, text: &str, options: Options) -> Result<Vec<u8>, JsValue> {
    serde_json::to_vec(&analyzer.analyze(text, options)?).map_err(|error| coded("crash", error))
}

impl From<AnalyzeError> for JsValue {
    fn from(error: AnalyzeError) -> Self {
        coded(if matches!(error, AnalyzeError::TooLong { .. }) { "too_long" } else { "model" }, error)
    }
}

/// An `Error` with one of the codes in `www/report.d.ts`.
fn coded(code: &str, message: impl Display) -> JsValue {
    let error = js_sys::Error::new(&message.to_string());
    Reflect::set(&error, &"code".into(), &code.into()).map_or_else(|thrown| thrown, |_| error.into())
}
