mod path;
mod worksheet;

use std::io::Write;

use anyhow::Result;
use clap::ValueHint;
use guohezu::{Board, Modulus, Point, Resource, Step, Window};

use super::board_args::{BoardArgs, ensure_on_board};
use super::help::examples;
use super::problem_args::ModulusArg;
use super::refusal::{refusal, too_large};
use crate::input::argument;
use crate::render::json::{self, Showing};
use crate::render::text::Style;
use crate::render::{self, Addition, Picture, Stage, View, svg, text, words};
use crate::terminal::{self, Console, Progress, Role};

const MAX_TEXT_POINTS: f64 = 1e7;
const MAX_SVG_POINTS: f64 = 250_000.0;
/// A longer total is abridged under the drawing; `count` prints it whole.
const TEXT_DIGITS: usize = 2_000;
const SVG_DIGITS: usize = 40;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("show 8 6 0 4 --grid", t!("the table that the recurrence fills", "画出递推表")),
    ("show 8 6 0 4 --question", t!("the problem, without its answer", "只画题目，不给答案")),
    ("show 6 6 3 2 --through", t!("where the paths crowd together", "看看哪些点是必经之路")),
    ("show 6 6 3 3 --path DDDDDDRRRRRR --svg > path.svg", t!("a picture for slides", "生成可以放进课件的图片")),
    ("show 6 6 3 3 --grid --upto 3,5", t!("one step of filling the table", "递推表填到某一步时的样子")),
    ("show 8 6 0 4 --grid --blank 10", t!("a worksheet; without --blank, its key", "生成填空练习；去掉 --blank 就是答案")),
    ("show 1e6 1e6 3 3 --grid --window 0,0,8,8", t!("one corner of a huge board", "只看大棋盘的一角")),
]))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, help = t!("Show the number of paths from A to each point", "标出从 A 到每个点的路径数"))]
    grid: bool,
    #[arg(long, help = t!(
        "Instead, show the number of whole A-to-B paths through each point, shaded by share",
        "改为标出经过每个点的完整路径数，并按占比着色"
    ))]
    through: bool,
    #[arg(long, conflicts_with_all = ["grid", "through", "upto", "blank", "path"], help = t!(
        "Draw the problem without its answer: no control points and no total",
        "只画题目，不给答案：不标控制点，也不写路径条数"
    ))]
    question: bool,
    #[arg(long, value_name = "X,Y", value_parser = argument::point, allow_hyphen_values = true, value_hint = ValueHint::Other,
        conflicts_with_all = ["through", "blank", "path"],
        help = t!("Show the table when this point has just been filled, row by row", "显示逐行填表、刚填完这个点时的样子"))]
    upto: Option<Point>,
    #[arg(long, value_name = "K", value_parser = argument::within(1..=MAX_TEXT_POINTS as u64), allow_hyphen_values = true,
        value_hint = ValueHint::Other, conflicts_with = "through",
        help = t!("Make a worksheet: leave K points to fill in, the target among them", "生成练习题：留下 K 个点让学生填，其中包括终点"))]
    blank: Option<u64>,
    #[arg(long, value_name = "S", value_parser = argument::any_number, allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("Choose other points for --blank", "随机种子，让 --blank 换一批点"))]
    seed: Option<u64>,
    #[command(flatten)]
    modulus: ModulusArg,
    // The full path keeps clap from reading the inner `Vec` as the values of one flag.
    #[arg(long, value_name = "STEPS", value_parser = argument::steps, value_hint = ValueHint::Other,
        help = t!("Draw a path, given as D (down) and R (right)", "画出一条路径，用 D（向下）和 R（向右）表示"))]
    path: Vec<std::vec::Vec<Step>>,
    #[arg(long, value_name = "COLUMNS", value_parser = argument::within(1..=u32::MAX.into()), allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!(
        "Cut a wider board into panels; the default is the terminal's width",
        "棋盘超过这个宽度就分段显示；默认是终端的宽度"
    ))]
    width: Option<u64>,
    #[arg(long, value_name = "X0,Y0,X1,Y1", value_parser = argument::window, allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!(
        "Show only this part, corners included, with the whole board's counts",
        "只显示这个范围（含两个角），路径数仍按整个棋盘计算"
    ))]
    window: Option<Window>,
    #[arg(long, hide_possible_values = true, help = t!(
        "lattice, with lines between the points, or compact. The default is lattice on a terminal where it fits",
        "lattice（带格线）或 compact（紧凑）；默认在终端里放得下时用 lattice"
    ))]
    style: Option<Style>,
    #[arg(long, help = t!("Print the picture as SVG", "输出 SVG 图片"))]
    svg: bool,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        if self.svg && console.json {
            fail!("--svg cannot be used with --json", "--svg 不能和 --json 同时使用");
        }
        let board = self.board.single_or_sample(!console.json && !self.svg)?;
        let (window, modulus) =
            (self.window.unwrap_or(board.window()), self.modulus.or_that_of(self.board.problem())?);
        ensure_on_board(&board, "--window", window.last())?;
        self.upto.map_or(Ok(()), |point| ensure_on_board(&board, "--upto", point))?;
        self.path().map_or(Ok(()), |path| path::ensure_legal(&board, path))?;
        if self.path.len() > 1 {
            terminal::note(&tr!(
                "--path was given {} times; a picture holds one path, so only the last is drawn",
                "给出了 {} 个 --path；一张图只能画一条路径，所以只画最后一条",
                self.path.len()
            ));
        }
        if console.json {
            self.describe(console, &board, window, modulus.as_ref())
        } else {
            self.draw(console, &board, window, modulus.as_ref())
        }
    }

    fn path(&self) -> Option<&[Step]> {
        self.path.last().map(Vec::as_slice)
    }

    fn view(&self) -> View {
        match self.grid || self.upto.is_some() || self.blank.is_some() {
            _ if self.through => View::Through,
            _ if self.question => View::Question,
            true => View::FromStart,
            false => View::Marks,
        }
    }

    /// The caller has made the window's table, so the window is small enough to list.
    fn stage(&self, board: &Board, window: Window, modulus: Option<&Modulus>) -> Result<Stage> {
        Ok(match (self.upto, self.blank) {
            (Some(at), _) => Stage::UpTo(Addition::new(board, at, modulus).map_err(too_wide)?),
            (_, Some(wanted)) => {
                Stage::Blanks(worksheet::blanks(board, window, wanted, self.seed.unwrap_or(0))?)
            }
            _ => Stage::Complete,
        })
    }

    fn describe(
        &self,
        console: &mut Console,
        board: &Board,
        window: Window,
        modulus: Option<&Modulus>,
    ) -> Result<()> {
        let progress = Progress::counting();
        let table = self.view().table(board, window, modulus).map_err(too_wide)?;
        let known = table.as_ref().and_then(|table| table.get(board.target())).cloned();
        let total = known.map_or_else(|| render::count(board, modulus), Ok).map_err(|error| {
            refusal(
                error,
                t!(
                    "JSON includes the whole board's count; leave out --json.",
                    "JSON 里包含整个棋盘的答案；请去掉 --json。"
                ),
            )
        })?;
        let total = total.to_string();
        drop(progress);
        Ok(console.json_line(&json::shown(Showing {
            board,
            modulus: modulus.map(Modulus::value),
            total: &total,
            view: self.view(),
            window: self.window,
            table: table.as_ref(),
            stage: &self.stage(board, window, modulus)?,
            path: self.path(),
        }))?)
    }

    fn draw(
        &self,
        console: &mut Console,
        board: &Board,
        window: Window,
        modulus: Option<&Modulus>,
    ) -> Result<()> {
        let limit = if self.svg { MAX_SVG_POINTS } else { MAX_TEXT_POINTS };
        if window.area() > limit {
            return Err(too_large(Resource::Points, window.area(), limit, smaller_window()));
        }
        let progress = Progress::counting();
        let mut picture =
            Picture::modulo(board, window, self.view(), self.path().unwrap_or_default(), modulus)
                .map_err(too_wide)?;
        drop(progress);
        picture.stage = self.stage(board, window, modulus)?;
        if self.svg {
            let (first, last) = (window.first(), window.last());
            let caption = caption(&picture, SVG_DIGITS)
                .unwrap_or_else(|| tr!("From {first} to {last}", "从 {first} 到 {last} 的部分"));
            return Ok(svg::draw(console, &picture, &caption)?);
        }
        let width = self.width.map(|width| width as usize).or_else(terminal::width);
        text::draw_styled(console, &picture, self.style, width)?;
        // A window is drawn long before a huge board is counted.
        console.flush()?;
        Ok(caption(&picture, TEXT_DIGITS)
            .map_or(Ok(()), |caption| console.caption(Role::Strong, &caption, 0, width))?)
    }
}

fn smaller_window() -> &'static str {
    t!(
        "Show a smaller part, nearer the start, as with --window 0,0,20,20. For the number alone, use count.",
        "可以只显示靠近起点的一小部分，例如 --window 0,0,20,20。只要答案的话，请用 count。"
    )
}

fn too_wide(error: guohezu::Error) -> anyhow::Error {
    refusal(error, smaller_window())
}

/// The sentence under the picture, or else a note that there is none.
fn caption(picture: &Picture, most_digits: usize) -> Option<String> {
    let _progress = Progress::counting();
    let caption = words::caption(picture, most_digits).ok();
    if caption.is_none() {
        terminal::note(match picture.modulus {
            None => t!(
                "the whole board is too large to count exactly; try --mod",
                "整个棋盘太大，无法算出精确答案；可以加上 --mod"
            ),
            Some(_) => t!(
                "the whole board is too large to count under this modulus",
                "整个棋盘太大，在这个模数下算不出答案"
            ),
        });
    }
    caption
}
