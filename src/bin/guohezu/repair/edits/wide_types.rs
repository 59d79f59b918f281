//! 64 bits for whatever holds a count, a format to match, and no remainder.

use super::{Edit, OBVIOUS, USUAL};
use crate::repair::change::{Change, Wrap};
use crate::repair::code::{Code, Counts, Kind, Variable, is_value, shape, values_given_to};
use crate::syntax::Node;

const WIDE: &str = "long long";

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if super::digits::width(code).is_some() {
        return;
    }
    remainders(code, edits);
    if code.is_python() {
        return python_numbers(code, edits);
    }
    let counts = Counts::of(code);
    let mut declarations: Vec<Node> = counts.holders.iter().map(|holder| holder.declaration).collect();
    declarations.sort_by_key(|declaration| declaration.start());
    declarations.dedup();
    // A prototype must change with its definition, and an array with the parameters that take it.
    let mut widened: Vec<(&str, Edit)> = Vec::new();
    let is_array = |holder: &Variable| holder.sizes.len() + holder.pointers + holder.containers() > 0;
    let are_handed_over =
        counts.holders.iter().any(|holder| holder.kind == Kind::Parameter && is_array(holder));
    for (holder, edit) in declarations.into_iter().filter_map(|declaration| widen(code, &counts, declaration))
    {
        let key = if are_handed_over && is_array(holder) { "" } else { holder.name() };
        let is_linked = key.is_empty() || holder.kind == Kind::Function;
        match widened.iter_mut().find(|(known, _)| *known == key && is_linked) {
            Some((_, first)) => first.change = first.change.clone().and(edit.change),
            None => widened.push((key, edit)),
        }
    }
    edits.extend(widened.into_iter().map(|(_, edit)| edit));
    for cast in code.all(&["cast_expression"]).filter(|&cast| counts.flow_through(code, cast)) {
        if let Some(narrow) = cast.field("type").filter(|name| is_narrow(&code.names.type_name(name.text())))
        {
            let why = t!("The cast cuts a count down to 32 bits.", "强制转换把路径数截成了 32 位。");
            edits.push(Edit::new(OBVIOUS, Change::fixed(Wrap::replace(narrow.range(), WIDE)), why).built());
        }
    }
    formats(code, &counts, edits);
    allocations(code, edits);
    for call in code.calls().filter(|call| call.name == "accumulate") {
        let first = call.arguments.get(2).filter(|first| first.text() == "0");
        let why = t!(
            "accumulate adds in the type of its first value.",
            "accumulate 按初值的类型求和，初值要写 0LL。"
        );
        edits.extend(first.map(|first| {
            Edit::new(OBVIOUS, Change::fixed(Wrap::replace(first.range(), "0LL")), why).built()
        }));
    }
}

fn is_narrow(type_name: &str) -> bool {
    let longs = type_name.matches("long").count();
    let words = [
        "int", "short", "unsigned", "signed", "long", "float", "double", "int32_t", "uint32_t", "int16_t",
        "uint16_t",
    ];
    let is_wide = (longs > usize::from(cfg!(windows))) && !type_name.contains("double");
    type_name.split(' ').all(|word| words.contains(&word)) && !is_wide
}

