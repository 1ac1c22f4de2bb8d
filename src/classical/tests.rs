//! The engines on parses written out by hand, so that no test rests on the encoder.

use std::io::Read;
use std::sync::LazyLock;

use strum::VariantArray;

use super::*;
use crate::class::Template;
use crate::coref::substitutability::{Substitutability, fillers, is_pseudo_negative};
use crate::document::{Information, Node, Relation, Sieve, Tag, Tree};
use crate::model::tests::MODEL;
use crate::report::Extent;
use crate::text::Text;
use crate::{AnalyzeError, Analyzer, Correction, Report, Unit};

static MODELS: LazyLock<Classical> = LazyLock::new(|| {
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(&include_bytes!("../../models/classical.bin")[..]).read_to_end(&mut plain).unwrap();
    Classical::from_bytes(&plain).unwrap()
});

const BOAT: &str = "NNP>1:nsubj VBD DT>1:det NN>-2:obj IN>2:mark PRP>1:nsubj VBD>-5:advcl .";

/// Each word of `syntax` is `TAG>offset of the parent:relation`, or a root's tag alone, or `.` for punctuation.
fn parsed<'s>(source: &'s str, syntax: &str) -> Document<'s> {
    let node = |(word, spec): (usize, &str)| match spec.split_once('>') {
        None if spec == "." => Node { tag: Tag::Sym, parent: None, relation: Relation::Punct },
        None => Node { tag: spec.parse().unwrap(), parent: None, relation: Relation::Root },
        Some((tag, link)) => {
            let (offset, relation) = link.split_once(':').unwrap();
            let parent = word.checked_add_signed(offset.parse().unwrap());
            Node { tag: tag.parse().unwrap(), parent, relation: relation.parse().unwrap() }
        }
    };
    let (text, nodes) =
        (Text::new(source, MODEL.vocabulary()), Vec::from_iter(syntax.split_whitespace().enumerate().map(node)));
    assert_eq!(text.words.len(), nodes.len(), "{source}");
    Document::new(source, text, Tree::new(nodes))
}

fn passage<'s>(source: &'s str, syntax: &str) -> Passage<'s> {
    let mut passage = Passage::new(parsed(source, syntax));
    class::classify_nouns(&mut passage, &MODELS.nouns, &MODELS.names);
    passage
}

fn quoted<'s>(passage: &Passage<'s>, mention: MentionId) -> &'s str {
    passage.document.quote(passage.mention(mention).words.clone())
}

#[track_caller]
fn check_mentions(source: &str, syntax: &str, expected: &[&str]) {
    let passage = passage(source, syntax);
    let referring = passage.mention_ids().filter(|&id| passage.mention(id).class != Class::Nonreferential);
    assert_eq!(referring.map(|id| quoted(&passage, id)).collect::<Vec<_>>(), expected);
}

/// All the links that the sieves make, as the anaphor, the sieve and the antecedent.
#[track_caller]
fn check_sieves(source: &str, syntax: &str, expected: &[(&str, Sieve, &str)]) {
    let passage = passage(source, syntax);
    let decisions = sieve::resolve(&Discourse::new(&passage), Choice::Nearest).into_iter().enumerate();
    let links = decisions
        .filter_map(|(id, made)| Some((quoted(&passage, id), made.sieve?, quoted(&passage, made.antecedent?))));
    assert_eq!(links.collect::<Vec<_>>(), expected);
}

#[test]
fn detection_keeps_whole_phrases_and_coordinations() {
    let syntax = "NNP>3:nsubj CC>1:cc NNP>-2:conj VBD DT>1:det NN>-2:obj IN>2:case PRP$>1:nmod:poss NN>-3:nmod .";
    let expected = ["Nina", "Nina and Oscar", "Oscar", "the key to their house", "their", "their house"];
    check_mentions("Nina and Oscar lost the key to their house.", syntax, &expected);
}

#[test]
fn detection_drops_numbers_quantities_dummies_nationalities_and_stop_words() {
    check_mentions("Five left in 1990.", "CD>1:nsubj VBD IN>1:case CD>-2:obl .", &["1990"]);
    check_mentions("Lots of people came.", "NNS>3:nsubj IN>1:case NNS>-2:nmod VBD .", &["people"]);
    check_mentions("It seems that Tom left.", "PRP>1:nsubj VBZ IN>2:mark NNP>1:nsubj VBD>-3:ccomp .", &["Tom"]);
    check_mentions("It is fine today.", "PRP>2:nsubj VBZ>1:cop JJ NN>-1:obl .", &["today"]);
    check_mentions("It is fine.", "PRP>2:nsubj VBZ>1:cop JJ .", &["It"]);
    check_mentions("American cars, for example.", "NNP>1:compound NNS . IN>1:case NN>-3:dep .", &["American cars"]);
}

#[test]
fn quoted_pronouns_follow_the_speaker() {
    let syntax = ". PRP>1:nsubj VBD>3:ccomp . . VBD DT>1:det NN>-2:nsubj .";
    check_sieves("\"I won,\" said the woman.", syntax, &[("I", Sieve::Speaker, "the woman")]);
}

