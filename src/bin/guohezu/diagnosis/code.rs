//! A source as a list of words, with the faults that were caught in it.

use crate::problem::Case;
use crate::program::{Cause, Fault, Language, Source, Token, tokens};

pub struct Code<'a> {
    pub language: Language,
    /// Names, numbers and single symbols. A string is the one word `"`.
    pub words: Vec<&'a str>,
    pub strays: Vec<Stray<'a>>,
    faults: &'a [Fault],
}

/// An index outside its array.
pub struct Stray<'a> {
    /// The smallest on which it was caught.
    pub case: Case,
    pub index: Option<i32>,
    pub length: Option<i32>,
    line: Vec<&'a str>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a Source, faults: &'a [Fault]) -> Self {
        let language = source.language;
        let stray = |fault: &Fault| {
            let (index, length) = index_and_length(&fault.cause)?;
            let line = words(source.line(fault.line.unwrap_or(0)), language);
            Some(Stray { case: fault.case, index, length, line })
        };
        Self {
            language,
            words: words(&source.text, language),
            strays: faults.iter().filter_map(stray).collect(),
            faults,
        }
    }

    /// The words from each place on.
    pub fn tails(&self) -> impl Iterator<Item = &[&'a str]> {
        (0..self.words.len()).map(|start| &self.words[start..])
    }

    /// The cases on which a signed sum overflowed.
    pub fn overflows(&self) -> impl Iterator<Item = Case> {
        let is_narrow =
            |cause: &Cause| matches!(cause, Cause::SignedOverflow(name) if !name.contains("long"));
        self.faults.iter().filter(move |fault| is_narrow(&fault.cause)).map(|fault| fault.case)
    }

    /// Whether its crashes are known to be something else: these languages name every one.
    pub fn rules_out_strays(&self) -> bool {
        matches!(self.language, Language::Python | Language::Java)
            && self.strays.is_empty()
            && !self.faults.is_empty()
    }

    /// Whether an array of `length` could have been written as a number, or as a number plus a few.
    pub fn has_number_near(&self, length: i32) -> bool {
        self.words
            .iter()
            .filter_map(|word| word.parse().ok())
            .any(|number| (length - 5..=length).contains(&number))
    }
}

impl Stray<'_> {
    /// Whether its line stores a constant in an array, and counts nothing.
    pub fn is_mark(&self) -> bool {
        let stores_a_constant = |words: &[&str]| match words {
            ["]", "=", value] => ["0", "1", "-", "\"", "true", "false", "True", "False"].contains(value),
            _ => false,
        };
        self.line.windows(3).any(stores_a_constant) && !self.reads_a_neighbour()
    }

    /// Whether its line has `[i - 1][j]` or `[i][j - 1]`, as no leap has.
    pub fn reads_a_neighbour(&self) -> bool {
        self.line.windows(8).any(|words| {
            matches!(words, ["[", _, "-", "1", "]", "[", _, "]"] | ["[", _, "]", "[", _, "-", "1", "]"])
        })
    }
}

fn index_and_length(cause: &Cause) -> Option<(Option<i32>, Option<i32>)> {
    Some(match cause {
        Cause::Index { index, length } => {
            ((*index).try_into().ok(), length.and_then(|length| length.try_into().ok()))
        }
        Cause::OutOfBounds => (None, None),
        // Java says "Index 2 out of bounds for length 2".
        Cause::Exception { name, message } if name.contains("Index") => {
            let mut numbers = message.split(' ').filter_map(|word| word.parse().ok());
            (numbers.next(), numbers.next())
        }
        _ => return None,
    })
}

fn words(text: &str, language: Language) -> Vec<&str> {
    const SYMBOLS: &str = "!#%&()*+,-./:;<=>?[]^{|}~";
    let word = |token| match token {
        Token::Word(word) => word,
        Token::Text(_) => "\"",
        Token::Symbol(symbol) => SYMBOLS.matches(symbol).next().unwrap_or(""),
    };
    tokens(text, language).into_iter().map(word).collect()
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

/// The place of the bracket that closes the one at the start of `words`, if that is within a statement's reach.
pub fn closing(words: &[&str]) -> Option<usize> {
    let mut depth = 0;
    words.iter().take(200).position(|word| {
        depth += i32::from(["(", "["].contains(word)) - i32::from([")", "]"].contains(word));
        depth <= 0
    })
}
