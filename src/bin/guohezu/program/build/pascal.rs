//! Building Pascal with Free Pascal.

use anyhow::Result;

use super::site::{EXECUTABLE, Site};
use super::{Built, CompileError, Order, Profile, pascal_indices};

const NAME: &str = "main.pas";
/// Of ranges and overflow, with line numbers in the trace.
const CHECKS: [&str; 3] = ["-Cr", "-Co", "-gl"];

pub fn build(site: Site, order: Order) -> Result<Built> {
    let compile = |text: &str, flags: &[&str]| {
        site.write(NAME, text)?;
        site.compile([flags, &["-dONLINE_JUDGE", &format!("-o{EXECUTABLE}"), NAME]].concat())
    };
    let text = &order.source.text;
    let compiled = if order.profile == Profile::Sanitized {
        site.write("gz_indices.pas", include_str!("gz_indices.pas"))?;
        // An index that is no integer cannot be watched, and then none is.
        let watched = compile(&pascal_indices::watched(text), &[&CHECKS[..], &["-Fagz_indices"]].concat())?;
        if watched.is_ok() { watched } else { compile(text, &CHECKS)? }
    } else {
        // The symbols are kept, to say which array is too large.
        compile(text, &["-O2", "-Xs-"])?
    };
    Ok(match compiled {
        Ok(_) => Ok(site.into_executable()),
        Err(refusal) => Err(CompileError::new(refusal, order.source, first_error)),
    })
}

fn first_error(log: &str) -> Option<(Option<usize>, String)> {
    let (place, message) =
        log.lines().find_map(|line| line.split_once("Error: ").or(line.split_once("Fatal: ")))?;
    Some((place.split(['(', ',', ')']).nth(1).and_then(|line| line.parse().ok()), message.into()))
}

/// The text line for line, without the branches that `{$IFDEF}` and `{$IFNDEF}` leave out.
pub fn live_code(text: &str) -> String {
    let mut pieces = text.split("{$");
    let mut live = pieces.next().unwrap_or_default().to_string();
    let (mut defined, mut branches) = (vec!["ONLINE_JUDGE".to_string(), "FPC".into()], Vec::new());
    for (directive, code) in pieces.filter_map(|piece| piece.split_once('}')) {
        let directive = directive.to_ascii_uppercase();
        let mut words = directive.split_whitespace();
        let (verb, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default().to_string());
        match verb {
            "IFDEF" | "IFNDEF" => branches.push(defined.contains(&name) == (verb == "IFDEF")),
            "IF" => branches.push(true),
            "ELSE" => branches.last_mut().into_iter().for_each(|is_live| *is_live = !*is_live),
            "ENDIF" | "IFEND" => drop(branches.pop()),
            "DEFINE" if !branches.contains(&false) => defined.push(name),
            _ => {}
        }
        if !branches.contains(&false) {
            live += code;
        } else {
            live.extend(code.matches('\n'));
        }
    }
    live
}