fn widen<'c, 't>(
    code: &'c Code<'t>,
    counts: &Counts,
    declaration: Node<'t>,
) -> Option<(&'c Variable<'t>, Edit)> {
    let declared: Vec<&Variable> =
        code.names.variables.iter().filter(|variable| variable.declaration == declaration).collect();
    let holder = *declared.iter().find(|variable| counts.has(variable))?;
    let written = declaration.field("type")?;
    let is_recursion =
        code.functions.iter().any(|function| function.node == declaration && function.position().is_some());
    let is_narrow_type = |node: &Node| {
        let name = code.names.type_name(node.text());
        is_narrow(&name)
            || (["bool", "char"].contains(&&*name) && (code.is_table(holder.name()) || is_recursion))
    };
    // The elements of a container, and the types in `new int[n]`, `sizeof(int)` and `vector<int>(m)`.
    let elements = |node: Node<'t>| {
        let is_key = |node: &Node| {
            node.ancestors().any(|outer| outer.kind() == "template_type" && outer.text().starts_with("pair"))
        };
        let types = node.descendants().filter(|node| node.is(&["type_descriptor", "new_expression"]));
        types
            .filter_map(|node| node.field("type"))
            .filter(is_narrow_type)
            .filter(|node| !is_key(node))
            .collect::<Vec<_>>()
    };
    let mut wraps = Vec::new();
    let mut inner = Vec::new();
    if let Some(named) = own_name_for_counts(code, counts, written) {
        wraps.push(Wrap::replace(named.range(), WIDE));
    } else if !is_narrow_type(&written) {
        inner = elements(declaration.field("body").map_or(declaration, |_| written));
        if holder.type_name.contains("map<") {
            inner.drain(..inner.len().saturating_sub(1));
        }
    } else {
        // Only the counts change type, so `int n, f[9];` becomes two declarations.
        let type_of = |variable| if counts.has(variable) { WIDE } else { written.text() };
        wraps.extend(counts.has(declared[0]).then(|| Wrap::replace(written.range(), WIDE)));
        for pair in declared.windows(2).filter(|pair| type_of(pair[0]) != type_of(pair[1])) {
            let storage = if holder.is_static() { "static " } else { "" };
            let gap = pair[0].declarator.end()..pair[1].declarator.start();
            wraps.push(Wrap::replace(gap, format!("; {storage}{} ", type_of(pair[1]))));
        }
    }
    inner.extend(in_prototypes(code, holder).into_iter().filter(is_narrow_type));
    let is_named = own_name_for_counts(code, counts, written).is_some();
    if holder.pointers + holder.containers() > 0 && holder.kind != Kind::Function && !is_named {
        let given = values_given_to(code, holder).into_iter().filter(|value| shape::cell(*value).is_none());
        let calls = code.calls().filter(|call| ["resize", "assign", "push_back"].contains(&call.name));
        let filled = calls.map(|call| call.node).filter(|call| call.text().starts_with(holder.name()));
        inner.extend(given.chain(filled).flat_map(elements));
    }
    inner.sort_by_key(|node| node.start());
    inner.dedup();
    wraps.extend(inner.into_iter().map(|node| Wrap::replace(node.range(), WIDE)));
    let why = match ["double", "float"].iter().any(|name| holder.type_name.contains(name)) {
        true => tr!(
            "{} must be a whole number: floating point rounds a count.",
            "{} 要用整数：浮点数会把路径数舍入。",
            holder.name()
        ),
        false => tr!(
            "{} needs 64 bits: a count can exceed 2^32.",
            "{} 要用 64 位整数：路径数可能超过 2^32。",
            holder.name()
        ),
    };
    let change = wraps.into_iter().map(Change::fixed).reduce(Change::and)?;
    Some((holder, Edit::new(OBVIOUS, change, why).built()))
}

/// The narrow type in a `typedef` of `written`, if nothing but counts has that name for its type.
fn own_name_for_counts<'t>(code: &Code<'t>, counts: &Counts, written: Node) -> Option<Node<'t>> {
    let mut definitions =
        code.root.descendants().filter(|node| node.is(&["type_definition", "alias_declaration"]));
    let is_it = |node: &Node| {
        node.field("declarator").or(node.field("name")).is_some_and(|name| name.text() == written.text())
    };
    let narrow = definitions.find(is_it)?.field("type").filter(|named| is_narrow(named.text()))?;
    let has_it = |variable: &&Variable| {
        variable.declaration.field("type").is_some_and(|own| own.text() == written.text())
    };
    code.names.variables.iter().filter(has_it).all(|variable| counts.has(variable)).then_some(narrow)
}

/// The type of the parameter `holder` in each prototype of its function.
fn in_prototypes<'t>(code: &Code<'t>, holder: &Variable<'t>) -> Vec<Node<'t>> {
    let Some(function) = code.functions.iter().find(|function| function.parameters.contains(&holder.node))
    else {
        return Vec::new();
    };
    let place =
        function.parameters.iter().position(|&parameter| parameter == holder.node).unwrap_or_default();
    let heads = code
        .root
        .descendants()
        .filter(|node| node.kind() == "function_declarator" && !function.node.contains(*node));
    let heads =
        heads.filter(|head| head.field("declarator").is_some_and(|name| name.text() == function.name));
    heads.filter_map(|head| head.field("parameters")?.children().get(place)?.field("type")).collect()
}

