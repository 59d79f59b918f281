//! Colours by meaning, legible on dark and light backgrounds: whatever sets a background sets its ink too.

use std::env;
use std::fmt::Display;
use std::sync::LazyLock;

use owo_colors::{AnsiColors, DynColors, Style, Styled, XtermColors};

/// Windows sets no `TERM`, and has all 256.
static HAS_256_COLOURS: LazyLock<bool> = LazyLock::new(|| {
    env::var_os("COLORTERM").is_some_and(|depth| !depth.is_empty())
        || env::var("TERM")
            .map_or(true, |name| ["256", "direct", "kitty"].iter().any(|sign| name.contains(sign)))
});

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
    /// An open point that no path reaches.
    Unreachable,
    /// A, B, or the point whose sum is shown.
    Landmark,
    /// An arrow between points.
    Path,
    /// A point that an arrow leaves.
    OnPath,
    /// A count that is not the right one.
    Wrong,
    /// Room to write an answer in.
    Blank,
    /// From 0 to 4.
    Shade(usize),
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub coloured: bool,
}

impl Palette {
    pub fn paint<T: Display>(self, role: Role, text: T) -> Styled<T> {
        match self.coloured {
            false => Style::new(),
            true if *HAS_256_COLOURS => in_256_colours(role),
            true => in_16_colours(role),
        }
        .style(text)
    }

    /// As [`paint`](Self::paint), on the board's own paper.
    pub fn paint_on_board<T: Display>(self, role: Role, text: T) -> Styled<T> {
        if self.has_paper() { on_board(role).style(text) } else { self.paint(role, text) }
    }

    /// None of the 16 colours would do for it.
    pub fn has_paper(self) -> bool {
        self.coloured && *HAS_256_COLOURS
    }
}

fn on_board(role: Role) -> Style {
    let on_cream = |ink| Style::new().color(xterm(ink)).on_color(xterm(230));
    match role {
        Role::Plain => on_cream(94),
        Role::Faint => on_cream(180),
        Role::Strong => on_cream(16).bold(),
        Role::Path => on_cream(26).bold(),
        _ => in_256_colours(role),
    }
}

fn in_256_colours(role: Role) -> Style {
    const BLACK: u8 = 16;
    const WHITE: u8 = 231;
    /// Pale yellow to deep orange.
    const SHADES: [u8; 5] = [229, 222, 215, 208, 202];
    let tile = |ink, paper| Style::new().color(xterm(ink)).on_color(xterm(paper));
    match role {
        Role::Plain | Role::Faint | Role::Strong | Role::Bad => in_16_colours(role),
        // Mid-tones, because bold turns the basic green and cyan too pale for white.
        Role::Good => Style::new().color(xterm(28)).bold(),
        Role::Notice | Role::Path => Style::new().color(xterm(32)).bold(),
        Role::Horse => tile(WHITE, 124).bold(),
        Role::Control => tile(124, 217).bold(),
        Role::Block => tile(WHITE, 238).bold(),
        Role::Unreachable => tile(239, 251),
        Role::Landmark => tile(WHITE, 28).bold(),
        Role::OnPath => tile(WHITE, 26).bold(),
        Role::Wrong => tile(WHITE, 91).bold(),
        Role::Blank => tile(BLACK, WHITE),
        Role::Shade(level) => tile(BLACK, SHADES[level]),
    }
}

fn in_16_colours(role: Role) -> Style {
    let (plain, tile) = (Style::new(), |paper| Style::new().bright_white().on_color(paper).bold());
    match role {
        Role::Plain | Role::Blank | Role::Shade(0) => plain,
        Role::Faint => plain.dimmed(),
        Role::Strong | Role::Shade(1) => plain.bold(),
        Role::Good => plain.green(),
        Role::Bad | Role::Control => plain.red().bold(),
        Role::Notice | Role::Path => plain.bright_blue().bold(),
        Role::Horse => tile(AnsiColors::Red),
        Role::Block => tile(AnsiColors::BrightBlack),
        Role::OnPath => tile(AnsiColors::Blue),
        Role::Wrong => tile(AnsiColors::Magenta),
        Role::Unreachable => plain.black().on_cyan(),
        Role::Landmark => plain.black().on_green(),
        Role::Shade(2) => plain.black().on_white(),
        Role::Shade(3) => plain.black().on_bright_yellow(),
        Role::Shade(_) => plain.black().on_yellow(),
    }
}

fn xterm(colour: u8) -> DynColors {
    DynColors::Xterm(XtermColors::from(colour))
}
