//! A list of closed cells: `H W K` or `H K`, then K lines of `row column`, counted from 1.

use anyhow::Result;
use guohezu::{Board, Point};

use super::fields::{Numbers, without_comment};
use super::notation::Notation;
use super::{Lines, number};
use crate::terminal::lang::counted;

const MAX_POINTS: u64 = 2_000_000;

pub fn read_points(mut lines: Lines) -> Result<Board> {
    let expected_size = t!(
        "expected H W K, or H K for a square: the board's size, from 1 up, and how many closed cells follow",
        "这里应是 H W K（正方形棋盘可写 H K）：棋盘的大小（至少为 1）和障碍点的个数"
    );
    let mut notation = Notation::default();
    let size = next_numbers(&mut lines, &mut notation)?.ok_or_else(|| lines.file_error(expected_size))?;
    let size_line = lines.number();
    let (height, width, promised) = match size.all() {
        Some(&[side @ (1..), promised]) => (side, side, promised),
        Some(&[height @ (1..), width @ (1..), promised]) => (height, width, promised),
        _ => return Err(lines.error(expected_size)),
    };
    let points = counted(promised, "point", "个点");
    if promised > MAX_POINTS {
        return Err(lines.error(tr!(
            "{points} are above the limit of {MAX_POINTS}\nDraw the board with --map instead.",
            "{points}超过了 {MAX_POINTS} 个的上限\n请改用 --map 给出地图。"
        )));
    }
    let mut board = Board::new(Point::new(height - 1, width - 1))?;
    let mut read = 0;
    while let Some(numbers) = next_numbers(&mut lines, &mut notation)? {
        let problem = match numbers.all() {
            _ if read == promised => tr!(
                "line {size_line} announces {points}, and this is one more",
                "第 {size_line} 行说共有 {points}，这一行是多出来的"
            ),
            Some([0, _] | [_, 0]) => tr!(
                "rows and columns count from 1 here, so 0 is off the board\nAdd 1 to each, or use --block X,Y, which counts from 0.",
                "这里的行号和列号从 1 开始，0 不在棋盘上\n请把每个数加 1，或改用从 0 开始的 --block X,Y。"
            ),
            Some(&[row, column]) if row > height || column > width => tr!(
                "row {row}, column {column} is outside the {height} x {width} board",
                "第 {row} 行第 {column} 列不在 {height} x {width} 的棋盘上"
            ),
            Some(&[row, column]) => {
                board.add_block(Point::new(row - 1, column - 1))?;
                read += 1;
                continue;
            }
            _ => tr!(
                "expected two numbers, row and column, but found {}",
                "需要两个整数（行号和列号），实际有 {} 个",
                numbers.found
            ),
        };
        return Err(lines.error(problem));
    }
    if read < promised {
        return Err(lines.error_at(
            size_line,
            tr!(
                "this announces {points}, but the input ends after {read}",
                "这一行说共有 {points}，实际只有 {read} 个"
            ),
        ));
    }
    Ok(board)
}

fn next_numbers(lines: &mut Lines, notation: &mut Notation) -> Result<Option<Numbers>> {
    while lines.advance()? {
        let numbers = Numbers::read(without_comment(&lines.text()), number::size);
        let numbers = numbers.map_err(|problem| lines.error(problem))?;
        if numbers.found > 0 {
            notation.include(numbers.notation).map_err(|problem| lines.error(problem))?;
            return Ok(Some(numbers));
        }
    }
    Ok(None)
}
