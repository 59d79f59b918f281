//! A count is reduced by the problem's modulus, whole, each time that it grows.

use super::prelude::*;
use crate::reading::macro_text;

rules! {
    wrong_modulus(program, Any): Harmless WrongModulus "dp-h/w01.cpp" =>
        t!("{} is not the modulus that the problem gives.", "{} 不是题目给的模数。");
    split_modulus(reductions, Any): Harmless MissingBrackets "cses-1638/w04.cpp" =>
        t!("Only the first part of {} divides; the rest is added afterwards.", "{} 只有前一半参与了取模，后一半是取模以后加上去的。");
    idle_remainder(reductions, Any): Harmless WrongOperator "dp-h/w15.cpp" =>
        t!("The remainder is worked out, but not stored.", "余数算出来了，却没有存回去。");
    unreduced_sum(binaries, Any): Harmless NoModulus "p1176/w02.cpp" => outgrows();
    unreduced_addition(binaries, Any): Harmless NoModulus "dp-h/w06.cpp" => outgrows();
}

fn outgrows() -> &'static str {
    t!(
        "This sum is kept as it is, and can be as large as the modulus or larger.",
        "这个和可能达到甚至超过模数，却原样留了下来。"
    )
}

/// Each place where one is spelt out is mended at once, since one alone would change nothing.
fn wrong_modulus(code: &Survey, _: ()) -> Option<Proposal> {
    let asked = code.bounds.modulus?.cast_signed();
    let used = Vec::from_iter(
        code.reductions().filter(|link| added_part(code, link).is_none()).map(|link| link.right),
    );
    let compared = code
        .comparisons()
        .map(|test| test.right)
        .filter(|limit| used.iter().any(|own| own.text() == limit.text()));
    let is_float = |text: &str| code.is_python() && text.contains(['e', '.']) && !text.contains("int");
    let mut wrong: Vec<(Node, Mistake)> = Vec::new();
    for modulus in used.iter().copied().chain(compared) {
        let written = code.fixed_definition(modulus).unwrap_or(modulus);
        let mistake = match code.fixed_value(modulus) {
            _ if wrong.iter().any(|(known, _)| *known == written) => continue,
            Some(value) if value != asked => Mistake::WrongModulus,
            None if written.text().contains('^') => Mistake::WrongModulus,
            _ if is_float(written.text()) => Mistake::FloatingPoint,
            _ => continue,
        };
        wrong.push((written, mistake));
    }
    let change = Change::from_iter(wrong.iter().map(|&(written, _)| respelt(written, asked.to_string())));
    wrong.first().map(|&(written, mistake)| change.about(written).named(mistake))
}

fn respelt(written: Node, text: String) -> Change {
    Change::replace(written.start()..written.start() + macro_text(written).len(), text)
}

/// `% 1000000000 + 7`, spelt out or by a macro.
fn split_modulus(code: &Survey, link: Binary) -> Option<Proposal> {
    let asked = code.bounds.modulus?.to_string();
    if let Some(sum) = added_part(code, &link) {
        return Some(Change::replace(link.right.start()..sum.end(), asked).about(link.right));
    }
    let name = link.right.value().filter(|_| link.right.is(Kind::Cast)).unwrap_or(link.right);
    let body = *code.names.macros.get(name.text()).filter(|_| link.operator == "%")?;
    (body.text().contains('+') && !body.text().trim_start().starts_with('('))
        .then(|| respelt(body, asked).about(name))
}

/// The sum in which a number is added to this remainder, if that number completes the modulus.
fn added_part<'t>(code: &Survey, link: &Binary<'t>) -> Option<Node<'t>> {
    let sum = link.node.parent().filter(|&sum| shape::offset(sum).0 == link.node)?;
    let whole = shape::number(link.right)? + shape::offset(sum).1;
    (shape::offset(sum).1 != 0 && Some(whole.cast_unsigned()) == code.bounds.modulus).then_some(sum)
}

