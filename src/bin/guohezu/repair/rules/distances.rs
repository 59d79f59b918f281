//! Tests that find the horse's points by their distance from it.

use super::prelude::*;

rules! {
    missing_abs(comparisons, Any): Usual WrongCondition "w42.cpp" =>
        t!("The horse leaps both ways, but this sees only one sign.", "马向两边都能跳，这里只考虑了一边。");
    three_in_a_line(comparisons, Any): Usual WrongLeap "u17.cpp" =>
        t!("This holds three steps away in a straight line too, which is no leap.", "沿直线走三格也满足这个条件，但那不是马的走法。");
    whole_disc(comparisons, Any): Usual WrongLeap "v35.c" =>
        t!("The horse does not close the points between its leaps.", "马只控制能跳到的点，不控制中间的点。");
    caret_for_power(program, Any): Harmless WrongOperator "u30.c" =>
        t!("^ is exclusive or, not a power.", "^ 是按位异或，不是乘方。");
    horse_at_no_distance(decisions, Any): Usual HorsePointOpen "h24.cpp" => super::leaps::own_point();
    wrong_distances(decisions, Any): Rare WrongLeap "square_round_horse.c" =>
        t!("The horse closes its own point, and those 1 away one way and 2 the other.", "马控制它自己的点，以及一个方向差 1、另一个方向差 2 的点。");
}

fn missing_abs(code: &Survey, test: Binary) -> Option<Vec<Change>> {
    code.bounds.has(Need::Horse).then_some(())?;
    let distance = shape::number(test.right).filter(|distance| (1..=5).contains(distance));
    let tries_leaps = |outer: Node| shape::is_loop(outer) && outer.text().contains("-2");
    let are_differences = [test.left, test.right].iter().all(|&side| {
        shape::binary(side.unbracketed()).is_some_and(|link| link.operator == "-")
            || (side.is(Kind::Name) && side.ancestors().filter(|&outer| tries_leaps(outer)).count() > 1)
    });
    if !test.is(&["==", "!="]) || !(are_differences || distance.is_some()) || shape::cell(test.left).is_some()
    {
        return None;
    }
    if !code.is_python() && !code.includes(&["iostream", "cstdlib", "cmath", "algorithm", "stdlib.h"]) {
        let negative = if shape::is_primary(test.right) {
            format!("-{}", test.right.text())
        } else {
            format!("-({})", test.right.text())
        };
        return (test.operator == "==").then(|| {
            vec![code.join(test.node, "||", &format!("{} == {negative}", test.left.text()), false)]
        });
    }
    let is_signed =
        |node: &Node| !is_abs(*node) && shape::cell(*node).is_none() && shape::number(*node).is_none();
    let absolute = |node: Node| {
        let (open, close) = if node.is(Kind::Brackets) { ("abs", "") } else { ("abs(", ")") };
        let switched = Wrap::around(node.range(), Layer::Guard, format!("ghz_abs({ON},"), ")");
        Change::new(Wrap::around(node.range(), Layer::Guard, open, close), switched)
    };
    if are_differences {
        return Some(vec![absolute(test.left).and(absolute(test.right))]);
    }
    Some(
        std::iter::once(test.left)
            .chain(halves(test.left).into_iter().flatten())
            .filter(is_signed)
            .map(absolute)
            .collect(),
    )
}

/// `a + b == 3`, where the sum may be in a variable or a function.
fn three_in_a_line(code: &Survey, test: Binary) -> Option<Change> {
    (test.is(&["==", "!="]) && shape::number(test.right) == Some(3)).then_some(())?;
    let [down, right] = match shape::call(test.left) {
        Some(call) => returned_halves(code, &call)?,
        None => halves(code.definition(test.left).unwrap_or(test.left))?.map(|half| half.text().into()),
    };
    Some(Change::rewrite(test.node, code.spell(&format!("{down} * {right} {} 2", test.operator))))
}

/// `a * a + b * b <= 5`
fn whole_disc(code: &Survey, test: Binary) -> Option<Change> {
    shape::number(test.right).filter(|far| (5..=6).contains(far) && !test.is(&["==", "!="]))?;
    let (squared, (equals, join)) =
        (test.left.text(), if test.is(&[">", ">="]) { ("!=", "&&") } else { ("==", "||") });
    let both = code.spell(&format!("{squared} {equals} 0 {join} {squared} {equals} 5"));
    Some(Change::rewrite(
        test.node,
        if test.node.parent().and_then(shape::binary).is_some() { format!("({both})") } else { both },
    ))
}

