//! Why a count is what it is, in five short parts that use the board's own numbers.

use std::io::{self, Write};

use guohezu::{Board, Breakdown, Count, Error, Point, Table, Window};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::grid::Grid;
use super::json::{Decimal, pair};
use super::{INDENT, Picture, View, text, words};
use crate::terminal::lang::{counted, list};
use crate::terminal::{Console, Role, prose_width};

/// Longer numbers are abridged.
const DIGITS: usize = 24;
/// A board is drawn if no side is longer, and if it fits the width.
const DRAWN_SIDE: u64 = 12;
/// Enough for one horse.
const LISTED_POINTS: usize = 9;

pub struct Lesson<'a> {
    board: &'a Board,
    at: Point,
    count: Count,
    from_above: Count,
    from_left: Count,
    breakdown: Breakdown,
}

impl<'a> Lesson<'a> {
    pub fn new(board: &'a Board, at: Point) -> Result<Self, Error> {
        let breakdown = Breakdown::new(board, at)?;
        let corner = Point::new(at.x.saturating_sub(1), at.y.saturating_sub(1));
        let table = Table::from_start(board, Window::new(corner, at))?;
        let count =
            |point: Option<Point>| point.and_then(|point| table.get(point)).cloned().unwrap_or_default();
        let (count, from_above, from_left) = (count(Some(at)), count(above(at)), count(left(at)));
        Ok(Self { board, at, count, from_above, from_left, breakdown })
    }

