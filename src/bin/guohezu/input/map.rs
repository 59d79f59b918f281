//! A map: rows of `.` and `#` or `*`, under an optional size line; or a JSON matrix.

use anyhow::Result;
use guohezu::Board;

use super::fields::Numbers;
use super::map_rows::{Rows, ensure_fits, unknown_character};
use super::{Complaint, Lines, matrix, number};
use crate::terminal::lang::counted;

pub fn read_map(mut lines: Lines) -> Result<Board> {
    let mut rows = Rows::default();
    let mut more = lines.advance_piece(&mut || Ok(()))?;
    while more && lines.text().trim().is_empty() {
        more = lines.advance_piece(&mut || Ok(()))?;
    }
    if more && matrix::starts(&lines.text()) {
        matrix::read(&mut lines, &mut rows)?;
    } else if more {
        lines.ensure_whole()?;
        read_drawn(&mut lines, &mut rows)?;
    }
    rows.into_board().ok_or_else(|| {
        lines.file_error(t!(
            "no map found; expected rows of . (free) and # (closed)",
            "没有找到地图；需要若干行 .（可走）和 #（障碍）"
        ))
    })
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

fn size_line(text: &str) -> Result<(u64, u64), Complaint> {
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

fn read_row(lines: &Lines, row: &mut Vec<bool>) -> Result<(), Complaint> {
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
