//! Building Java, whatever its class is called.

use std::ffi::OsString;

use anyhow::Result;

use super::site::{Refusal, Site};
use super::{Built, CompileError, Order};
use crate::program::Language;
use crate::program::tokens::{Token, line_where, tokens};

/// For a quick start, a small footprint, a deep stack and no files left behind.
const MACHINE_FLAGS: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xss16m"];

#[derive(Debug, Default, PartialEq)]
struct Classes {
    /// The file must be named after it.
    public: Option<String>,
    /// With its package.
    main: Option<String>,
}

pub fn build(site: Site, order: Order) -> Result<Built> {
    let classes = classes(&order.source.text);
    let name = format!("{}.java", classes.public.as_deref().unwrap_or("Main"));
    site.write(&name, &order.source.text)?;
    // A class may be named in Chinese, and Java reads file names by the locale.
    let mut javac = std::process::Command::new(&site.compiler);
    javac.args(MACHINE_FLAGS.map(|flag| format!("-J{flag}")));
    javac
        .args(["-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-d", ".", &name])
        .env("LC_ALL", "C.UTF-8");
    let main =
        site.run(&javac)?.and(classes.main.ok_or(Refusal::Said("no class has a `main' method".into())));
    let main = match main {
        Ok(main) => main,
        Err(refusal) => return Ok(Err(CompileError::new(refusal, order.source, first_error))),
    };
    let beside = site.compiler.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    let mut words: Vec<OsString> = vec![if beside.is_file() { beside.into() } else { "java".into() }];
    words.extend(MACHINE_FLAGS.map(OsString::from));
    words.extend(["-DONLINE_JUDGE=true".into(), "-cp".into(), site.path("").into(), main.into()]);
    Ok(Ok(site.into_program(words).with_variable("LC_ALL", "C.UTF-8")))
}

/// The class or package that keeps a judge from building `Main.java` and running `Main`, and its line.
pub fn other_than_main(text: &str) -> Option<(Option<usize>, String)> {
    let Classes { public, main } = classes(text);
    let name = public.into_iter().chain(main).find(|name| name != "Main")?;
    let first = name.split('.').next()?;
    let declares = |rest: &[Token]| match rest {
        [Token::Word("package" | "class" | "interface" | "enum" | "record"), Token::Word(word), ..] => {
            *word == first
        }
        _ => false,
    };
    Some((line_where(text, Language::Java, declares), name))
}

fn first_error(log: &str) -> Option<(Option<usize>, String)> {
    let (place, message) = log.lines().find_map(|line| line.split_once(": error: "))?;
    Some((place.rsplit(':').next()?.parse().ok(), message.into()))
}

fn classes(text: &str) -> Classes {
    let tokens = tokens(text, Language::Java);
    let (mut classes, mut package, mut class) = (Classes::default(), String::new(), "Main");
    let (mut depth, mut is_public) = (0, false);
    for (index, token) in tokens.iter().enumerate() {
        match (token, &tokens[index + 1..]) {
            (Token::Symbol('{'), _) => (depth, is_public) = (depth + 1, false),
            (Token::Symbol('}'), _) => depth -= 1,
            (Token::Word("public"), _) if depth == 0 => is_public = true,
            (Token::Word("package"), rest) if depth == 0 => {
                for token in rest.iter().take_while(|token| **token != Token::Symbol(';')) {
                    if let Token::Word(word) = token {
                        package += &format!("{word}.");
                    }
                }
            }
            (Token::Word("class" | "interface" | "enum" | "record"), [Token::Word(name), ..])
                if depth == 0 =>
            {
                class = name;
                classes.public = classes.public.or(is_public.then(|| name.to_string()));
            }
            (Token::Word("void"), [Token::Word("main"), ..])
                if depth <= 1
                    && (classes.main.is_none() || classes.public.as_deref().unwrap_or("Main") == class) =>
            {
                classes.main = Some(format!("{package}{class}"));
            }
            _ => {}
        }
    }
    classes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_and_the_one_with_main_may_differ() {
        let text = "package luogu.dp; // class Old\npublic final class Board { class Cell {} }\n\
            class P1002 { public static void main(String[] a) { String s = \"}\"; } }";
        assert_eq!(
            classes(text),
            Classes { public: Some("Board".into()), main: Some("luogu.dp.P1002".into()) }
        );
    }
}
