//! From a source to a program, as a judge builds it. Each build has a temporary folder.

mod c_family;
mod compile_error;
mod find;
mod hazards;
mod headers;
mod java;
mod pascal;
mod pascal_indices;
mod precompiled;
mod python;
mod sanitizer;
mod site;
mod standard_library;
mod static_data;
mod warnings;

use std::path::PathBuf;

use anyhow::Result;

pub use self::compile_error::CompileError;
pub use self::find::NoCompiler;
pub use self::hazards::{Hazard, HazardKind};
use self::site::Site;
pub use self::warnings::{Warning, WarningKind};
use super::{Language, Program, Source};

#[derive(Clone, Debug, Default)]
pub struct BuildOptions {
    pub compiler: Option<PathBuf>,
    pub standard: Option<String>,
    /// Whether enough sources will follow to repay a precompiled header.
    pub expects_many: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    Judge,
    /// Unoptimised, with only the headers that it uses, and going on past the first error.
    Quick,
    /// Unoptimised too, with whatever checks at run time this compiler has.
    Sanitized,
    /// For C and C++, only those checks that leave memory and the allocator as they are.
    Bounded,
}

pub type Built = Result<Program, CompileError>;

/// One language's compiler, and what has been learnt about it. Checks may share it.
pub struct Toolchain {
    pub(super) language: Language,
    compiler: PathBuf,
    options: BuildOptions,
    precompiled: precompiled::Precompiled,
    sanitizer: sanitizer::Choice,
}

/// One build's source and terms.
#[derive(Clone, Copy)]
pub(super) struct Order<'a> {
    pub source: &'a Source,
    pub profile: Profile,
    pub standard: Option<&'a str>,
}

impl Toolchain {
    /// Fails with [`NoCompiler`] if there is none.
    pub fn find(language: Language, options: &BuildOptions) -> Result<Self> {
        let mut compiler = find::compiler(language, options.compiler.as_deref())?;
        if language == Language::Python {
            compiler = python::real_interpreter(&compiler)?;
        }
        let (precompiled, sanitizer) = Default::default();
        Ok(Self { language, compiler, options: options.clone(), precompiled, sanitizer })
    }

    /// Between checks, does what speeds up builds like the last. The caller must be `supervised`.
    pub fn warm_up(&self) -> Result<()> {
        self.precompiled.make_wanted(&self.compiler)
    }

    /// The standards to try, Luogu's first.
    pub(super) fn standards(&self) -> Vec<Option<&str>> {
        // In a class that uses both languages, a standard of one says nothing of the other.
        let given = self
            .options
            .standard
            .as_deref()
            .filter(|name| name.contains("++") == (self.language == Language::Cpp));
        match self.language {
            Language::Cpp | Language::C if given.is_some() => vec![given],
            Language::Cpp => c_family::CPP_STANDARDS.map(Some).into(),
            Language::C => vec![Some("gnu11"), Some("gnu2x")],
            Language::Python | Language::Java | Language::Pascal => vec![None],
        }
    }

    pub(super) fn build(&self, order: Order) -> Result<Built> {
        let site = Site::new(&self.compiler)?;
        match self.language {
            Language::Cpp | Language::C => c_family::build(self, site, order),
            Language::Python => python::build(site, order),
            Language::Java => java::build(site, order),
            Language::Pascal => pascal::build(site, order),
        }
    }

    pub(super) fn warnings(&self, order: Order) -> Result<Vec<Warning>> {
        if self.language.is_c_family() { warnings::of(self, order) } else { Ok(Vec::new()) }
    }

    /// Whether a `Sanitized` build catches anything.
    pub(super) fn can_sanitize(&self) -> Result<bool> {
        Ok(!self.language.is_c_family() || self.sanitizer.get(self)?.is_some())
    }

    /// The source line for line, without the branches that are not built.
    pub(super) fn live_code(&self, order: Order) -> Result<String> {
        let text = &order.source.text;
        // Only these are looked for, and most sources have none.
        let is_worth_a_run = ["open", "fstream", "fclose", "optimize"].iter().any(|word| text.contains(word));
        Ok(match self.language {
            Language::Cpp | Language::C if is_worth_a_run => c_family::preprocessed(self, order)?,
            Language::Pascal => pascal::live_code(text),
            _ => text.clone(),
        })
    }
}
