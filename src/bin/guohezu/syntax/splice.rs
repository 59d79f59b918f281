//! Changes to a text, each addressed by its place in the unchanged text.

use std::ops::Range;

use super::Node;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self::new(node.range(), text)
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

/// `None` if two splices overlap. Insertions at one place keep their order, and precede a replacement there.
pub fn splice<'a>(text: &str, splices: impl IntoIterator<Item = &'a Splice>) -> Option<String> {
    let mut splices: Vec<&Splice> = splices.into_iter().collect();
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let (mut changed, mut copied) = (String::with_capacity(text.len()), 0);
    for splice in splices {
        changed += text.get(copied..splice.range.start)?;
        changed += &splice.text;
        copied = splice.range.end;
    }
    Some(changed + text.get(copied..)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splices_apply_in_the_order_of_the_text_unless_they_overlap() {
        let apart =
            [Splice::new(2..3, "C"), Splice::insert(2, "("), Splice::insert(2, "["), Splice::new(0..1, "")];
        assert_eq!(splice("abcd", &apart).unwrap(), "b([Cd");
        assert_eq!(splice("abcd", &[Splice::new(0..3, ""), Splice::insert(1, "x")]), None);
    }
}
