//! From an input in a judge's format back to its case.

use std::io::Cursor;

use anyhow::Result;

use super::{Bounds, Case, Format, Point};
use crate::input::{Lines, number, read_words};
use crate::terminal::lang::counted;
use crate::terminal::quoted;

impl Bounds {
    /// The judge's own, whatever `--max` is.
    pub fn samples(self) -> impl Iterator<Item = Case> {
        self.problem.samples.iter().map(move |sample| self.parse(sample))
    }

    pub fn sample(self) -> Case {
        self.parse(self.problem.samples[0])
    }

    /// `input` must be one of the problem's.
    pub fn parse(self, input: &'static str) -> Case {
        let read = self.read(Lines::new(String::new(), Cursor::new(input)));
        read.ok().and_then(Result::ok).expect("the catalogue's inputs are sound")
    }

    /// Fails unless it is in the problem's format. If it is beyond the [widest](Self::widest) bounds, gives its first line.
    pub fn read(self, mut lines: Lines) -> Result<Result<Case, String>> {
        let (format, widest) = (self.problem.format, self.widest());
        let header = read_header(&mut lines, format)?;
        let (written, numbers) =
            (header.join(" "), Vec::from_iter(header.iter().map(|word| word.parse().unwrap_or(-1))));
        let sides = [numbers[0], numbers[usize::from(!format.is_square())]];
        let walls = match format {
            Format::Horse => return Ok(widest.case([0, 1, 2, 3].map(|place| numbers[place])).ok_or(written)),
            _ if sides.iter().any(|side| !(1..=widest.max).contains(side)) => return Ok(Err(written)),
            Format::Map { wall, .. } => read_map(&mut lines, sides, wall)?,
            Format::List { .. } => match usize::try_from(numbers[numbers.len() - 1]) {
                Ok(count) if self.problem.walls.contains(&count) => read_list(&mut lines, sides, count)?,
                _ => return Ok(Err(written)),
            },
        };
        let case = Case::walled((sides[0] - 1, sides[1] - 1), format, walls).modulo(self.modulus);
        Ok(Some(case).filter(|&case| widest.contains(case)).ok_or(written))
    }
}

/// The horse's four numbers may be on several lines. Any other header is the first line that is not blank.
fn read_header(lines: &mut Lines, format: Format) -> Result<Vec<String>> {
    let (names, mut words) = (format.header(), Vec::new());
    if format == Format::Horse {
        words = read_words(lines, names.len() + 1)?;
    }
    while words.is_empty() && lines.advance()? {
        words.extend(lines.text().split_whitespace().take(names.len() + 1).map(String::from));
    }
    let numbers: Result<Vec<String>, _> = words.iter().map(|word| number::integer(word)).collect();
    match numbers.map_err(|complaint| lines.file_error(complaint))? {
        numbers if numbers.len() == names.len() => Ok(numbers),
        _ => Err(lines.file_error(tr!(
            "expected {}, but found {}\nIf these tests are for another problem, name it with --problem.",
            "需要 {}，实际是 {}\n如果这是别的题的数据，请用 --problem 指定。",
            names.join(" "),
            quoted(&words.join(" "))
        ))),
    }
}

fn read_map(lines: &mut Lines, [height, width]: [i32; 2], wall: char) -> Result<Vec<Point>> {
    let (mut walls, mut rows) = (Vec::new(), 0);
    while lines.advance()? {
        let text = lines.text();
        let row = text.trim();
        if let Some(other) = row.chars().find(|&cell| cell != '.' && cell != wall) {
            let other = quoted(&other.to_string());
            return Err(lines.error(tr!(
                "this problem's maps have . and {wall}, not {other}",
                "本题的地图里只有 . 和 {wall}，不能有 {other}"
            )));
        }
        if !row.is_empty() && (row.len() != width as usize || rows == height) {
            return Err(lines.error(tr!(
                "this row does not fit a map of {height} x {width}",
                "这一行和 {height} x {width} 的地图对不上"
            )));
        }
        walls.extend(row.match_indices(wall).map(|(column, _)| (rows, column as i32)));
        rows += i32::from(!row.is_empty());
    }
    if rows < height {
        let rows = counted(rows, "row", "行");
        return Err(lines.file_error(tr!(
            "the height is {height}, but the map has {rows}",
            "地图应有 {height} 行，实际只有 {rows}"
        )));
    }
    Ok(walls)
}

fn read_list(lines: &mut Lines, [height, width]: [i32; 2], count: usize) -> Result<Vec<Point>> {
    let words = read_words(lines, 2 * count + 1)?;
    if words.len() != 2 * count {
        return Err(lines.file_error(tr!(
            "K is {count}, but that is not how many pairs of numbers follow",
            "K 是 {count}，和后面的坐标个数对不上"
        )));
    }
    let index = |word: &String, side| {
        Some(word.parse::<i32>().ok().filter(|number| (1..=side).contains(number))? - 1)
    };
    let cell = |pair: &[String]| {
        index(&pair[0], height).zip(index(&pair[1], width)).ok_or_else(|| {
            let pair = quoted(&pair.join(" "));
            lines.file_error(tr!(
                "{pair} is no cell of the {height} x {width} board, counted from 1",
                "{pair} 不在 {height} x {width} 的棋盘上（行列从 1 开始）"
            ))
        })
    };
    words.chunks(2).map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::{PROBLEMS, Problem};

    #[test]
    fn samples_are_written_as_they_were_read_and_give_the_judges_answers() {
        let published: [(&str, &[u64]); 6] = [
            ("p1002", &[6, 17, 1617, 0, 56_477_364_570]),
            ("p1176", &[5]),
            ("dp-h", &[3, 0, 24]),
            ("cses-1638", &[3]),
            ("dp-y", &[3, 0, 24, 123_445_622]),
            ("cf-559c", &[2, 545_732_279]),
        ];
        assert_eq!(published.len(), PROBLEMS.len());
        for (id, answers) in published {
            let bounds = Bounds::of(Problem::named(id).unwrap());
            assert_eq!(Vec::from_iter(bounds.samples().map(Case::input)), bounds.problem.samples);
            assert_eq!(Vec::from_iter(bounds.samples().map(Case::answer)), answers, "{id}");
            assert!(bounds.samples().all(|sample| bounds.contains(sample)));
        }
    }

    #[test]
    fn an_input_is_malformed_or_out_of_range_or_a_case() {
        for (id, input, outcome) in [
            ("dp-h", "\r\n2 2 \r\n.#\r\n..\r\n\r\n", Some(true)),
            ("dp-h", "2 2\n.*\n..", None),
            ("dp-h", "2 2\n..", None),
            ("dp-h", "2 2\n..\n..\n..", None),
            ("dp-h", "2\n..\n..", None),
            ("dp-h", "2 2\n..\n.#", Some(false)),
            ("dp-h", "99999999999 2", Some(false)),
            ("p1176", "2 2\n1 2\n1 2", Some(true)),
            ("p1176", "2 1\n0 1", None),
            ("p1176", "2 2\n1 2", None),
            ("p1176", "2 100001", Some(false)),
            ("dp-y", "3 3 2\n1 2\n1 2", Some(false)),
        ] {
            let read =
                Bounds::of(Problem::named(id).unwrap()).read(Lines::new(String::new(), Cursor::new(input)));
            assert_eq!(read.ok().map(|case| case.is_ok()), outcome, "{id}: {input:?}");
        }
    }
}