#[test]
fn strings_match_exactly_or_up_to_the_head() {
    let twice = "DT>1:det NN>1:nsubj VBD . DT>1:det NN>1:nsubj VBD .";
    check_sieves("The boat leaked. The boat sank.", twice, &[("The boat", Sieve::ExactMatch, "The boat")]);
    check_sieves("A boat leaked. A boat sank.", twice, &[]);
    let syntax = "DT>1:det NN>3:nsubj IN>1:case NNP>-2:nmod VBD . DT>1:det NN>1:nsubj VBD .";
    check_sieves(
        "A boat from Oslo leaked. The boat sank.",
        syntax,
        &[("The boat", Sieve::RelaxedMatch, "A boat from Oslo")],
    );
}

#[test]
fn constructions_link_unless_they_are_denied() {
    let syntax = "NNP>3:nsubj VBZ>2:cop DT>1:det NN .";
    check_sieves("Emma is a dentist.", syntax, &[("a dentist", Sieve::Construct, "Emma")]);
    check_sieves("Emma is not a dentist.", "NNP>4:nsubj VBZ>3:cop RB>2:advmod DT>1:det NN .", &[]);
    let syntax = "NNP>1:compound NNP>1:nsubj VBD . NNP>1:nsubj VBD .";
    check_sieves("General Motors grew. GM shrank.", syntax, &[("GM", Sieve::Construct, "General Motors")]);
}

#[test]
fn heads_match_unless_modifiers_differ() {
    let syntax = "DT>2:det JJ>1:amod NN>1:nsubj VBD . DT>1:det NN>1:nsubj VBD .";
    check_sieves("A red boat leaked. The boat sank.", syntax, &[("The boat", Sieve::StrictHead, "A red boat")]);
    let syntax = "DT>1:det NN>1:nsubj VBD . DT>2:det JJ>1:amod NN>1:nsubj VBD .";
    check_sieves("A boat leaked. The old boat sank.", syntax, &[("The old boat", Sieve::RelaxedHead, "A boat")]);
    let syntax = "DT>2:det JJ>1:amod NN>1:nsubj VBD . DT>2:det JJ>1:amod NN>1:nsubj VBD .";
    check_sieves("The red boat leaked. The blue boat sank.", syntax, &[]);
    let syntax = "NNP>2:nsubj NNP>-1:flat VBD . NNP>1:nsubj VBD .";
    check_sieves("Laura Finch spoke. Laura smiled.", syntax, &[("Laura", Sieve::ProperHead, "Laura Finch")]);
}

#[test]
fn pronouns_obey_agreement_and_binding() {
    check_sieves("Emma sold the boat because it leaked.", BOAT, &[("it", Sieve::Pronoun, "the boat")]);
    let syntax = "DT>1:det NN>1:nsubj VBD PRP>-1:obj .";
    check_sieves("The man saw him.", syntax, &[]);
    check_sieves("The man saw himself.", syntax, &[("himself", Sieve::Pronoun, "The man")]);
}

/// Gives the candidates the scores of the thesis's example in section 4.3.2.
struct Fixed;

impl Substitutability for Fixed {
    fn score(&self, _: &Passage, _: MentionId, filler: MentionId) -> f32 {
        [0.2, 0.7, 0.8][filler]
    }
}

#[test]
fn substitutability_chooses_the_best_or_the_nearest_that_is_good_enough() {
    let syntax = "DT>1:det NN>1:nsubj VBD DT>1:det NN>-2:obj IN>2:case DT>1:det NN>-5:obl . PRP>1:nsubj VBD .";
    let passage = passage("The bus hit a bike in the park. It stopped.", syntax);
    let guide = Guide { model: &Fixed, scope: Scope::Pronouns };
    let choices = [Choice::Nearest, Choice::Best(guide), Choice::Threshold(guide, 0.3), Choice::Threshold(guide, 0.9)];
    let chosen = choices
        .map(|choice| quoted(&passage, sieve::resolve(&Discourse::new(&passage), choice)[3].antecedent.unwrap()));
    assert_eq!(chosen, ["The bus", "the park", "a bike", "The bus"]);
}

#[test]
fn pseudo_negatives_leave_out_what_may_corefer() {
    let syntax = "NNS>1:nsubj VBP NNS>-1:obj . PRP>1:nsubj VBP NNP>2:nmod:poss POS>-1:case NNS>-3:obj .";
    let passage = passage("Cats like cars. They scratch Tom's cars.", syntax);
    let negatives = fillers(&passage, 4).filter(|&filler| is_pseudo_negative(&passage, 4, filler));
    assert_eq!(negatives.map(|id| quoted(&passage, id)).collect::<Vec<_>>(), ["Cats"]);
}

