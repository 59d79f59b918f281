//! A count needs all of 64 bits, from the table to the output.

use super::prelude::*;
use crate::reading::values_given_to;

rules! {
    narrow_count(program, C): Harmless Overflow32 "t35.cpp" =>
        t!("A count can pass 100 billion, which {} cannot hold.", "路径数最多有一千多亿，{} 存不下。");
    floating_count(program, C): Harmless FloatingPoint "w14.cpp" =>
        t!("{} is floating-point, but a count must be exact, and printed in full.", "{} 是浮点数，而路径数必须精确、完整地输出。");
    narrow_conversion(nodes, C): Harmless Overflow32 "malloc_table.c" =>
        t!("The count is cut down to 32 bits here.", "路径数在这里被截成了 32 位。");
    narrow_format(calls, C): Harmless Overflow32 "w21.c" =>
        t!("This is not the format for a 64-bit count.", "这不是 64 位整数的输出格式。");
    narrow_sizeof(calls, C): Obvious ArrayTooSmall "u29.c" =>
        t!("Each element takes more bytes than {}.", "每个元素占的字节数比 {} 多。");
    unsigned_coordinate(variables, C): Harmless WrongType "unsigned_and_local_file.c" =>
        t!("{} is unsigned, so below 0 it becomes a huge number.", "{} 是无符号数，减到 0 以下会变成很大的数。");
    needless_modulus(reductions, Any): Harmless NeedlessModulus "u19.cpp" =>
        t!("The problem asks for the whole count, not a remainder.", "题目要的是完整的路径数，不能取模。");
}

const WIDE: &str = "long long";

fn narrow_count(code: &Survey, _: ()) -> Vec<Proposal> {
    widened(code, false)
}

fn floating_count(code: &Survey, _: ()) -> Vec<Proposal> {
    widened(code, true)
}

/// `(int)`, and the `0` that makes `accumulate` add in `int`.
fn narrow_conversion(code: &Survey, node: Node) -> Option<Change> {
    if let Some(call) = shape::call(node).filter(|call| call.name == "accumulate") {
        return call
            .arguments
            .get(2)
            .filter(|first| first.text() == "0")
            .map(|first| Change::replace(first.range(), "0LL"));
    }
    let narrow = node
        .written_type()
        .filter(|name| node.is(Kind::Cast) && is_narrow(&code.names.type_name(name.text())))?;
    code.counts.flow_through(code, node).then(|| Change::replace(narrow.range(), WIDE))
}

fn narrow_format<'t>(code: &Survey<'t>, call: Call<'t>) -> Option<Vec<Proposal>> {
    let printed =
        code.output(call.node).filter(|_| call.name.ends_with("printf") && code.limb_width().is_none())?;
    let (&format, values) = printed.split_first()?;
    let mend = |(range, &value): (std::ops::Range<usize>, &Node)| {
        let (old, change) =
            (&code.text[range.clone()], Change::within(format, [Wrap::replace(range, "%lld")]));
        let title = t!("The format does not fit the count", "输出格式和类型不符");
        (!["%lld", "%llu"].contains(&old) && code.counts.flow_through(code, value)).then(|| match old {
            _ if old.contains("I64") => change.named(Mistake::PrintfI64d),
            _ if old.ends_with(['f', 'g', 'e']) => change.named(Mistake::FloatingPoint).titled(title),
            _ => change.titled(title),
        })
    };
    Some(shape::conversions(format).into_iter().zip(values).filter_map(mend).collect())
}

/// `malloc(n * sizeof(int))` or `memcpy`, for a table that is wide already.
fn narrow_sizeof(code: &Survey, call: Call) -> Vec<Proposal> {
    let is_narrow_size =
        |size: &Node| size.is(Kind::Sizeof) && size.written_type().is_some_and(|name| is_narrow(name.text()));
    let rank = if call.name.ends_with("alloc") { Rank::Harmless } else { Rank::Obvious };
    let sizes = call.node.descendants().filter(is_narrow_size).filter(|_| !code.counts.holders.is_empty());
    sizes.map(|size| Change::rewrite(size, format!("sizeof({WIDE})")).about(size).ranked(rank)).collect()
}

