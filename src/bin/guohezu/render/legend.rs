//! The key under a board in text.

use unicode_width::UnicodeWidthStr;

use super::grid::Cell;
use super::lattice::{self, Link};
use super::picture::Mark;
use super::shading::{SHADES, share_name};
use super::stage::Emphasis;
use super::{Picture, Stage, look, words};
use crate::terminal::{Palette, Role};

const GAP: &str = "   ";

/// A sign, in one or more colours, and what it means.
pub struct Sign(pub Vec<Cell>, pub &'static str);

fn entry(sign: Cell, meaning: &'static str) -> Sign {
    Sign(vec![sign], meaning)
}

pub fn compact(picture: &Picture, palette: Palette) -> Vec<Sign> {
    let mut entries = marks(picture, look::symbol);
    entries.extend(picture.has_path().then(|| entry(Cell::new("v >", Role::Path), t!("path", "路径"))));
    entries.extend(words::emphases(picture).map(|emphasis| {
        let sign = match emphasis {
            Emphasis::Sum => Cell::new("[ ]", Role::Landmark),
            Emphasis::Source => Cell::new("( )", Role::OnPath),
        };
        entry(sign, emphasis.name(&picture.stage))
    }));
    entries.extend(words::withheld(picture).map(|name| entry(Cell::new('?', Role::Plain), name)));
    entries.extend(wrong(picture).into_iter().chain(shares(picture, palette)));
    entries
}

pub fn lattice(picture: &Picture, palette: Palette) -> Vec<Sign> {
    let mut entries = marks(picture, lattice::symbol);
    let has_unreachable = picture.points().any(|point| picture.is_unreachable(point));
    entries
        .extend(has_unreachable.then(|| entry(lattice::unreachable(picture), t!("unreachable", "走不到"))));
    entries.extend(picture.has_path().then(|| entry(Link::Arrow.across(3), t!("path", "路径"))));
    entries.extend(words::emphases(picture).map(|emphasis| {
        let sign = match emphasis {
            Emphasis::Sum => Cell::new("[ ]", Role::Landmark),
            Emphasis::Source => Link::Arrow.across(3),
        };
        entry(sign, emphasis.name(&picture.stage))
    }));
    entries.extend(words::withheld(picture).map(|name| match picture.stage {
        Stage::Blanks(_) => entry(Cell::new(lattice::BLANK, Role::Blank), name),
        _ => entry(Cell::new(lattice::UNFILLED, Role::Plain), name),
    }));
    entries.extend(wrong(picture).into_iter().chain(shares(picture, palette)));
    if palette.coloured && picture.has_size_shades() {
        let scale = (0..SHADES).map(|shade| Cell::new(" ", Role::Shade(shade)));
        entries.push(Sign(scale.collect(), t!("more paths", "越深路径越多")));
    }
    entries
}

fn marks(picture: &Picture, symbol: fn(Mark) -> Cell) -> Vec<Sign> {
    let drawn = picture.marks_in_view().filter(|mark| mark.is_closed() || !picture.view.has_counts());
    drawn.map(|mark| entry(symbol(mark), mark.name())).collect()
}

fn wrong(picture: &Picture) -> Option<Sign> {
    let has_wrong = picture.points().any(|point| picture.wrong_value(point).is_some());
    has_wrong.then(|| entry(Cell::new("{ }", Role::Wrong), t!("wrong", "算错的值")))
}

fn shares(picture: &Picture, palette: Palette) -> Vec<Sign> {
    let share = |shade| entry(Cell::new(format!(" {} ", share_name(shade)), Role::Shade(shade)), "");
    (0..SHADES).filter(|_| palette.coloured && picture.has_share_shades()).map(share).collect()
}

/// As many entries to a line as fit.
pub fn flowed(entries: Vec<Sign>, palette: Palette, width: usize) -> Vec<String> {
    let (mut lines, mut used): (Vec<String>, _) = (Vec::new(), 0);
    for Sign(signs, meaning) in entries {
        // A scale's steps explain themselves, and stand together on a line of their own.
        let (gap, meaning) =
            if meaning.is_empty() { ("", String::new()) } else { (GAP, format!(" {meaning}")) };
        let starts_scale = gap.is_empty() && signs[0].role == Role::Shade(0);
        let length = signs.iter().map(|sign| sign.text.width()).sum::<usize>() + meaning.width();
        let signs = signs.iter().map(|sign| palette.paint(sign.role, &sign.text).to_string());
        let text = signs.collect::<String>() + &meaning;
        match lines.last_mut().filter(|_| !starts_scale && used + gap.len() + length <= width) {
            Some(line) => {
                line.extend([gap, &text]);
                used += gap.len() + length;
            }
            None => {
                lines.push(text);
                used = length;
            }
        }
    }
    lines
}