    pub fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Explained<'a> {
            at: [u64; 2],
            closed: bool,
            count: Decimal<&'a Count>,
            from_above: Decimal<&'a Count>,
            from_left: Decimal<&'a Count>,
            unblocked: Decimal<&'a Count>,
            lost: Vec<Lost<'a>>,
        }
        #[derive(Serialize)]
        struct Lost<'a> {
            point: [u64; 2],
            paths: Decimal<&'a Count>,
        }
        let lost = self.breakdown.lost().iter();
        Explained {
            at: pair(self.at),
            closed: self.board.is_closed(self.at),
            count: Decimal(&self.count),
            from_above: Decimal(&self.from_above),
            from_left: Decimal(&self.from_left),
            unblocked: Decimal(self.breakdown.unblocked()),
            lost: lost.map(|(point, paths)| Lost { point: pair(*point), paths: Decimal(paths) }).collect(),
        }
    }

    pub fn write(&self, console: &mut Console) -> anyhow::Result<()> {
        let (at, paths) = (self.at, counted(short(&self.count), "path", "条路径"));
        let headline = match at == self.board.target() {
            true => tr!(
                "{paths} from A (0,0) to B {at}. Here is why.",
                "从 A (0,0) 到 B {at} 共有 {paths}。为什么呢？"
            ),
            false => tr!(
                "{paths} from A (0,0) to {at}. Here is why.",
                "从 A (0,0) 到 {at} 共有 {paths}。为什么呢？"
            ),
        };
        console.wrapped(Role::Strong, &headline, 0, Some(prose_width()))?;
        part(console, t!("1. Closed points", "1. 哪些点不能走"), &self.closed_points())?;
        self.draw_board(console)?;
        self.recurrence(console)?;
        part(console, t!("3. The first row and column", "3. 第一行和第一列"), &self.edges())?;
        self.second_view(console)?;
        Ok(part(console, t!("5. Which type holds it?", "5. 该用什么数据类型"), &self.integer_type())?)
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
        let has_blocks = self.board.blocks(Window::new(Point::START, self.at)).next().is_some();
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
        let Some(corner) = [self.board.target(), self.at].into_iter().find(fits) else {
            return Ok(());
        };
        let picture = Picture::new(self.board, Window::new(Point::START, corner), View::FromStart, &[])?;
        let grid = Grid::new(picture.window, |point| match text::cell(&picture, point) {
            cell if point == self.at => cell.bracketed(Role::Good),
            cell => cell,
        });
        if INDENT + grid.width() <= prose_width() {
            writeln!(console)?;
            grid.draw(console, INDENT, None)?;
            text::legend(console, &picture, INDENT, None)?;
        }
        Ok(())
    }

    fn recurrence(&self, console: &mut Console) -> io::Result<()> {
        let idea = t!(
            "Call the number of paths to a point f(x,y). The pawn's last step comes from above or from the left, so f(x,y) = f(x-1,y) + f(x,y-1).",
            "用 f(x,y) 表示走到 (x,y) 的路径条数。卒的最后一步不是从上面来，就是从左边来，所以 f(x,y) = f(x-1,y) + f(x,y-1)。"
        );
        part(console, t!("2. Add the two neighbours", "2. 递推：上面的加左边的"), idea)?;
        let at = self.at;
        if at != Point::START {
            let neighbour = |point: Option<Point>, count: &Count| match point {
                None => tr!("off the board: 0", "棋盘外：0"),
                Some(point) if self.board.is_closed(point) => {
                    tr!("f{point} = 0 (closed)", "f{point} = 0（不能走）")
                }
                Some(point) => format!("f{point} = {}", short(count)),
            };
            let (above, left) =
                (neighbour(above(at), &self.from_above), neighbour(left(at), &self.from_left));
            let sum = format!(
                "f{at} = {} + {} = {}",
                short(&self.from_above),
                short(&self.from_left),
                short(&self.count)
            );
            let here =
                match !self.board.is_closed(at) && INDENT + left.width() + 5 + sum.width() <= prose_width() {
                    true => sum,
                    false => format!("f{at} = {}", short(&self.count)),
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

    fn second_view(&self, console: &mut Console) -> io::Result<()> {
        let (Point { x, y }, all) = (self.at, short(self.breakdown.unblocked()));
        let (steps, length) = (counted(x + y, "step", "步"), x + y);
        let mut idea = tr!(
            "Of the {steps}, any {x} can be the ones that go down, so an empty board gives C({length},{x}) = {all}. ",
            "一共走 {steps}，从中任选 {x} 步向下，所以空棋盘上有 C({length},{x}) = {all} 条路径。"
        );
        let lost: Vec<&(Point, Count)> =
            self.breakdown.lost().iter().filter(|(_, paths)| !paths.is_zero()).collect();
        idea += match lost.is_empty() {
            true => t!("Nothing is in the way, so that is the answer.", "路上没有阻挡，这就是答案。"),
            false => t!(
                "Take each path away at the first closed point it meets:",
                "再减去被挡住的路径，每条只算在它最先碰到的那个点上："
            ),
        };
        part(
            console,
            t!("4. A second way: take away the blocked paths", "4. 换个角度：总数减去被挡住的"),
            &idea,
        )?;
        if lost.is_empty() {
            return Ok(());
        }
        let (listed, rest) =
            lost.split_at(if lost.len() > LISTED_POINTS { LISTED_POINTS - 1 } else { lost.len() });
        let mut lines = vec![(' ', all, tr!("on an empty board", "空棋盘上的路径"))];
        lines.extend(
            listed
                .iter()
                .map(|(point, paths)| ('-', short(paths), tr!("lost at {point}", "被 {point} 挡住"))),
        );
        if !rest.is_empty() {
            let paths: Count = rest.iter().map(|(_, paths)| paths).sum();
            lines.push((
                '-',
                short(&paths),
                tr!("lost at {} other points", "被其余 {} 个点挡住", rest.len()),
            ));
        }
        lines.push(('=', short(&self.count), tr!("remain: the same answer", "剩下的路径，与递推的结果相同")));
        let width = lines.iter().map(|(_, number, _)| number.width()).max().unwrap_or(0);
        lines.iter().try_for_each(|(sign, number, meaning)| {
            let padding = width - number.width();
            let number = console.palette.paint(if *sign == '=' { Role::Good } else { Role::Plain }, number);
            writeln!(console, "{:INDENT$}{sign} {:padding$}{number}  {meaning}", "", "")
        })
    }

    fn integer_type(&self) -> String {
        let (count, int, long_long) = (short(&self.count), i32::MAX, i64::MAX);
        match self.count.to_u64().and_then(|count| i64::try_from(count).ok()) {
            Some(value) if value <= int.into() => tr!(
                "{count} fits an int (up to {int}) and a long long. The judge's 20 x 20 board needs long long.",
                "{count} 用 int（最大 {int}）和 long long 都存得下。但题目最大的 20 x 20 棋盘必须用 long long。"
            ),
            Some(_) => tr!(
                "{count} does not fit an int (up to {int}). It fits a long long (up to {long_long}).",
                "{count} 超出了 int（最大 {int}），要用 long long（最大 {long_long}）。"
            ),
            None => tr!(
                "{count} fits neither an int nor a long long (up to {long_long}). It takes big integers, or a modulus.",
                "{count} 用 int 和 long long（最大 {long_long}）都存不下，需要高精度或者取模。"
            ),
        }
    }
}

fn above(point: Point) -> Option<Point> {
    Some(Point::new(point.x.checked_sub(1)?, point.y))
}

fn left(point: Point) -> Option<Point> {
    Some(Point::new(point.x, point.y.checked_sub(1)?))
}

fn short(count: &Count) -> String {
    words::abridged(count, DIGITS)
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
