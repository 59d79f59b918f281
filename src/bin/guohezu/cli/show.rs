use std::io::Write;

use anyhow::Result;
use clap::ValueHint;
use guohezu::{Board, Point, Resource, Step, Window};

use super::board_args::{BoardArgs, ensure_on_board};
use super::help::examples;
use super::refusal::{refusal, too_large};
use crate::input::{Coordinates, argument};
use crate::render::{Picture, View, area, json, svg, text, words};
use crate::terminal::lang::counted;
use crate::terminal::{self, Console, Progress, Role};

const SAMPLE: [u64; 4] = [6, 6, 3, 3];
const MAX_TEXT_POINTS: f64 = 1e7;
const MAX_SVG_POINTS: f64 = 250_000.0;
/// A longer total is abridged under the drawing; `count` prints it whole.
const TEXT_DIGITS: usize = 2_000;
const SVG_DIGITS: usize = 40;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("show 8 6 0 4 --grid", t!("the table that the recurrence fills", "画出递推表")),
    ("show 6 6 3 2 --through", t!("where the paths crowd together", "看看哪些点是必经之路")),
    ("show 6 6 3 3 --path DDDDDDRRRRRR --svg > path.svg", t!("a picture for slides", "生成可以放进课件的图片")),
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
    // The full path keeps clap from reading a `Vec` as a repeated flag.
    #[arg(long, value_name = "STEPS", value_parser = argument::steps, value_hint = ValueHint::Other,
        help = t!("Draw a path, given as D (down) and R (right)", "画出一条路径，用 D（向下）和 R（向右）表示"))]
    path: Option<std::vec::Vec<Step>>,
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
    #[arg(long, help = t!("Print the picture as SVG", "输出 SVG 图片"))]
    svg: bool,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        if self.svg && console.json {
            fail!("--svg cannot be used with --json", "--svg 不能和 --json 同时使用");
        }
        let board = self.board_or_sample(console)?;
        let window = self.window.unwrap_or(board.window());
        ensure_on_board(&board, "--window", window.last())?;
        self.path.as_deref().map_or(Ok(()), |path| ensure_legal(&board, path))?;
        let view = match (self.through, self.grid) {
            (true, _) => View::Through,
            (_, true) => View::FromStart,
            _ => View::Marks,
        };
        let remedy = t!(
            "Show a smaller part, nearer the start, as with --window 0,0,20,20. For the number alone, use count.",
            "可以只显示靠近起点的一小部分，例如 --window 0,0,20,20。只要答案的话，请用 count。"
        );
        let progress = Progress::counting();
        if console.json {
            let table = view.table(&board, window).map_err(|error| refusal(error, remedy))?;
            let known = table.as_ref().and_then(|table| table.get(board.target())).cloned();
            let total = known.map_or_else(|| board.count(), Ok).map_err(|error| {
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
            return Ok(console.json_line(&json::shown(
                &board,
                &total,
                self.window,
                table.as_ref(),
                self.path.as_deref(),
            ))?);
        }
        let limit = if self.svg { MAX_SVG_POINTS } else { MAX_TEXT_POINTS };
        if area(window) > limit {
            return Err(too_large(Resource::Points, area(window), limit, remedy));
        }
        let picture = Picture::new(&board, window, view, self.path.as_deref().unwrap_or_default());
        let picture = picture.map_err(|error| refusal(error, remedy))?;
        drop(progress);
        if self.svg {
            let (first, last) = (window.first(), window.last());
            let caption = total(&picture, SVG_DIGITS)
                .unwrap_or_else(|| tr!("From {first} to {last}", "从 {first} 到 {last} 的部分"));
            return Ok(svg::draw(console, &picture, &caption)?);
        }
        let width = self.width.map(|width| width as usize).or_else(terminal::width);
        text::draw(console, &picture, 0, width)?;
        // A window is drawn long before a huge board is counted.
        console.flush()?;
        Ok(total(&picture, TEXT_DIGITS)
            .map_or(Ok(()), |total| console.wrapped(Role::Strong, &total, 0, width))?)
    }

    /// A person who names no board gets the sample; a script never does.
    fn board_or_sample(&self, console: &Console) -> Result<Board> {
        if !self.board.names_no_source() {
            return self.board.single();
        }
        let sample = || {
            if console.json || self.svg || self.board.has_extras() {
                fail!(
                    "no board given\nName one, as in: guohezu show 6 6 3 3",
                    "没有给出棋盘\n请给出棋盘，例如：guohezu show 6 6 3 3"
                );
            }
            terminal::note(t!(
                "no board given, so this is the sample, 6 6 3 3",
                "没有给出棋盘，下面是样例 6 6 3 3"
            ));
            Ok(Coordinates::from(SAMPLE))
        };
        if self.board.cases_are_typed() { Ok(sample()?.board()) } else { self.board.single_or(|_| sample()) }
    }
}

/// The sentence about the total, or else a note that there is none.
fn total(picture: &Picture, most_digits: usize) -> Option<String> {
    let _progress = Progress::counting();
    let total = picture.total().ok().map(|total| words::total(picture.board, &total, most_digits));
    if total.is_none() {
        terminal::note(t!(
            "the whole board is too large to count exactly; try count with --mod",
            "整个棋盘太大，无法算出精确答案；可以用 count 加 --mod"
        ));
    }
    total
}

fn ensure_legal(board: &Board, path: &[Step]) -> Result<()> {
    let (mut point, target) = (Point::START, board.target());
    if board.is_closed(point) {
        let why = words::why_closed(board, point);
        fail!(
            "--path: the start is closed ({why}), so no path is legal",
            "--path：起点不能走（{why}），没有合法的路径"
        );
    }
    for (step, number) in path.iter().zip(1u64..) {
        point = step.after(point);
        let letter = words::spelled(&[*step]);
        if !board.window().contains(point) {
            fail!(
                "--path: step {number} ({letter}) leaves the board at {point}",
                "--path：第 {number} 步（{letter}）走到 {point}，出了棋盘"
            );
        }
        if board.is_closed(point) {
            fail!(
                "--path: step {number} ({letter}) enters {point}, which is closed: {}",
                "--path：第 {number} 步（{letter}）走到 {point}，这个点不能走：{}",
                words::why_closed(board, point)
            );
        }
    }
    if point != target {
        let (steps, missing) = (counted(path.len(), "step", "步"), path.len() + 1);
        fail!(
            "--path: step {missing} is missing; after {steps} the path is at {point}, short of the target {target}",
            "--path：缺少第 {missing} 步；走了 {steps}只到 {point}，还没到终点 {target}"
        );
    }
    Ok(())
}
