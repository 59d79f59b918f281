//! What narrows a wide count on its way out: a cast, a format, or too few bytes.

use super::wide_types::{WIDE, is_narrow};
use super::{Edit, OBVIOUS};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Counts, Variable, is_value, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, counts: &Counts, edits: &mut Vec<Edit>) {
    casts(code, counts, edits);
    formats(code, counts, edits);
    allocations(code, edits);
}

/// `(int)`, and the `0` that makes `accumulate` add in `int`.
fn casts(code: &Code, counts: &Counts, edits: &mut Vec<Edit>) {
    for cast in code.all(&["cast_expression"]).filter(|&cast| counts.flow_through(code, cast)) {
        if let Some(narrow) = cast.field("type").filter(|name| is_narrow(&code.names.type_name(name.text())))
        {
            let why = t!("The cast cuts a count down to 32 bits.", "强制转换把路径数截成了 32 位。");
            edits.push(
                Overflow32.edit(OBVIOUS, Change::fixed(Wrap::replace(narrow.range(), WIDE)), why).built(),
            );
        }
    }

    for call in code.calls().filter(|call| call.name == "accumulate") {
        let first = call.arguments.get(2).filter(|first| first.text() == "0");
        let why = t!(
            "accumulate adds in the type of its first value.",
            "accumulate 按初值的类型求和，初值要写 0LL。"
        );
        edits.extend(first.map(|first| {
            Overflow32.edit(OBVIOUS, Change::fixed(Wrap::replace(first.range(), "0LL")), why).built()
        }));
    }
}

/// `%lld` in place of any other conversion that prints a count.
fn formats(code: &Code, counts: &Counts, edits: &mut Vec<Edit>) {
    for call in code.calls().filter(|call| call.name.ends_with("printf")) {
        let printed = code.output(call.node).unwrap_or_default();
        for width in call
            .node
            .descendants()
            .filter(|name| name.kind() == "identifier" && name.text().starts_with("PRI"))
        {
            let why = t!("A 64-bit count needs a 64-bit format.", "64 位的路径数要用 64 位的格式输出。");
            edits.push(
                Overflow32.edit(OBVIOUS, Change::fixed(Wrap::replace(width.range(), "PRId64")), why).built(),
            );
        }
        let Some((&format, values)) =
            printed.split_first().filter(|(format, _)| format.kind() == "string_literal")
        else {
            continue;
        };
        for (range, &value) in super::output::conversions(format).into_iter().zip(values) {
            let old = &code.text[range.clone()];
            if !["%lld", "%llu"].contains(&old) && is_value(value) && counts.flow_through(code, value) {
                let mistake = match old {
                    _ if old.contains("I64") => PrintfI64d,
                    _ if old.ends_with(['f', 'g', 'e']) => FloatingPoint,
                    _ => Overflow32,
                };
                let why = tr!(
                    "A long long is printed with %lld, not {old}.",
                    "long long 要用 %lld 输出，不能用 {old}。"
                );
                let change = Change::within(format, vec![Wrap::replace(range, "%lld")]);
                let title = (mistake != PrintfI64d)
                    .then(|| t!("No %lld for a long long", "long long 没用 %lld 输出"));
                edits.push(Edit { title, ..mistake.edit(OBVIOUS, change, why).assumed() });
            }
        }
    }
}

/// `malloc(n * sizeof(int))` for a table that is wide already. More bytes can do no harm.
fn allocations(code: &Code, edits: &mut Vec<Edit>) {
    let is_wide_pointer = |variable: &Variable| {
        variable.pointers > 0 && variable.has_integer_type() && !is_narrow(&variable.type_name)
    };
    let is_filled =
        |size: &Node| size.ancestors().filter_map(shape::call).any(|call| call.name.starts_with("mem"));
    let sizes = code.root.descendants().filter(|node| node.kind() == "sizeof_expression" && !is_filled(node));
    for narrow in sizes.filter_map(|size| size.field("type")).filter(|name| is_narrow(name.text())) {
        let why = t!(
            "Each element takes more bytes than were asked for.",
            "申请的字节数不够：每个元素比这个类型大。"
        );
        let edit =
            ArrayTooSmall.edit(OBVIOUS, Change::fixed(Wrap::replace(narrow.range(), WIDE)), why).built();
        edits.extend(code.names.variables.iter().any(is_wide_pointer).then_some(edit));
    }
}
