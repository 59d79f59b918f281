use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::input::Coordinates;
use crate::terminal::{Size, columns};

struct Player {
    scene: Scene,
    screen: Screen,
    size: Size,
}

impl Player {
    fn new(case: [u64; 4]) -> Self {
        Self {
            scene: Scene::new(&Coordinates::from(case).board()).unwrap(),
            screen: Screen::new(Palette { coloured: false }),
            size: Size { width: 80, height: 24 },
        }
    }

    /// Presses the keys, with `.` for the passing of time, and gives the screen with single spaces for its lines.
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
        let words = |line: &String| {
            let is_row = line.trim_start().starts_with(|first: char| first.is_ascii_digit());
            let line = if is_row { line.replace(['-', '='], " ").replace('>', "> ") } else { line.clone() };
            line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n"
        };
        self.lines().iter().map(words).collect()
    }

    fn lines(&mut self) -> Vec<String> {
        self.screen.lines(&self.scene, self.size)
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
    player.sees(
        "",
        &["6 paths from A", "3 1 1 1 (H) 1 1 3\n", "6 1 2 2 3 3 3 > [6] B\n", "q quit", "a mistake"],
    );
    // Luogu's second sample.
    player.sees("^^^^>++", &["1617 paths from A (0,0) to B (8,6)", "813 + 804 = 1617"]);
    assert_eq!(player.scene.show_command(), "guohezu show 8 6 0 4 --grid");
    assert!(!player.press("").contains('\x1b'));
}

#[test]
fn blocks_and_horses_come_and_go_at_the_cursor() {
    let mut player = Player::new([2, 2, 9, 9]);
    player.sees("wab", &["2 paths", "1 1 [#] 1\n", "it is a block"]);
    player.sees("t", &["0 A 2 1 1\n", "No path passes through (1,1)"]);
    assert_eq!(player.scene.show_command(), "guohezu show 2 2 9 9 --block 1,1 --through");
    player.sees("bth", &["2 paths", "1 1 [H] 1\n", "Tab next horse"]);
    player.sees("h", &["6 paths"]);
}

#[test]
fn the_fill_steps_and_plays_both_ways() {
    let mut player = Player::new([1, 2, 9, 9]);
    player.sees("n", &["0 A [1] + +\n", "the pawn starts here"]);
    player
        .sees("nnnn", &["0 A 1 1 1\n", "| V |\n", "1 1 > [2] + B\n", "f(1,1) = f(0,1) + f(1,0) = 1 + 1 = 2"]);
    assert_eq!(player.scene.show_command(), "guohezu show 1 2 9 9 --grid --upto 1,1");
    player.sees("p..", &["1 [1] + + B\n"]);
    player.sees("r.", &["0 A 1 > [1] +\n", "space pauses"]);
    player.sees(" ..", &["0 A 1 > [1] +\n"]);
    player.sees(" .........", &["1 1 2 > [3] B\n"]);
    assert!(!player.scene.is_playing());
    player.sees(" ", &["0 A [1] + +\n"]);
    player.sees("f", &["3 paths"]);
}

#[test]
fn a_mistake_lies_over_the_right_table() {
    // The first row goes on with 1 past the horse, but (2,5) and (1,6) stop the extra paths.
    let mut player = Player::new([8, 6, 0, 4]);
    player.sees(
        "m",
        &[
            "The edge goes on past the horse",
            "0 1 1 1 1 (H) [{1}] {1}\n",
            "first goes wrong at (0,5)",
            "right by luck",
        ],
    );
    player.sees("vvv", &["This board hides it"]);
    player.sees("b", &["It needs one horse, no blocks"]);
    assert!(!player.press("M").contains("The edge goes on past the horse"));
    for mistake in overlay::mistakes() {
        player.sees("me", &[mistake.title(), "first goes wrong", "[{"]);
    }
}

#[test]
fn a_large_board_scrolls_to_what_moves_and_survives_a_resize() {
    let mut player = Player::new([20, 20, 30, 30]);
    player.sees("", &["137846528820 paths", " >\n", "\nv "]);
    player.sees("ws", &["[137846528820]", "\n< ", "\n^ "]);
    player.size = Size { width: 40, height: 12 };
    player.sees("", &["[137846528820]", "q quit"]);
}

#[test]
fn the_board_fills_a_large_window_with_its_formula_just_below() {
    let mut player = Player::new([6, 6, 3, 3]);
    player.size = Size { width: 160, height: 45 };
    let lines = player.lines();
    let row_of = |text: &str| lines.iter().position(|line| line.contains(text)).unwrap();
    let (top, bottom) = (row_of("0  A "), row_of("[6]"));
    assert!(bottom - top >= 24 && row_of("f(6,6) =") - bottom <= 4, "{}", lines.join("\n"));
    let (left, right) = (lines[bottom].find('6').unwrap(), columns(&lines[bottom]));
    assert!(right - left >= 100 && left.abs_diff(160 - right) <= 6, "{}", lines.join("\n"));
}

#[test]
fn the_points_stand_still_while_the_horse_moves_and_the_table_fills() {
    let mut player = Player::new([8, 6, 0, 4]);
    player.size = Size { width: 120, height: 40 };
    let mut axis_after = |keys| {
        player.press(keys);
        player.lines().into_iter().enumerate().find(|(_, line)| line.trim_start().starts_with("y ")).unwrap()
    };
    let first = axis_after("");
    for keys in ["v", "<<<", "v", "n", "nnnnnnnnn"] {
        assert_eq!(axis_after(keys), first, "{keys}");
    }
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
        size in (0..200usize, 0..70usize),
    ) {
        let mut player = Player::new(case);
        let screen = player.press(&(String::from_iter(keys) + "s"));
        let cursors = screen.match_indices('[').filter(|(offset, _)| !screen[*offset..].starts_with("[ ]"));
        prop_assert_eq!(cursors.count(), 1, "{}", screen);
        player.size = Size { width: size.0, height: size.1 };
        prop_assert_eq!(player.lines().len(), size.1);
    }
}
