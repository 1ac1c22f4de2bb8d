//! Analyses files on all cores, and hands the results over in the order of the files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use antecede::{Analyzer, Model, Options};
use anyhow::bail;
use rayon::prelude::*;

use crate::arguments::EncodingArg;
use crate::{model, progress, source};

/// How many files for each core are in memory at once.
const FILES_PER_CORE: usize = 4;

/// A text whose windows have been encoded, so that the rest of its analysis is quick.
pub struct Job {
    pub name: String,
    pub text: String,
    pub analyzer: Analyzer,
}

pub struct Batch<'a> {
    pub model: Arc<Model>,
    pub options: &'a Options,
    pub encoding: EncodingArg,
}

/// How many files of a batch gave no result.
#[must_use]
pub struct Outcome {
    failed: usize,
    files: usize,
}

impl Outcome {
    pub fn into_result(self) -> anyhow::Result<()> {
        let Self { failed, files } = self;
        if failed > 0 {
            bail!("{failed} of {files} files could not be analysed");
        }
        Ok(())
    }
}

impl Batch<'_> {
    /// Does `work` on one file, and names the file in any error.
    pub fn one<T>(&self, path: &Path, work: impl Fn(Job) -> anyhow::Result<T>) -> anyhow::Result<T> {
        let attempt = || {
            let text = source::read(path, self.encoding)?;
            let mut analyzer = Analyzer::new(self.model.clone());
            model::equip(&mut analyzer, self.options.engine)?;
            let plan = analyzer.plan(&text, self.options)?;
            (0..plan.windows()).into_par_iter().for_each(|window| analyzer.encode(&plan, window..window + 1));
            work(Job { name: source::name(path), text, analyzer })
        };
        attempt().map_err(|error| error.context(source::name(path)))
    }

    /// Does `work` on each file. A file that fails is named on standard error, and the others go on.
    pub fn each<T: Send>(
        &self,
        paths: &[PathBuf],
        work: impl Fn(Job) -> anyhow::Result<T> + Sync,
        mut emit: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<Outcome> {
        let mut outcome = Outcome { failed: 0, files: paths.len() };
        if let [path] = paths {
            emit(self.one(path, work)?)?;
            return Ok(outcome);
        }
        let bar = progress::bar("Files", paths.len());
        for paths in paths.chunks(FILES_PER_CORE * rayon::current_num_threads()) {
            let results: Vec<_> = paths.par_iter().map(|path| self.one(path, &work)).inspect(|_| bar.inc(1)).collect();
            bar.suspend(|| {
                results.into_iter().try_for_each(|result| match result {
                    Ok(value) => emit(value),
                    Err(error) => {
                        outcome.failed += 1;
                        eprintln!("antecede: {error:#}");
                        Ok(())
                    }
                })
            })?;
        }
        Ok(outcome)
    }
}
