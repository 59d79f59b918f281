//! The library's errors, in the user's language.

use guohezu::{Error, Resource};

/// What was refused, the limit it met, and what would help.
pub fn refusal(error: Error, remedy: &str) -> anyhow::Error {
    let Error::TooLarge { resource, needed, limit, .. } = error else {
        // Input is validated before it reaches the library.
        return anyhow::Error::msg(error.to_string());
    };
    too_large(resource, needed, limit, remedy)
}

pub fn too_large(resource: Resource, needed: f64, limit: f64, remedy: &str) -> anyhow::Error {
    let (needed, limit) = (amount(resource, needed), amount(resource, limit));
    anyhow::Error::msg(tr!(
        "too large: this needs about {needed}, and the limit is {limit}\n{remedy}",
        "规模太大：大约需要 {needed}，上限是 {limit}\n{remedy}"
    ))
}

fn amount(resource: Resource, value: f64) -> String {
    match resource {
        Resource::Seconds if value < 6e4 => tr!("{} minutes", "{} 分钟", figure(value / 60.0)),
        Resource::Seconds if value < 1e8 => tr!("{} hours", "{} 小时", figure(value / 3600.0)),
        Resource::Seconds => tr!("{} years", "{} 年", figure(value / 3.156e7)),
        Resource::Bytes => tr!("{} GB of memory", "{} GB 内存", figure(value / 1e9)),
        Resource::Digits => tr!("{} digits", "{} 位数字", figure(value)),
        _ => tr!("{} points", "{} 个点", figure(value)),
    }
}

/// Rounds up, so that what is needed never reads the same as the limit.
fn figure(value: f64) -> String {
    match value {
        ..10.0 => ((value * 10.0).ceil() / 10.0).to_string(),
        ..1e9 => value.ceil().to_string(),
        _ => format!("{value:.1e}"),
    }
}
