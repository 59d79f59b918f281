//! The screen itself is tested beside its code, in `render/play/tests.rs`.

use crate::support::run;

#[test]
fn without_a_terminal_it_points_to_show() {
    for arguments in ["play", "play 6 6 3 3", "play --json", "play --lang zh"] {
        run(arguments).refused("show --grid");
    }
}