fn unsigned_coordinate(code: &Survey, variable: &Variable) -> Option<Proposal> {
    let name = &variable.type_name;
    let written =
        variable.declaration.written_type().filter(|_| name.starts_with('u') || name == "size_t")?;
    let may_be_negative = |link: Binary| {
        (link.operator == "-" || (link.is(&[">=", "<"]) && shape::number(link.right) == Some(0)))
            && shape::mentions(link.node, variable.name())
    };
    let signed = if is_narrow(name) { "int" } else { WIDE };
    (code.is_integer(variable) && code.binaries().any(may_be_negative))
        .then(|| Change::replace(written.range(), signed).about(variable.node))
}

fn needless_modulus(code: &Survey, remainder: Binary) -> Option<Change> {
    let modulus = remainder.is(&["%", "%="]).then_some(remainder.right)?;
    match remainder.operator {
        _ if code.limb_width().is_some() => None,
        "%=" => code.remove(shape::statement(remainder.node)?),
        _ => Some(
            Change::rewrite(modulus, "1LL<<62")
                .shown_as([Wrap::replace(remainder.left.end()..modulus.end(), "")]),
        ),
    }
}

fn is_narrow(type_name: &str) -> bool {
    let words = "int short unsigned signed long float double int32_t uint32_t int16_t uint16_t";
    let is_wide =
        type_name.matches("long").count() > usize::from(cfg!(windows)) && !type_name.contains("double");
    type_name.split(' ').all(|word| words.split(' ').any(|known| known == word)) && !is_wide
}

/// One change for each declaration of a count. Those that must agree to build, as a prototype must, are joined.
fn widened(code: &Survey, are_floating: bool) -> Vec<Proposal> {
    let holders = || code.counts.holders.iter().copied().filter(|_| code.limb_width().is_none());
    let is_handed_over = holders().any(|holder| holder.storage == Storage::Parameter && holder.is_shared());
    let must_agree = |a: &Variable, b: &Variable| {
        (is_handed_over && a.is_shared() && b.is_shared())
            || (a.name() == b.name() && [a, b].iter().all(|own| own.storage == Storage::Function))
    };
    let mut groups: Vec<(&Variable, Change)> = Vec::new();
    for declared in code.names.variables.chunk_by(|a, b| a.declaration == b.declaration) {
        let is_floating =
            |own: &Variable| ["double", "float"].iter().any(|word| own.type_name.contains(word));
        let Some(holder) = holders().find(|own| own.declaration == declared[0].declaration) else { continue };
        let change =
            widen(code, declared, holder).filter(|_| is_floating(holder) == are_floating).unwrap_or_default();
        match groups.iter_mut().find(|(first, _)| must_agree(first, holder)) {
            _ if change.shown.is_empty() => {}
            Some((_, all)) => *all = std::mem::take(all).and(change),
            None => groups.push((holder, change)),
        }
    }
    groups.into_iter().map(|(holder, change)| change.about(holder.node)).collect()
}

