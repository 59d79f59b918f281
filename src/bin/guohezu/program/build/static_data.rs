//! The memory that a program takes before it starts. Some judges count it whether or not it is touched.

use std::fs::File;
use std::path::Path;

use object::{Object, ObjectSection, ObjectSymbol, ReadCache};

use crate::program::Source;
use crate::program::tokens::{Token, line_where, tokens};

pub struct StaticData {
    pub bytes: u64,
    /// As the linker spells it.
    largest: Option<String>,
}

impl StaticData {
    pub fn of(executable: &Path) -> Option<Self> {
        let contents = ReadCache::new(File::open(executable).ok()?);
        let file = object::File::parse(&contents).ok()?;
        let section = file.sections().max_by_key(|section| section.size())?;
        // Only ELF gives the size of a symbol, so it is taken to reach to the next.
        let own = file.symbols().filter(|symbol| symbol.section_index() == Some(section.index()));
        let mut starts =
            Vec::from_iter(own.filter_map(|symbol| Some((symbol.address(), symbol.name().ok()?))));
        starts.push((section.address() + section.size(), ""));
        starts.sort_unstable();
        let largest = starts.windows(2).max_by_key(|two| two[1].0 - two[0].0).map(|two| two[0].1.into());
        Some(Self { bytes: file.sections().map(|section| section.size()).sum(), largest })
    }

    /// Where the largest array is declared.
    pub fn line_in(&self, source: &Source) -> Option<usize> {
        // The name comes last: `_ZL1f`, `_ZN5board1fE`, a static local's `f.0`, and Pascal's `U_$P$ZU_$$_F`.
        let symbol = self.largest.as_deref()?.split('.').next()?;
        let symbol =
            symbol.strip_suffix('E').filter(|_| symbol.contains("_ZN")).unwrap_or(symbol).to_lowercase();
        let words = tokens(&source.text, source.language).into_iter().filter_map(|token| match token {
            Token::Word(word) if symbol.ends_with(&word.to_lowercase()) => Some(word),
            _ => None,
        });
        let name = words.max_by_key(|word| word.len())?;
        let is_name = |token: &Token| matches!(token, Token::Word(word) if word.eq_ignore_ascii_case(name));
        let is_sized = |rest: &[Token]| is_name(&rest[0]) && rest.get(1) == Some(&Token::Symbol('['));
        (source.language.is_c_family().then(|| line_where(&source.text, source.language, is_sized)).flatten())
            .or_else(|| line_where(&source.text, source.language, |rest| is_name(&rest[0])))
    }
}