#[test]
fn templates_follow_the_pronouns_part_in_its_clause() {
    let passage = passage("Emma sold the boat because it leaked.", BOAT);
    let names = |head| {
        let mut names: Vec<&str> =
            class::dependencies(&passage, head).into_iter().map(|found| found.0.into()).collect();
        names.dedup();
        names
    };
    assert_eq!(Template::VARIANTS.len(), 22);
    assert_eq!(names(5), ["1V", "V_V", "V_VS"]);
    assert_eq!(names(3), ["2V", "2VS"]);
}

#[test]
fn article_instances_are_labelled_by_table_1_and_blind_to_articles() {
    use Information::{Given, New};
    let syntax = "PRP$>1:nmod:poss NN>1:nsubj VBD DT>1:det NN>-2:iobj DT>1:det NN>-4:obj .";
    let [first, second] = ["My aunt gave the man a book.", "My aunt gave a man the book."]
        .map(|source| article::maxent::instances(&passage(source, syntax)));
    let labels: Vec<_> = first.iter().map(|phrase| (phrase.information, phrase.is_known)).collect();
    assert_eq!(labels, [(Given, true), (Given, true), (Given, false), (New, false)]);
    assert!(first.iter().zip(&second).all(|(a, b)| a.features == b.features));
}

#[test]
fn both_engines_explain_a_link_and_yield_to_the_reader() {
    for engine in [Engine::Sieve, Engine::Pair] {
        let mut options = Options { engine, explain: true, ..Options::default() };
        let it = |options: &Options| {
            MODELS.annotate(parsed("Emma sold the boat because it leaked.", BOAT), options).mentions.remove(2)
        };
        let linked = it(&options);
        assert_eq!(linked.attachment.map(|link| link.antecedent), Some(1), "{engine:?}");
        assert_eq!((linked.class, linked.subclass), (Class::Object, Some(crate::document::Subclass::Vehicle)));
        assert_eq!(linked.sieve, (engine == Engine::Sieve).then_some(Sieve::Pronoun));
        assert!(linked.candidates[0].mention == 1 && linked.candidates[0].substitutability.is_some());
        options.corrections.push(Correction { mention: Extent { start: 27, end: 29 }, antecedent: None });
        assert_eq!(it(&options).attachment, None);
    }
}

#[test]
fn a_chain_holds_across_a_long_text() {
    let source = "Greta opened the shop. She counted the coins.\n\n".repeat(300);
    let syntax = "NNP>1:nsubj VBD DT>1:det NN>-2:obj . PRP>1:nsubj VBD DT>1:det NNS>-2:obj . ".repeat(300);
    for engine in [Engine::Sieve, Engine::Pair] {
        let mentions = MODELS.annotate(parsed(&source, &syntax), &Options { engine, ..Options::default() }).mentions;
        assert_eq!(mentions[mentions.len() - 2].chain, mentions[0].chain, "{engine:?}");
    }
}

#[test]
fn any_parse_gives_a_consistent_report() {
    let words: Vec<_> =
        "the a dog dogs Emma IBM it she he they I you her this and , \" said 's 1990 é .".split(' ').collect();
    let mut random = fastrand::Rng::with_seed(0);
    for round in 0..400 {
        let source = (0..random.usize(..30)).map(|_| words[random.usize(..words.len())]).collect::<Vec<_>>().join(" ");
        let text = Text::new(&source, MODEL.vocabulary());
        let mut nodes = vec![Node { tag: Tag::Sym, parent: None, relation: Relation::Root }; text.words.len()];
        for sentence in &text.sentences {
            let mut order = Vec::from_iter(sentence.clone());
            random.shuffle(&mut order);
            for (placed, &word) in order.iter().enumerate() {
                let tags = if random.bool() { &[Tag::Nn, Tag::Nnp, Tag::Prp] } else { Tag::VARIANTS };
                let (tag, relation) = (*random.choice(tags).unwrap(), *random.choice(Relation::VARIANTS).unwrap());
                nodes[word] = Node { tag, parent: random.choice(&order[..placed]).copied(), relation };
            }
        }
        let options = Options { engine: [Engine::Sieve, Engine::Pair][round % 2], explain: true, ..Options::default() };
        let mentions =
            Report::new(&MODELS.annotate(Document::new(&source, text, Tree::new(nodes)), &options), Unit::Bytes)
                .mentions;
        assert!(mentions.is_sorted_by_key(|mention| (mention.head.start, mention.end - mention.start)), "{source}");
        for mention in &mentions {
            assert!(
                mention.antecedent.is_none_or(|antecedent| mentions[antecedent].chain == mention.chain),
                "{source}"
            );
            assert!(mention.candidates.iter().all(|candidate| candidate.mention < mentions.len()), "{source}");
            assert!((0.0..=1.0).contains(&mention.confidence), "{source}");
        }
    }
}

#[test]
fn an_engine_without_its_models_says_so() {
    let result = Analyzer::new(MODEL.clone()).analyze("Hello.", Options { engine: Engine::Pair, ..Options::default() });
    assert_eq!(result, Err(AnalyzeError::NoClassicalModels));
}
