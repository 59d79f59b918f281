//! The layout of the screen: title, board, sentences and legend in the middle, and the keys at the foot.

use guohezu::{Board, Point, Table};

use super::scene::Scene;
use super::scrolling::Scroll;
use super::{keys, status};
use crate::render::grid::Cell;
use crate::render::lattice::Lattice;
use crate::render::legend::{self, Sign};
use crate::render::{Picture, View};
use crate::terminal::{Palette, Role, Size, columns, wrap_phrases};

/// Kept for the sentences and the legend however few they are, so that the board does not jump.
const NOTE_LINES: usize = 6;
/// The axis, a cell and the one above it. The notes and keys give way to these.
const BOARD_LINES: usize = 3;
/// From this height on, an empty line parts the board from what is above and below it.
const ROOMY_HEIGHT: usize = 30;

pub struct Screen {
    palette: Palette,
    scroll: Scroll,
}

impl Screen {
    pub fn new(palette: Palette) -> Self {
        Self { palette, scroll: Scroll::default() }
    }

    pub fn lines(&mut self, scene: &Scene, Size { width, height }: Size) -> Vec<String> {
        let (board, palette) = (scene.board(), self.palette);
        let (picture, overlay) = (scene.picture(&board), scene.overlay(&board));
        let lines_of = |(role, text): (Role, String)| -> Vec<String> {
            wrap_phrases(&text, width).iter().map(|line| palette.paint(role, line).to_string()).collect()
        };
        let gap = vec![String::new(); usize::from(height >= ROOMY_HEIGHT)];
        let title = [lines_of((Role::Strong, status::title(scene, &picture))), gap.clone()].concat();
        let mut notes = gap.clone();
        notes.extend(status::sentences(scene, &picture, overlay.as_ref()).into_iter().flat_map(lines_of));
        let keys = keys::listed(board.horses().len(), scene.mistake.is_some()).into_iter();
        let keys = keys.map(|(key, effect)| Sign(vec![Cell::new(key, Role::Notice)], effect));
        let mut keys = legend::flowed(keys.collect(), palette, width);

        let spare = height.saturating_sub(title.len() + BOARD_LINES);
        keys.truncate(spare.saturating_sub(1));
        let note_lines = NOTE_LINES.max(notes.len()).min(spare - keys.len());
        let room = Size { width, height: height.saturating_sub(title.len() + note_lines + keys.len()) };
        let (drawing, entries) = self.board(&picture, scene.focus, room);
        notes.extend(legend::flowed(entries, palette, width));
        notes.resize(note_lines, String::new());

        let mut lines = vec![String::new(); room.height.saturating_sub(drawing.len()) / 2];
        let centred = |line: String| indented(&line, columns(&line), width);
        lines.extend(title.into_iter().map(centred));
        lines.extend(drawing);
        lines.extend(notes.into_iter().map(centred));
        lines.resize(height - keys.len(), String::new());
        lines.extend(keys.into_iter().map(centred));
        lines
    }

    /// The largest lattice that fits, or else the part of the compact board that does; and its legend.
    fn board(&mut self, picture: &Picture, focus: Point, room: Size) -> (Vec<String>, Vec<Sign>) {
        let (widths, palette) = (column_widths(picture), self.palette);
        let (lines, width, entries) = match Lattice::filling(picture, &widths, room, palette) {
            Some(lattice) => (
                lattice.lines(palette, room.width).collect(),
                lattice.width(),
                legend::lattice(picture, palette),
            ),
            None => {
                let lines = self.scroll.lines(picture, &widths, focus, room, palette);
                let width = columns(&lines[0]);
                (lines, width, legend::compact(picture, palette))
            }
        };
        (lines.iter().map(|line| indented(line, width, room.width)).collect(), entries)
    }
}

/// `line`, as part of a block that is `block_width` wide and in the middle of `width`.
fn indented(line: &str, block_width: usize, width: usize) -> String {
    " ".repeat(width.saturating_sub(block_width) / 2) + line
}

/// Wide enough for the counts of an empty board and for brackets, so that columns stand still while the horse moves.
fn column_widths(picture: &Picture) -> Vec<usize> {
    let target = picture.board.target();
    let empty = Board::new(target).and_then(|empty| Table::from_start(&empty, empty.window())).ok();
    let width = |y: u64| {
        let points = (0..=target.x).map(|x| Point::new(x, y));
        let most = match picture.view {
            View::Through => points.clone().filter_map(|point| picture.count(point)).max(),
            _ => empty.as_ref().and_then(|empty| empty.get(Point::new(target.x, y))),
        };
        let wrong =
            points.filter_map(|point| picture.wrong.get(&point)).map(|value| value.len() + "{}".len());
        let right = [y.to_string().len(), most.map_or(1, |count| count.to_string().len())];
        wrong.chain(right).max().unwrap_or(1) + "[]".len()
    };
    (0..=target.y).map(width).collect()
}
