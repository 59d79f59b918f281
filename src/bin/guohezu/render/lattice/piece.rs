//! What stands on a point: a count or a mark, with a space or a bracket on each side.

use guohezu::Point;
use unicode_width::UnicodeWidthStr;

use crate::render::grid::Cell;
use crate::render::picture::Mark;
use crate::render::stage::Emphasis;
use crate::render::{Picture, Stage, look};
use crate::terminal::Role;
use crate::terminal::lang::Lang;

/// Where the lines cross and nothing stands.
pub const UNFILLED: &str = "+";
/// The narrowest of a worksheet.
pub const BLANK: &str = "[    ]";

pub fn at(picture: &Picture, point: Point) -> Cell {
    let (mark, role) = (picture.mark(point), look::role(picture, point));
    let is_withheld = picture.stage.withholds(point) && !mark.is_closed();
    let piece = match (picture.wrong_value(point), picture.count(point)) {
        (Some(wrong), _) => format!("{{{wrong}}}"),
        _ if is_withheld && matches!(picture.stage, Stage::Blanks(_)) => {
            return Cell::new(format!("[{:1$}]", "", blank_width(picture) - 2), Role::Blank);
        }
        _ if is_withheld => return symbol(Mark::Free),
        (_, Some(count)) => format!(" {count} "),
        _ if role == Role::Unreachable && mark == Mark::Free => unreachable(picture).text,
        _ if role == Role::OnPath && mark == Mark::Free => " * ".into(),
        _ => return emphasised(picture, point, Cell { role, ..symbol(mark) }),
    };
    emphasised(picture, point, Cell::new(piece, role))
}

fn emphasised(picture: &Picture, point: Point, piece: Cell) -> Cell {
    match picture.emphasis(point) {
        Some(Emphasis::Sum) => {
            Cell::new(format!("[{}]", piece.text.trim_matches([' ', '(', ')'])), piece.role)
        }
        _ => piece,
    }
}

pub fn is_bare(piece: &Cell) -> bool {
    piece.text == UNFILLED
}

pub fn symbol(mark: Mark) -> Cell {
    let text = match mark {
        Mark::Free => UNFILLED,
        Mark::Start => t!("(A)", "(卒)"),
        Mark::Target => " B ",
        Mark::Horse => t!("(H)", "(马)"),
        Mark::Control => " x ",
        Mark::Block => " # ",
    };
    Cell::new(text, look::symbol(mark).role)
}

pub fn unreachable(picture: &Picture) -> Cell {
    Cell::new(if picture.view.has_counts() { " 0 " } else { " o " }, Role::Unreachable)
}

/// The widest tag.
pub fn start_tag() -> &'static str {
    t!(" A ", " A 卒 ")
}

/// The name beside `point`, if it is that `end` of the board and its piece does not say so.
pub fn tag(picture: &Picture, point: Point, end: Mark) -> Option<Cell> {
    let is_on_the_point = !picture.view.has_counts() && picture.mark(point) == end;
    let name = match end {
        Mark::Start if point != Point::START => return None,
        Mark::Start if !is_on_the_point => start_tag(),
        Mark::Start if Lang::current() == Lang::Zh => " A ",
        Mark::Target if point == picture.board.target() && !is_on_the_point => " B ",
        _ => return None,
    };
    Some(Cell::new(name, Role::Landmark))
}

/// Withheld counts have their room too, so that the steps of one table line up.
pub fn column_widths(picture: &Picture) -> Vec<usize> {
    let (first, last) = (picture.window.first(), picture.window.last());
    let width = |y: u64| {
        let points = (first.x..=last.x).map(|x| Point::new(x, y));
        let digits =
            points.clone().filter_map(|point| picture.count(point)).max().map(|most| most.to_string().len());
        let least = [y.to_string().len(), digits.unwrap_or(1) + 2];
        points.map(|point| at(picture, point).text.width()).chain(least).max().unwrap_or(0)
    };
    (first.y..=last.y).map(width).collect()
}

/// The same for every blank, so that it tells nothing of the answer.
fn blank_width(picture: &Picture) -> usize {
    BLANK.len().max(picture.most_digits() + 4)
}
