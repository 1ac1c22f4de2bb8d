//! Base forms, by rule.

use crate::document::Tag;
use crate::text::lexicon;

/// What the inflections of a lower-case word have in common. It need not be a word: *drove* gives `driv`.
pub fn lemma(word: &str, tag: Tag) -> &str {
    match tag {
        Tag::Nn | Tag::Nns => lexicon::stem(singular(word)),
        _ if tag.is_verb() => verb_stem(word, tag),
        _ => word,
    }
}

fn singular(noun: &str) -> &str {
    match noun {
        "men" => "man",
        "women" => "woman",
        "children" => "child",
        "feet" => "foot",
        "teeth" => "tooth",
        "mice" => "mouse",
        "lives" => "life",
        "wives" => "wife",
        "knives" => "knife",
        "leaves" => "leaf",
        "wolves" => "wolf",
        _ => noun,
    }
}

fn verb_stem(verb: &str, tag: Tag) -> &str {
    let ending = match tag {
        Tag::Vbd | Tag::Vbn => "ed",
        Tag::Vbg => "ing",
        Tag::Vbz => "s",
        _ => "",
    };
    let stem = irregular(verb).or(verb.strip_suffix(ending)).unwrap_or(verb);
    // Endings drop an e, double a consonant or turn y into i, so none of those may count.
    let stem = if stem.len() > 2 { stem.trim_end_matches(['e', 'i', 'y']) } else { stem };
    match stem.as_bytes() {
        [.., before, last] if before == last && last.is_ascii() => &stem[..stem.len() - 1],
        _ => stem,
    }
}

fn irregular(verb: &str) -> Option<&'static str> {
    Some(match verb {
        "am" | "is" | "are" | "was" | "were" | "been" | "'m" | "'s" | "'re" => "be",
        "has" | "had" | "'ve" => "have",
        "did" | "done" => "do",
        "went" | "gone" => "go",
        "said" => "say",
        "made" => "make",
        "took" | "taken" => "take",
        "came" => "come",
        "became" => "become",
        "saw" | "seen" => "see",
        "got" | "gotten" => "get",
        "gave" | "given" => "give",
        "knew" | "known" => "know",
        "thought" => "think",
        "told" => "tell",
        "found" => "find",
        "left" => "leave",
        "felt" => "feel",
        "kept" => "keep",
        "held" => "hold",
        "brought" => "bring",
        "bought" => "buy",
        "sold" => "sell",
        "began" | "begun" => "begin",
        "wrote" | "written" => "write",
        "drove" | "driven" => "drive",
        "ate" | "eaten" => "eat",
        "broke" | "broken" => "break",
        "spoke" | "spoken" => "speak",
        "grew" | "grown" => "grow",
        "fell" | "fallen" => "fall",
        "ran" => "run",
        "lost" => "lose",
        "met" => "meet",
        "built" => "build",
        "sent" => "send",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflections_of_a_verb_meet_and_other_verbs_do_not() {
        let tags = [Tag::Vb, Tag::Vbz, Tag::Vbd, Tag::Vbg];
        let verbs = [
            "drive drives drove driving",
            "stop stops stopped stopping",
            "carry carries carried carrying",
            "watch watches watched watching",
            "go goes went going",
        ];
        let stems =
            verbs.map(|forms| forms.split(' ').zip(tags).map(|(form, tag)| lemma(form, tag)).collect::<Vec<_>>());
        assert_eq!(stems, ["driv", "stop", "car", "watch", "go"].map(|stem| vec![stem; 4]));
    }
}
