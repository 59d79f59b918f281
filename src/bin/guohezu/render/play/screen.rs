//! The layout of the screen: title, board, sentences, legend and keys.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::board::{BoardView, Scroll};
use super::scene::Scene;
use super::{keys, status};
use crate::render::grid::Cell;
use crate::render::{Picture, text};
use crate::terminal::{Palette, Role, wrap};

/// Kept for the sentences however few they are, so that the board does not jump.
const SENTENCE_LINES: u16 = 4;
/// The axis, a cell and the one above it. The keys give way to these.
const BOARD_LINES: u16 = 3;
const GAP: &str = "   ";

pub struct Screen {
    palette: Palette,
    scroll: Scroll,
}

impl Screen {
    pub fn new(palette: Palette) -> Self {
        Self { palette, scroll: Scroll::default() }
    }

    pub fn draw(&mut self, frame: &mut Frame, scene: &Scene) {
        let (board, area) = (scene.board(), frame.area());
        let (picture, overlay, width) =
            (scene.picture(&board), scene.overlay(&board), usize::from(area.width));
        let lines_of = |(role, text): (Role, String)| -> Vec<Vec<Cell>> {
            wrap(&text, width).into_iter().map(|line| vec![Cell::new(line, role)]).collect()
        };
        let title = lines_of((Role::Strong, status::title(scene, &picture)));
        let sentences: Vec<_> =
            status::sentences(scene, &picture, overlay.as_ref()).into_iter().flat_map(lines_of).collect();
        let keys = keys::listed(board.horses().len(), scene.mistake.is_some())
            .into_iter()
            .map(|(key, effect)| (Cell::new(key, Role::Notice), effect));
        let mut help = flowed(legend(&picture, overlay.is_some()), width);
        help.extend(flowed(keys, width));

        let sentence_lines = SENTENCE_LINES.max(sentences.len() as u16);
        let spare = area.height.saturating_sub(title.len() as u16 + BOARD_LINES);
        let help_lines = (help.len() as u16).min(spare.saturating_sub(1));
        let [title_area, board_area, sentence_area, help_area] = area.layout(&Layout::vertical([
            Constraint::Length(title.len() as u16),
            Constraint::Fill(1),
            Constraint::Length(sentence_lines.min(spare - help_lines)),
            Constraint::Length(help_lines),
        ]));
        let view = BoardView { picture: &picture, overlay: overlay.as_ref(), cursor: scene.cursor };
        let board_lines = view.lines(&mut self.scroll, scene.focus, board_area.as_size());
        for (lines, area) in
            [(title, title_area), (board_lines, board_area), (sentences, sentence_area), (help, help_area)]
        {
            self.paint(frame, lines, area);
        }
    }

    fn paint(&self, frame: &mut Frame, lines: Vec<Vec<Cell>>, area: Rect) {
        let span = |cell: Cell| Span::styled(cell.text, self.style(cell.role));
        frame.render_widget(
            Text::from_iter(lines.into_iter().map(|cells| Line::from_iter(cells.into_iter().map(span)))),
            area,
        );
    }

    fn style(&self, role: Role) -> Style {
        let look = self.palette.look(role);
        let style =
            Style { fg: look.ink.map(Color::Indexed), bg: look.paper.map(Color::Indexed), ..Style::new() };
        match (look.is_bold, look.is_faint) {
            (true, _) => style.bold(),
            (_, true) => style.dim(),
            _ => style,
        }
    }
}

fn legend(picture: &Picture, has_overlay: bool) -> impl Iterator<Item = (Cell, &'static str)> {
    let marks =
        picture.marks_in_view().filter(|mark| mark.is_closed()).map(|mark| (text::symbol(mark), mark.name()));
    marks
        .chain([(Cell::new("[ ]", Role::Good), t!("cursor", "光标"))])
        .chain((!picture.has_shades()).then(|| (Cell::new("( )", Role::Path), t!("its sources", "它的来源"))))
        .chain(has_overlay.then(|| (Cell::new('!', Role::Bad), t!("wrong", "算错的值"))))
}

/// Signs and their meanings, as many to a line as fit.
fn flowed(entries: impl Iterator<Item = (Cell, &'static str)>, width: usize) -> Vec<Vec<Cell>> {
    let (mut lines, mut used): (Vec<Vec<Cell>>, _) = (Vec::new(), 0);
    for (sign, meaning) in entries {
        let length = sign.text.width() + 1 + meaning.width();
        let entry = [sign, Cell::new(format!(" {meaning}{GAP}"), Role::Plain)];
        match lines.last_mut().filter(|_| used + length <= width) {
            Some(line) => line.extend(entry),
            None => {
                lines.push(entry.into());
                used = 0;
            }
        }
        used += length + GAP.len();
    }
    lines
}
