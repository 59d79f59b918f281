//! The sentences and spellings that several formats share.

use guohezu::{Board, Count, Error, Modulus, Point, Step};

use super::stage::{Emphasis, Stage};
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

/// The sentence under a picture: its total, [`abridged`] beyond `most` digits, unless that is withheld.
pub fn caption(picture: &Picture, most: usize) -> Result<String, Error> {
    let (board, target) = (picture.board, picture.board.target());
    match &picture.stage {
        _ if picture.view == View::Question => return Ok(question(picture)),
        Stage::Complete | Stage::PointingAt(_) => {}
        Stage::UpTo(last) => return Ok(last.sentence(board)),
        Stage::Blanks(_) => return Ok(tr!("Fill in the blanks. {}", "请填空。{}", question(picture))),
    }
    let total = picture.total()?;
    Ok(match picture.modulus {
        // A residue of 0 does not show that there is no path.
        Some(modulus) if !board.is_closed(Point::START) && !board.is_closed(target) => {
            let modulus = modulus.value();
            tr!(
                "Paths from A (0,0) to B {target}, modulo {modulus}: {total}",
                "从 A (0,0) 到 B {target} 的路径条数对 {modulus} 取模是 {total}"
            )
        }
        _ if total.is_zero() => no_path(board),
        _ => sentence(board, &abridged(&total, most)),
    })
}

fn question(picture: &Picture) -> String {
    let target = picture.board.target();
    match picture.modulus.map(Modulus::value) {
        Some(modulus) => tr!(
            "How many paths lead from A (0,0) to B {target}, modulo {modulus}?",
            "从 A (0,0) 到 B {target} 的路径条数对 {modulus} 取模是多少？"
        ),
        None => tr!(
            "How many paths lead from A (0,0) to B {target}?",
            "从 A (0,0) 到 B {target} 共有多少条路径？"
        ),
    }
}

/// The emphases that a legend must explain.
pub fn emphases(picture: &Picture) -> impl Iterator<Item = Emphasis> {
    let is_in_view = |emphasis: &Emphasis| {
        picture.stage.focus().is_some()
            && picture.points().any(|point| picture.emphasis(point) == Some(*emphasis))
    };
    [Emphasis::Sum, Emphasis::Source].into_iter().filter(is_in_view)
}

/// What a `?` means, if the picture has one.
pub fn withheld(picture: &Picture) -> Option<&'static str> {
    let name = match picture.stage {
        Stage::Complete | Stage::PointingAt(_) => return None,
        Stage::UpTo(_) => t!("not yet filled", "还没填"),
        Stage::Blanks(_) => t!("to fill in", "待填"),
    };
    picture
        .points()
        .any(|point| picture.stage.withholds(point) && !picture.mark(point).is_closed())
        .then_some(name)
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
    if picture.view == View::Question {
        remarks.push(tr!("The pawn steps down or right.", "卒每一步只能向下或向右。"));
        remarks.extend((!board.horses().is_empty()).then(|| {
            tr!(
                "It may not touch a horse, or any point a leap from one.",
                "马所在的点，和马一步能跳到的点，卒都不能经过。"
            )
        }));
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
    if let Some(modulus) = picture.modulus.filter(|_| picture.view.has_counts()) {
        remarks.push(tr!("Every number is modulo {}.", "每个数都已对 {} 取模。", modulus.value()));
    }
    remarks
}
