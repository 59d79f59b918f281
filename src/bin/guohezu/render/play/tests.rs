use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::style::Color;

use super::*;
use crate::input::Coordinates;

struct Player {
    scene: Scene,
    screen: Screen,
    terminal: Terminal<TestBackend>,
}

impl Player {
    fn new(case: [u64; 4]) -> Self {
        Self {
            scene: Scene::new(&Coordinates::from(case).board()).unwrap(),
            screen: Screen::new(Palette { coloured: false }),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
        }
    }

    /// Presses the keys, with `.` for the passing of time, and gives the screen with single spaces.
    fn press(&mut self, keys: &str) -> String {
        for key in keys.chars() {
            let code = match key {
                '^' => KeyCode::Up,
                'v' => KeyCode::Down,
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '\t' => KeyCode::Tab,
                letter => KeyCode::Char(letter),
            };
            self.scene.apply(if key == '.' { Action::Tick } else { Action::of(code.into()).unwrap() });
        }
        self.terminal.draw(|frame| self.screen.draw(frame, &self.scene)).unwrap();
        let buffer = self.terminal.backend().buffer();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
    }

    #[track_caller]
    fn sees(&mut self, keys: &str, phrases: &[&str]) {
        let screen = self.press(keys);
        phrases
            .iter()
            .for_each(|phrase| assert!(screen.contains(phrase), "{phrase:?} after {keys:?}:\n{screen}"));
    }
}

#[test]
fn the_counts_follow_the_horse_and_the_size() {
    let mut player = Player::new([6, 6, 3, 3]);
    player.sees("", &["6 paths from A", "3 1 1 1 H 1 1 3\n", "6 1 2 2 3 3 (3) [6]\n", "q quit", "a mistake"]);
    // Luogu's second sample.
    player.sees("^^^^>++", &["1617 paths from A (0,0) to B (8,6)", "813 + 804 = 1617"]);
    assert_eq!(player.scene.show_command(), "guohezu show 8 6 0 4 --grid");
    assert!(player.terminal.backend().buffer().content.iter().all(|cell| cell.fg == Color::Reset));
}

#[test]
fn blocks_and_horses_come_and_go_at_the_cursor() {
    let mut player = Player::new([2, 2, 9, 9]);
    player.sees("wab", &["2 paths", "1 1 [#] 1\n", "it is a block"]);
    player.sees("t", &["0 2 1 1\n", "No path passes through (1,1)"]);
    assert_eq!(player.scene.show_command(), "guohezu show 2 2 9 9 --block 1,1 --through");
    player.sees("bth", &["2 paths", "1 1 [H] 1\n", "Tab next horse"]);
    player.sees("h", &["6 paths"]);
}

#[test]
fn the_fill_steps_and_plays_both_ways() {
    let mut player = Player::new([1, 2, 9, 9]);
    player.sees("n", &["0 [1] ? ?\n", "the pawn starts here"]);
    player.sees("nnnn", &["0 1 (1) 1\n", "1 (1) [2] ?\n", "f(1,1) = f(0,1) + f(1,0) = 1 + 1 = 2"]);
    assert_eq!(player.scene.show_command(), "guohezu show 1 2 9 9 --grid --upto 1,1");
    player.sees("p..", &["1 [1] ? ?\n"]);
    player.sees("r.", &["0 (1) [1] ?\n", "space pauses"]);
    player.sees(" ..", &["0 (1) [1] ?\n"]);
    player.sees(" .........", &["1 1 (2) [3]\n"]);
    assert!(!player.scene.is_playing());
    player.sees(" ", &["0 [1] ? ?\n"]);
    player.sees("f", &["3 paths"]);
}

#[test]
fn a_mistake_lies_over_the_right_table() {
    // The first row goes on with 1 past the horse, but (2,5) and (1,6) stop the extra paths.
    let mut player = Player::new([8, 6, 0, 4]);
    player.sees(
        "m",
        &["edge-not-cut", "0 1 1 1 1 (H) [!1] !1\n", "first goes wrong at (0,5)", "right by luck"],
    );
    player.sees("vvv", &["This board hides it"]);
    player.sees("b", &["It needs one horse, no blocks"]);
    assert!(!player.press("M").contains("edge-not-cut"));
    for mistake in overlay::mistakes() {
        player.sees("me", &[mistake.id(), "first goes wrong", "[!"]);
    }
}

#[test]
fn a_large_board_scrolls_to_what_moves_and_survives_a_resize() {
    let mut player = Player::new([20, 20, 30, 30]);
    player.sees("", &["137846528820 paths", " >\n", "\nv "]);
    player.sees("ws", &["[137846528820]", "\n< ", "\n^ "]);
    player.terminal.backend_mut().resize(40, 12);
    player.sees("", &["[137846528820]", "q quit"]);
}

#[test]
fn control_c_quits_and_a_release_is_no_press() {
    assert_eq!(Action::of(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)), Some(Action::Quit));
    assert_eq!(
        Action::of(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, KeyEventKind::Release)),
        None
    );
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_cursor_stays_on_screen_and_no_size_panics(
        case in [0..22u64, 0..22, 0..22, 0..22],
        keys in prop::collection::vec(prop::sample::select("^v<>\twasdbh-+[]tnp rfmMe.".chars().collect::<Vec<_>>()), 0..40),
        size in (0..50u16, 0..14u16),
    ) {
        let mut player = Player::new(case);
        let screen = player.press(&(String::from_iter(keys) + "s"));
        let cursors = screen.match_indices('[').filter(|(offset, _)| !screen[*offset..].starts_with("[ ]"));
        prop_assert_eq!(cursors.count(), 1, "{}", screen);
        player.terminal.backend_mut().resize(size.0, size.1);
        player.press("");
    }
}
