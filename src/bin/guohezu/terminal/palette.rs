//! Colours by meaning, legible on dark and light backgrounds. Shading sets both ink and background.

use std::fmt::Display;

use owo_colors::{Style, Styled, XtermColors};

/// Pale yellow to deep orange.
const SHADES: [u8; 5] = [230, 229, 222, 215, 208];
const RED: u8 = 1;
const MAGENTA: u8 = 5;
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

/// How a role is shown, in the terminal's 256 colours.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub ink: Option<u8>,
    pub paper: Option<u8>,
    pub is_bold: bool,
    pub is_faint: bool,
}

impl Palette {
    pub fn look(self, role: Role) -> Look {
        let plain = Look::default();
        let bold = |ink| Look { ink: Some(ink), is_bold: true, ..plain };
        match role {
            _ if !self.coloured => plain,
            Role::Plain => plain,
            Role::Faint => Look { is_faint: true, ..plain },
            Role::Strong => Look { is_bold: true, ..plain },
            Role::Good => bold(GREEN),
            Role::Bad | Role::Horse => bold(RED),
            Role::Control => Look { ink: Some(RED), ..plain },
            Role::Block => bold(MAGENTA),
            Role::Notice | Role::Path => bold(BLUE),
            Role::Shade(level) => Look { ink: Some(BLACK), paper: Some(SHADES[level]), ..plain },
        }
    }

    pub fn paint<T: Display>(self, role: Role, text: T) -> Styled<T> {
        let (look, plain) = (self.look(role), Style::new());
        let style = match look.ink {
            // These have short codes, which even a console of 16 colours shows.
            Some(RED) => plain.red(),
            Some(MAGENTA) => plain.magenta(),
            ink => ink.map_or(plain, |ink| plain.color(XtermColors::from(ink))),
        };
        let style = look.paper.map_or(style, |paper| style.on_color(XtermColors::from(paper)));
        let style = if look.is_bold { style.bold() } else { style };
        if look.is_faint { style.dimmed() } else { style }.style(text)
    }
}
