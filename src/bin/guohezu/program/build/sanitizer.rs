//! The best checks at run time that a C or C++ compiler can link.

use std::ffi::OsString;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::Toolchain;
use super::c_family::{file_name, link_flags};
use super::site::{EXECUTABLE, Refusal, Site};
use crate::program::{Program, Source};

const ADDRESS_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:print_legend=0:print_summary=0:color=never";

#[derive(Clone, Copy)]
pub enum Sanitizer {
    Address,
    /// MinGW compiles the checks but has no library to report them, so `reporter.c` does.
    OwnReporter,
    /// A stray index stops the program, and nothing says where.
    Trap,
}

/// Found out once, by trying each on an empty program.
#[derive(Default)]
pub struct Choice(Mutex<Option<Option<Sanitizer>>>);

impl Choice {
    pub fn get(&self, toolchain: &Toolchain) -> Result<Option<Sanitizer>> {
        let mut choice = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if choice.is_none() {
            *choice = Some(best(toolchain)?);
        }
        Ok(choice.flatten())
    }
}

fn best(toolchain: &Toolchain) -> Result<Option<Sanitizer>> {
    let site = Site::new(&toolchain.compiler)?;
    let text = "int a[2];\nint main(int n, char **v) { return a[n]; }\n".to_string();
    let source = Source { name: String::new(), language: toolchain.language, text };
    site.write(file_name(source.language), &source.text)?;
    for sanitizer in [Sanitizer::Address, Sanitizer::OwnReporter, Sanitizer::Trap] {
        // AddressSanitizer may link and yet not start, as under `ulimit -v`.
        if sanitizer.compile(&site, sanitizer.flags(&source), file_name(source.language))?.is_ok()
            && site.run(Command::new(site.path(EXECUTABLE)).env("ASAN_OPTIONS", ADDRESS_OPTIONS))?.is_ok()
        {
            return Ok(Some(sanitizer));
        }
    }
    Ok(None)
}

impl Sanitizer {
    pub fn flags(self, source: &Source) -> Vec<OsString> {
        let checks: &[&str] = match self {
            // Hidden, a global such as `mmap` does not replace the function that the sanitizer calls.
            Self::Address => &[
                "-g1",
                "-fvisibility=hidden",
                "-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,return",
            ],
            Self::OwnReporter => &["-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,return"],
            Self::Trap => &["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"],
        };
        // The debug library knows the index and the size, but is slow to build.
        let has_containers = ["vector", "array", "deque"].iter().any(|word| source.text.contains(word));
        checks.iter().chain(has_containers.then_some(&"-D_GLIBCXX_DEBUG")).map(Into::into).collect()
    }

    /// Builds the file called `name`. `flags` must include [its own](Self::flags).
    pub fn compile(
        self,
        site: &Site,
        mut flags: Vec<OsString>,
        name: &str,
    ) -> Result<Result<String, Refusal>> {
        flags.push(name.into());
        let with =
            |more: &[&str]| flags.iter().cloned().chain(more.iter().map(Into::into)).collect::<Vec<_>>();
        let Self::OwnReporter = self else { return site.compile(with(&link_flags(site)?)) };
        if let Err(refusal) = site.compile(with(&["-c", "-o", "main.o"]))? {
            return Ok(Err(refusal));
        }
        site.write("reporter.c", include_str!("reporter.c"))?;
        site.compile([&["main.o", "-x", "c", "reporter.c"], &link_flags(site)?[..]].concat())
    }
}

pub fn configured(program: Program) -> Program {
    program.with_variable("ASAN_OPTIONS", ADDRESS_OPTIONS).with_variable("UBSAN_OPTIONS", "color=never")
}