fn idle_remainder(_: &Survey, link: Binary) -> Option<Change> {
    let statement =
        link.node.parent().filter(|parent| parent.is(Kind::ExpressionStatement) && link.operator == "%")?;
    shape::cell(link.left).map(|_| Change::within(statement, [Wrap::replace(link.operator_range, "%=")]))
}

/// `a + b`, and `a + b % MOD`.
fn unreduced_sum(code: &Survey, sum: Binary) -> Option<Proposal> {
    let outer = sum.node.ancestors().find(|outer| !outer.is(Kind::Brackets)).and_then(shape::binary);
    let terms = shape::operands(sum.node, "+");
    let counts = terms.iter().filter(|&&term| code.counts.flow_through(code, term));
    if sum.operator != "+" || counts.count() < 2 || outer.is_some_and(|outer| outer.is(&["+", "%", "+="])) {
        return None;
    }
    let modulus = spelling(code, sum.node)?;
    let shown = match shape::binary(sum.right).filter(|last| last.operator == "%") {
        Some(last) => Wrap::around(sum.node.start()..last.left.end(), Layer::Guard, "(", ")"),
        None => Wrap::around(sum.node.range(), Layer::Guard, "(", remainder(code, &modulus)),
    };
    let switched = Wrap::around(sum.node.range(), Layer::Guard, "((", format!(")%({ON}?{modulus}:1LL<<62))"));
    Some(Change::new(shown, switched).named(name(code)))
}

/// `a += b`, and `a += b % MOD`.
fn unreduced_addition(code: &Survey, given: Binary) -> Option<Proposal> {
    let is_count = given.operator == "+="
        && [given.left, given.right].iter().all(|&side| code.counts.flow_through(code, side));
    let statement = given.node.parent().filter(|parent| is_count && parent.is(Kind::ExpressionStatement))?;
    let (cell, modulus) = (given.left.text(), spelling(code, statement)?);
    let (term, closing) = match shape::binary(given.right).filter(|last| last.operator == "%") {
        Some(last) => (last.left, ")".into()),
        None => (given.right, remainder(code, &modulus)),
    };
    let (open, close) = if term.is(Kind::Choice) { ("(", ")") } else { ("", "") };
    let sum = Wrap::around(
        term.range(),
        Layer::Neighbour,
        code.spell(&format!("({cell} + ")) + open,
        format!("{close}{closing}"),
    );
    let reduced = code.after(statement, &format!("{cell}%={modulus};"));
    (!cell.contains("++"))
        .then(|| reduced.shown_as([Wrap::replace(given.operator_range, "="), sum]).named(name(code)))
}

fn remainder(code: &Survey, modulus: &str) -> String {
    if code.is_spaced { format!(") % {modulus}") } else { format!(")%{modulus}") }
}

/// The program's own name for the modulus, if it has one that can be used at `place`.
fn spelling(code: &Survey, place: Node) -> Option<String> {
    let asked = code.bounds.modulus?;
    let used = code.reductions().map(|link| link.right);
    let declared =
        shape::identifiers(code.root).filter(|&name| code.fixed_value(name) == Some(asked.cast_signed()));
    let is_usable = |name: &Node| match code.names.macros.get(name.text()) {
        Some(body) => macro_text(*body).trim().parse::<u64>().is_ok(),
        None => code.names.visible(name.text(), place.start()).is_some_and(|own| code.is_integer(own)),
    };
    Some(used.chain(declared).find(is_usable).map_or(asked.to_string(), |name| name.text().into()))
}

/// By where the program does reduce: nowhere, only at the end, or as it counts.
fn name(code: &Survey) -> Mistake {
    let is_repeated = |link: Binary| {
        link.node.ancestors().any(|outer| shape::is_loop(outer) && code.fills_table(outer))
            || code.enclosing_function(link.node).is_some_and(Function::is_recursive)
    };
    match code.reductions().map(is_repeated).max() {
        None => Mistake::NoModulus,
        Some(false) => Mistake::LateModulus,
        Some(true) => Mistake::PartialModulus,
    }
}
