//! A first value for what would otherwise start as garbage.

use super::{Edit, OBVIOUS, USUAL};
use crate::diagnosis::Mistake::*;
use crate::program::Language;
use crate::reading::{Code, Kind, Loop, Variable, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if code.is_python() {
        return;
    }
    edits.extend(
        code.names
            .variables
            .iter()
            .filter(|variable| variable.starts_as_garbage())
            .filter_map(|variable| raised(code, variable).or_else(|| zero(code, variable))),
    );
    edits.extend(
        code.names
            .variables
            .iter()
            .filter_map(|array| first_only(code, array).or_else(|| unknown(code, array))),
    );
    let is_bare = |made: &Node| made.field("declarator").is_some() && made.field("arguments").is_none();
    for made in code.all(&["new_expression"]).filter(is_bare) {
        let switched = Wrap::round(made.range(), Layer::Operand, format!("ghz_new({ON},"), ")");
        let why = t!("new gives garbage, unless () follows it.", "new 出来的数组不加 () 就是垃圾值。");
        edits.push(
            NotZeroed.edit(OBVIOUS, Change::new(Wrap::insert(made.end(), "()"), switched), why).assumed(),
        );
    }
    for call in code.calls() {
        match (call.name, &call.arguments[..]) {
            ("memset" | "memcpy", &[array, filler, length]) => {
                let Some(variable) = code.names.variable(array) else { continue };
                let name = array.text();
                if !variable.sizes.is_empty()
                    && variable.kind != Kind::Parameter
                    && !shape::mentions(length, name)
                {
                    let why = tr!(
                        "{} counts bytes, so it missed part of {name}.",
                        "{} 按字节计数，{name} 有一部分没被填到。",
                        call.name
                    );
                    let mistake = if shape::number(filler) == Some(0) { NotZeroed } else { WrongValue };
                    let edit = mistake.edit(OBVIOUS, Change::value(length, format!("sizeof({name})")), why);
                    edits.push(if call.name == "memset" { edit.assumed() } else { edit });
                }
                if shape::number(filler) == Some(1) && variable.has_integer_type() {
                    edits.extend(fill_with_ones(code, variable, call.node));
                }
            }
            ("malloc", &[length]) => {
                let why = t!(
                    "malloc gives garbage; calloc gives zeros.",
                    "malloc 得到的内存是垃圾值，calloc 才会清零。"
                );
                let shown = vec![Wrap::replace(
                    call.node.start()..length.start(),
                    code.spell("calloc(1, \0").replace('\0', ""),
                )];
                let switched =
                    vec![Wrap::round(call.node.range(), Layer::Operand, format!("ghz_zeroed({ON},"), ")")];
                edits.push(
                    NotZeroed.edit(OBVIOUS, Change { shown, switched, bypassed: Vec::new() }, why).assumed(),
                );
            }
            _ => {}
        }
    }
}

fn zero(code: &Code, variable: &Variable) -> Option<Edit> {
    let name = variable.name();
    let is_counter =
        code.nodes.iter().filter_map(|&node| Loop::of(node)).any(|counted| counted.counter.text() == name);
    if variable.sizes.is_empty() && (is_counter || code.is_input(variable.node)) {
        return None;
    }
    let is_fixed = variable.sizes.iter().all(|size| size.and_then(|size| code.names.value(size)).is_some());
    let mut change = code.after(variable.declaration, &format!("__builtin_memset(&{name},0,sizeof {name});"));
    change.shown = if is_fixed {
        let zero = match (variable.has_plain_type(), code.language) {
            (true, _) if variable.sizes.is_empty() => "0",
            (false, Language::Cpp) => "{}",
            _ => "{0}",
        };
        vec![Wrap::insert(variable.declarator.end(), &code.spell(&format!("_ = {zero}"))[1..])]
    } else {
        let header = if code.language == Language::C { "string.h" } else { "cstring" };
        let include = (!code.includes(&["string.h", "cstring", "memory.h"]))
            .then(|| Wrap::insert(0, format!("#include <{header}>{}", code.line_end())));
        let call =
            code.after(variable.declaration, &code.sentence(&format!("memset({name}, 0, sizeof({name}))")));
        call.shown.into_iter().chain(include).collect()
    };
    let why = tr!(
        "{name} is local, so it starts as garbage, not as 0.",
        "{name} 定义在函数里，不赋初值的话，里面是乱七八糟的数，不是 0。"
    );
    let mistake = if variable.sizes.is_empty() { UnsetVariable } else { NotZeroed };
    // Where a memset falls short, that is the cause.
    Some(mistake.edit(OBVIOUS + 1, change, why).assumed())
}

