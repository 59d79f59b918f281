//! The first error of a build, and what it usually means when a pupil meets it.

use super::site::Refusal;
use super::{headers, standard_library};
use crate::program::tokens::{Token, located_tokens};
use crate::program::{Language, Source};

/// Names that pupils give their variables, and that the standard library has taken.
const TAKEN_NAMES: &str = "next prev y0 y1 yn j0 j1 jn map set count end begin left right move time index \
    max min data size array hash rank find sort remove distance list queue stack vector exp log pipe read link";
const LOOKALIKES: [(&str, char); 6] =
    [("“”", '"'), ("‘’", '\''), ("【", '['), ("】", ']'), ("。", '.'), ("、", ',')];

#[derive(Clone, Debug, PartialEq)]
pub struct CompileError {
    pub line: Option<usize>,
    /// In a `Quick` build of C or C++, the lines of all its errors.
    pub blamed_lines: Vec<usize>,
    /// In the compiler's words, not yet escaped.
    pub message: String,
    /// In the user's language.
    pub advice: Option<String>,
    /// Whether another standard could make no difference.
    pub(in crate::program) is_final: bool,
}

impl CompileError {
    pub(super) fn new(
        refusal: Refusal,
        source: &Source,
        first_error: impl Fn(&str) -> Option<(Option<usize>, String)>,
    ) -> Self {
        let blamed_lines = Vec::new();
        let log = match refusal {
            Refusal::Said(log) => log,
            Refusal::Stopped(message) => {
                return Self { line: None, blamed_lines, message, advice: None, is_final: true };
            }
        };
        let first_line =
            || (None, log.lines().find(|line| !line.trim().is_empty()).unwrap_or_default().into());
        let (line, message) = first_error(&log).unwrap_or_else(first_line);
        let message: String = message.chars().take(500).collect();
        if let Some((line, advice)) = line.and_then(|line| punctuation(source, line)) {
            return Self { line: Some(line), blamed_lines, message, advice: Some(advice), is_final: true };
        }
        let advice = fence(line.map_or("", |line| source.line(line)))
            .or_else(|| taken_name(&message, source))
            .or_else(|| by_message(&message, source.language))
            .or_else(|| misspelt_header(&message));
        Self {
            line,
            blamed_lines,
            is_final: advice.is_some(),
            advice: advice.or_else(|| missing_header(&message, source)).or_else(|| perhaps(&message)),
            message,
        }
    }

    /// The first sentence of the advice, which says what is wrong. The rest may say what to type.
    pub fn cause(&self) -> Option<&str> {
        let advice = self.advice.as_deref()?;
        // It may open with the very full stop that is at fault.
        let ends =
            [". ", "。"].into_iter().flat_map(|stop| advice.match_indices(stop)).filter(|&(at, _)| at > 0);
        Some(ends.min().map_or(advice, |(at, stop)| advice[..at + stop.len()].trim_end()))
    }

    pub(in crate::program) fn is_unknown_standard(&self) -> bool {
        self.line.is_none() && self.message.contains("-std=")
    }
}

fn fence(code: &str) -> Option<String> {
    code.trim_start().starts_with("```").then(|| {
        tr!(
            "The ``` lines are Markdown fences, pasted with the code. Delete them, above and below.",
            "``` 是 Markdown 的代码块标记，复制代码时带进来了。请把开头和结尾的这两行都删掉。"
        )
    })
}

/// The first full-width mark up to the error's line. GCC takes one for a letter, and stumbles only later.
fn punctuation(source: &Source, error_line: usize) -> Option<(usize, String)> {
    let (offset, advice) =
        located_tokens(&source.text, source.language).into_iter().find_map(|token| match token {
            (offset, Token::Symbol(symbol)) => Some((offset, retype(symbol)?)),
            _ => None,
        })?;
    let before = &source.text[..offset];
    let line = before.matches('\n').count() + 1;
    // The compiler may never have seen it.
    let may_be_dead = before.matches("#if").count() > before.matches("#endif").count()
        || source.line(line).starts_with('#');
    (line == error_line || (line < error_line && !may_be_dead)).then_some((line, advice))
}

fn retype(symbol: char) -> Option<String> {
    let plain = match symbol {
        '\u{a0}' | '\u{3000}' | '\u{200b}' | '\u{2003}' | '\u{feff}' => {
            let number = u32::from(symbol);
            return Some(tr!(
                "This line has a full-width or invisible space (U+{number:04X}). Delete its spaces and type them again.",
                "这一行有全角空格或看不见的字符（U+{number:04X}）。请删掉这一行的空格，用英文输入法重新输入。"
            ));
        }
        '！'..='～' => char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!'))?,
        _ => LOOKALIKES.iter().find(|(wide, _)| wide.contains(symbol))?.1,
    };
    Some(tr!(
        "{symbol} is full-width (Chinese) punctuation. Switch to English input and type {plain} instead.",
        "{symbol} 是全角（中文）标点。请切换到英文输入法，改成 {plain}"
    ))
}

