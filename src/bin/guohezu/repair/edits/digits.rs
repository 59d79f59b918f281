//! Numbers that are read, kept or printed digit by digit, which this problem does not need but old solutions do.

use super::{Edit, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Loop, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::{Node, Subscript};

/// The digits in one element, if the program carries from one element to the next.
pub fn width(code: &Code) -> Option<usize> {
    let is_in_output = |binary: &shape::Binary| {
        shape::statement(binary.node).is_some_and(|statement| code.printed(statement).is_some())
    };
    let bases = |operators: &'static [&str]| {
        let divisions = code.binaries().filter(move |binary| {
            binary.is(operators)
                && (shape::cell(binary.left).is_some() || code.names.value(binary.right) > Some(10))
        });
        divisions.filter(|binary| !is_in_output(binary)).filter_map(|binary| code.names.value(binary.right))
    };
    let is_next = |cell: &Subscript| {
        matches!(cell.indices[..], [index] if shape::offset(index).1 == 1)
            && cell.node.parent().is_some_and(|parent| parent.kind() == "update_expression")
    };
    // A remainder alone may be a modulus. A carry also divides, or adds to the next element.
    let carries =
        |base| base == 10 || bases(&["/"]).any(|divisor| divisor == base) || code.cells.iter().any(is_next);
    let base = bases(&["%", "%=", "-="]).find(|&base| carries(base))?;
    let width = base.checked_ilog10()?;
    (base == 10_i64.pow(width) && width > 0).then_some(width as usize)
}

fn why_zero() -> &'static str {
    t!("0 has a digit too, which must be printed.", "答案是 0 时也要输出一位。")
}

/// `while (x)` peels no digit off 0.
fn own_writer(code: &Code, repeated: Node) -> Option<Edit> {
    let number = shape::identifiers(shape::condition(repeated)?).next()?.text();
    let peels = |rest: shape::Binary| {
        rest.operator == "%" && rest.left.text() == number && shape::number(rest.right) == Some(10)
    };
    let change = code.before(repeated, &code.if_then(&format!("{number} == 0"), "putchar('0')"));
    let is_writer = !code.is_python() && repeated.descendants().filter_map(shape::binary).any(peels);
    is_writer.then(|| WrongDigits.edit(USUAL, change, why_zero()))
}

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    edits.extend(code.all(&["while_statement"]).filter_map(|repeated| own_writer(code, repeated)));
    let readers = code.functions.iter().filter(|function| function.reads_digits());
    for branch in
        readers.flat_map(|reader| shape::body(reader.node)).filter(|&statement| shape::is_branch(statement))
    {
        let repeated = vec![Wrap::replace(branch.start()..branch.start() + "if".len(), "while")];
        let why = t!("A number may have more than one digit.", "一个数可能不止一位，要用循环读。");
        edits.push(InputFormat.edit(USUAL, Change::within_statement(branch, repeated), why));
    }
    let Some(width) = width(code).filter(|_| !code.is_python()) else { return };
    for carry in code
        .stores
        .iter()
        .filter_map(|store| store.cell.indices.last())
        .filter(|&&index| shape::offset(index).1 == 1)
    {
        let why = t!("The last carry makes the number one digit longer.", "最后的进位会让位数加一。");
        edits.push(WrongDigits.edit(
            USUAL,
            Change::value(*carry, format!("++{}", shape::offset(*carry).0.text())),
            why,
        ));
    }
    let why = tr!(
        "Every element but the first needs all its {width} digits.",
        "除了最高位，每一段都要补足 {width} 位。"
    );
    for format in code.all(&["string_literal"]).filter(|format| format.text().contains("%d%d")) {
        edits.push(WrongDigits.edit(
            USUAL,
            Change::value(format, format.text().replace("%d%d", &format!("%d%0{width}d"))),
            &why,
        ));
    }
    for statement in code.statements() {
        let (Some(printed), Some(counted)) = (code.printed(statement), Loop::round(statement).pop()) else {
            continue;
        };
        let (counter, first) = (counted.counter.text(), counted.first_text());
        if let Some(&format) = printed.first().filter(|format| width > 1 && format.text().contains('%')) {
            let padded = format!("\"%0{width}d\"");
            let unless_first = code.spell(&format!("{counter} == {first} ? \"%d\" : {padded}"));
            for (cost, text) in [(USUAL - 1, padded), (USUAL, unless_first)] {
                edits.push(WrongDigits.edit(cost, Change::value(format, text), &why));
            }
        }
        if let Some(start) = counted.first {
            let zero = if statement.text().contains("cout") { "cout << 0" } else { "printf(\"0\")" };
            let (length, step) = shape::offset(start);
            let test = format!(
                "{} == {}",
                length.text(),
                i64::from(counted.limit.is_none_or(|limit| shape::number(limit) == Some(1))) - 1 - step
            );

            edits.push(WrongDigits.edit(
                USUAL + 1,
                code.before(counted.node, &code.if_then(&test, zero)),
                why_zero(),
            ));
        }
    }
}
