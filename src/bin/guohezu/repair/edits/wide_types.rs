//! 64 bits for whatever holds a count, a format to match, and no remainder.

use super::{Edit, OBVIOUS, USUAL};
use crate::repair::change::{Change, Wrap};
use crate::repair::code::{Code, Kind, Variable, is_value, shape};
use crate::syntax::Node;

const WIDE: &str = "long long";

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    remainders(code, edits);
    if code.is_python() {
        return python_numbers(code, edits);
    }
    let counts = Counts::of(code);
    let mut declarations: Vec<Node> = counts.holders.iter().map(|holder| holder.declaration).collect();
    declarations.sort_by_key(|declaration| declaration.start());
    declarations.dedup();
    // A prototype must change with its definition.
    let mut widened: Vec<(&str, Edit)> = Vec::new();
    for (holder, edit) in declarations.into_iter().filter_map(|declaration| widen(code, &counts, declaration))
    {
        match widened.iter_mut().find(|(name, _)| *name == holder.name() && holder.kind == Kind::Function) {
            Some((_, first)) => first.change = first.change.clone().and(edit.change),
            None => widened.push((holder.name(), edit)),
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
}

fn is_narrow(type_name: &str) -> bool {
    let longs = type_name.matches("long").count();
    let words = ["int", "short", "unsigned", "signed", "long", "float", "double", "int32_t", "uint32_t"];
    let is_wide = (longs > usize::from(cfg!(windows))) && !type_name.contains("double");
    type_name.split(' ').all(|word| words.contains(&word)) && !is_wide
}

/// The variables and functions through which a count of paths reaches the output.
struct Counts<'c, 't> {
    holders: Vec<&'c Variable<'t>>,
}

impl<'c, 't> Counts<'c, 't> {
    fn of(code: &'c Code<'t>) -> Self {
        let mut counts = Self { holders: Vec::new() };
        let mut pending = code.printed_values();
        pending.extend(code.stores.iter().filter(|store| store.counts()).map(|store| store.assignment.left));
        while let Some(node) = pending.pop() {
            for holder in sources(node).into_iter().flat_map(|name| holders(code, name)) {
                let is_coordinate =
                    code.is_input(holder.node) || holder.declaration.parent().is_some_and(shape::is_loop);
                if !is_coordinate && !counts.has(holder) {
                    counts.holders.push(holder);
                    pending.extend(values_given_to(code, holder));
                }
            }
        }
        counts
    }

    fn has(&self, variable: &Variable) -> bool {
        self.holders.iter().any(|holder| holder.node == variable.node)
    }

    fn flow_through(&self, code: &Code, node: Node) -> bool {
        sources(node).into_iter().flat_map(|name| holders(code, name)).any(|holder| self.has(holder))
    }
}

/// The names whose values make up that of `node`: not its indices, nor its conditions.
fn sources(node: Node) -> Vec<Node> {
    let parts = match node.kind() {
        "identifier" | "field_identifier" => return vec![node],
        "subscript_expression" => node.field("argument").into_iter().collect(),
        "conditional_expression" => node.children().split_off(1),
        "call_expression" if shape::call(node).is_some_and(|call| !["max", "min"].contains(&call.name)) => {
            node.field("function").into_iter().collect()
        }
        _ if shape::binary(node).is_some_and(|test| test.is(&shape::COMPARISONS)) => Vec::new(),
        _ => node.children(),
    };
    parts.into_iter().flat_map(sources).collect()
}

fn holders<'c, 't>(code: &'c Code<'t>, name: Node) -> Vec<&'c Variable<'t>> {
    let named = code.names.variables.iter().filter(|variable| variable.name() == name.text());
    match code.names.variable(name) {
        _ if name.kind() == "field_identifier" => {
            named.filter(|variable| matches!(variable.kind, Kind::Member | Kind::Function)).collect()
        }
        Some(variable) if variable.kind == Kind::Function => {
            named.filter(|other| other.kind == Kind::Function).collect()
        }
        variable => variable.into_iter().filter(|variable| !variable.is_constant).collect(),
    }
}

fn values_given_to<'t>(code: &Code<'t>, holder: &Variable<'t>) -> Vec<Node<'t>> {
    let is_holder = |node| {
        sources(node).into_iter().flat_map(|name| holders(code, name)).any(|other| other.node == holder.node)
    };
    let assignments = code.nodes.iter().filter_map(|&node| shape::assignment(node));
    let assigned =
        assignments.filter(|assignment| is_holder(assignment.left)).map(|assignment| assignment.right);
    let function = code.functions.iter().filter(|function| function.node == holder.declaration);
    let initial = holder.value.filter(|value| value.kind() != "argument_list" && holder.containers() == 0);
    assigned.chain(function.flat_map(|function| function.returns())).chain(initial).collect()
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
    let is_narrow_type = |node: &Node| {
        let name = code.names.type_name(node.text());
        is_narrow(&name) || (["bool", "char"].contains(&&*name) && code.is_table(holder.name()))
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
    if !is_narrow_type(&written) {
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
    if holder.pointers + holder.containers() > 0 && holder.kind != Kind::Function {
        let given = values_given_to(code, holder).into_iter().filter(|value| shape::cell(*value).is_none());
        let calls = code.calls().filter(|call| ["resize", "assign", "push_back"].contains(&call.name));
        let filled = calls.map(|call| call.node).filter(|call| call.text().starts_with(holder.name()));
        inner.extend(given.chain(filled).flat_map(elements));
    }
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
