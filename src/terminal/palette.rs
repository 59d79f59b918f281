//! Colours by meaning. Text uses the terminal's own colours, which suit its background; shading
//! sets both ink and background.

use std::fmt::Display;

use owo_colors::{Style, Styled, XtermColors};

/// Pale yellow to deep orange.
const SHADES: [u8; 5] = [230, 229, 222, 215, 208];
const BLACK: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Plain,
    Faint,
    Strong,
    Good,
    Bad,
    Notice,
    Horse,
    Control,
    Block,
    Path,
    /// From 0 to 4.
    Shade(usize),
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub coloured: bool,
}

impl Palette {
    pub fn paint<T: Display>(self, role: Role, text: T) -> Styled<T> {
        let plain = Style::new();
        let style = match role {
            _ if !self.coloured => plain,
            Role::Plain => plain,
            Role::Faint => plain.dimmed(),
            Role::Strong => plain.bold(),
            Role::Good => plain.green().bold(),
            Role::Bad | Role::Horse => plain.red().bold(),
            Role::Control => plain.red(),
            Role::Block => plain.magenta().bold(),
            Role::Notice | Role::Path => plain.cyan().bold(),
            Role::Shade(level) => {
                plain.color(XtermColors::from(BLACK)).on_color(XtermColors::from(SHADES[level]))
            }
        };
        style.style(text)
    }
}