/// `malloc(n * sizeof(int))` for a table that is wide already.
fn allocations(code: &Code, edits: &mut Vec<Edit>) {
    let is_wide = |cast: &Node| {
        cast.field("type").is_some_and(|name| code.names.type_name(name.text()).contains("long"))
    };
    for cast in code.all(&["cast_expression"]).filter(is_wide) {
        let measured = cast
            .descendants()
            .filter(|node| node.kind() == "sizeof_expression")
            .filter_map(|size| size.field("type"));
        for narrow in measured.filter(|name| is_narrow(name.text())) {
            let why = t!(
                "Each element takes more bytes than were asked for.",
                "申请的字节数不够：每个元素比这个类型大。"
            );
            edits.push(Edit::new(OBVIOUS, Change::fixed(Wrap::replace(narrow.range(), WIDE)), why).built());
        }
    }
}

/// `%lld` in place of any other conversion that prints a count.
fn formats(code: &Code, counts: &Counts, edits: &mut Vec<Edit>) {
    for statement in code.statements().filter(|statement| statement.text().contains("printf")) {
        let printed = code.printed(statement).unwrap_or_default();
        let Some((&format, values)) = printed.split_first().filter(|(format, _)| shape::is_text(**format))
        else {
            continue;
        };
        for (range, &value) in super::output::conversions(format).into_iter().zip(values) {
            let old = &code.text[range.clone()];
            if !["%lld", "%llu"].contains(&old) && is_value(value) && counts.flow_through(code, value) {
                let why = tr!(
                    "A 64-bit count is printed with %lld, not {old}.",
                    "64 位的路径数要用 %lld 输出，不能用 {old}。"
                );
                edits.push(
                    Edit::new(OBVIOUS, Change::within(format, vec![Wrap::replace(range, "%lld")]), why)
                        .assumed(),
                );
            }
        }
    }
}

fn remainders(code: &Code, edits: &mut Vec<Edit>) {
    let why =
        t!("The problem asks for the whole count, not a remainder.", "题目要的是完整的路径数，不能取模。");
    let is_modulus = |node: Node| {
        code.names.value(node).map_or(node.text().to_lowercase().contains("mod"), |value| value > 100)
    };
    for remainder in code.binaries().filter(|binary| binary.is(&["%", "%="]) && is_modulus(binary.right)) {
        let change = match (remainder.operator, shape::statement(remainder.node)) {
            ("%=", Some(statement)) => code.remove(statement),
            _ => {
                let shown = Wrap::replace(remainder.left.end()..remainder.node.end(), "");
                Some(Change { shown: vec![shown], ..Change::value(remainder.right, "1LL<<62") })
            }
        };
        edits.extend(change.map(|change| Edit::new(USUAL, change, why).assumed()));
    }
}

fn python_numbers(code: &Code, edits: &mut Vec<Edit>) {
    let why = t!(
        "Counts must be whole numbers, or the answer prints as a float.",
        "路径数要用整数，否则答案会按浮点数输出。"
    );
    let mut replace = |range, text: &str| {
        edits.push(Edit::new(OBVIOUS, Change::fixed(Wrap::replace(range, text)), why).assumed());
    };
    for float in code.all(&["float"]) {
        float.text().trim_end_matches('0').strip_suffix('.').inspect(|whole| replace(float.range(), whole));
    }
    code.binaries()
        .filter(|binary| binary.operator == "/")
        .for_each(|division| replace(division.operator_range, "//"));
    for call in code.calls().filter(|call| ["zeros", "ones"].contains(&call.name)) {
        match (call.arguments.last(), call.arguments.len()) {
            (Some(shape), 1) => replace(shape.end()..shape.end(), ", dtype='int64'"),
            (Some(kind), 2) => replace(kind.range(), "dtype='int64'"),
            _ => {}
        }
    }
}
