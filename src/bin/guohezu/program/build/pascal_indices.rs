//! A Pascal source in which each index passes through `gz_index`, with its array's range.

use crate::program::Language;
use crate::program::tokens::{Token, located_tokens};

/// After these, a bracket opens a type or a set.
const NOT_ARRAYS: [&str; 8] = ["array", "string", "in", "of", "and", "or", "if", "while"];

/// Brackets that are open.
struct Open {
    /// The array that the current index is of, as `f[i]` for the `j` of `f[i, j]`. `None` if it is not watched.
    array: Option<String>,
    /// Where that index starts.
    start: usize,
}

/// The lines keep their numbers.
pub fn watched(text: &str) -> String {
    let (mut insertions, mut open) = (Vec::<(usize, String)>::new(), Vec::<Open>::new());
    // What the tokens just passed name, such as `a.cells[i]`.
    let (mut name, mut follows_dot) = (None::<String>, false);
    for (offset, token) in located_tokens(text, Language::Pascal) {
        name = match token {
            Token::Word(word) if follows_dot => name.map(|name| format!("{name}.{word}")),
            Token::Word(word) => (!NOT_ARRAYS.contains(&&*word.to_lowercase())).then(|| word.into()),
            Token::Symbol('.') => name,
            Token::Symbol(bracket @ ('[' | '(')) => {
                open.push(Open { array: name.filter(|_| bracket == '['), start: offset + 1 });
                None
            }
            Token::Symbol(end @ (',' | ']' | ')')) => {
                let cell = open.pop().and_then(|Open { array, start }| {
                    let (array, index) = (array?, &text[start..offset]);
                    insertions.push((start, "gz_index(".into()));
                    insertions.push((offset, format!(",low({array}),high({array}))")));
                    // It is written again for the next index, so it must call nothing and hold no line end.
                    (!index.contains(['(', '\n'])).then(|| format!("{array}[{index}]"))
                });
                if end == ',' {
                    open.push(Open { array: cell.clone(), start: offset + 1 });
                }
                cell.filter(|_| end == ']')
            }
            _ => None,
        };
        follows_dot = token == Token::Symbol('.');
    }
    insertions.sort_by_key(|&(offset, _)| offset);
    let (mut watched, mut copied) = (String::new(), 0);
    for (offset, insertion) in &insertions {
        watched.extend([&text[copied..*offset], insertion]);
        copied = *offset;
    }
    watched + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_index_is_watched_with_its_own_range() {
        assert_eq!(
            watched("b.f[i, d[k]] := 1"),
            "b.f[gz_index(i,low(b.f),high(b.f)),gz_index( d[gz_index(k,low(d),high(d))],low(b.f[i]),high(b.f[i]))] := 1"
        );
        let untouched =
            "var f: Array[0..2, 0..2] of string[9]; begin if k in [1, 2] then write(k, 'a[1]') end.";
        assert_eq!(watched(untouched), untouched);
    }
}
