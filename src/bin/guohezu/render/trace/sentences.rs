//! What a traced table shows, in words. The text is escaped for a terminal.

use crate::check::Reveal;
use crate::problem::{Direction, Point};
use crate::terminal::escaped;
use crate::trace::{Difference, Flaw, Mark, Origin, Printing, Reason, TracedTable, Turn};

const LONGEST_NAME: usize = 30;

/// Of their table and of ours.
pub fn titles(table: &TracedTable) -> [String; 2] {
    let ours = match table.direction {
        Direction::FromStart => tr!("The right table", "正确的表"),
        Direction::ToTarget => tr!("Right paths to B", "到 B 的正确路径数"),
    };
    let (name, [_, start], [_, target]) = (
        escaped(&table.name, LONGEST_NAME),
        table.own_place((0, 0)),
        table.own_place((table.case.n, table.case.m)),
    );
    match start.min(target) - i64::from(table.case.format().origin()) {
        ..0 => [tr!("Your {name} (its indices are 1 less)", "你的 {name}（下标比行列号小 1）"), ours],
        0 => [tr!("Your {name}", "你的 {name}"), ours],
        shift => [tr!("Your {name} (shifted by {shift})", "你的 {name}（平移了 {shift} 格）"), ours],
    }
}

/// What is wrong and, from the step that reveals the line, why.
pub fn sentences(table: &TracedTable, reveal: Reveal) -> Vec<String> {
    match (&table.flaw, reveal) {
        (Flaw::Wrong(difference), Reveal::Input) => vec![fact(table, difference)],
        (Flaw::Wrong(difference), _) => {
            vec![fact(table, difference) + &origin(difference), reason(table, difference)]
        }
        (Flaw::Printing(_), Reveal::Input) => Vec::new(),
        (Flaw::Printing(printing), _) => printing_fault(table, printing),
    }
}

fn code(text: &str) -> String {
    escaped(text, 2 * LONGEST_NAME)
}

/// As the axes of the drawn table have it.
fn named(table: &TracedTable, point: Point) -> String {
    let [row, column] = table.place(point);
    format!("({row},{column})")
}

/// Its place is left out where the table's numbers for it are not the input's.
fn horse(table: &TracedTable) -> String {
    let (x, y) = table.case.horse().unwrap_or_default();
    match named(table, (x, y)) {
        at if at == format!("({x},{y})") => tr!("horse at {at}", " {at} 的马"),
        _ => tr!("horse", "马"),
    }
}

fn fact(table: &TracedTable, difference: &Difference) -> String {
    let (cell, expected) = (code(&difference.cell), difference.expected);
    let cell = match (difference.turn, table.case.horse()) {
        (Some(Turn::Row(x)), Some(_)) => tr!("For x = {x}, {cell}", "x = {x} 时，{cell}"),
        (Some(Turn::Column(y)), Some(_)) => tr!("For y = {y}, {cell}", "y = {y} 时，{cell}"),
        (Some(Turn::Row(x)), None) => tr!("In row {}, {cell}", "算到第 {} 行时，{cell}", x + 1),
        (Some(Turn::Column(y)), None) => tr!("In column {}, {cell}", "算到第 {} 列时，{cell}", y + 1),
        (None, _) => cell,
    };
    match difference.actual {
        Some(actual) => {
            tr!("{cell} is {actual} and should be {expected}.", "{cell} 是 {actual}，应该是 {expected}。")
        }
        None => tr!("{cell} should be {expected}.", "{cell} 应该是 {expected}。"),
    }
}

fn origin(difference: &Difference) -> String {
    match difference.origin {
        Origin::Written { line } => tr!(" Line {line} wrote it.", "它是第 {line} 行写入的。"),
        Origin::Returned { line } => tr!(" Line {line} returned it.", "它是第 {line} 行返回的。"),
        Origin::NeverWritten if difference.turn.is_some() => {
            tr!(" It was not written in that turn.", "这一轮没有给它赋值。")
        }
        Origin::NeverWritten => tr!(" It was never written.", "程序从未给它赋值。"),
        Origin::NeverCalled => tr!(" That call was never made.", "程序从未这样调用。"),
        Origin::Unknown => String::new(),
    }
}

