//! The board as a terminal shows it.
#![cfg(unix)]

mod screenshot;
mod terminal;

use std::collections::HashSet;

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

use self::terminal::{run_on, runs};
use crate::support::run;

fn lattice(arguments: &str) -> String {
    run(&format!("show {arguments} --style lattice")).ok()
}

#[test]
fn a_terminal_gets_it_where_it_fits_and_a_pipe_does_not() {
    let shown = |columns, arguments: &str| strip_str(&run_on("xterm", columns, arguments)).to_string();
    let compact = |arguments: &str| run(&format!("{arguments} --width 80")).ok();
    assert_eq!(shown(80, "show 6 6 3 3").replace(" \n", "\n"), lattice("6 6 3 3"));
    assert_eq!(shown(80, "show 6 6 3 3 --style compact"), compact("show 6 6 3 3"));
    assert_eq!(shown(80, "show 20 20 4 0 --grid"), compact("show 20 20 4 0 --grid"));
    assert!(shown(320, "show 20 20 4 0 --grid").contains("- 56477364570  B"));
    assert!(shown(80, "explain").contains("3 ==>[6] B") && run("explain").ok().contains("(3) [6]"));
}

#[test]
fn marks_a_shadow_and_a_path() {
    assert_eq!(
        lattice("3 5 0 3 --block 3,1 --path RRDRDDRR"),
        "   y   0     1     2     3     4     5
 x
 0    (A)==> * ==> *  - (H) -  o  -  o
       |     :     V     :     :     :
 1     + - - x  -  * ==> * ----+ - - x
       |     :     :     V     :     :
 2     +-----+ - - x  -  *  -  x  -  o
       |     :     :     V     :     :
 3     + - - #  -  o  -  * ==> * ==> B

(A) start    B  target   (H) horse    x  control point    #  block    o  unreachable   ==> path
1 path from A (0,0) to B (3,5)
"
    );
}

#[test]
fn the_two_sources_flow_into_a_step() {
    assert_eq!(
        lattice("2 3 --upto 1,2 --lang zh"),
        "   y      0      1      2      3
 x
 0  A 卒  1 ---- 1 ---- 1 ---- 1
          |      |      V      |
 1        1 ---- 2 ===>[3]-----+
          |      |      |      |
 2        +------+------+------+ B

[ ] 刚填好的点   ==> 它的来源   + 还没填
f(1,2) = f(0,2) + f(1,1) = 1 + 2 = 3
"
    );
}

#[test]
fn every_panel_and_window_holds_the_counts_of_the_table() {
    let picture = lattice("12 14 --grid --window 9,2,12,14 --width 50");
    assert!(picture.lines().all(|line| line.width() <= 50), "{picture}");
    let rows = picture.lines().filter_map(|line| line.strip_prefix(" 12 "));
    let counts = rows.flat_map(|row| row.split([' ', '-', 'B'])).filter(|word| !word.is_empty());
    let binomials = (1..=14).scan(1u64, |binomial, y| {
        *binomial = *binomial * (12 + y) / y;
        Some(binomial.to_string())
    });
    assert_eq!(Vec::from_iter(counts), Vec::from_iter(binomials.skip(1)));
}

#[test]
fn it_is_ascii_but_for_the_two_pieces_and_its_edges_are_straight() {
    for board in ["0 0", "0 0 0 0", "0 3 1 1", "3 0", "6 6 1 2", "1e18 3 5e17 1 --window 5e17,1,5e17,3"] {
        for view in ["", "--question", "--grid", "--through", "--upto 0,0", "--grid --mod 2"] {
            let arguments = format!("show {board} {view} --style lattice --lang zh");
            let shown = run_on("xterm-256color", 300, &arguments);
            let drawing: Vec<_> = shown.lines().take_while(|line| !line.is_empty()).map(strip_str).collect();
            let drawing: Vec<_> = drawing.iter().map(ToString::to_string).collect();
            assert!(drawing.concat().replace(['马', '卒'], "").is_ascii(), "{shown}");
            assert!(
                drawing.len() >= 4 && drawing.iter().all(|line| line.width() == drawing[0].width()),
                "{shown}"
            );
        }
    }
}

#[test]
fn each_kind_of_point_has_its_own_look_in_256_colours_and_in_16() {
    for name in ["xterm-256color", "linux"] {
        let shown = run_on(name, 100, "show 8 6 0 4 --block 8,0 --grid");
        let runs: Vec<_> = shown.lines().flat_map(runs).collect();
        let look =
            |piece: &str| runs.iter().rfind(|(_, text)| *text == piece).map(|run| run.0).unwrap_or_default();
        let pieces = ["(H)", " x ", " # ", " 0 ", " B ", " 1 ", " 7 ", " 27 ", " 126 ", " 1616 "];
        assert_eq!(HashSet::from(pieces.map(look)).len(), pieces.len(), "{name}");
        // A background with the theme's own ink would be unreadable in one theme or the other.
        assert!(runs.iter().all(|(look, _)| look.paper.is_none() || look.ink.is_some()));
        assert_eq!(shown.contains(";5;"), name != "linux");
    }
}

#[test]
fn a_residue_of_zero_is_not_called_unreachable() {
    assert!(!lattice("2 2 --grid --mod 3").contains("unreachable"));
    assert!(lattice("2 2 --grid --mod 3 --block 0,1").contains("unreachable"));
}

#[test]
fn blanks_are_empty_and_all_of_one_size() {
    // Every free point, so that the shadow behind the horse would show if it were given away.
    let sheet = lattice("8 6 0 4 --blank 58");
    assert_eq!(sheet.matches(&format!("[{:6}]", "")).count(), 58, "{sheet}");
    assert!(!sheet.contains("unreachable") && !sheet.contains("1617"), "{sheet}");
}
