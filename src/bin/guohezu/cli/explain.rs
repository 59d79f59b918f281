use anyhow::Result;
use clap::ValueHint;
use guohezu::Point;

use super::board_args::{BoardArgs, ensure_on_board};
use super::help::examples;
use super::problem_args::ModulusArg;
use super::refusal::refusal;
use crate::input::argument;
use crate::render::lesson::Lesson;
use crate::terminal::{Console, Progress};

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("explain", t!("why the sample gives 6", "为什么样例的答案是 6")),
    ("explain 8 6 0 4 --at 3,4", t!("why one point has its count", "某个点的路径数是怎么来的")),
    ("explain --map grid.txt --mod 1e9+7", t!("the same lesson under a modulus", "取模时的递推")),
]))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "X,Y", value_parser = argument::point, allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("Explain this point instead of the target", "讲解这个点，而不是终点"))]
    at: Option<Point>,
    #[command(flatten)]
    modulus: ModulusArg,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let board = self.board.single_or_sample(!console.json)?;
        let at = self.at.unwrap_or(board.target());
        ensure_on_board(&board, "--at", at)?;
        let modulus = self.modulus.or_that_of(self.board.problem())?;
        let progress = Progress::counting();
        let lesson = Lesson::new(&board, at, modulus.as_ref()).map_err(|error| {
            refusal(
                error,
                t!(
                    "Explain a point nearer the start, as with --at 20,20. For the number alone, use count.",
                    "可以讲解一个靠近起点的点，例如 --at 20,20。只要答案的话，请用 count。"
                ),
            )
        })?;
        drop(progress);
        if console.json { Ok(console.json_line(&lesson.json())?) } else { lesson.write(console) }
    }
}
