//! Closed word lists, all in lower case.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

/// Words separated by white space, indexed on first use.
pub struct WordList {
    words: &'static str,
    index: OnceLock<FxHashSet<&'static str>>,
}

impl WordList {
    /// Wraps the words.
    pub const fn new(words: &'static str) -> Self {
        Self { words, index: OnceLock::new() }
    }

    /// Whether the list has this lower-case word.
    pub fn contains(&self, word: &str) -> bool {
        self.index.get_or_init(|| self.iter().collect()).contains(word)
    }

    /// The words, in the order of the list.
    pub fn iter(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.words.split_ascii_whitespace()
    }
}

/// Words whose full stop belongs to them.
pub(super) static ABBREVIATIONS: WordList = WordList::new(
    "mr mrs ms dr prof st mt jr sr rev gen col lt sgt capt gov sen rep pres hon messrs etc vs v cf al approx ca \
     inc ltd co corp dept univ ave blvd rd fig figs eq eqs vol pp ch jan feb apr aug sep sept oct nov dec ph",
);

/// Prefixes that keep their hyphen inside the word.
pub(super) static PREFIXES: WordList =
    WordList::new("e co re pre post non anti semi multi mid inter intra ex de un sub pro neo bi micro mini vice");

/// Words that cannot end a heading, so a line that ends in one has only wrapped.
pub(super) static LEADING_WORDS: WordList = WordList::new(
    "a an the of in on at to for from with by as and or but that my your his their our its is are was were \
     Mr. Mrs. Ms. Dr. Prof.",
);

/// Words that start a sentence when they have a capital, even after "etc." or "U.S.".
pub(super) static OPENERS: WordList = WordList::new(
    "the a an he she it they we you this that these those there then but and so however in on at my his her our \
     their its when if after before what why how",
);

/// Verbs that report speech.
pub static SPEECH_VERBS: WordList = WordList::new(
    "said says say asked asks replied replies answered answers added adds told tells shouted shouts cried cries \
     whispered whispers called exclaimed explained explains continued remarked muttered murmured yelled screamed \
     thought wondered suggested insisted demanded begged warned agreed admitted laughed sighed wrote writes",
);

/// Adjectives that keep their capital inside a sentence.
pub static NATIONALITIES: WordList = WordList::new(
    "african american arab arabic asian australian brazilian british buddhist canadian catholic chinese christian \
     dutch egyptian english european filipino french german greek hindu indian indonesian irish islamic italian \
     japanese jewish korean latin mexican muslim olympic polish portuguese roman russian scottish spanish swedish \
     swiss taiwanese thai turkish victorian vietnamese welsh",
);

/// Given names of men and boys.
pub static MASCULINE_NAMES: WordList = WordList::new(include_str!("lists/masculine-names.txt"));
/// Given names of women and girls.
pub static FEMININE_NAMES: WordList = WordList::new(include_str!("lists/feminine-names.txt"));

static MASCULINE_WORDS: WordList = WordList::new(
    "he him his himself mr mr. sir lord man boy gentleman father dad daddy papa son brother husband uncle nephew \
     grandfather grandpa grandson boyfriend stepfather stepson king prince duke emperor monk waiter businessman \
     policeman fireman postman salesman fisherman schoolboy widower groom bridegroom lad",
);

static FEMININE_WORDS: WordList = WordList::new(
    "she her hers herself mrs mrs. ms ms. miss madam madame lady woman girl mother mom mum mommy mummy mama daughter \
     sister wife aunt auntie niece grandmother grandma granny granddaughter girlfriend stepmother stepdaughter \
     queen princess duchess empress nun waitress actress hostess businesswoman policewoman saleswoman spokeswoman \
     chairwoman schoolgirl widow bride housewife maid heroine goddess",
);

/// The gender of the pronouns that a word goes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gender {
    /// *he*
    Masculine,
    /// *she*
    Feminine,
}

fn gender(word: &str, masculine: &WordList, feminine: &WordList) -> Option<Gender> {
    if masculine.contains(word) { Some(Gender::Masculine) } else { feminine.contains(word).then_some(Gender::Feminine) }
}

/// The gender that a pronoun, title or singular noun states.
pub fn gender_of_word(word: &str) -> Option<Gender> {
    gender(word, &MASCULINE_WORDS, &FEMININE_WORDS)
}

/// The gender that a given name suggests. Names that both genders bear are not listed.
pub fn gender_of_name(name: &str) -> Option<Gender> {
    gender(name, &MASCULINE_NAMES, &FEMININE_NAMES)
}

/// Whether the word stands before a person's name.
pub fn is_title(word: &str) -> bool {
    ["mr", "mrs", "ms", "miss", "dr", "prof"].contains(&word.trim_end_matches('.'))
}

/// What the singular and the regular plural of a noun have in common. It need not be a word.
pub fn stem(word: &str) -> &str {
    if word.len() <= 3 || word.ends_with("ss") {
        return word;
    }
    let singular = word.strip_suffix('s').unwrap_or(word);
    let hisses = |stem: &&str| ["ss", "x", "ch", "sh", "bus"].iter().any(|ending| stem.ends_with(ending));
    let shorter = singular.strip_suffix("ie").or(singular.strip_suffix('y')).filter(|stem| stem.len() > 2);
    shorter.or(singular.strip_suffix('e').filter(hisses)).unwrap_or(singular)
}
