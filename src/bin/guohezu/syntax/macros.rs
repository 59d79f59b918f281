//! Macros for loops and keywords, which no grammar can parse without expanding them.

fn is_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The name that a line such as `#define rep(i, n) for (...)` defines.
fn loop_macro(line: &str) -> Option<&str> {
    let definition = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("define")?;
    let (name, rest) = definition.trim_start().split_once('(')?;
    let body = rest.split_once(')')?.1.trim_start_matches([' ', '\t', '\\']);
    let is_loop = body.strip_prefix("for").is_some_and(|rest| rest.trim_start().starts_with('('));
    (is_loop && !name.is_empty() && name.chars().all(is_word)).then_some(name)
}

/// The name that a line such as `#define re return` defines, and its body.
fn plain_macro(line: &str) -> Option<(&str, &str)> {
    let (name, body) = line.trim_start().strip_prefix("#define")?.trim_start().split_once([' ', '\t'])?;
    name.chars().all(is_word).then_some((name, body.trim()))
}

/// Where `name` stands as a word, but for its definition.
fn uses<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> {
    text.match_indices(name).map(|(start, _)| start).filter(|&start| {
        let (before, after) = (&text[..start], &text[start + name.len()..]);
        !before.ends_with(is_word) && !after.starts_with(is_word) && !before.trim_end().ends_with("define")
    })
}

/// `text` with `if` in place of each use of a loop macro, `0,` for each `return`, and spaces for
/// a specifier or a whole head of a loop. No byte moves.
pub fn masked(text: &str) -> String {
    let mut masked = text.to_owned();
    let mut mask = |start: usize, end: usize, word: &str| {
        masked.replace_range(start..end, &format!("{word:0$}", end - start));
    };
    for name in text.lines().filter_map(loop_macro).take(32) {
        for start in uses(text, name).filter(|start| text[start + name.len()..].trim_start().starts_with('('))
        {
            let (end, rest) = (start + name.len(), &text[start + name.len()..]);
            // A name of one letter borrows the indentation before it, or else gives up its first argument.
            let first = rest.strip_prefix('(').and_then(|list| list.split_once(',')).map(|(first, _)| first);
            match first.filter(|first| !first.is_empty() && first.chars().all(is_word)) {
                _ if name.len() > 1 => mask(start, end, "if"),
                _ if text[..start].ends_with([' ', '\t']) => mask(start - 1, end, "if"),
                Some(first) => mask(start, end + first.len() + "(,".len(), "if("),
                None => {}
            }
        }
    }
    for (name, body) in text.lines().filter_map(plain_macro).take(64) {
        let is_head = body.split(['(', ' ']).next() == Some("for") && body.ends_with(')');
        for start in uses(text, name) {
            let end = start + name.len();
            match body {
                "return" if name.len() == 1 => {}
                "return" => {
                    mask(start, end, if text[end..].trim_start().starts_with(';') { "0" } else { "0," })
                }
                _ if is_head || ["register", "inline"].contains(&body) => mask(start, end, ""),
                _ => {}
            }
        }
    }
    masked
}
