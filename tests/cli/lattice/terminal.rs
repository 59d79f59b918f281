//! The binary on a real terminal, and what that terminal shows.

use std::fs::File;
use std::io::Read;

use nix::pty::{Winsize, openpty};

use crate::support::command;

/// Both streams, with their colour codes, from a terminal of this name and width.
pub fn run_on(name: &str, columns: u16, arguments: &str) -> String {
    let size = Winsize { ws_row: 50, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = openpty(&size, None).unwrap();
    let end = || terminal.slave.try_clone().unwrap();
    let mut command = command(arguments);
    command.env("TERM", name).env_remove("COLORTERM").stdin(end()).stdout(end()).stderr(end());
    let mut child = command.spawn().unwrap();
    drop((command, terminal.slave));
    let mut shown = Vec::new();
    // Linux ends a terminal's output with an error.
    let _ = File::from(terminal.master).read_to_end(&mut shown);
    assert!(child.wait().unwrap().success(), "{arguments}");
    String::from_utf8(shown).unwrap().replace("\r\n", "\n")
}

/// Colours are numbered as xterm's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub ink: Option<u8>,
    pub paper: Option<u8>,
    pub is_bold: bool,
    pub is_faint: bool,
}

/// The runs of text in `line`, each with its look.
pub fn runs(line: &str) -> Vec<(Look, &str)> {
    let (mut pieces, mut look) = (line.split("\x1b["), Look::default());
    let mut runs = vec![(look, pieces.next().unwrap())];
    for piece in pieces {
        let (codes, text) = piece.split_once('m').unwrap();
        let mut codes = codes.split(';').map(|code| code.parse::<u8>().unwrap());
        while let Some(code) = codes.next() {
            match code {
                0 => look = Look::default(),
                1 => look.is_bold = true,
                2 => look.is_faint = true,
                30..=37 => look.ink = Some(code - 30),
                90..=97 => look.ink = Some(code - 82),
                40..=47 => look.paper = Some(code - 40),
                100..=107 => look.paper = Some(code - 92),
                38 => look.ink = codes.nth(1),
                48 => look.paper = codes.nth(1),
                _ => panic!("unknown code {code}"),
            }
        }
        runs.push((look, text));
    }
    runs.retain(|(_, text)| !text.is_empty());
    runs
}