/// All at once, since `^` binds so loosely that each one changes how the others are read.
fn caret_for_power(code: &Survey, _: ()) -> Change {
    let square = |power: Binary| {
        let two = power
            .right
            .descendants()
            .take_while(|node| node.start() == power.right.start())
            .last()
            .filter(|two| two.text() == "2")?;
        let base =
            std::iter::successors(Some(power.left), |&node| Some(shape::binary(node)?.right)).last()?;
        Some(match code.is_python() {
            true => Change::replace(power.operator_range, "**"),
            false => {
                Change::replace(power.operator_range, "*").and(Change::replace(two.range(), base.text()))
            }
        })
    };
    code.binaries().filter(|power| power.operator == "^").filter_map(square).collect()
}

fn horse_at_no_distance<'t>(code: &Survey<'t>, condition: Node<'t>) -> Option<Change> {
    let is_distance = |test: &Binary| {
        test.is(&["==", "!="]) && shape::number(test.right).is_some_and(|far| [1, 2, 3, 5].contains(&far))
    };
    let test = condition.descendants().filter_map(shape::binary).find(is_distance)?;
    let (equals, within, join) = match test.operator == "!=" || shape::negated(condition).is_some() {
        true => ("!=", "||", "&&"),
        false => ("==", "&&", "||"),
    };
    if shape::number(test.right) == Some(5) {
        return Some(code.join(condition, join, &format!("{} {equals} 0", test.left.text()), false));
    }
    // The two differences stand in the test, or in the variables that it names.
    let places = std::iter::once(condition)
        .chain(shape::identifiers(condition).filter_map(|name| code.definition(name)));
    let is_difference = |link: &Binary| {
        link.operator == "-"
            && shape::number(link.right).is_none()
            && code.names.mean_the_same(link.node, condition.start())
    };
    let differences = places.flat_map(Node::descendants).filter_map(shape::binary).filter(is_difference);
    let [down, right] =
        two_distinct(differences.map(|link| format!("{} {equals} {}", link.left.text(), link.right.text())))?;
    Some(code.join(condition, join, &format!("({down} {within} {right})"), false))
}

/// For a test on the two distances that no single operator mends, such as one for a square around the horse.
fn wrong_distances<'t>(code: &Survey<'t>, condition: Node<'t>) -> Option<[Proposal; 4]> {
    let distances =
        condition.descendants().filter(|&node| is_abs(node) || code.definition(node).is_some_and(is_abs));
    let [down, right] = two_distinct(distances.map(|node| node.text().to_owned()))?;
    let forms = [
        (Rank::Rare, format!("{down} * {right} == 2")),
        (Rank::Rare, format!("{down} * {right} != 2")),
        (Rank::Odd, format!("{down} * {right} == 2 || {down} + {right} == 0")),
        (Rank::Odd, format!("{down} * {right} != 2 && {down} + {right} != 0")),
    ];
    Some(forms.map(|(rank, text)| Change::rewrite(condition, code.spell(&text)).ranked(rank)))
}

/// The halves of what a function of one statement returns, with the arguments of `call` put into them.
fn returned_halves(code: &Survey, call: &Call) -> Option<[String; 2]> {
    let function =
        code.callee(call).filter(|_| call.arguments.iter().all(|&given| shape::is_primary(given)))?;
    let value = function.actions().next().filter(|only| only.is(Kind::Return))?.children().pop()?;
    let given = |name: Node| {
        let place = function.parameters.iter().position(|own| own.text() == name.text())?;
        Some(Wrap::replace(name.range(), call.arguments.get(place)?.text()))
    };
    Some(
        halves(value)?
            .map(|half| respelled(half, &Vec::from_iter(shape::identifiers(half).filter_map(given)))),
    )
}

fn is_abs(node: Node) -> bool {
    shape::call(node).is_some_and(|call| call.name.to_lowercase().ends_with("abs"))
}

/// The two sides of a sum or a product.
fn halves(node: Node) -> Option<[Node; 2]> {
    shape::binary(node.unbracketed()).filter(|both| both.is(&["+", "*"])).map(|both| [both.left, both.right])
}

fn two_distinct(mut texts: impl Iterator<Item = String>) -> Option<[String; 2]> {
    let first = texts.next()?;
    let second = texts.find(|text| *text != first)?;
    Some([first, second])
}
