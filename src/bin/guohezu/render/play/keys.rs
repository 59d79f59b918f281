//! The keys, and the list of them on screen.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Forward,
    Back,
}

/// Each pair of numbers is how far down and how far right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    MoveHorse(i64, i64),
    NextHorse,
    MoveCursor(i64, i64),
    ToggleBlock,
    ToggleHorse,
    MoveTarget(i64, i64),
    ToggleThrough,
    Step(Direction),
    Play(Direction),
    /// It is time for the next step of playing.
    Tick,
    Complete,
    Mistake(Direction),
    /// Changes to a board that shows the mistake.
    Example,
    Quit,
}

impl Action {
    pub fn of(key: KeyEvent) -> Option<Self> {
        use Direction::{Back, Forward};
        // Windows reports the release of a key too.
        if key.kind == KeyEventKind::Release {
            return None;
        }
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Self::Quit);
        }
        Some(match key.code {
            KeyCode::Up => Self::MoveHorse(-1, 0),
            KeyCode::Down => Self::MoveHorse(1, 0),
            KeyCode::Left => Self::MoveHorse(0, -1),
            KeyCode::Right => Self::MoveHorse(0, 1),
            KeyCode::Tab => Self::NextHorse,
            KeyCode::Backspace => Self::Play(Back),
            KeyCode::Esc => Self::Complete,
            // A presenter's remote sends these two.
            KeyCode::PageDown => Self::Step(Forward),
            KeyCode::PageUp => Self::Step(Back),
            KeyCode::Char('M') => Self::Mistake(Back),
            KeyCode::Char(letter) => match letter.to_ascii_lowercase() {
                'w' => Self::MoveCursor(-1, 0),
                's' => Self::MoveCursor(1, 0),
                'a' => Self::MoveCursor(0, -1),
                'd' => Self::MoveCursor(0, 1),
                'b' => Self::ToggleBlock,
                'h' => Self::ToggleHorse,
                '-' => Self::MoveTarget(-1, 0),
                '+' | '=' => Self::MoveTarget(1, 0),
                '[' | '【' => Self::MoveTarget(0, -1),
                ']' | '】' => Self::MoveTarget(0, 1),
                't' => Self::ToggleThrough,
                'n' => Self::Step(Forward),
                'p' => Self::Step(Back),
                ' ' => Self::Play(Forward),
                'r' => Self::Play(Back),
                'f' => Self::Complete,
                'm' => Self::Mistake(Forward),
                'e' => Self::Example,
                'q' => Self::Quit,
                _ => return None,
            },
            _ => return None,
        })
    }
}

/// Each key and what it does. The way out comes first, since a small screen shows only the start.
pub fn listed(horses: usize, has_mistake: bool) -> Vec<(&'static str, &'static str)> {
    let mut keys = vec![
        ("q", t!("quit", "退出")),
        (t!("arrows", "方向键"), t!("horse", "移动马")),
        ("wasd", t!("cursor", "移动光标")),
        ("b", t!("block", "障碍")),
        ("h", t!("add/remove horse", "加减马")),
        ("- +", t!("rows", "行数")),
        ("[ ]", t!("columns", "列数")),
        ("n p", t!("step on, back", "下一步、上一步")),
        (t!("space", "空格"), t!("play", "播放")),
        ("r", t!("rewind", "倒放")),
        ("f", t!("whole table", "完整的表")),
        ("t", t!("paths through", "经过每点的路径")),
        ("m M", t!("a mistake", "常见错误")),
    ];
    keys.extend(has_mistake.then(|| ("e", t!("its example", "它的例子"))));
    keys.extend((horses > 1).then(|| ("Tab", t!("next horse", "换一匹马"))));
    keys
}