fn reason(table: &TracedTable, difference: &Difference) -> String {
    let (at, expected) = (named(table, difference.point), difference.expected);
    match &difference.reason {
        Reason::SharedMemory { other } => tr!(
            "That line wrote to {}, which is the same place in memory.",
            "那一行写的是 {}，两者在内存里是同一个位置。",
            code(other)
        ),
        Reason::SharedRows { rows: [row, other] } => tr!(
            "{} and {} are one list, so a store to either changes both.",
            "{} 和 {} 是同一个列表，改一个就改了另一个。",
            code(row),
            code(other)
        ),
        Reason::Overlap { other } => tr!(
            "It stands for both {at} and {}, because the rows overlap.",
            "它既代表 {at} 又代表 {}，因为各行互相重叠了。",
            named(table, *other)
        ),
        Reason::Closed { mark } => {
            let closed = closed(table, difference.point);
            match mark {
                Some(Mark { cell, line: None, .. }) => {
                    tr!("{closed}, but {} does not mark it.", "{closed}，但 {} 没有标记它。", code(cell))
                }
                Some(Mark { cell, .. }) => tr!(
                    "{closed}. {} marks that point, yet it gets a count.",
                    "{closed}。{} 标记了它，却仍给它计了数。",
                    code(cell)
                ),
                None => tr!("{closed}, so that point has no paths.", "{closed}，所以这一格的路径数是 0。"),
            }
        }
        Reason::Stale => tr!(
            "{}, but the old count is not cleared.",
            "{}，但原来的数没有清零。",
            closed(table, difference.point)
        ),
        Reason::CutOff => cut_off(table, difference.point),
        Reason::TreatedAsClosed { mark: Some(Mark { cell, line: Some(line), through: Some(other) }) } => {
            tr!(
                "{at} is open, but line {line} closes it: {} is the same place as {}.",
                "{at} 可走，却被第 {line} 行封住了：{} 和 {} 是同一个位置。",
                code(other),
                code(cell)
            )
        }
        Reason::TreatedAsClosed { mark: Some(Mark { cell, line: Some(line), .. }) } => {
            tr!(
                "{at} is open, but line {line} marks it as closed in {}.",
                "{at} 可走，第 {line} 行却在 {} 里把它标成了不能走。",
                code(cell)
            )
        }
        Reason::TreatedAsClosed { .. } if table.case.horse().is_none() => {
            tr!("{at} is no wall, but it is treated as one.", "{at} 不是障碍，程序却当它不能走。")
        }
        Reason::TreatedAsClosed { .. } => {
            tr!(
                "The {} does not reach {at}, but it is treated as closed.",
                "{}控制不到 {at}，程序却当它不能走。",
                horse(table).trim_start()
            )
        }
        Reason::Overwritten { line, .. } => tr!(
            "That overwrote the right value, which line {line} had set.",
            "第 {line} 行写入的值本来是对的，却被覆盖了。"
        ),
        Reason::NotZeroed { initial } => tr!(
            "It held {initial}, not 0, before anything was added to it.",
            "累加之前它的值是 {initial}，不是 0。"
        ),
        Reason::Garbage { array, line } => tr!(
            "Its value is left to chance: line {line} declares {} in a function, so that array starts as garbage, not as 0.",
            "它的值说不准：第 {line} 行的 {} 定义在函数里，一开始装的是乱七八糟的数，不是 0。",
            code(array)
        ),
        Reason::AddsMarker { point, marker } => tr!(
            "The sum takes in the {marker} that marks {} as closed.",
            "求和时把 {} 处表示不能走的标记 {marker} 也加了进去。",
            named(table, *point)
        ),
        Reason::AddsOutside { cell, value } => tr!(
            "The sum takes in {}, which is off the board and holds {value}.",
            "求和时加上了棋盘外的 {}，它的值是 {value}。",
            code(cell)
        ),
        Reason::Overflow { bits } => tr!(
            "{expected} is too large for this {bits}-bit integer.",
            "{expected} 太大了，这个 {bits} 位的整数存不下。"
        ),
        Reason::Reduced { modulus } => tr!(
            "It was taken modulo {modulus}, but the problem wants the exact count.",
            "它对 {modulus} 取了模，但题目要的是准确值。"
        ),
        Reason::Rounded => tr!(
            "The count was rounded, as a float rounds large numbers.",
            "这个数不准了：float 存不准这么大的数。"
        ),
        Reason::Unreduced => tr!(
            "It is not below the modulus, {}.",
            "它不小于模数 {}。",
            table.case.modulus.unwrap_or_default()
        ),
        Reason::NotReached { .. } if table.case.horse().is_none() => {
            tr!("{at} is skipped even on a board with no walls.", "即使没有障碍，{at} 也没有算到。")
        }
        Reason::NotReached { .. } => {
            tr!("{at} is skipped even when the horse is far away.", "即使马离得很远，{at} 也没有算到。")
        }
        Reason::Source => {
            tr!("The counting starts at {at}, so it must hold 1.", "递推从 {at} 开始，那里必须是 1。")
        }
        Reason::Sum => sum(table, difference.point),
    }
}

