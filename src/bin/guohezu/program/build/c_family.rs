//! Building C and C++ with GCC or Clang.

use std::ffi::OsString;

use anyhow::Result;

use super::sanitizer::{self, Sanitizer};
use super::site::{EXECUTABLE, Refusal, Site};
use super::{Built, CompileError, NoCompiler, Order, Profile, Toolchain, headers};
use crate::program::Language;
use crate::terminal::{escaped, path_name};

/// Luogu's first. `c++2a` and `c++2b` are the spellings that old and new compilers both take.
pub const CPP_STANDARDS: [&str; 5] = match cfg!(windows) {
    // In strict mode, old MinGW hides functions that its own headers need.
    true => ["gnu++14", "gnu++17", "gnu++2a", "gnu++2b", "gnu++11"],
    false => ["c++14", "c++17", "c++2a", "c++2b", "c++11"],
};

pub fn file_name(language: Language) -> &'static str {
    if language == Language::C { "main.c" } else { "main.cpp" }
}

/// What every compilation of a solution is given.
fn flags(profile: Profile, standard: Option<&str>) -> Vec<OsString> {
    let level = if profile == Profile::Judge { "-O2" } else { "-O0" };
    let errors = if profile == Profile::Quick { "-fmax-errors=200" } else { "-fmax-errors=1" };
    let flags = [level, "-DONLINE_JUDGE", "-w", errors].map(OsString::from);
    flags.into_iter().chain(standard.map(|standard| format!("-std={standard}").into())).collect()
}

pub fn link_flags(site: &Site) -> Result<Vec<&'static str>> {
    // A judge's stack is as large as its memory. On Linux, `allow_stack` sees to that.
    let of_system: &[&str] = match std::env::consts::OS {
        "windows" => {
            site.write("quiet_crash.c", include_str!("quiet_crash.c"))?;
            // It is C++ too. Clang refuses `-x c` beside a standard of C++.
            &["-static", "-Wl,--stack,100663296", "quiet_crash.c"]
        }
        "macos" => &["-Wl,-stack_size,0x6000000"],
        _ => &[],
    };
    Ok([&["-o", EXECUTABLE, "-lm"], of_system].concat())
}

pub fn build(toolchain: &Toolchain, site: Site, order: Order) -> Result<Built> {
    let (source, name) = (order.source, file_name(order.source.language));
    site.write(name, &source.text)?;
    let sanitizer = match order.profile {
        Profile::Judge | Profile::Quick => None,
        Profile::Sanitized => toolchain.sanitizer.get(toolchain)?,
        Profile::Bounded => Some(Sanitizer::OwnReporter),
    };
    let compile_once = |mut flags: Vec<OsString>| -> Result<Result<String, Refusal>> {
        if let Some(sanitizer) = sanitizer {
            return sanitizer.compile(&site, flags, name);
        }
        flags.extend([name].into_iter().chain(link_flags(&site)?).map(OsString::from));
        site.compile(flags)
    };
    let mut flags = flags(order.profile, order.standard);
    flags.extend(sanitizer.iter().flat_map(|sanitizer| sanitizer.flags(source)));
    let compile = |headers: Vec<OsString>| {
        let flags = [flags.clone(), headers].concat();
        match compile_once(flags.clone())? {
            // C's plain `inline`, and a `static const` member with no definition, link only when optimised.
            Err(Refusal::Said(log)) if order.profile != Profile::Judge && is_unlinked(&log) => {
                compile_once([flags, vec!["-O2".into()]].concat())
            }
            compiled => Ok(compiled),
        }
    };
    let mut compiled = None;
    if order.profile != Profile::Judge && headers::includes_all(&source.text) {
        compiled = compile(toolchain.short_header(&site, order, &flags)?)?.ok().map(Ok);
    }
    let compiled = compiled.map_or_else(|| compile(toolchain.whole_header(&site, order, &flags)?), Ok)?;
    if let Err(Refusal::Said(log)) = &compiled
        && order.profile == Profile::Judge
        && is_compilers_own_failure(log, name)
    {
        let (compiler, said) =
            (path_name(&site.compiler), escaped(log.lines().next().unwrap_or_default(), 300));
        let problem = tr!(
            "{compiler} cannot link, for no fault of the source: {said}\nInstall it again, or name another with --compiler.",
            "{compiler} 无法完成链接，这不是程序的问题：{said}\n请重新安装，或者用 --compiler 换一个编译器。"
        );
        return Err(NoCompiler(problem).into());
    }
    Ok(match compiled {
        Ok(_) if sanitizer.is_some() => Ok(sanitizer::configured(site.into_executable())),
        Ok(_) => Ok(site.into_executable()),
        Err(refusal) => {
            let blamed_lines =
                if let Refusal::Said(log) = &refusal { blamed_lines(log, name) } else { Vec::new() };
            Err(CompileError {
                blamed_lines,
                ..CompileError::new(refusal, source, |log| first_error(log, name))
            })
        }
    })
}

