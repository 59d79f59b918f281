//! A map: rows of `.` and `#` or `*`, under an optional size line; or a JSON matrix.

use anyhow::Result;
use guohezu::{Board, Map};

use super::fields::Numbers;
use super::lines::encoding_problem;
use super::{Lines, Problem, matrix, number};
use crate::terminal::lang::counted;
use crate::terminal::quoted;

/// 512 MB at a bit a cell.
const MAX_CELLS: u64 = 1 << 32;

pub fn read_map(mut lines: Lines) -> Result<Board> {
    let mut rows = Rows::default();
    let mut more = lines.advance_piece(&mut || Ok(()))?;
    while more && lines.text().trim().is_empty() {
        more = lines.advance_piece(&mut || Ok(()))?;
    }
    if more && lines.text().trim_start().starts_with('[') {
        matrix::read(&mut lines, &mut rows)?;
    } else if more {
        lines.ensure_whole()?;
        read_drawn(&mut lines, &mut rows)?;
    }
    Board::from_map(rows.map).map_err(|_| {
        lines.file_error(t!(
            "no map found; expected rows of . (free) and # (closed)",
            "没有找到地图；需要若干行 .（可走）和 #（障碍）"
        ))
    })
}

/// The map so far.
#[derive(Default)]
pub(super) struct Rows {
    map: Map,
    count: u64,
    columns: Option<u64>,
}

impl Rows {
    pub fn push(&mut self, row: &[bool]) -> Result<(), Problem> {
        let found = row.len() as u64;
        let expected = *self.columns.get_or_insert(found);
        if found != expected {
            let (row, found) = (self.count + 1, counted(found, "cell", "格"));
            return Err(tr!(
                "row {row} has {found}, but the map is {expected} wide",
                "地图的第 {row} 行有 {found}，但地图的宽度是 {expected}"
            ));
        }
        self.count += 1;
        ensure_fits(self.count, expected)?;
        self.map.push_row(row).map_err(|_| tr!("a row needs at least one cell", "每行至少要有一格"))
    }
}

pub(super) fn ensure_fits(rows: u64, columns: u64) -> Result<(), Problem> {
    if rows.saturating_mul(columns.next_multiple_of(64)) <= MAX_CELLS {
        return Ok(());
    }
    Err(tr!(
        "the map is above the limit of {MAX_CELLS} cells, with rows rounded up to 64\nList its closed cells with --points instead.",
        "地图超过了 {MAX_CELLS} 格的上限（每行按 64 格向上取整）\n请改用 --points 列出障碍点。"
    ))
}

/// Reads from the current line on.
fn read_drawn(lines: &mut Lines, rows: &mut Rows) -> Result<()> {
    let mut promise = None;
    if lines.text().trim_start().starts_with(|first: char| first.is_ascii_digit() || first == '-') {
        let (height, width) = size_line(&lines.text()).map_err(|problem| lines.error(problem))?;
        (promise, rows.columns) = (Some((lines.number(), height)), Some(width));
    }
    let mut row = Vec::new();
    let mut more = promise.is_none() || lines.advance()?;
    while more {
        read_row(lines, &mut row).map_err(|problem| lines.error(problem))?;
        if !row.is_empty() {
            if let Some((line, height)) = promise.filter(|&(_, height)| rows.count == height) {
                return Err(lines.error(tr!(
                    "line {line} gives the height as {height}, and this is one row more",
                    "第 {line} 行说地图有 {height} 行，这一行是多出来的"
                )));
            }
            rows.push(&row).map_err(|problem| lines.error(problem))?;
        }
        more = lines.advance()?;
    }
    match promise {
        Some((line, height)) if rows.count < height => Err(lines.error_at(
            line,
            tr!(
                "this gives the height as {height}, but the map has {}",
                "这一行说地图有 {height} 行，实际只有 {}",
                counted(rows.count, "row", "行")
            ),
        )),
        _ => Ok(()),
    }
}

fn size_line(text: &str) -> Result<(u64, u64), Problem> {
    let (height, width) = match Numbers::read(text, number::size)?.all() {
        Some(&[side @ (1..)]) => (side, side),
        Some(&[height @ (1..), width @ (1..)]) => (height, width),
        _ => {
            return Err(tr!(
                "expected the size, H W or H, from 1 up; or a row of . and #\nA map of 0 and 1 needs brackets: [[0,0],[1,0]].",
                "这里应是地图的大小 H W 或 H（至少为 1），或者一行 . 和 #\n用 0 和 1 表示的地图需要方括号：[[0,0],[1,0]]。"
            ));
        }
    };
    ensure_fits(height, width)?;
    Ok((height, width))
}

fn read_row(lines: &Lines, row: &mut Vec<bool>) -> Result<(), Problem> {
    row.clear();
    let bytes = lines.bytes();
    // With no early exit, the compiler vectorises this.
    if bytes.iter().fold(true, |plain, &byte| plain & ((byte == b'.') | (byte == b'#') | (byte == b'*'))) {
        row.extend(bytes.iter().map(|&byte| byte != b'.'));
        return Ok(());
    }
    for (character, column) in lines.text().chars().zip(1..) {
        match character {
            '.' => row.push(false),
            '#' | '*' => row.push(true),
            ' ' | '\t' => {}
            _ => {
                return Err(unknown_character(
                    character,
                    column,
                    t!(". (free), or # or * (closed)", ".（可走）、# 或 *（障碍）"),
                ));
            }
        }
    }
    Ok(())
}

pub(super) fn unknown_character(character: char, column: usize, expected: &str) -> Problem {
    let character = character.to_string();
    encoding_problem(&character).unwrap_or_else(|| {
        tr!(
            "unexpected {} at column {column}; expected {expected}",
            "第 {column} 列的 {} 无法识别；这里应是 {expected}",
            quoted(&character)
        )
    })
}
