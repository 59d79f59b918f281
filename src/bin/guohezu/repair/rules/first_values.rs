//! What a variable holds before it is used, the first time or the next.

use super::prelude::*;
use crate::program::Language;

rules! {
    short_memset(calls, C): Harmless NotZeroed "w32.cpp" =>
        t!("The length counts bytes, so part of {} is missed.", "长度按字节计算，{} 有一部分没被填到。");
    unzeroed_array(variables, C): Harmless NotZeroed "w05.c" =>
        t!("{} is local, so it starts as garbage.", "{} 定义在函数里，不赋初值的话，里面是乱七八糟的数。");
    unset_scalar(variables, C): Harmless UnsetVariable "unset_flag_2.c" =>
        t!("{} may be used before it has a value.", "{} 可能还没有值就被用到了。");
    unzeroed_heap(nodes, C): Harmless NotZeroed "malloc_table.c" =>
        t!("Memory that is asked for in this way holds garbage.", "这样申请的内存里是乱七八糟的数。");
    memset_of_ones(calls, C): Usual WrongValue "memset_ones.c" =>
        t!("memset sets each byte, so the numbers do not become 1.", "memset 按字节赋值，整数不会变成 1。");
    first_element_only(variables, C): Usual UnsetVariable "d34.c" =>
        t!("{} sets only the first element; the others start as 0.", "{} 只给第一个元素赋值，其余的都是 0。");
    unfilled_memo(variables, C): Usual UnsetVariable "memo_unfilled.c" =>
        t!("{} starts as 0, which its test takes for a known count.", "{} 一开始全是 0，会被当成已经算好的值。");
    stale_variable(statements, Any): Usual MissingStatement "w39.cpp" =>
        t!("{} still has the value that was left in it before.", "{} 里还留着之前的值。");
    stale_row(statements, Any): Usual MissingStatement "two_rows_not_emptied.c" =>
        t!("{} still holds old counts when it is filled again.", "{} 再次使用时，里面还留着旧的路径数。");
}

fn unzeroed_array(code: &Survey, array: &Variable) -> Option<Proposal> {
    let name = Some(array.name())
        .filter(|_| array.starts_as_garbage() && !(array.sizes.is_empty() && array.has_plain_type()))?;
    let shown = if array.sizes.iter().all(|size| size.and_then(|size| code.names.value(size)).is_some()) {
        let zero = if !array.has_plain_type() && code.language == Language::Cpp { " = {}" } else { " = {0}" };
        vec![Wrap::insert(array.declarator.end(), code.spell(zero))]
    } else {
        let header = if code.language == Language::C { "string.h" } else { "cstring" };
        let include =
            (!has_memset(code)).then(|| Wrap::insert(0, format!("#include <{header}>{}", code.line_end())));
        let call = code.after(array.declaration, &code.stated(&format!("memset({name}, 0, sizeof({name}))")));
        call.shown.into_iter().chain(include).collect()
    };
    let zeroed = code.after(array.declaration, &format!("__builtin_memset(&{name},0,sizeof {name});"));
    Some(zeroed.shown_as(shown).about(array.node))
}

/// A flag that is only ever set to one value must start as the other.
fn unset_scalar(code: &Survey, scalar: &Variable) -> Option<Proposal> {
    let (name, writes) = (scalar.name(), code.writes_to(scalar));
    let is_set_elsewhere =
        code.loops().any(|counted| counted.counter.text() == name) || code.is_input(scalar.node);
    if !scalar.starts_as_garbage() || !scalar.sizes.is_empty() || !scalar.has_plain_type() || is_set_elsewhere
    {
        return None;
    }
    let at_times = |&write: &Node| {
        let given = shape::assignment(write).filter(|given| given.operator == "=")?;
        shape::constant(given.right)
            .filter(|_| shape::statement(write).and_then(shape::owner).is_some_and(shape::is_branch))
    };
    let values: Option<Vec<i64>> = writes.iter().map(at_times).collect();
    let is_only_cleared = values.is_some_and(|values| values.iter().max() == Some(&0));
    let first = [["0", "1"], ["false", "true"]][usize::from(scalar.type_name == "bool")]
        [usize::from(is_only_cleared)];
    let shown = Wrap::insert(scalar.declarator.end(), code.spell(&format!(" = {first}")));
    // The garbage of a trial is true, but a judge's may not be.
    Some(
        code.after(scalar.declaration, &format!("{name}={first};"))
            .shown_as([shown])
            .about(scalar.node)
            .needed(is_only_cleared),
    )
}

fn unzeroed_heap(code: &Survey, node: Node) -> Option<Change> {
    let (shown, zeroing) = match shape::call(node).filter(|call| call.name == "malloc") {
        Some(call) => (
            Wrap::replace(node.start()..call.arguments.first()?.start(), code.spell("calloc(1, ")),
            "ghz_zeroed",
        ),
        None if node.is(Kind::New) && node.declarator().is_some() && node.arguments().is_none() => {
            (Wrap::insert(node.end(), "()"), "ghz_new")
        }
        None => return None,
    };
    Some(Change::new(shown, Wrap::around(node.range(), Layer::Operand, format!("{zeroing}({ON},"), ")")))
}

