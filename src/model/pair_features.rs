//! Plain facts about a pair of mentions, numbered as `training/pair_features.py` numbers them.

use super::Reading;
use super::pointer::{BUCKETS, bucket};
use crate::text::{Stream, TokenIndex};

pub const REPETITIONS: usize = 7;
const QUOTATIONS: usize = 5;
const SYNTAX: usize = 5;
/// The rows of the feature table.
pub const ROWS: usize = BUCKETS + REPETITIONS + BUCKETS + QUOTATIONS + SYNTAX;

/// What the features need to know of one mention.
pub struct Profile {
    /// The stems from one token before the pivot to two after it, within the sentence.
    pub stems: [Option<u32>; 4],
    rank: usize,
    sentence: usize,
    quotation: Option<usize>,
    /// The pivot, its parent and its parent's parent.
    lineage: [TokenIndex; 3],
}

/// `quotations` has an entry for each token.
pub fn profiles(reading: &Reading, stream: &Stream, quotations: &[Option<usize>]) -> Vec<Profile> {
    let profile = |(rank, pivot): (usize, TokenIndex)| {
        let sentence = stream.sentences.partition_point(|tokens| tokens.end <= pivot);
        let stem = |offset: isize| {
            let token = pivot.checked_add_signed(offset).filter(|token| stream.sentences[sentence].contains(token));
            token.map(|token| stream.tokens[token].stem)
        };
        let parent = reading.tokens[pivot].parent;
        let lineage = [pivot, parent, reading.tokens[parent].parent];
        Profile { stems: [-1, 0, 1, 2].map(stem), rank, sentence, quotation: quotations[pivot], lineage }
    };
    reading.mentions.iter().map(|mention| mention.pivot).enumerate().map(profile).collect()
}

/// 1 if the first condition holds, else 2 if the second does, and so on, else 0.
fn first_true<const N: usize>(conditions: [bool; N]) -> usize {
    conditions.iter().position(|&holds| holds).map_or(0, |index| index + 1)
}

impl Profile {
    pub fn distance(&self, candidate: &Self) -> usize {
        bucket(self.rank - candidate.rank)
    }

    pub fn repetition(&self, candidate: &Self) -> usize {
        let equal = |own: usize, other: usize| self.stems[own].is_some() && self.stems[own] == candidate.stems[other];
        if equal(1, 1) {
            first_true([equal(0, 0) && equal(2, 2), equal(0, 0), equal(2, 2), true])
        } else {
            first_true([false, false, false, false, equal(1, 2) || equal(1, 3), equal(2, 1) || equal(3, 1)])
        }
    }

    /// The pair's row of the feature table for each kind of feature.
    pub fn rows(&self, candidate: &Self) -> [usize; 5] {
        let (quoted, other_quoted) = (self.quotation.is_some(), candidate.quotation.is_some());
        let quotation = [quoted && self.quotation == candidate.quotation, quoted && other_quoted, quoted, other_quoted];
        let ([pivot, parent, grandparent], [other, other_parent, _]) = (self.lineage, candidate.lineage);
        let syntax = [parent == other, pivot == other_parent, parent == other_parent, grandparent == other_parent];
        [
            self.distance(candidate),
            BUCKETS + self.repetition(candidate),
            BUCKETS + REPETITIONS + bucket(self.sentence - candidate.sentence),
            ROWS - SYNTAX - QUOTATIONS + first_true(quotation),
            ROWS - SYNTAX + first_true(syntax),
        ]
    }
}