/// A flag that is only ever cleared must start as true.
fn raised(code: &Code, flag: &Variable) -> Option<Edit> {
    let (name, writes) = (flag.name(), code.writes_to(flag));
    let clears_at_times = |&write: &Node| {
        shape::assignment(write)
            .is_some_and(|given| given.operator == "=" && shape::constant(given.right) == Some(0))
            && shape::statement(write).and_then(shape::owner).is_some_and(shape::is_branch)
    };
    let is_tested =
        code.nodes.iter().filter_map(|&node| shape::condition(node)).any(|test| shape::mentions(test, name));
    let cleared = writes.first().filter(|_| is_tested && writes.iter().all(clears_at_times))?;
    let value = if cleared.text().ends_with("false") { "true" } else { "1" };
    let shown = vec![Wrap::insert(flag.declarator.end(), &code.spell(&format!("_ = {value}"))[1..])];
    let why = tr!(
        "{name} has no first value; it must start as {value}.",
        "{name} 没有初值，一开始应该是 {value}。"
    );
    let change = Change { shown, ..code.after(flag.declaration, &format!("{name}=1;")) };
    // The garbage of a trial is true, but a judge's may not be.
    Some(Edit { is_needed: true, ..UnsetVariable.edit(OBVIOUS, change, why).assumed() })
}

/// `{1}` sets the first element, and leaves the others 0.
fn first_only(code: &Code, array: &Variable) -> Option<Edit> {
    let list = array.value.filter(|list| list.kind() == "initializer_list" && !list.text().contains(','))?;
    let value = list.descendants().find(|&node| shape::constant(node).is_some_and(|value| value != 0))?;
    let why = tr!(
        "{} sets only the first element; the others start as 0.",
        "{} 只给第一个元素赋值，其余的都是 0。",
        list.text()
    );
    Some(UnsetVariable.edit(USUAL, at_start(code, array, &filling(code, array, value.text())?)?, why))
}

/// A memo that is tested for -1, but starts as 0.
fn unknown(code: &Code, array: &Variable) -> Option<Edit> {
    let name = array.name();
    let is_ours = |node: Node| shape::cell(node).is_some_and(|cell| cell.base.text() == name);
    let is_tested = code.binaries().any(|test| {
        let value = shape::number(test.right);
        is_ours(test.left)
            && ((test.is(&["==", "!="]) && value == Some(-1)) || (test.is(&[">=", "<"]) && value == Some(0)))
    });
    let text = match code.includes(&["string.h", "cstring", "memory.h"]) {
        true => code.sentence(&format!("memset({name}, -1, sizeof({name}))")),
        false => filling(code, array, "-1")?,
    };
    let why =
        tr!("{name} must start as -1, for not yet worked out.", "{name} 要先全部填成 -1，表示还没算过。");
    let change = at_start(code, array, &text).filter(|_| is_tested && !array.sizes.is_empty())?;
    Some(UnsetVariable.edit(USUAL, change, why))
}

fn at_start(code: &Code, array: &Variable, text: &str) -> Option<Change> {
    match array.kind {
        Kind::Local => Some(code.after(array.declaration, text)),
        Kind::Global => Some(code.before(code.start_of_main()?, text)),
        _ => None,
    }
}

/// Loops that set every element of `array`.
fn filling(code: &Code, array: &Variable, value: &str) -> Option<String> {
    let name = array.name();
    let loops = ["r", "c"].iter().zip(&array.sizes).map(|(counter, size)| {
        let size = (*size)?.text();
        Some((
            code.spell(&format!("for (int {counter} = 0; {counter} < {size}; {counter}++)")),
            format!("[{counter}]"),
        ))
    });
    let (loops, indices): (Vec<String>, String) = loops.collect::<Option<Vec<_>>>()?.into_iter().unzip();
    let text = format!("{} {}", loops.join(" "), code.sentence(&format!("{name}{indices} = {value}")));
    (1..=2).contains(&array.sizes.len()).then_some(text)
}

fn fill_with_ones(code: &Code, array: &Variable, call: Node) -> Option<Edit> {
    let (statement, text) = (shape::statement(call)?, filling(code, array, "1")?);
    let why = t!(
        "memset sets each byte, so it cannot fill integers with 1.",
        "memset 按字节赋值，不能把整数数组填成 1。"
    );
    let change = Change::within_statement(statement, vec![Wrap::replace(statement.range(), text)]);
    Some(WrongValue.edit(USUAL, change, why))
}
