//! 64 bits for whatever holds a count.

use super::{Edit, OBVIOUS};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Counts, Kind, Variable, shape, values_given_to};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

pub const WIDE: &str = "long long";

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if code.is_python() || super::digits::width(code).is_some() {
        return;
    }
    let counts = Counts::of(code);
    let mut declarations: Vec<Node> = counts.holders.iter().map(|holder| holder.declaration).collect();
    declarations.sort_by_key(|declaration| declaration.start());
    declarations.dedup();
    // A prototype must change with its definition, and an array with the parameters that take it.
    let mut widened: Vec<(&str, Edit)> = Vec::new();
    let has_references = counts
        .holders
        .iter()
        .any(|holder| holder.declarator.kind() == "reference_declarator" && holder.kind == Kind::Parameter);
    let are_handed_over =
        counts.holders.iter().any(|holder| holder.kind == Kind::Parameter && holder.is_shared());
    for (holder, edit) in declarations.into_iter().filter_map(|declaration| widen(code, &counts, declaration))
    {
        let key = if are_handed_over && (holder.is_shared() || has_references) { "" } else { holder.name() };
        let is_linked = key.is_empty() || holder.kind == Kind::Function;
        match widened.iter_mut().find(|(known, _)| *known == key && is_linked) {
            Some((_, first)) => first.change = first.change.clone().and(edit.change),
            None => widened.push((key, edit)),
        }
    }
    edits.extend(widened.into_iter().map(|(_, edit)| edit));
    super::conversions::propose(code, &counts, edits);
}

pub fn is_narrow(type_name: &str) -> bool {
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
    let elements =
        |node: Node<'t>| element_types(node).into_iter().filter(is_narrow_type).collect::<Vec<_>>();
    let mut wraps = Vec::new();
    let mut inner = Vec::new();
    let named = own_name_for_counts(code, counts, written);
    if let Some(named) = named {
        wraps.push(Wrap::replace(named.range(), WIDE));
    } else if !is_narrow_type(&written) {
        inner = elements(declaration.field("body").map_or(declaration, |_| written));
        inner.extend(aliased(code, written, 0));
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
    if holder.pointers + holder.containers() > 0 && holder.kind != Kind::Function && named.is_none() {
        let given = values_given_to(code, holder).into_iter().filter(|value| shape::cell(*value).is_none());
        let calls = code.calls().filter(|call| ["resize", "assign", "push_back"].contains(&call.name));
        let filled = calls.map(|call| call.node).filter(|call| call.text().starts_with(holder.name()));
        inner.extend(given.chain(filled).flat_map(elements));
    }
    inner.sort_by_key(|node| node.start());
    inner.dedup();

    wraps.extend(inner.into_iter().map(|node| Wrap::replace(node.range(), WIDE)));
    let name = holder.name();
    let (mistake, why) = match ["double", "float"].iter().any(|word| holder.type_name.contains(word)) {
        true => (
            FloatingPoint,
            tr!(
                "{name} must be a long long: a count is a whole number.",
                "路径数是整数，{name} 要用 long long。"
            ),
        ),
        false => (
            Overflow32,
            tr!(
                "A count can pass 100 billion, so {name} must be a long long.",
                "路径数最多有一千多亿，{name} 要用 long long 才存得下。"
            ),
        ),
    };
    let change = wraps.into_iter().map(Change::fixed).reduce(Change::and)?;
    Some((holder, mistake.edit(OBVIOUS, change, why).built()))
}

/// The elements of a container, and the types in `new int[n]` and `sizeof(int)`; but no key, nor part of a pair.
fn element_types(node: Node) -> Vec<Node> {
    let is_key = |element: &Node| {
        element.ancestors().filter(|outer| outer.kind() == "template_type").any(|outer| {
            let name = outer.field("name").map_or("", Node::text);
            let first = outer.field("arguments").and_then(|list| list.children().first().copied());
            name == "pair" || (name.ends_with("map") && first.is_some_and(|key| key.contains(*element)))
        })
    };
    let types = node.descendants().filter(|node| node.is(&["type_descriptor", "new_expression"]));
    types.filter_map(|node| node.field("type")).filter(|element| !is_key(element)).collect()
}

/// The narrow types within each `typedef` that `written` names, and within those that they name.
fn aliased<'t>(code: &Code<'t>, written: Node<'t>, depth: usize) -> Vec<Node<'t>> {
    let is_named = |definition: &Node| {
        let name = definition.field("declarator").or(definition.field("name")).map(Node::text);
        written.descendants().any(|part| part.kind() == "type_identifier" && Some(part.text()) == name)
    };
    let definitions = code
        .root
        .descendants()
        .filter(|node| node.is(&["type_definition", "alias_declaration"]) && depth < 3);
    let meanings = definitions.filter(is_named).filter_map(|definition| definition.field("type"));
    let parts = |meaning: Node<'t>| {
        let narrow = element_types(meaning)
            .into_iter()
            .filter(|element| is_narrow(&code.names.type_name(element.text())));
        let own =
            Some(meaning).filter(|meaning| depth > 0 && is_narrow(&code.names.type_name(meaning.text())));
        let spelt_out = narrow.chain(own).filter(|named| is_narrow(named.text().trim_start_matches("std::")));
        spelt_out.chain(aliased(code, meaning, depth + 1)).collect::<Vec<_>>()
    };
    meanings.flat_map(parts).collect()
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
