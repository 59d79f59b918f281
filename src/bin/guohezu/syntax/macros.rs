//! Loop macros, which no grammar can parse without expanding them.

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

/// `text` with `if` in place of each use of a loop macro. No byte moves.
pub fn with_loops_masked(text: &str) -> String {
    let mut masked = text.to_owned();
    for name in text.lines().filter_map(loop_macro).take(32) {
        for (start, _) in text.match_indices(name) {
            let (before, after) = (&text[..start], &text[start + name.len()..]);
            let is_use = !before.ends_with(is_word)
                && after.trim_start().starts_with('(')
                && !before.trim_end().ends_with("define");
            // A name of one letter borrows the indentation before it.
            let start = start - usize::from(name.len() == 1 && before.ends_with([' ', '\t']));
            let width = text.len() - after.len() - start;
            if is_use && width >= 2 {
                masked.replace_range(start..start + width, &format!("{:width$}", "if"));
            }
        }
    }
    masked
}