/// The source's own lines as the preprocessor leaves them, each in its place.
pub fn preprocessed(toolchain: &Toolchain, order: Order) -> Result<String> {
    let (site, name) = (Site::new(&toolchain.compiler)?, file_name(order.source.language));
    site.write(name, &order.source.text)?;
    let headers = headers::only_those_used(&site, &order.source.text)?;
    let arguments = [flags(order.profile, order.standard), headers, vec!["-E".into(), name.into()]].concat();
    let Ok(text) = site.compile(arguments)? else { return Ok(order.source.text.clone()) };
    let mut lines = vec![String::new(); order.source.text.lines().count()];
    let (own_marker, mut place) = (format!("\"{name}\""), None);
    for line in text.lines() {
        if let Some((number, file)) = line.strip_prefix("# ").and_then(|marker| marker.split_once(' ')) {
            let number = number.parse::<usize>().ok().filter(|_| file.starts_with(&own_marker));
            place = number.and_then(|number| number.checked_sub(1));
        } else if let Some(index) = &mut place {
            // A macro from a header, such as `stdin`, breaks its line into several.
            lines.get_mut(*index).into_iter().for_each(|own| own.extend([line, " "]));
            *index += 1;
        }
    }
    Ok(lines.join("\n"))
}

/// As GNU's linker, LLVM's and Apple's say it.
fn is_unlinked(log: &str) -> bool {
    ["undefined reference", "undefined symbol", "Undefined symbols"].iter().any(|words| log.contains(words))
}

/// Whether the linker lacked one of its own files, or could not write its output.
fn is_compilers_own_failure(log: &str, name: &str) -> bool {
    let is_linkers = first_error(log, name)
        .is_some_and(|(line, message)| line.is_none() && message.starts_with("ld returned"));
    is_linkers && ["cannot find", "cannot open", "No space left"].iter().any(|words| log.contains(words))
}

/// The line and words of the first error, as GCC, Clang and their linkers give them.
fn first_error(log: &str, name: &str) -> Option<(Option<usize>, String)> {
    let lines: Vec<&str> = log.lines().filter(|line| !line.contains(" | ")).collect();
    let (index, message) = lines.iter().enumerate().find_map(|(index, line)| {
        let from_linker = ["undefined reference", "relocation truncated", "multiple definition"];
        let start = from_linker
            .iter()
            .find_map(|words| line.find(words))
            .or(line.find("error: ").map(|at| at + 7))?;
        Some((index, line[start..].to_string()))
    })?;

    // An error inside a header is traced to our file in the lines above it, or by Clang below.
    let number = lines[..=index].iter().rev().chain(&lines[index..]).find_map(|line| own_line(line, name));
    Some((number, message))
}

/// The lines with an error, and those that use a template or macro which has one.
fn blamed_lines(log: &str, name: &str) -> Vec<usize> {
    let blames = |line: &&str| {
        ["error: ", "required from", "requested here", "expansion of macro"]
            .iter()
            .any(|words| line.contains(words))
    };
    log.lines().filter(blames).filter_map(|line| own_line(line, name)).collect()
}

pub fn own_line(said: &str, name: &str) -> Option<usize> {
    said.split_once(name)?.1.strip_prefix(':')?.split([':', ',']).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_error_is_traced_to_a_line_of_the_source() {
        for (log, line, message) in [
            (
                "main.cpp: In function 'int main()':\nmain.cpp:7:3: error: expected ';'\n",
                Some(7),
                "expected ';'",
            ),
            ("main.cpp:2:10: fatal error: conio.h: No such file\n", Some(2), "conio.h: No such file"),
            (
                "main.cpp:9:9:   required from here\n/usr/algo.h:1938:50: error: no match\n",
                Some(9),
                "no match",
            ),
            (
                "(.text+0x17): undefined reference to `main'\ncollect2: error: ld\n",
                None,
                "undefined reference to `main'",
            ),
        ] {
            assert_eq!(first_error(log, "main.cpp"), Some((line, message.into())));
        }
    }
}
