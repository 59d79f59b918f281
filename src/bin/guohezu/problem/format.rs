//! How an input is written.

use std::fmt::Write;

use super::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Format {
    /// `N M X Y`: the target and the horse, from 0.
    Horse,
    /// `H W` or `N`, then rows of `.` and `wall`.
    Map { wall: char, is_square: bool },
    /// `H W K` or `N K`, then K lines of `row column`, from 1.
    List { is_square: bool },
}

impl Format {
    pub fn is_square(self) -> bool {
        matches!(self, Self::Map { is_square: true, .. } | Self::List { is_square: true })
    }

    /// The number of the first row and column.
    pub fn origin(self) -> i32 {
        (self != Self::Horse).into()
    }

    /// The names of the numbers on the first line.
    pub fn header(self) -> &'static [&'static str] {
        match self {
            Self::Horse => &["N", "M", "X", "Y"],
            Self::Map { is_square: true, .. } => &["N"],
            Self::Map { .. } => &["H", "W"],
            Self::List { is_square: true } => &["N", "K"],
            Self::List { .. } => &["H", "W", "K"],
        }
    }

    /// Of the height and the width.
    pub fn side_names(self) -> [&'static str; 2] {
        [0, usize::from(!self.is_square())].map(|place| self.header()[place])
    }
}

impl Case {
    pub fn first_line(self) -> String {
        let format = self.format();
        let sides = [self.n, self.m].map(|side| side + format.origin());
        let rest = match (self.horse(), format) {
            (Some((x, y)), _) => vec![x, y],
            (_, Format::List { .. }) => vec![self.walls().len() as i32],
            _ => Vec::new(),
        };
        let numbers = sides[usize::from(format.is_square())..].iter().chain(&rest);
        Vec::from_iter(numbers.map(i32::to_string)).join(" ")
    }

    pub fn line_count(self) -> usize {
        1 + match self.format() {
            Format::Horse => 0,
            Format::Map { .. } => self.n as usize + 1,
            Format::List { .. } => self.walls().len(),
        }
    }

    /// As the judge gives it, but for the last line's end.
    pub fn input(self) -> String {
        let mut text = self.first_line();
        match self.format() {
            Format::Horse => {}
            Format::Map { wall, .. } => {
                let width = self.m as usize + 2;
                let mut rows =
                    format!("\n{}", ".".repeat(width - 1)).repeat(self.n as usize + 1).into_bytes();
                self.walls()
                    .iter()
                    .for_each(|&(x, y)| rows[x as usize * width + 1 + y as usize] = wall as u8);
                text += &String::from_utf8_lossy(&rows);
            }
            Format::List { .. } => {
                self.walls().iter().for_each(|(x, y)| _ = write!(text, "\n{} {}", x + 1, y + 1));
            }
        }
        text
    }
}
