//! A repair as changes to whole lines.

use std::collections::BTreeMap;

use super::change::{Change, splices};
use crate::syntax::{Splice, splice};

/// Putting `after` in place of line `line`, for every edit, gives the repaired source.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct LineEdit {
    /// Counted from 1, in the user's file.
    pub line: usize,
    /// Without its line end.
    pub before: String,
    /// Empty if the line's code goes; several lines if some are added.
    pub after: String,
    /// One sentence for each edit that starts on this line.
    #[serde(skip)]
    pub reasons: Vec<String>,
}

/// The lines that `edits` change, each with its reason, and the whole of `text` changed. No line is removed, so the
/// others keep their ends.
pub fn apply(text: &str, edits: &[(&Change, String)]) -> Option<(Vec<LineEdit>, String)> {
    let starts: Vec<usize> =
        std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let index_of = |at: usize| starts.partition_point(|&start| start <= at) - 1;
    let content = |index: usize| {
        starts[index]..starts[index] + text[starts[index]..].lines().next().map_or(0, str::len)
    };

    let mut by_line = BTreeMap::<usize, Vec<Splice>>::new();
    let mut whole = Vec::new();
    for Splice { range, text: mut new } in splices(edits.iter().flat_map(|(change, _)| &change.shown)) {
        let (first, last) = (index_of(range.start), index_of(range.end));
        for index in first..=last {
            // Each old line takes one line of the new text, and the last takes the rest.
            let own = match new.split_once('\n').filter(|_| index < last) {
                Some((own, rest)) => (own.trim_end_matches('\r').to_owned(), rest.to_owned()),
                None => (new, String::new()),
            };
            new = own.1;
            let line = content(index);
            let [start, end] = [range.start, range.end].map(|at| at.clamp(line.start, line.end));
            by_line.entry(index).or_default().push(Splice::new(start - line.start..end - line.start, own.0));
        }
    }
    let mut lines = Vec::new();
    for (index, splices) in by_line {
        let before = &text[content(index)];
        let after = splice(before, &splices)?;
        if after != before {
            whole.push(Splice::new(content(index), &after));
            lines.push(LineEdit { line: index + 1, before: before.into(), after, reasons: Vec::new() });
        }
    }
    let mut edits = edits.to_vec();
    edits.sort_by_key(|(change, _)| change.place());
    for (change, reason) in edits {
        let first = splices(&change.shown).first().map(|splice| index_of(splice.range.start) + 1)?;
        let line = lines.iter_mut().find(|line| line.line >= first)?;
        if !line.reasons.contains(&reason) {
            line.reasons.push(reason);
        }
    }
    Some((lines, splice(text, &whole)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_numbers_and_their_ends() {
        let edits =
            [(&Change::insert(10, "\r\n马"), "added".into()), (&Change::replace(3..7, ""), "gone".into())];
        let (lines, source) = apply("a\r\nb\r\nc\r\nd\r\ne", &edits).unwrap();
        assert_eq!(source, "a\r\n\r\n\r\nd\r\n马\r\ne");
        let summary: Vec<_> = lines
            .iter()
            .map(|edit| (edit.line, &*edit.before, &*edit.after, edit.reasons.join("")))
            .collect();
        assert_eq!(
            summary,
            [(2, "b", "", "gone".into()), (3, "c", "", "".into()), (4, "d", "d\r\n马", "added".to_owned())]
        );
    }
}