/// A clause.
fn closed(table: &TracedTable, point: Point) -> String {
    match table.case.horse() {
        None => tr!("{} is a wall", "{} 是障碍", named(table, point)),
        Some(horse) if horse == point => tr!("The horse stands there", "马就站在这一格"),
        Some(_) => tr!("The {} closes {}", "{}控制着 {}", horse(table).trim_start(), named(table, point)),
    }
}

fn cut_off(table: &TracedTable, point: Point) -> String {
    let (case, direction, at) = (table.case, table.direction, named(table, point));
    // Along an edge, there is one way back.
    let way_back = std::iter::successors(Some(point), |&point| {
        let mut addends = direction.addends(case, point);
        addends.next().filter(|_| addends.next().is_none())
    });
    let obstacle =
        way_back.into_iter().find(|&point| table.cell(point).is_closed).map(|point| match case.horse() {
            None => tr!("wall at {}", "障碍 {} ", named(table, point)),
            Some(own) if own == point => horse(table),
            Some(_) => tr!("closed point {}", "控制点 {} ", named(table, point)),
        });
    match (obstacle, direction) {
        (Some(obstacle), Direction::FromStart) => tr!(
            "{at} lies behind the {obstacle}, so no path reaches it.",
            "{at} 被{obstacle}挡住了，没有路径能到达。"
        ),
        (Some(obstacle), Direction::ToTarget) => tr!(
            "From {at}, the only way to B is cut by the {obstacle}.",
            "从 {at} 到 B 的唯一一条路被{obstacle}挡住了。"
        ),
        (None, Direction::FromStart) => tr!(
            "Both ways into {at} are cut, so no path reaches it.",
            "进入 {at} 的两条路都断了，没有路径能到达。"
        ),
        (None, Direction::ToTarget) => tr!(
            "Both ways on from {at} are cut, so no path leads to B.",
            "从 {at} 出发的两条路都断了，到不了 B。"
        ),
    }
}

fn sum(table: &TracedTable, point: Point) -> String {
    let addends: Vec<Point> = table.direction.addends(table.case, point).collect();
    let (at, count) = (named(table, point), |point| table.cell(point).expected);
    let modulus = table
        .case
        .modulus
        .filter(|&modulus| addends.iter().map(|&point| count(point)).sum::<u64>() >= modulus);
    let reduced =
        modulus.map(|modulus| tr!(", modulo {modulus}", "，再对 {modulus} 取模")).unwrap_or_default();
    match addends[..] {
        [first, second] => tr!(
            "{at} is open, so it should be the sum of {} and {}: {} + {}{reduced}.",
            "{at} 可走，应该等于 {} 与 {} 之和：{} + {}{reduced}。",
            named(table, first),
            named(table, second),
            count(first),
            count(second)
        ),
        _ => tr!(
            "{at} is open and on an edge, so it should have the count of {}.",
            "{at} 可走，又在边上，应该和 {} 相等。",
            addends.into_iter().map(|point| named(table, point)).collect::<String>()
        ),
    }
}

fn printing_fault(table: &TracedTable, printing: &Printing) -> Vec<String> {
    let (cell, answer) = (code(&printing.cell), table.cell(table.focus()).expected);
    let verdict = if printing.has_other_errors {
        tr!(
            "On this input the table ends in the right answer, but the printing is wrong.",
            "这组数据的表算出了正确答案，但输出错了。"
        )
    } else {
        tr!(
            "On this input the table is right, and only the printing is wrong.",
            "这组数据的表是对的，错的只是输出。"
        )
    };
    let detail = match (&printing.other_read, printing.marker) {
        (Some((other, line)), _) => tr!(
            "Line {line} reads {}, but the answer is in {cell}.",
            "第 {line} 行读的是 {}，而答案在 {cell} 里。",
            code(other)
        ),
        (None, Some(marker)) => tr!(
            "The {marker} in {cell} only marks a closed point: print 0 for it.",
            "{cell} 里的 {marker} 只是不能走的标记，这时应该输出 0。"
        ),
        (None, None) => {
            tr!("{cell} is {answer}: print that, and nothing else.", "{cell} 是 {answer}，只输出它就对了。")
        }
    };
    vec![verdict, detail]
}
