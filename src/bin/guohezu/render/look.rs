//! The colour of each point and the letter of each mark, which every style of text shares.

use guohezu::Point;

use super::grid::Cell;
use super::picture::Mark;
use super::stage::Emphasis;
use super::{Picture, Stage};
use crate::terminal::Role;

pub fn role(picture: &Picture, point: Point) -> Role {
    let mark = picture.mark(point);
    match picture.emphasis(point) {
        _ if picture.wrong_value(point).is_some() => Role::Wrong,
        _ if mark.is_closed() => symbol(mark).role,
        _ if picture.stage.withholds(point) => {
            if matches!(picture.stage, Stage::Blanks(_)) {
                Role::Notice
            } else {
                Role::Faint
            }
        }
        Some(Emphasis::Sum) => Role::Landmark,
        Some(Emphasis::Source) => Role::OnPath,
        None if let Some(shade) = picture.share_shade(point) => Role::Shade(shade),
        None if mark != Mark::Free && !picture.view.has_counts() => Role::Landmark,
        None if picture.is_on_path(point) => Role::OnPath,
        None if picture.is_unreachable(point) => Role::Unreachable,
        None if let Some(shade) = picture.size_shade(point) => Role::Shade(shade),
        None => Role::Plain,
    }
}

pub fn symbol(mark: Mark) -> Cell {
    match mark {
        Mark::Free => Cell::new('.', Role::Plain),
        Mark::Start => Cell::new('A', Role::Landmark),
        Mark::Target => Cell::new('B', Role::Landmark),
        Mark::Horse => Cell::new('H', Role::Horse),
        Mark::Control => Cell::new('x', Role::Control),
        Mark::Block => Cell::new('#', Role::Block),
    }
}
