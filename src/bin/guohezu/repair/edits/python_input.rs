//! Python's `input()`: one line of four numbers, with no prompt.

use super::{Edit, OBVIOUS, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, Wrap};
use crate::syntax::Node;

const READ_LINE: &str = "map(int, input().split())";

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if !code.is_python() {
        return;
    }
    let merged = one_line(code);
    let is_merged = merged.is_some();
    edits.extend(merged);
    for call in code.calls().filter(|_| !is_merged) {
        let why = match (call.name, &call.arguments[..]) {
            ("input", [_]) => t!(
                "A prompt is output too, and the judge expects only the answer.",
                "提示语也是输出，而评测机只要答案。"
            ),
            ("split", [_]) => t!(
                "The numbers are separated by spaces, and nothing else.",
                "输入的数之间只有空格，没有别的符号。"
            ),
            _ => continue,
        };
        let mistake = if call.name == "input" { ExtraOutput } else { InputFormat };
        edits.push(
            mistake.edit(OBVIOUS, Change::fixed(Wrap::replace(call.arguments[0].range(), "")), why).assumed(),
        );
    }
    for read in reads(code).filter(|_| !is_merged) {
        let why = t!(
            "The line must be split, and each piece made a number.",
            "读入的一行要先拆开，再把每一段转成整数。"
        );
        let is_unpacked = read.left.kind() != "identifier";
        let change = match shape::call(read.right).map(|call| call.name) {
            Some("split") if is_unpacked => Wrap::round(
                read.right.range(),
                Layer::Operand,
                code.spell("map(int, \0").replace('\0', ""),
                ")",
            ),
            Some("split") => Wrap::round(
                read.right.range(),
                Layer::Operand,
                code.spell("list(map(int, \0").replace('\0', ""),
                "))",
            ),
            Some("map") if !is_unpacked => Wrap::round(read.right.range(), Layer::Operand, "list(", ")"),
            _ if is_unpacked && !read.right.text().contains(".split") => {
                Wrap::replace(read.right.range(), code.spell(READ_LINE))
            }
            _ if is_unpacked && read.right.text().starts_with("int(") => {
                Wrap::replace(read.right.range(), code.spell(READ_LINE))
            }
            _ => continue,
        };
        edits.push(InputFormat.edit(USUAL, Change::fixed(change), why).assumed());
    }
    for last in code.statements().filter(|statement| statement.text().starts_with("input(")) {
        let why =
            t!("The judge has no key to press, and no more input.", "评测机不会按键，也没有更多的输入。");
        edits.extend(code.remove(last).map(|change| WaitsForKey.edit(OBVIOUS - 1, change, why).assumed()));
    }
}

fn reads<'t>(code: &Code<'t>) -> impl Iterator<Item = shape::Binary<'t>> {
    let assignments = code.all(&["assignment"]).filter_map(shape::assignment);
    assignments.filter(|assignment| {
        shape::mentions(assignment.right, "input") || assignment.right.text().contains("readline(")
    })
}

/// Four numbers read from two or four lines.
fn one_line(code: &Code) -> Option<Edit> {
    let reads: Vec<_> = reads(code).collect();
    let names: Vec<&str> =
        reads.iter().flat_map(|read| shape::identifiers(read.left)).map(Node::text).collect();
    let (first, rest) = reads.split_first().filter(|(_, rest)| !rest.is_empty() && names.len() == 4)?;
    let line = code.spell(&format!("{} = {READ_LINE}", names.join(", ")));
    let mut change = Change::fixed(Wrap::replace(first.node.range(), line));
    for read in rest {
        change = change.and(code.remove(shape::statement(read.node)?)?);
    }
    let why = t!(
        "All four numbers are on one line, and input() reads a whole line.",
        "四个数在同一行，而 input() 一次读一整行。"
    );
    Some(InputFormat.edit(OBVIOUS, change, why).assumed())
}
