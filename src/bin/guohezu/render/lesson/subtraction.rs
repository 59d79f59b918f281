//! The second way to the count: the paths of an empty board, less those that are blocked.

use std::io::{self, Write};

use guohezu::{Count, Point};
use unicode_width::UnicodeWidthStr;

use super::{LISTED_POINTS, Lesson};
use crate::render::INDENT;
use crate::render::addition::short;
use crate::terminal::lang::counted;
use crate::terminal::{Console, Role};

/// The points at which paths are lost. Under a modulus, a 0 may stand for many.
fn losses<'a>(lesson: &'a Lesson) -> Vec<&'a (Point, Count)> {
    lesson.breakdown.lost().iter().filter(|(_, paths)| lesson.modulus.is_some() || !paths.is_zero()).collect()
}

pub fn idea(lesson: &Lesson) -> String {
    let (Point { x, y }, all) = (lesson.addition.at, short(lesson.breakdown.unblocked()));
    let (steps, length) = (counted(x + y, "step", "步"), x + y);
    let empty_board = match lesson.addition.modulus {
        None => tr!(
            "Of the {steps}, any {x} can be the ones that go down, so an empty board gives C({length},{x}) = {all}. ",
            "一共走 {steps}，从中任选 {x} 步向下，所以空棋盘上有 C({length},{x}) = {all} 条路径。"
        ),
        Some(modulus) => tr!(
            "Of the {steps}, any {x} can be the ones that go down, so an empty board gives C({length},{x}), which is {all} modulo {modulus}. ",
            "一共走 {steps}，从中任选 {x} 步向下，所以空棋盘上有 C({length},{x}) 条路径，对 {modulus} 取模是 {all}。"
        ),
    };
    empty_board
        + match losses(lesson).is_empty() {
            true => t!("Nothing is in the way, so that is the answer.", "路上没有阻挡，这就是答案。"),
            false => t!(
                "Take each path away at the first closed point it meets:",
                "再减去被挡住的路径，每条只算在它最先碰到的那个点上："
            ),
        }
}

pub fn write_sum(console: &mut Console, lesson: &Lesson) -> io::Result<()> {
    let (lost, modulus) = (losses(lesson), lesson.addition.modulus);
    if lost.is_empty() {
        return Ok(());
    }
    let (listed, rest) =
        lost.split_at(if lost.len() > LISTED_POINTS { LISTED_POINTS - 1 } else { lost.len() });
    let mut lines =
        vec![(' ', short(lesson.breakdown.unblocked()), tr!("on an empty board", "空棋盘上的路径"))];
    lines.extend(
        listed.iter().map(|(point, paths)| ('-', short(paths), tr!("lost at {point}", "被 {point} 挡住"))),
    );
    if !rest.is_empty() {
        let others = rest.iter().map(|(_, paths)| paths);
        let paths: Count = match modulus {
            Some(modulus) => {
                others.filter_map(Count::to_u64).fold(0, |sum, paths| (sum + paths) % modulus).into()
            }
            None => others.sum(),
        };
        lines.push(('-', short(&paths), tr!("lost at {} other points", "被其余 {} 个点挡住", rest.len())));
    }
    let remain = match modulus {
        Some(modulus) => tr!("modulo {modulus}: the same answer", "对 {modulus} 取模后，与递推的结果相同"),
        None => tr!("remain: the same answer", "剩下的路径，与递推的结果相同"),
    };
    lines.push(('=', short(&lesson.addition.count), remain));
    let width = lines.iter().map(|(_, number, _)| number.width()).max().unwrap_or(0);
    lines.iter().try_for_each(|(sign, number, meaning)| {
        let padding = width - number.width();
        let number = console.palette.paint(if *sign == '=' { Role::Good } else { Role::Plain }, number);
        writeln!(console, "{:INDENT$}{sign} {:padding$}{number}  {meaning}", "", "")
    })
}
