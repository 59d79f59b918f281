//! The reports of `diagnose`.

use std::io::{self, Write};

use anyhow::Result;
use guohezu::{Board, Point};
use serde::Serialize;

use super::{Fact, MistakeKeys, titles, write_explanations, write_facts};
use crate::diagnosis::Mistake;
use crate::diagnosis::one_result::Diagnosis;
use crate::problem::{Bounds, Case};
use crate::render::grid::{Cell, Grid};
use crate::render::json::{Decimal, pair};
use crate::render::{INDENT, words};
use crate::terminal::{self, Console, Role, escaped};

fn write_diagnosis(console: &mut Console, diagnosis: &Diagnosis) -> io::Result<()> {
    let check = t!(
        "One input tells little. To try hundreds, run: guohezu check sol.cpp",
        "一组数据能说明的有限。要对拍几百组，请运行：guohezu check sol.cpp"
    );
    if !diagnosis.is_blank {
        return write_explanations(console, &diagnosis.explanations, check, check);
    }
    writeln!(console)?;
    console.heading(t!("Zero points to no one mistake", "结果是 0，无法确定是哪种错误"))?;
    if !diagnosis.explanations.is_empty() {
        let mistakes =
            diagnosis.explanations.iter().flat_map(|explanation| explanation.mistakes.iter().copied());
        let titles = titles(&Mistake::by_id(mistakes), Bounds::CLASSIC);
        console.paragraph(
            INDENT,
            &tr!(
                "A program that counts nothing gives it, and so do these: {titles}.",
                "根本没有算起来的程序会得到 0，这些错误也会：{titles}。"
            ),
        )?;
    }
    console.paragraph(INDENT, check)
}

pub struct AnswerReport {
    pub case: Case,
    pub actual: String,
    pub diagnosis: Diagnosis,
}

impl AnswerReport {
    pub fn write(&self, console: &mut Console) -> Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            expected: &'a str,
            actual: &'a str,
            #[serde(flatten)]
            keys: MistakeKeys<'a>,
        }
        let (case, expected) = (self.case, self.case.answer().to_string());
        if console.json {
            let keys = MistakeKeys::of_one_result(&self.diagnosis);
            return Ok(console.json_line(&Json { expected: &expected, actual: &self.actual, keys })?);
        }
        if expected == self.actual {
            return Ok(console.verdict(
                true,
                &tr!("Right: {case} gives {expected}", "答案正确：{case} 的答案就是 {expected}"),
            )?);
        }
        console.verdict(false, t!("Wrong answer", "答案错误"))?;
        write_facts(
            console,
            &[Fact::input(case), Fact::expected(expected), Fact::actual(vec![escaped(&self.actual, 60)])],
        )?;
        Ok(write_diagnosis(console, &self.diagnosis)?)
    }
}

pub struct TableReport {
    pub case: Case,
    pub table: Vec<Vec<String>>,
    pub difference: Option<Point>,
    pub diagnosis: Diagnosis,
}

impl TableReport {
    pub fn write(&self, console: &mut Console) -> Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            first_difference: Option<Difference<'a>>,
            #[serde(flatten)]
            keys: MistakeKeys<'a>,
        }
        #[derive(Serialize)]
        struct Difference<'a> {
            point: [u64; 2],
            expected: Decimal<u64>,
            actual: &'a str,
        }
        if console.json {
            let difference = |point| Difference {
                point: pair(point),
                expected: Decimal(self.expected(point)),
                actual: self.actual(point),
            };
            let json = Json {
                first_difference: self.difference.map(difference),
                keys: MistakeKeys::of_one_result(&self.diagnosis),
            };
            return Ok(console.json_line(&json)?);
        }
        let Some(point) = self.difference else {
            return Ok(console.verdict(true, t!("The table is right", "递推表完全正确"))?);
        };
        let (board, actual) = (self.case.board(), escaped(self.actual(point), 40));
        console.verdict(false, &tr!("The table first goes wrong at {point}", "递推表最先在 {point} 出错"))?;
        write_facts(
            console,
            &[Fact::input(self.case), Fact::expected(self.expected(point)), Fact::actual(vec![actual])],
        )?;
        console.paragraph(INDENT, &self.reason(&board, point))?;
        writeln!(console)?;
        console.heading(t!("Your table", "你的递推表"))?;
        let cell = |here: Point| {
            let cell = Cell::new(
                escaped(self.actual(here), 40),
                if board.is_closed(here) { Role::Control } else { Role::Plain },
            );
            if here == point { cell.bracketed(Role::Wrong) } else { cell }
        };
        Grid::new(board.window(), cell).draw(console, INDENT, terminal::width())?;
        Ok(write_diagnosis(console, &self.diagnosis)?)
    }

    fn actual(&self, point: Point) -> &str {
        &self.table[point.x as usize][point.y as usize]
    }

    fn expected(&self, point: Point) -> u64 {
        self.case.up_to((point.x as i32, point.y as i32)).answer()
    }

    fn reason(&self, board: &Board, point: Point) -> String {
        if board.is_closed(point) {
            let why = words::why_closed(board, point);
            return tr!(
                "{point} is closed: {why}. So its count is 0.",
                "{point} 不能走：{why}。所以它的路径数是 0。"
            );
        }
        if point == Point::START {
            return tr!(
                "The start has one path: the one with no steps.",
                "起点的路径数是 1：原地不动也算一条。"
            );
        }
        let above = point.x.checked_sub(1).map_or(0, |x| self.expected(Point::new(x, point.y)));
        let left = self.expected(point) - above;
        tr!(
            "{point} is free, so it is {above} from above plus {left} from the left.",
            "{point} 可以走，它应该等于上面的 {above} 加左边的 {left}。"
        )
    }
}
