//! Numbers that were chosen for a smaller board: the size of an array, the limit of a loop, the length of a row.

use super::prelude::*;
use crate::reading::macro_text;
use crate::repair::writing::FormerSize;

rules! {
    small_array(program, C): Harmless ArrayTooSmall "w41.cpp" => too_small();
    small_size(program, Any): Harmless ArrayTooSmall "list_16.py" => too_small();
    short_wall_list(variables, C): Harmless ArrayTooSmall "p1176/w10.cpp" =>
        t!("{} has no room for as many walls as the input may list.", "{} 开小了，障碍最多的时候放不下。");
    small_limit(numbers, Any): Usual ArrayTooSmall "u11.cpp" =>
        t!("{} stops short of the largest board.", "棋盘最大时，只到 {} 是不够的。");
    short_row(numbers, Any): Usual PointsCollide "w44.cpp" =>
        t!("With rows of {}, two points get one number.", "每行只留 {} 个位置，不同的点会得到同一个编号。");
    joined_key(binaries, Any): Obvious PointsCollide "u35.py" =>
        t!("With nothing between them, (1,11) and (11,1) get one key.", "中间没有分隔，(1,11) 和 (11,1) 会得到同一个键。");
}

/// Two rows for a leap past each edge, and one for the last.
const SPARE: i64 = 5;
/// For a list of all the points of a classic board.
const ALL_POINTS: i64 = 1000;
/// Anything smaller is a rolling row or a table of leaps.
const LEAST_BOARD: i64 = 5;
/// The same, for a number that is not plainly the size of a board.
const LEAST_LIMIT: i64 = 10;

fn longest(code: &Survey) -> i64 {
    code.bounds.widest().max.into()
}

fn too_small() -> &'static str {
    t!("{} is too small for the largest board.", "{} 开小了，最大的棋盘放不下。")
}

/// Arrays that share a constant, or that must match a parameter, grow together.
fn small_array(code: &Survey, _: ()) -> Vec<Proposal> {
    let is_passed = code.variables().any(|own| own.storage == Storage::Parameter && own.sizes.len() > 1);
    let is_board = |array: &&Variable| {
        array.value.is_none_or(|list| !list.is(Kind::Braces) || list.children().len() < 2)
    };
    let mut groups: Vec<(&Variable, Change)> = Vec::new();
    for array in code.variables().filter(is_board) {
        for (level, size) in
            array.sizes.iter().enumerate().filter_map(|(level, size)| Some((level, (*size)?)))
        {
            let is_square = array
                .sizes
                .iter()
                .skip(1)
                .flatten()
                .any(|&size| code.names.value(size).is_none_or(|size| size >= LEAST_BOARD));
            let is_also_a_limit =
                code.all(Kind::Name).any(|name| name.text() == shape::offset(size).0.text());
            let Some((wrap, old)) = enlarged(code, size, level == 0 && !is_square && !is_also_a_limit) else {
                continue;
            };
            let is_with = |(first, all): &(&Variable, Change)| {
                is_passed || first.node == array.node || all.shown.contains(&wrap)
            };
            let index = groups.iter().position(is_with).unwrap_or(groups.len());
            groups.extend((index == groups.len()).then(|| (array, Change::default())));
            let all = &mut groups[index].1;
            if !all.shown.contains(&wrap) {
                *all = std::mem::take(all).and(Change::fixed(wrap));
            }
            all.former_sizes.push(FormerSize { array: array.name().into(), level, size: old });
        }
    }
    // A constant that bounds loops too cannot be switched by the array's bounds alone.
    let bounds_loops = |change: &Change| {
        let mut definitions = code.all(Kind::Name).filter_map(|name| code.names.constant_definition(name));
        definitions.any(|body| change.shown.iter().any(|wrap| wrap.range.start == body.start()))
    };
    let built = |change: Change| {
        if bounds_loops(&change) { Change { former_sizes: Vec::new(), ..change } } else { change }
    };
    let is_needed = |change: &Change| change.former_sizes.iter().any(|former| cuts_off_a_row(code, former));
    groups
        .into_iter()
        .map(|(array, change)| built(change.clone()).about(array.node).needed(is_needed(&change)))
        .collect()
}

/// Whether the widest row of a map, read as a string, does not fit with its NUL. No trial watches that store.
fn cuts_off_a_row(code: &Survey, former: &FormerSize) -> bool {
    code.wall_inputs.iter().any(|&input| {
        let (row, skipped) = shape::offset(input);
        let (name, level) = row.subscript().map_or((row, 0), |cell| (cell.base, cell.indices.len()));
        let is_text = code
            .names
            .variable(name)
            .is_some_and(|own| own.type_name == "char" && own.sizes.len() == level + 1);
        is_text
            && (name.text(), level) == (&former.array, former.level)
            && former.size <= longest(code) + skipped
    })
}

fn short_wall_list(code: &Survey, list: &Variable) -> Option<Proposal> {
    let ([Some(size)], most) = (&list.sizes[..], *code.bounds.problem.walls.end()) else { return None };
    let mut filled = code.wall_inputs.iter().filter_map(|&input| shape::identifiers(input).next());
    let is_listed = code.bounds.has(Need::List) && filled.any(|name| name.text() == list.name());
    (is_listed && code.names.value(*size)? < most as i64).then(|| {
        Change::replace(size.range(), (most as i64 + SPARE).to_string()).about(list.node).needed(true)
    })
}