fn taken_name(message: &str, source: &Source) -> Option<String> {
    let clashes = ["is ambiguous", "redeclared as different kind", "as different kind of symbol"];
    if !source.language.is_c_family()
        || !clashes.iter().any(|words| message.contains(words))
        || message.contains("call ")
    {
        return None;
    }
    let mut words =
        message.split('\'').nth(1)?.split(|next: char| !next.is_ascii_alphanumeric() && next != '_');
    let name = words.find(|word| TAKEN_NAMES.split(' ').any(|taken| taken == *word))?;
    Some(tr!(
        "The standard library has its own {name}, and your global {name} clashes with it. Rename yours, say to my_{name}.",
        "标准库里已经有 {name} 了，你的全局变量 {name} 和它重名。请换个名字，例如 my_{name}。"
    ))
}

fn by_message(message: &str, language: Language) -> Option<String> {
    let has = |words: &[&str]| words.iter().any(|words| message.contains(words));
    let advice = if has(&["conio.h", "windows.h", "stdafx.h", "Windows.h"]) {
        t!(
            "Only Windows has this header, and judges run Linux. Remove it, with calls such as getch() and Sleep().",
            "这个头文件只有 Windows 才有，评测机是 Linux。请删掉它，以及 getch()、Sleep() 之类的调用。"
        )
    } else if language == Language::C && has(&["iostream", "bits/stdc++.h", "cstdio"]) {
        t!(
            "This is C++ in a file that ends in .c. Rename it to .cpp.",
            "这是 C++ 代码，文件却以 .c 结尾。请改成 .cpp。"
        )
    } else if has(&["`main'", "`WinMain"]) {
        t!(
            "There is no main. Check its spelling, and that the file is saved.",
            "没有找到 main 函数。请检查拼写（是不是写成了 mian），以及文件是否已保存。"
        )
    } else if has(&["relocation truncated", "is too large"]) {
        t!("An array is far too large. 25 by 25 is enough here.", "数组开得太大了。这道题 25 x 25 就够。")
    } else if has(&["expected '}' at end of input", "reached end of file while parsing"]) {
        t!(
            "A { is never closed. Indent the code to see which.",
            "有一个 { 没有配对的 }。把缩进排整齐就能看出是哪一个。"
        )
    } else if has(&["inconsistent use of tabs", "unindent does not match", "unexpected indent"]) {
        t!(
            "Lines of one block must be indented alike. Use spaces alone, with no tabs.",
            "同一层的代码缩进必须一致。请只用空格，不要混用 Tab。"
        )
    } else {
        return None;
    };
    Some(advice.into())
}

fn misspelt_header(message: &str) -> Option<String> {
    let given =
        message.strip_suffix(": No such file or directory").or(message.strip_suffix(" file not found"))?;
    let of_c = standard_library::all().filter_map(standard_library::in_c);
    let known = Vec::from_iter(standard_library::all().chain([headers::ALL]).map(String::from).chain(of_c));
    let (given, known) = (given.trim_matches('\''), Vec::from_iter(known.iter().map(String::as_str)));
    let nearest = *similar::get_close_matches(given, &known, 1, 0.75).first()?;
    (nearest != given).then(|| {
        tr!("There is no such header. Is it <{nearest}>?", "没有这个头文件。是不是想写 <{nearest}>？")
    })
}

fn missing_header(message: &str, source: &Source) -> Option<String> {
    // As GCC says it, and then Clang.
    let unknown = [
        "was not declared",
        "has not been declared",
        "undeclared",
        "is not a member of 'std'",
        "does not name a",
        "incomplete type",
        "unknown type name",
        "implicit declaration",
        "no template named",
        "no member named",
        "no type named",
        "undefined template",
    ];
    if !source.language.is_c_family() || !unknown.iter().any(|words| message.contains(words)) {
        return None;
    }
    let quoted = message.split('\'').nth(1)?.trim_start_matches("std::");
    let name = quoted.split(['<', ' ']).next()?;
    let header = match (source.language, name) {
        (Language::C, "bool" | "true" | "false") => "stdbool.h".into(),
        (Language::C, _) => standard_library::in_c(standard_library::header_of(name)?)?,
        _ => standard_library::header_of(name)?.into(),
    };
    if ![&header, headers::ALL].iter().any(|header| source.text.contains(&format!("<{header}>"))) {
        return Some(tr!(
            "{name} needs its header. At the top, add: #include <{header}>",
            "用 {name} 要先包含头文件。请在开头加上：#include <{header}>"
        ));
    }
    let lacks_namespace = !source.text.contains("namespace std") && !message.contains("std");
    (source.language == Language::Cpp && lacks_namespace).then(|| {
        tr!(
            "{name} is in std. Below the headers, add: using namespace std;",
            "{name} 在 std 里。请在头文件后面加上：using namespace std;"
        )
    })
}

/// Advice for errors that a newer standard may also cure.
fn perhaps(message: &str) -> Option<String> {
    let wants_semicolon = ["expected ';'", "expected ',' or ';'", "';' expected", "\";\" expected"];
    wants_semicolon.iter().any(|words| message.contains(words)).then(|| {
        tr!(
            "A semicolon may be missing, here or at the end of the line before.",
            "可能漏了分号：看看这一行，还有上一行的末尾。"
        )
    })
}
