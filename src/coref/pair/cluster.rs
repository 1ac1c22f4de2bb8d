//! Single-link clustering: the transitive closure of all pairs that reach a threshold.

use crate::coref::Decision;
use crate::coref::chains::Groups;
use crate::document::MentionId;

/// The least score of a link, chosen on GUM's development set. Training puts its margins at 1 and -1.
pub const THRESHOLD: f32 = -0.5;

/// Sets each decision's antecedent from the scored pairs.
///
/// The surest pairs are joined first, and one that would make a chain disagree with itself is passed over.
/// A pronoun makes only its best link, or a doubtful *he* would merge the two men that it could be.
pub(super) fn single_link(mut groups: Groups, is_pronoun: impl Fn(MentionId) -> bool, decisions: &mut [Decision]) {
    let mut links = Vec::new();
    for (anaphor, decision) in decisions.iter().enumerate() {
        let sure = decision.scored.iter().filter(|&&(_, score)| score >= THRESHOLD);
        links.extend(sure.map(|&(candidate, score)| (score, anaphor, candidate)));
    }
    links.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut is_spent = vec![false; decisions.len()];
    for (_, anaphor, candidate) in links {
        if !is_spent[anaphor] && groups.agree(anaphor, candidate) {
            is_spent[anaphor] = is_pronoun(anaphor);
            groups.join(anaphor, candidate);
        }
    }
    // A report gives one antecedent a mention: its own best link, or else the last mention of its cluster.
    let mut latest = vec![None; decisions.len()];
    for (anaphor, decision) in decisions.iter_mut().enumerate() {
        let cluster = groups.find(anaphor);
        let own = decision.scored.iter().map(|pair| pair.0).find(|&id| id < anaphor && groups.find(id) == cluster);
        decision.antecedent = own.or(latest[cluster]);
        latest[cluster] = Some(anaphor);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mention::Referents;

    fn antecedents(referents: [Referents; 3], scored: [&[(usize, f32)]; 3]) -> [Option<usize>; 3] {
        let mut decisions = scored.map(|scored| Decision { scored: scored.to_vec(), ..Decision::default() });
        single_link(Groups::new(referents.to_vec()), |id| referents[id] != Referents::ANY, &mut decisions);
        decisions.map(|decision| decision.antecedent)
    }

    #[test]
    fn a_later_mention_joins_two_that_were_no_pair() {
        let found = antecedents([Referents::ANY; 3], [&[], &[(0, -5.0)], &[(0, 2.0), (1, 1.0)]]);
        assert_eq!(found, [None, Some(0), Some(0)]);
    }

    #[test]
    fn a_pronoun_does_not() {
        let found = antecedents([Referents::ANY, Referents::ANY, Referents::MALE], [&[], &[], &[(1, 2.0), (0, 1.0)]]);
        assert_eq!(found, [None, None, Some(1)]);
    }

    #[test]
    fn the_weaker_of_two_clashing_links_gives_way() {
        let doctor_she_he = [Referents::PERSON, Referents::FEMALE, Referents::MALE];
        assert_eq!(antecedents(doctor_she_he, [&[], &[(0, 1.0)], &[(0, 2.0)]]), [None, None, Some(0)]);
    }
}
