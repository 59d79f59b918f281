//! The lesson in five short parts that use the board's own numbers.

use std::io::{self, Write};

use guohezu::{Count, Point, Window};
use unicode_width::UnicodeWidthStr;

use super::{LISTED_POINTS, Lesson, subtraction, types};
use crate::render::addition::{above, left, short};
use crate::render::grid::Grid;
use crate::render::lattice::Lattice;
use crate::render::{INDENT, Picture, Stage, View, text, words};
use crate::terminal::lang::{counted, list};
use crate::terminal::{self, Console, Role, prose_width};

/// A board is drawn if no side is longer, and if it fits the width.
const DRAWN_SIDE: u64 = 12;

impl Lesson<'_> {
    pub fn write(&self, console: &mut Console) -> anyhow::Result<()> {
        console.caption(Role::Strong, &self.headline(), 0, Some(prose_width()))?;
        part(console, t!("1. Closed points", "1. 哪些点不能走"), &self.closed_points())?;
        self.draw_board(console)?;
        self.recurrence(console)?;
        part(console, t!("3. The first row and column", "3. 第一行和第一列"), &self.edges())?;
        part(
            console,
            t!("4. A second way: take away the blocked paths", "4. 换个角度：总数减去被挡住的"),
            &subtraction::idea(self),
        )?;
        subtraction::write_sum(console, self)?;
        Ok(part(
            console,
            t!("5. Which type holds it?", "5. 该用什么数据类型"),
            &types::advice(&self.addition),
        )?)
    }

    fn headline(&self) -> String {
        let (at, count) = (self.addition.at, short(&self.addition.count));
        let end = if at == self.board.target() { format!("B {at}") } else { at.to_string() };
        match self.addition.modulus {
            Some(modulus) => tr!(
                "Paths from A (0,0) to {end}, modulo {modulus}: {count}. Here is why.",
                "从 A (0,0) 到 {end} 的路径条数对 {modulus} 取模是 {count}。为什么呢？"
            ),
            None => {
                let paths = counted(count, "path", "条路径");
                tr!(
                    "{paths} from A (0,0) to {end}. Here is why.",
                    "从 A (0,0) 到 {end} 共有 {paths}。为什么呢？"
                )
            }
        }
    }

    /// The closed points that could lie on a way to `at`, in order.
    fn closed(&self) -> impl Iterator<Item = Point> {
        self.breakdown.lost().iter().map(|(point, _)| *point)
    }

    fn closed_points(&self) -> String {
        let rule = t!("The pawn steps down (x+1) or right (y+1). ", "卒每一步只能向下（x+1）或向右（y+1）。");
        let horses = match self.board.horses() {
            [] => String::new(),
            [horse] => tr!(
                "The horse at {horse} closes its own point and each point a leap away: two one way, one the other. ",
                "马在 {horse}。它所在的点，和它走“日”字一步能到的点，都是控制点，卒不能经过。"
            ),
            horses => tr!(
                "The horses at {} each close their own point and each point a leap away: two one way, one the other. ",
                "马在 {}。每匹马所在的点，和它走“日”字一步能到的点，都是控制点，卒不能经过。",
                list(horses, 4)
            ),
        };
        let has_blocks = self.board.blocks(Window::new(Point::START, self.addition.at)).next().is_some();
        let blocks = if has_blocks { t!("Blocks are closed too. ", "障碍点也不能走。") } else { "" };
        let closed = match self.closed().next() {
            Some(_) => {
                tr!("Closed on the way: {}.", "路上不能走的点：{}。", list(self.closed(), LISTED_POINTS))
            }
            None => tr!("No point on the way is closed.", "路上没有不能走的点。"),
        };
        format!("{rule}{horses}{blocks}{closed}")
    }

    fn draw_board(&self, console: &mut Console) -> anyhow::Result<()> {
        let fits = |corner: &Point| corner.x.max(corner.y) <= DRAWN_SIDE;
        let Some(corner) = [self.board.target(), self.addition.at].into_iter().find(fits) else {
            return Ok(());
        };
        let window = Window::new(Point::START, corner);
        let mut picture = Picture::modulo(self.board, window, View::FromStart, &[], self.modulus)?;
        picture.stage = Stage::PointingAt(self.addition.at);
        let width = prose_width();
        if let Some(lattice) =
            terminal::width().and_then(|_| Lattice::fitting(&picture, width.saturating_sub(INDENT)))
        {
            writeln!(console)?;
            text::draw_lattice(console, &picture, &lattice, INDENT, Some(width))?;
        } else if INDENT + Grid::new(window, |point| text::cell(&picture, point)).width() <= width {
            writeln!(console)?;
            text::draw(console, &picture, INDENT, Some(width))?;
        }
        Ok(())
    }

    fn recurrence(&self, console: &mut Console) -> io::Result<()> {
        let idea = t!(
            "Call the number of paths to a point f(x,y). The pawn's last step comes from above or from the left, so f(x,y) = f(x-1,y) + f(x,y-1).",
            "用 f(x,y) 表示走到 (x,y) 的路径条数。卒的最后一步不是从上面来，就是从左边来，所以 f(x,y) = f(x-1,y) + f(x,y-1)。"
        );
        let remainder = self.addition.modulus.map(|modulus| {
            tr!(
                " A sum's remainder depends only on its terms' remainders, so keep each f modulo {modulus}.",
                "和的余数只取决于两个加数的余数，所以每个 f 只需保存它除以 {modulus} 的余数。"
            )
        });
        part(
            console,
            t!("2. Add the two neighbours", "2. 递推：上面的加左边的"),
            &(idea.to_owned() + &remainder.unwrap_or_default()),
        )?;
        let at = self.addition.at;
        if at != Point::START {
            let neighbour = |point: Option<Point>, count: &Count| match point {
                None => tr!("off the board: 0", "棋盘外：0"),
                Some(point) if self.board.is_closed(point) => {
                    tr!("f{point} = 0 (closed)", "f{point} = 0（不能走）")
                }
                Some(point) => format!("f{point} = {}", short(count)),
            };
            let (above, left) = (
                neighbour(above(at), &self.addition.from_above),
                neighbour(left(at), &self.addition.from_left),
            );
            let sum = format!("f{at} = {}", self.addition.sum());
            let here =
                match !self.board.is_closed(at) && INDENT + left.width() + 5 + sum.width() <= prose_width() {
                    true => sum,
                    false => format!("f{at} = {}", short(&self.addition.count)),
                };
            draw_neighbours(console, &above, &left, &here)?;
        }
        if self.board.is_closed(at) {
            let why = words::why_closed(self.board, at);
            console.paragraph(
                INDENT,
                &tr!(
                    "But {at} is closed: {why}. No path may enter it, so f{at} = 0.",
                    "但是 {at} 不能走：{why}。没有路径能进入它，所以 f{at} = 0。"
                ),
            )?;
        } else if at == Point::START {
            console.paragraph(
                INDENT,
                t!(
                    "The start is the exception: one path leads there, the one with no steps. So f(0,0) = 1.",
                    "起点是例外：原地不动也算一条路径，所以 f(0,0) = 1。"
                ),
            )?;
        }
        Ok(())
    }

    fn edges(&self) -> String {
        if self.board.is_closed(Point::START) {
            return tr!(
                "Here the start is closed, so f(0,0) = 0 and every other point is 0 too.",
                "这里起点不能走，所以 f(0,0) = 0，其他所有点也都是 0。"
            );
        }
        if self.addition.modulus == Some(1) {
            return tr!(
                "f(0,0) is 1, but modulo 1 that and every other number is 0.",
                "f(0,0) 本来是 1，但任何数对 1 取模都是 0。"
            );
        }
        let rule = t!(
            "f(0,0) = 1, and an edge point has just one neighbour to copy from. ",
            "f(0,0) = 1。边上的点只能从一个方向走来，所以等于前一个点。"
        );
        let edge = |name: &str, first_closed: Option<Point>| match first_closed {
            None => tr!("The {name} is all 1.", "{name}全是 1。"),
            Some(point) => tr!(
                "The {name} is 1 up to the closed point {point}, and 0 from there on.",
                "{name}在 {point} 之前都是 1；这个点不能走，从它开始都是 0。"
            ),
        };
        let row = edge(t!("first row", "第一行"), self.closed().find(|point| point.x == 0));
        let column = edge(t!("first column", "第一列"), self.closed().find(|point| point.y == 0));
        format!("{rule}{row}{}{column}", if row.is_ascii() { " " } else { "" })
    }
}

fn part(console: &mut Console, heading: &str, body: &str) -> io::Result<()> {
    writeln!(console)?;
    console.heading(heading)?;
    console.paragraph(INDENT, body)
}

fn draw_neighbours(console: &mut Console, above: &str, left: &str, here: &str) -> io::Result<()> {
    const ARROW: &str = " --> ";
    let beside = INDENT + left.width() + ARROW.len();
    let here_painted = console.palette.paint(Role::Good, here);
    if beside + above.width().max(here.width()) <= prose_width() {
        writeln!(console, "{:beside$}{above}\n{:beside$}   v", "", "")?;
        return writeln!(console, "{:INDENT$}{left}{ARROW}{here_painted}", "");
    }
    // Long numbers leave no room for two on a line.
    writeln!(console, "{0:INDENT$}        {above}\n{0:INDENT$}           |", "")?;
    writeln!(console, "{0:INDENT$}{left}\n{0:INDENT$}   |       v\n{0:INDENT$}   +--> {here_painted}", "")
}