fn widen<'t>(code: &Survey<'t>, declared: &[Variable<'t>], holder: &Variable<'t>) -> Option<Change> {
    let (declaration, written) = (holder.declaration, holder.declaration.written_type()?);
    let adds_up = code.is_table(holder.name())
        || code.functions().any(|own| own.node == declaration && own.position().is_some());
    let is_narrow_type = |node: &Node| {
        let name = code.names.type_name(node.text());
        is_narrow(&name) || (name == "bool" && adds_up)
    };
    let (mut types, mut change) = (in_prototypes(code, holder), Change::default());
    let is_only_for_counts = code.variables().all(|own| {
        code.counts.has(own)
            || own.declaration.written_type().is_none_or(|name| name.text() != written.text())
    });
    let meanings = aliased(code, written, 0);
    if is_narrow_type(&written) && (meanings.is_empty() || !is_only_for_counts) {
        // Only the counts change type, so `int n, f[9];` becomes two declarations.
        let type_of = |own| if code.counts.has(own) { WIDE } else { written.text() };
        let storage = if holder.is_static() { "static " } else { "" };
        let split = |pair: &[Variable]| pair[0].declarator.end()..pair[1].declarator.start();
        let borders = declared.windows(2).filter(|pair| type_of(&pair[0]) != type_of(&pair[1]));
        change = borders
            .map(|pair| Change::replace(split(pair), format!("; {storage}{} ", type_of(&pair[1]))))
            .collect();
        types.extend(code.counts.has(&declared[0]).then_some(written));
    } else {
        types.extend(
            element_types(declaration.body().map_or(declaration, |_| written)).into_iter().chain(meanings),
        );
    }
    if holder.pointers + holder.containers() > 0 && holder.storage != Storage::Function {
        let given = values_given_to(code, holder).into_iter().filter(|value| shape::cell(*value).is_none());
        let calls = code.calls().filter(|call| ["resize", "assign", "push_back"].contains(&call.name));
        let filled = calls.map(|call| call.node).filter(|call| call.text().starts_with(holder.name()));
        types.extend(given.chain(filled).flat_map(element_types));
    }
    types.sort_by_key(|node| node.start());
    types.dedup();
    Some(change.and(
        types.into_iter().filter(is_narrow_type).map(|node| Change::replace(node.range(), WIDE)).collect(),
    ))
}

/// The elements of a container, and the types in `new int[n]` and `sizeof(int)`; but no key, nor part of a pair.
fn element_types(node: Node) -> Vec<Node> {
    let is_key = |element: &Node| {
        element.ancestors().filter(|outer| outer.is(Kind::TemplateType)).any(|outer| {
            let name = outer.name().map_or("", Node::text);
            let first = outer.arguments().and_then(|list| list.children().first().copied());
            name == "pair" || (name.ends_with("map") && first.is_some_and(|key| key.contains(*element)))
        })
    };
    let types = node.descendants().filter(|node| node.is([Kind::Type, Kind::New]));
    types.filter_map(Node::written_type).filter(|element| !is_key(element)).collect()
}

/// The types spelt out within each `typedef` that `written` names, and within those that they name.
fn aliased<'t>(code: &Survey<'t>, written: Node<'t>, depth: usize) -> Vec<Node<'t>> {
    let is_named = |definition: &Node| {
        let name = definition.declarator().or(definition.name()).map(Node::text);
        written.descendants().any(|part| part.is(Kind::TypeName) && Some(part.text()) == name)
    };
    let definitions =
        code.root.descendants().filter(|node| node.is([Kind::Typedef, Kind::Alias]) && depth < 3);
    let parts = |meaning: Node<'t>| {
        let own =
            element_types(meaning).into_iter().chain(meaning.written_type().is_none().then_some(meaning));
        own.filter(|part| is_narrow(part.text().trim_start_matches("std::"))).chain(aliased(
            code,
            meaning,
            depth + 1,
        ))
    };
    definitions.filter(is_named).filter_map(Node::written_type).flat_map(parts).collect()
}

/// The type of the parameter `holder` in each prototype of its function.
fn in_prototypes<'t>(code: &Survey<'t>, holder: &Variable<'t>) -> Vec<Node<'t>> {
    let types = |function: &Function<'t>| {
        let place = function.parameters.iter().position(|&parameter| parameter == holder.node)?;
        let heads = code
            .root
            .descendants()
            .filter(|node| node.is(Kind::FunctionDeclarator) && !function.node.contains(*node));
        let heads = heads.filter(|head| head.declarator().is_some_and(|name| name.text() == function.name));
        Some(heads.filter_map(|head| head.parameters()?.children().get(place)?.written_type()).collect())
    };
    code.functions().find_map(types).unwrap_or_default()
}
