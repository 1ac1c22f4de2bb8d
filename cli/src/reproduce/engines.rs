//! The three engines as they are shipped, and their errors.

use antecede::Engine;
use anyhow::Result;

use super::bootstrap::Difference;
use super::markdown::{Table, figure, triple};
use crate::corpus::Annotated;
use crate::evaluate::errors::Cause;
use crate::evaluate::key::Matching;
use crate::evaluate::metrics::{Metric, Scores};

pub fn tables(test: &[Annotated]) -> Result<[Table; 2]> {
    let mut scores = Table::new("engines", "Engine | MUC | B³ | CEAF-e | CoNLL | Over sieve");
    let (mut baseline, mut errors) = (None, Vec::new());
    for (name, engine) in [("sieve", Engine::Sieve), ("pair", Engine::Pair), ("neural", Engine::Neural)] {
        let (documents, found): (Vec<_>, Vec<_>) =
            crate::evaluate::judge(test, engine, Matching::default())?.into_iter().unzip();
        let total: Scores = documents.iter().copied().sum();
        let over =
            baseline.as_ref().map(|first: &Vec<_>| Difference::new(&documents, first, Scores::conll).to_string());
        let cells = [Metric::Muc, Metric::BCubed, Metric::CeafEntities].map(|metric| triple(total.of(metric)));
        scores.row(name, cells.into_iter().chain([figure(total.conll()), over.unwrap_or_default()]));
        baseline.get_or_insert(documents);
        errors.push(found.into_iter().flatten().collect::<Vec<_>>());
    }
    let mut causes = Table::new("3.1", "Cause | Sieve: wrong / missed | Pair: wrong / missed | Neural: wrong / missed");
    for cause in Cause::ALL {
        let cells = errors.iter().map(|errors| {
            let count =
                |is_wrong| errors.iter().filter(|error| error.cause == cause && error.is_wrong == is_wrong).count();
            format!("{} / {}", count(true), count(false))
        });
        causes.row(cause.name(), cells);
    }
    Ok([scores, causes])
}
