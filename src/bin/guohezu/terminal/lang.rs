//! The language of everything written for people.
//!
//! Each message stands beside its translation in [`t!`] or [`tr!`], so neither can be missing.

use std::sync::atomic::{AtomicBool, Ordering};

static CHINESE: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    /// `GUOHEZU_LANG`, else the system locale, else English.
    pub fn from_environment() -> Self {
        let chosen = std::env::var("GUOHEZU_LANG").ok().filter(|tag| !tag.is_empty());
        match chosen.or_else(sys_locale::get_locale) {
            Some(tag) if tag.to_ascii_lowercase().starts_with("zh") => Self::Zh,
            _ => Self::En,
        }
    }

    pub fn current() -> Self {
        if CHINESE.load(Ordering::Relaxed) { Self::Zh } else { Self::En }
    }

    pub fn select(self) {
        CHINESE.store(self == Self::Zh, Ordering::Relaxed);
    }
}

/// One of two literals, English or Chinese.
macro_rules! t {
    ($en:literal, $zh:literal $(,)?) => {{
        const { assert!(!$zh.is_ascii(), "this message lacks its Chinese") };
        match $crate::terminal::lang::Lang::current() {
            $crate::terminal::lang::Lang::En => $en,
            $crate::terminal::lang::Lang::Zh => $zh,
        }
    }};
}

/// `format!` with one of two templates, English or Chinese.
macro_rules! tr {
    ($en:literal, $zh:literal $(, $($arguments:tt)*)?) => {{
        const { assert!(!$zh.is_ascii(), "this message lacks its Chinese") };
        match $crate::terminal::lang::Lang::current() {
            $crate::terminal::lang::Lang::En => format!($en $(, $($arguments)*)?),
            $crate::terminal::lang::Lang::Zh => format!($zh $(, $($arguments)*)?),
        }
    }};
}

/// Returns early with a translated error.
macro_rules! fail {
    ($($message:tt)*) => {
        return Err(anyhow::Error::msg(tr!($($message)*)))
    };
}

/// The first `most` items in a sentence, and how many are left out.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    let shown = shown.join(t!(", ", "、"));
    match items.count() {
        0 => shown,
        more => tr!("{shown} and {more} more", "{shown}，另有 {more} 个"),
    }
}

/// Such as "lines 3, 13-17". `numbers` are in order.
pub fn lines(numbers: &[usize]) -> String {
    const MOST_RUNS: usize = 4;
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let (count, shown) = (numbers.len(), list(runs.clone().take(MOST_RUNS), MOST_RUNS));
    match count {
        1 => tr!("line {shown}", "第 {shown} 行"),
        _ if runs.count() <= MOST_RUNS => tr!("lines {shown}", "第 {shown} 行"),
        _ => tr!("lines {shown} and more", "第 {shown} 行等 {count} 行"),
    }
}

/// A number and its noun: `counted(1, "path", "条路径")`. The English noun must take an -s.
pub fn counted(number: impl ToString, en: &str, zh: &str) -> String {
    let number = number.to_string();
    match Lang::current() {
        Lang::En if number == "1" => format!("1 {en}"),
        Lang::En => format!("{number} {en}s"),
        Lang::Zh => format!("{number} {zh}"),
    }
}
