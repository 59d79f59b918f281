//! Numbers that are read, kept or printed digit by digit, which this problem does not need but old solutions do.

use super::prelude::*;

rules! {
    one_digit_reader(functions, C): Usual InputFormat "u06.cpp" =>
        t!("A number may have more than one digit.", "一个数可能不止一位。");
    no_digit_for_zero(statements, C): Usual WrongDigits "f36.cpp" =>
        t!("When the answer is 0, this loop gives no digit at all.", "答案是 0 时，这个循环一位也不会输出。");
    unpadded_limb(statements, C): Usual WrongDigits "u14.cpp" =>
        t!("An element that is not the first loses its leading zeros.", "不是最高位的那几段，前面的 0 丢了。");
}

fn one_digit_reader(_: &Survey, reader: &Function) -> Vec<Change> {
    let branches = shape::body(reader.node)
        .into_iter()
        .filter(|&statement| reader.reads_digits() && shape::is_branch(statement));
    branches
        .map(|branch| {
            Change::within(branch, [Wrap::replace(branch.start()..branch.start() + "if".len(), "while")])
        })
        .collect()
}

/// A loop that prints digits, or peels them off, and may run no times.
fn no_digit_for_zero<'t>(code: &Survey<'t>, repeated: Node<'t>) -> Option<Change> {
    let test =
        shape::condition(repeated).filter(|_| shape::is_loop(repeated) && !code.fills_table(repeated))?;
    let peels = |node: Node| {
        shape::binary(node).is_some_and(|rest| rest.operator == "%" && shape::number(rest.right) == Some(10))
    };
    repeated.descendants().find(|&node| peels(node) || code.output(node).is_some())?;
    let never = match (Loop::of(repeated).filter(|_| repeated.is(Kind::For)), shape::binary(test)) {
        (Some(counted), Some(test)) => {
            format!("{} {} {}", counted.first_text(), shape::contrary(test.operator)?, test.right.text())
        }
        (_, Some(test)) => {
            format!("{} {} {}", test.left.text(), shape::contrary(test.operator)?, test.right.text())
        }
        _ => format!("{} == 0", test.text()),
    };
    Some(code.before(
        repeated,
        &code.if_then(&never, if code.text.contains("cout") { "cout << 0" } else { "printf(\"0\")" }),
    ))
}

fn unpadded_limb<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<[Change; 2]> {
    let (counted, printed) = (Loop::enclosing(statement).pop()?, code.printed(statement)?);
    let (limb, width) = (
        printed.into_iter().rfind(|&node| crate::reading::is_value(node))?,
        code.limb_width().filter(|&width| width > 1)?,
    );
    let padded = format!("\"%0{width}d\"");
    let unless_first =
        code.choice(&format!("{} == {}", counted.counter.text(), counted.first_text()), "\"%d\"", &padded);
    Some(
        [padded, unless_first].map(|format| {
            Change::rewrite(statement, code.stated(&format!("printf({format}, {})", limb.text())))
        }),
    )
}
