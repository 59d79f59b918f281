use std::io::Write;

use anyhow::Result;
use guohezu::Modulus;

use super::board_args::BoardArgs;
use super::help::examples;
use crate::render::play::{self, MAX_SIDE, Scene};
use crate::terminal::{Console, FullScreen};

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("play", t!("the sample; the keys are listed on screen", "从样例开始；按键说明在屏幕下方")),
    ("play 6 6 0 3", t!("press m to see where a mistake goes wrong", "按 m 可以看常见错误错在哪一格")),
]))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        if console.json {
            fail!("play has no JSON; use show --grid --json", "play 不能输出 JSON；请用 show --grid --json");
        }
        if !FullScreen::is_available() {
            fail!(
                "play needs a terminal\nFor the same board as text, use show --grid; for one step of it, add --upto X,Y.",
                "play 需要在终端里运行\n要输出文本请用 show --grid；要看其中一步，再加上 --upto X,Y。"
            );
        }
        let board = self.board.single_or_sample(true)?;
        let Some(mut scene) = Scene::new(&board) else {
            fail!(
                "play takes a board of up to {MAX_SIDE} a side\nFor a part of a larger one, use show --grid --window.",
                "play 的棋盘每边最大是 {MAX_SIDE}\n更大的棋盘请用 show --grid --window 看其中一部分。"
            );
        };
        scene.modulus = self.board.problem().modulus.map(Modulus::new).transpose()?;
        play::run(&mut scene, console.palette)?;
        Ok(writeln!(console, "{}", scene.show_command())?)
    }
}
