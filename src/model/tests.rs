//! Holds the Rust model to PyTorch's outputs, which `training/export.py` saves with the weights.

use std::io::Read;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::*;
use crate::text::Text;

/// The shipped model, loaded once for all tests.
pub static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| {
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(&include_bytes!("../../models/antecede.bin")[..]).read_to_end(&mut plain).unwrap();
    Arc::new(Model::from_bytes(&plain).unwrap())
});

#[derive(Deserialize)]
struct PyTorch {
    tags: Vec<usize>,
    parents: Vec<usize>,
    relations: Vec<usize>,
    articles: Vec<f32>,
    pivots: Vec<usize>,
    firsts: Vec<usize>,
    lasts: Vec<usize>,
    classes: Vec<f32>,
    candidates: Vec<usize>,
    antecedents: Vec<f32>,
}

fn assert_mean_below(name: &str, bound: f32, errors: impl Iterator<Item = f32>) {
    let errors: Vec<f32> = errors.collect();
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 50 && mean < bound, "{name}: {mean} over {}", errors.len());
}

fn distance(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f32>() / 2.0
}

/// The kernels round activations to 8 bits and PyTorch does not, so a close call may differ.
#[test]
fn agrees_with_pytorch() {
    let expected: PyTorch = serde_json::from_str(include_str!("../../tests/fixtures/sample.pytorch.json")).unwrap();
    let text = Text::new(include_str!("../../tests/fixtures/sample.txt"), MODEL.vocabulary());
    let stream = Stream::new(&text, MODEL.vocabulary());
    let mut reading = Reading::default();
    stream.windows.iter().for_each(|window| reading.append(&MODEL.read(&Window::new(&stream, window, false))));
    let quotations: Vec<_> = stream.tokens.iter().map(|token| text.words[token.word].quotation).collect();
    let links = MODEL.link(&reading, &stream, &quotations);

    assert_eq!(reading.tokens.len(), expected.tags.len());
    let tokens = || reading.tokens.iter().enumerate();
    assert_mean_below("tags", 0.02, tokens().map(|(i, token)| f32::from(token.tag as usize != expected.tags[i])));
    let arc = |i: usize| (expected.parents[i], expected.relations[i]);
    assert_mean_below(
        "arcs",
        0.06,
        tokens().map(|(i, token)| f32::from((token.parent, token.relation as usize) != arc(i))),
    );
    assert_mean_below(
        "articles",
        0.005,
        tokens().map(|(i, token)| distance(&token.article, &expected.articles[4 * i..])),
    );

    let twin = |pivot: usize| expected.pivots.binary_search(&pivot).ok();
    let twins = || {
        reading.mentions.iter().zip(&links).filter_map(|(mention, links)| Some((mention, links, twin(mention.pivot)?)))
    };
    assert!(twins().count() + 2 >= reading.mentions.len().max(expected.pivots.len()));
    assert_mean_below(
        "spans",
        0.05,
        twins().map(|(m, _, i)| f32::from((m.first, m.last) != (expected.firsts[i], expected.lasts[i]))),
    );
    assert_mean_below("classes", 0.02, twins().map(|(m, _, i)| distance(&m.class, &expected.classes[CLASSES * i..])));
    let link_errors = twins().map(|(_, links, i)| {
        let total = 1.0 + links.candidates.iter().map(|candidate| candidate.score.exp()).sum::<f32>();
        let errors = (16 * i..16 * (i + 1)).map(|k| {
            let ours = links.candidates.iter().find(|c| reading.mentions[c.mention].pivot == expected.candidates[k]);
            (ours.map_or(0.0, |candidate| candidate.score.exp() / total) - expected.antecedents[k]).abs()
        });
        errors.sum()
    });
    assert_mean_below("antecedents", 0.04, link_errors);
}
