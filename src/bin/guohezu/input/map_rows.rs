//! The rows of a map, however it is written.

use guohezu::{Board, Map};

use super::Complaint;
use super::text::encoding_problem;
use crate::terminal::lang::counted;
use crate::terminal::quoted;

/// 512 MB at a bit a cell.
const MAX_CELLS: u64 = 1 << 32;

/// The map so far.
#[derive(Default)]
pub struct Rows {
    map: Map,
    pub count: u64,
    pub columns: Option<u64>,
}

impl Rows {
    pub fn push(&mut self, row: &[bool]) -> Result<(), Complaint> {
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

    /// `None` if there are no rows.
    pub fn into_board(self) -> Option<Board> {
        Board::from_map(self.map).ok()
    }
}

pub fn ensure_fits(rows: u64, columns: u64) -> Result<(), Complaint> {
    if rows.saturating_mul(columns) <= MAX_CELLS {
        return Ok(());
    }
    Err(tr!(
        "the map is above the limit of {MAX_CELLS} cells\nList its closed cells with --points instead.",
        "地图超过了 {MAX_CELLS} 格的上限\n请改用 --points 列出障碍点。"
    ))
}

pub fn unknown_character(character: char, column: usize, expected: &str) -> Complaint {
    let character = character.to_string();
    encoding_problem(&character).unwrap_or_else(|| {
        tr!(
            "unexpected {} at column {column}; expected {expected}",
            "第 {column} 列的 {} 无法识别；这里应是 {expected}",
            quoted(&character)
        )
    })
}
