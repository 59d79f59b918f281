//! The path to draw, and where it goes wrong.

use anyhow::Result;
use guohezu::{Board, Point, Step};

use crate::render::words;
use crate::terminal::lang::counted;

pub fn ensure_legal(board: &Board, path: &[Step]) -> Result<()> {
    let (mut point, target) = (Point::START, board.target());
    if board.is_closed(point) {
        let why = words::why_closed(board, point);
        fail!(
            "--path: the start is closed ({why}), so no path is legal",
            "--path：起点不能走（{why}），没有合法的路径"
        );
    }
    for (step, number) in path.iter().zip(1u64..) {
        point = step.after(point);
        let letter = words::spelled(&[*step]);
        if !board.window().contains(point) {
            fail!(
                "--path: step {number} ({letter}) leaves the board at {point}",
                "--path：第 {number} 步（{letter}）走到 {point}，出了棋盘"
            );
        }
        if board.is_closed(point) {
            fail!(
                "--path: step {number} ({letter}) enters {point}, which is closed: {}",
                "--path：第 {number} 步（{letter}）走到 {point}，这个点不能走：{}",
                words::why_closed(board, point)
            );
        }
    }
    if point != target {
        let (steps, missing) = (counted(path.len(), "step", "步"), path.len() + 1);
        fail!(
            "--path: step {missing} is missing; after {steps} the path is at {point}, short of the target {target}",
            "--path：缺少第 {missing} 步；走了 {steps}只到 {point}，还没到终点 {target}"
        );
    }
    Ok(())
}