fn short_memset(code: &Survey, call: Call) -> Option<Proposal> {
    let &[array, filler, length] = &call.arguments[..] else { return None };
    let own = code
        .names
        .variable(array)
        .filter(|own| call.name == "memset" && own.storage != Storage::Parameter)?;
    let mistake = if shape::number(filler) == Some(0) { Mistake::NotZeroed } else { Mistake::WrongValue };
    (!own.sizes.is_empty() && !shape::mentions(length, own.name()))
        .then(|| Change::rewrite(length, format!("sizeof({})", own.name())).about(array).named(mistake))
}

fn memset_of_ones(code: &Survey, call: Call) -> Option<Change> {
    let &[array, filler, _] = &call.arguments[..] else { return None };
    let array = code.names.variable(array).filter(|own| call.name == "memset" && own.has_integer_type())?;
    Some(Change::rewrite(
        shape::statement(call.node)?,
        filling(code, array, "1").filter(|_| shape::number(filler) == Some(1))?,
    ))
}

fn first_element_only(code: &Survey, array: &Variable) -> Option<Proposal> {
    let list = array.value.filter(|list| list.is(Kind::Braces) && !list.text().contains(','))?;
    let value = list.descendants().find(|&node| shape::constant(node).is_some_and(|value| value != 0))?;
    Some(at_start(code, array, &filling(code, array, value.text())?)?.about(list))
}

/// A memo that is tested for -1.
fn unfilled_memo(code: &Survey, array: &Variable) -> Option<Proposal> {
    let name = array.name();
    code.comparisons().find(|test| {
        shape::cell(test.left).is_some_and(|cell| cell.base.text() == name)
            && matches!(
                (test.operator, shape::number(test.right)),
                ("==" | "!=", Some(-1)) | (">=" | "<", Some(0))
            )
    })?;
    let loops = filling(code, array, "-1")?;
    let text =
        if has_memset(code) { code.stated(&format!("memset({name}, -1, sizeof({name}))")) } else { loops };
    Some(at_start(code, array, &text)?.about(array.node))
}

/// A counter or flag that a loop takes over from an earlier one, or from its own last run.
fn stale_variable<'t>(code: &Survey<'t>, repeated: Node<'t>) -> Vec<Proposal> {
    let reset = |name: Node<'t>| {
        let own = code.names.variable(name).filter(|own| !repeated.contains(own.node))?;
        let earlier = code
            .writes_to(own)
            .into_iter()
            .filter_map(shape::assignment)
            .find(|given| given.node.end() < repeated.start());
        let first = own
            .value
            .or(earlier.map(|given| given.right))
            .filter(|&first| shape::constant(first).is_some())?;
        Some(code.before(repeated, &code.stated(&format!("{} = {}", name.text(), first.text()))).about(name))
    };
    let changed =
        shape::identifiers(repeated).filter(|&name| shape::is_loop(repeated) && shape::is_written(name));
    changed.filter(|&name| repeated.is(Kind::While) || !code.is_counter(name)).filter_map(reset).collect()
}

/// The next row is handed on, by `=`, `swap` or `memcpy`, and then used again as it is.
fn stale_row<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Proposal> {
    let is_in_loop = statement.is(Kind::ExpressionStatement) && statement.ancestors().any(shape::is_loop);
    let is_whole =
        |name: &Node| is_in_loop && shape::with_indices(*name) == *name && code.is_table(name.text());
    let next = shape::identifiers(statement).filter(is_whole).last()?;
    let (name, row) = (next.text(), code.names.variable(next)?);
    let text = match row.value {
        Some(first) if code.is_python() => format!("{name} = {}", first.text()),
        _ if !row.sizes.is_empty() && has_memset(code) => format!("memset({name}, 0, sizeof({name}))"),
        _ if row.containers() == 1 => format!("{name}.assign({name}.size(), 0)"),
        _ => return None,
    };
    Some(code.after(statement, &code.stated(&text)).about(next))
}

fn has_memset(code: &Survey) -> bool {
    code.includes(&["string.h", "cstring", "memory.h"])
}

fn at_start(code: &Survey, array: &Variable, text: &str) -> Option<Change> {
    match array.storage {
        Storage::Local => Some(code.after(array.declaration, text)),
        Storage::Global => Some(code.before(code.start_of_main()?, text)),
        _ => None,
    }
}

/// Loops that set every element of `array`.
fn filling(code: &Survey, array: &Variable, value: &str) -> Option<String> {
    let (mut loops, mut cell) = (String::new(), array.name().to_owned());
    for (counter, size) in ["r", "c"].iter().zip(&array.sizes) {
        loops += &(code
            .spell(&format!("for (int {counter} = 0; {counter} < {}; {counter}++)", (*size)?.text()))
            + " ");
        cell += &format!("[{counter}]");
    }
    (1..=2).contains(&array.sizes.len()).then(|| loops + &code.stated(&format!("{cell} = {value}")))
}
