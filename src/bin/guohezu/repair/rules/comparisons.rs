//! The wrong comparison: `<` for `<=`, `=` for `==`, and their kin.

use super::prelude::*;

rules! {
    assignment_in_test(binaries, C): Harmless AssignmentInTest "w39.cpp" =>
        t!("A single = assigns, and compares nothing.", "一个 = 是赋值，不是比较。");
    idle_comparison(comparisons, Any): Harmless WrongOperator "d30.cpp" =>
        t!("== only compares, so nothing is stored.", "== 只是比较，什么也没有存进去。");
    chained_comparison(comparisons, C): Harmless WrongCondition "u31.c" =>
        t!("C does not chain comparisons: the second sees only 0 or 1.", "C 语言不能连写比较：第二个比较拿到的只是 0 或 1。");
    bare_alternative(binaries, Any): Obvious WrongCondition "memo_unfilled.c" =>
        t!("{} alone is no comparison.", "单独一个 {} 不是比较。");
    boundary(comparisons, Any): Usual WrongCondition "walk.c" =>
        t!("{} gives the wrong result when its two sides are equal.", "两边正好相等时，{} 的结果不对。");
    other_comparison(comparisons, Any): Odd WrongCondition "guard_points_backwards.c" =>
        t!("{} is not the comparison that is meant.", "{} 比较的方式不对。");
}

fn assignment_in_test(_: &Survey, given: Binary) -> Option<Change> {
    given
        .node
        .ancestors()
        .filter_map(shape::condition)
        .find(|test| given.operator == "=" && test.contains(given.node))?;
    Some(Change::within(given.node, [Wrap::replace(given.operator_range, "==")]))
}

fn idle_comparison(_: &Survey, test: Binary) -> Option<Change> {
    let statement =
        test.node.parent().filter(|parent| parent.is(Kind::ExpressionStatement) && test.operator == "==")?;
    Some(Change::within(statement, [Wrap::replace(test.operator_range, "=")]))
}

/// `0 <= i <= n`, and `i == j == 0`.
fn chained_comparison(code: &Survey, outer: Binary) -> Option<Change> {
    let inner = shape::binary(outer.left)
        .filter(|inner| inner.is(&shape::COMPARISONS) && inner.is(&["=="]) == outer.is(&["=="]))?;
    let shared = if outer.operator == "==" { outer.right } else { inner.right };
    let both =
        format!("{} {} {} && {}", inner.left.text(), inner.operator, shared.text(), inner.right.text());
    Some(Change::within(outer.node, [Wrap::replace(inner.node.range(), code.spell(&both))]))
}

/// `d == 0 || 5`
fn bare_alternative(code: &Survey, link: Binary) -> Option<Proposal> {
    let test = shape::binary(link.left)
        .filter(|test| test.is(&["==", "!="]) && link.is(&["||", "&&"]) && code.is_number(link.right))?;
    let full = code.spell(&format!("{} {} {}", test.left.text(), test.operator, link.right.text()));
    Some(Change::rewrite(link.right, full).about(link.right))
}

fn boundary(code: &Survey, test: Binary) -> Option<Proposal> {
    let nearest = [("<", "<=", 1), ("<=", "<", -1), (">", ">=", -1), (">=", ">", 1)];
    let (old, new, step) = nearest.into_iter().find(|(old, ..)| *old == test.operator)?;
    let switched = Wrap::around(test.right.range(), Layer::Guard, "((", format!(")+{ON}*({step}))"));
    let limit = if shape::number(test.left).is_some() { test.left } else { test.right };
    let limit = (!code.is_input(shape::offset(limit).0)).then(|| limit.text());
    let mistake = super::numbers::out_of_step(code, test.node, old == "<").unwrap_or(Mistake::WrongCondition);
    Some(
        Change::new(Wrap::replace(test.operator_range, new), switched)
            .about(test.node)
            .variant((old, limit))
            .named(mistake),
    )
}

fn other_comparison(code: &Survey, test: Binary) -> Vec<Proposal> {
    let old = test.operator;
    let change = |new: &'static str| {
        let is_about_equality = [old, new].iter().any(|operator| ["==", "!="].contains(operator));
        let rank =
            if shape::contrary(old) == Some(new) && is_about_equality { Rank::Rare } else { Rank::Odd };
        Change::within(test.node, [Wrap::replace(test.operator_range.clone(), new)])
            .about(test.node)
            .variant((old, new))
            .ranked(rank)
    };
    let others: &[&str] = match old {
        "==" if code.is_number(test.left) => &["!=", ">", "<"],
        "==" => &["!="],
        "!=" => &["=="],
        "<" | ">=" => &[">", "<=", "=="],
        _ => &["<", ">=", "=="],
    };
    others.iter().map(|new| change(new)).collect()
}