/// The same for a container, a `new` or a list, and for a constant that is the length of a row.
fn small_size(code: &Survey, _: ()) -> Vec<Proposal> {
    let sizes = code
        .root
        .descendants()
        .filter(|&node| !node.parent().is_some_and(|parent| parent.is(Kind::ArrayDeclarator)));
    let is_row_length = |node: Node| node.is(Kind::Name) && is_stride(node);
    let sizes = sizes.filter(|&node| {
        (is_size(node) || is_row_length(node)) && code.names.value(node) >= Some(LEAST_LIMIT)
    });
    let sizes: Vec<(Node, Wrap)> = sizes
        .filter_map(|size| Some((shape::statement(size).unwrap_or(size), enlarged(code, size, false)?.0)))
        .collect();
    let grown = |sizes: &[(Node, Wrap)]| {
        let mut wraps: Vec<Wrap> = sizes.iter().map(|(_, wrap)| wrap.clone()).collect();
        wraps.dedup();
        let name = shape::identifiers(sizes[0].0).next().unwrap_or(sizes[0].0);
        wraps.into_iter().map(Change::fixed).collect::<Change>().about(name)
    };
    sizes.chunk_by(|a, b| a.0 == b.0).map(grown).collect()
}

/// Those that then reach the same point are one variant, however they are spelt.
fn small_limit(code: &Survey, limit: Node) -> Option<Vec<Proposal>> {
    let old = shape::number(limit).filter(|old| (LEAST_LIMIT..longest(code) + SPARE).contains(old))?;
    let test = shape::binaries(limit.parent()?)
        .into_iter()
        .find(|test| test.right == limit && test.is(&["<", "<=", ">", ">="]));
    let is_excluded =
        test.map(|test| test.is(&["<", ">="])).or(is_in_call(limit, &["range"]).then_some(true))?;
    let reach = |(last, rank): (i64, Rank)| {
        let new = last + i64::from(is_excluded);
        (new > old).then(|| code.shift(limit, new - old).about(limit).variant(last).ranked(rank))
    };
    Some(
        [
            (longest(code), Rank::Usual),
            (longest(code) + code.margin, Rank::Usual),
            (2 * longest(code), Rank::Rare),
        ]
        .into_iter()
        .filter_map(reach)
        .collect(),
    )
}

/// `i * 10 + j` as the number of a point.
fn short_row(code: &Survey, length: Node) -> Option<Proposal> {
    let step = match shape::number(length) {
        _ if !is_stride(length) => return None,
        Some(old) => Some(longest(code) + SPARE - old).filter(|&step| step > 0 && old >= LEAST_LIMIT)?,
        None => code.is_input(length).then_some(1)?,
    };
    Some(code.shift(length, step).about(length))
}

/// `str(i) + str(j)` as the name of a point.
fn joined_key(code: &Survey, key: Binary) -> Option<Change> {
    let is_spelt = |node| shape::call(node).is_some_and(|call| ["str", "to_string"].contains(&call.name));
    (key.operator == "+" && is_spelt(key.left) && is_spelt(key.right))
        .then(|| Change::within(key.node, [Wrap::insert(key.left.end(), code.spell(" + \",\""))]))
}

/// Grows `size`, where its constant is defined if it has one. Also gives what it was.
fn enlarged(code: &Survey, size: Node, is_list: bool) -> Option<(Wrap, i64)> {
    let old = code.names.value(size).filter(|&old| old >= LEAST_BOARD)?;
    let enough = longest(code) + SPARE;
    let for_board = if code.margin > 2 { enough + 15 } else { enough };
    // With no leap, the last index is at most one past the board.
    let is_tight = old < if code.bounds.has(Need::Horse) { for_board } else { longest(code) + 2 };
    let for_list = [2 * longest(code) + SPARE, ALL_POINTS].into_iter();
    let for_list = for_list.filter(|&new| is_list && (enough + 1..new - 3).contains(&old));
    let growth = is_tight.then_some(for_board).into_iter().chain(for_list).next()? - old;
    let name = shape::offset(size).0;
    let wrap = match code.names.constant_definition(name) {
        Some(body) => Wrap::replace(
            body.start()..body.start() + macro_text(body).len(),
            (code.names.value(name)? + growth).to_string(),
        ),
        None => Wrap::replace(size.range(), (old + growth).to_string()),
    };
    Some((wrap, old))
}

fn is_in_call(node: Node, names: &[&str]) -> bool {
    let call = node.parent().and_then(Node::parent).and_then(shape::call);
    call.is_some_and(|call| {
        names.iter().any(|name| call.name.split('<').next() == Some(name)) && call.arguments.contains(&node)
    })
}

/// Whether `node` says how many elements something has.
pub fn is_size(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_first = parent.is(Kind::Arguments) && parent.children()[0] == node;
    let holder = parent.parent().filter(|_| is_first);
    let is_in_comprehension = node.ancestors().nth(2).is_some_and(|clause| clause.is(Kind::ComprehensionFor));
    parent.is([Kind::ArrayDeclarator, Kind::NewSize, Kind::TemplateArguments])
        || holder.is_some_and(|holder| {
            holder.is(Kind::Initialised) || holder.text().trim_start_matches("std::").starts_with("vector")
        })
        || (is_first && is_in_call(node, &["string", "resize", "assign", "calloc"]))
        || (is_in_comprehension && parent.children().len() == 1 && is_in_call(node, &["range"]))
        || shape::binary(parent).is_some_and(|product| product.right == node && product.left.is(Kind::List))
}

/// The `10` of `i * 10 + j`.
fn is_stride(node: Node) -> bool {
    node.parent().and_then(shape::binary).is_some_and(|row| {
        (row.operator, row.right) == ("*", node)
            && row
                .node
                .parent()
                .and_then(shape::binary)
                .is_some_and(|sum| sum.operator == "+" && sum.left == row.node)
            && row.left.text() != node.text()
    })
}
