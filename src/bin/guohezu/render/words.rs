//! The sentences and spellings that several formats share.

use guohezu::{Board, Count, Point, Step};

use super::{Picture, View};
use crate::terminal::lang::{counted, list};

pub fn spelled(path: &[Step]) -> String {
    path.iter().map(|step| if *step == Step::Down { 'D' } else { 'R' }).collect()
}

/// All of `count`, or only its ends and length if it has more than `most` digits.
pub fn abridged(count: &Count, most: usize) -> String {
    let digits = count.to_string();
    let length = digits.len();
    if length <= most {
        return digits;
    }
    let (head, tail) = (&digits[..6], &digits[length - 6..]);
    tr!("{head}...{tail} ({length} digits)", "{head}...{tail} ({length} 位)")
}

/// The total, [`abridged`] beyond `most` digits, or the reason that it is 0.
pub fn total(board: &Board, total: &Count, most: usize) -> String {
    if total.is_zero() {
        return no_path(board);
    }
    sentence(board, &abridged(total, most))
}

fn sentence(board: &Board, total: &str) -> String {
    let (paths, target) = (counted(total, "path", "条路径"), board.target());
    tr!("{paths} from A (0,0) to B {target}", "从 A (0,0) 到 B {target} 共有 {paths}")
}

pub fn no_path(board: &Board) -> String {
    let (line, target) = (sentence(board, "0"), board.target());
    let reason = if board.is_closed(Point::START) {
        tr!("the start is closed ({})", "起点不能走（{}）", why_closed(board, Point::START))
    } else if board.is_closed(target) {
        tr!("the target is closed ({})", "终点不能走（{}）", why_closed(board, target))
    } else {
        tr!("the target is cut off by closed points", "通往终点的路全被挡住了")
    };
    tr!("{line}: {reason}", "{line}：{reason}")
}

pub fn why_closed(board: &Board, point: Point) -> String {
    match board.horse_closing(point) {
        _ if board.horses().contains(&point) => tr!("a horse stands on it", "马就在这个点上"),
        Some(horse) => tr!("the horse at {horse} controls it", "它是 {horse} 处的马的控制点"),
        None => tr!("it is a block", "它是障碍点"),
    }
}

/// What the numbers of the picture mean, and what stands out.
pub fn remarks(picture: &Picture) -> Vec<String> {
    let mut remarks = Vec::new();
    let board = picture.board;
    let unseen: Vec<_> = board.horses().iter().filter(|&&horse| !board.window().contains(horse)).collect();
    if !unseen.is_empty() {
        remarks.push(tr!("Horse beyond the target: {}", "在棋盘之外的马：{}", list(unseen, 5)));
    }
    if picture.view == View::Through {
        remarks.push(tr!(
            "Each number counts the whole A-to-B paths through that point.",
            "每个数表示从 A 到 B 的完整路径中，有多少条经过该点。"
        ));
        let mut bottlenecks = picture.points().filter(|&point| picture.is_bottleneck(point)).peekable();
        if bottlenecks.peek().is_some() {
            remarks.push(tr!(
                "Every path passes through {}.",
                "每条路径都必须经过 {}。",
                list(bottlenecks, 8)
            ));
        }
    }
    remarks
}
