//! The sentences above and below the board.

use guohezu::Point;

use super::overlay::Overlay;
use super::scene::{Mode, Scene};
use crate::render::addition::short;
use crate::render::{Picture, words};
use crate::terminal::Role;

const TOTAL_DIGITS: usize = 30;

pub fn title(scene: &Scene, picture: &Picture) -> String {
    match scene.mode {
        Mode::Filling(None) => tr!("Filling the table, row by row", "逐行填表"),
        Mode::Filling(Some(_)) => {
            tr!("Filling the table, row by row; space pauses", "逐行填表中，按空格暂停")
        }
        Mode::Table | Mode::Through => words::caption(picture, TOTAL_DIGITS).unwrap_or_default(),
    }
}

pub fn sentences(scene: &Scene, picture: &Picture, overlay: Option<&Overlay>) -> Vec<(Role, String)> {
    let at_cursor = match scene.mode {
        Mode::Through => through(picture, scene.cursor),
        Mode::Table | Mode::Filling(_) => scene.addition(picture.board).sentence(picture.board),
    };
    let label = if overlay.is_some() { t!("Right: ", "正确的是：") } else { "" };
    let mut sentences = vec![(Role::Strong, format!("{label}{at_cursor}"))];
    match overlay {
        Some(overlay) => sentences.extend(overlay.sentences(picture, scene.cursor)),
        None => sentences.extend(words::remarks(picture).into_iter().map(|remark| (Role::Plain, remark))),
    }
    sentences
}

fn through(picture: &Picture, at: Point) -> String {
    match picture.count(at) {
        Some(count) => tr!("Paths through {at}: {}", "经过 {at} 的路径条数：{}", short(count)),
        None => tr!(
            "No path passes through {at}, since {}",
            "没有路径经过 {at}，因为{}",
            words::why_closed(picture.board, at)
        ),
    }
}
