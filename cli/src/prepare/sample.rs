//! Chooses the running text to train on. Learners write about daily life, so everyday files count most.

use fastrand::Rng;

use crate::corpus::Annotated;

/// Each file, with the thousands of words that it gives for articles alone and for the teacher to label.
pub const SOURCES: [(&str, usize, usize); 16] = [
    ("tatoeba", 380, 40),
    ("childrens-stories", 160, 100),
    ("onestopenglish", 250, 200),
    ("simple-wikipedia", 3600, 400),
    ("simple-wikipedia-names", 700, 200),
    ("fiction-20c", 1500, 250),
    ("openstax", 3600, 350),
    ("blog-carpentries", 740, 130),
    ("blog-18f", 360, 110),
    ("speeches-us", 370, 100),
    ("wikinews", 180, 100),
    ("oanc-travel-nonfiction", 1100, 130),
    ("oanc-plos-government", 650, 90),
    ("oanc-biomed", 200, 10),
    ("wikipedia-core", 1700, 100),
    ("wikipedia-names", 400, 190),
];

fn length(text: &str) -> usize {
    text.split_ascii_whitespace().count()
}

/// The opening of each document, up to `longest` words, then its later stretches if there is room.
fn passages(documents: &[Annotated], longest: usize, rng: &mut Rng) -> Vec<(usize, String)> {
    let mut passages = Vec::new();
    for document in documents {
        let (mut passage, mut words, mut rank) = (Vec::new(), 0, 0);
        let mut paragraphs = document.text.split("\n\n").filter(|paragraph| length(paragraph) < 2 * longest).peekable();
        while let Some(paragraph) = paragraphs.next() {
            passage.push(paragraph);
            words += length(paragraph);
            if paragraphs.peek().is_none_or(|next| words + length(next) > longest) {
                passages.push((rank, passage.join("\n\n")));
                (passage, words, rank) = (Vec::new(), 0, 1);
            }
        }
    }
    rng.shuffle(&mut passages);
    passages
}

fn take(passages: Vec<(usize, String)>, thousands: usize) -> impl Iterator<Item = Annotated> {
    let within_budget = passages.into_iter().scan(0, move |words, (_, text)| {
        *words += length(&text);
        (*words <= 1000 * thousands).then_some(text)
    });
    within_budget.map(|text| Annotated { text, ..Annotated::default() })
}

/// Text for articles. Openings come first, as nothing in them was mentioned out of sight.
pub fn for_articles(
    documents: &[Annotated],
    thousands: usize,
    rng: &mut Rng,
) -> impl Iterator<Item = Annotated> + use<> {
    let mut passages = passages(documents, 900, rng);
    passages.sort_by_key(|&(rank, _)| rank);
    take(passages, thousands)
}

/// Text for links, drawn in proportion to how thick its third-person pronouns are. *He* and *she* are the easy ones.
pub fn for_links(documents: &[Annotated], thousands: usize, rng: &mut Rng) -> impl Iterator<Item = Annotated> + use<> {
    let worth = |word: &str| match word.to_ascii_lowercase().as_str() {
        "it" | "its" | "they" | "them" | "their" => 1.0,
        "he" | "him" | "his" | "she" | "her" => 0.35,
        _ => 0.0,
    };
    let mut passages = passages(documents, 380, rng);
    passages.sort_by_cached_key(|(rank, text)| {
        let density = (text.split(|c: char| !c.is_alphabetic()).map(worth).sum::<f32>() + 0.3) / length(text) as f32;
        let weight = density * density / (1 + 2 * rank) as f32;
        // Exponential keys give a weighted draw without replacement; positive floats sort as their bits do.
        (-rng.f32().ln() / weight).to_bits()
    });
    take(passages, thousands)
}
