//! Colours by meaning, legible on dark and light backgrounds. Shading sets both ink and background.

use std::fmt::Display;

use owo_colors::{Style, Styled, XtermColors};

/// Pale yellow to deep orange.
const SHADES: [u8; 5] = [230, 229, 222, 215, 208];
const BLACK: u8 = 16;
// Mid-tones, because bold turns the basic green and cyan too pale for white.
const GREEN: u8 = 28;
const BLUE: u8 = 32;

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
            Role::Good => plain.color(XtermColors::from(GREEN)).bold(),
            Role::Bad | Role::Horse => plain.red().bold(),
            Role::Control => plain.red(),
            Role::Block => plain.magenta().bold(),
            Role::Notice | Role::Path => plain.color(XtermColors::from(BLUE)).bold(),
            Role::Shade(level) => {
                plain.color(XtermColors::from(BLACK)).on_color(XtermColors::from(SHADES[level]))
            }
        };
        style.style(text)
    }
}
