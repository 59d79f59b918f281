//! One name for two things, or a copy for the original, so that a value is lost.

use super::prelude::*;

rules! {
    hidden_global(statements, C): Harmless HiddenVariable "hidden_and_copied.cpp" =>
        t!("The local {} hides the global of that name, which stays 0.", "局部变量 {} 遮住了同名的全局变量，全局的一直是 0。");
    hidden_member(binaries, C): Harmless HiddenVariable "u22.cpp" =>
        t!("The parameter {} hides the member of the same name.", "参数 {} 和成员同名，成员没有被赋值。");
    copied_argument(variables, C): Harmless HiddenVariable "hidden_and_copied.cpp" =>
        t!("The function changes only its own copy of {}.", "函数改的只是 {} 的一份副本。");
    missing_global(variables, Python): Usual HiddenVariable "no_global.py" =>
        t!("Inside the function, {} is a new variable.", "函数里的 {} 是一个新的变量，不是外面那个。");
    overwritten_input(statements, Any): Usual WrongVariable "f40.cpp" =>
        t!("The loop overwrites {}, which holds the input.", "循环改掉了 {}，而它存的是输入的数。");
    piled_up_leaps(binaries, Any): Usual WrongLeap "leap_after_leap.c" =>
        t!("Each leap starts from the leap before, not from the horse.", "每一步都接着上一步跳，而不是从马的位置跳。");
    stepped_argument(nodes, C): Obvious WrongOperator "stepped_argument.c" =>
        t!("{} changes the variable itself, for all that follows.", "{} 会改掉变量本身，影响后面的语句。");
}

fn hidden_global(code: &Survey, declaration: Node) -> Option<Proposal> {
    let hides_global = |local: &&Variable| {
        let is_global = |name: &Node| {
            name.text() == local.name()
                && code
                    .names
                    .variable(*name)
                    .is_some_and(|own| own.storage == Storage::Global && own.value.is_none())
        };
        let uses: Vec<Node> = code.all(Kind::Name).filter(is_global).collect();
        !uses.is_empty()
            && !uses
                .iter()
                .any(|&name| shape::is_written(shape::with_indices(name)) || code.is_handed_on(name))
    };
    let written = declaration.written_type().filter(|_| declaration.is(Kind::Declaration))?;
    let (hiding, others): (Vec<_>, Vec<_>) =
        code.variables().filter(|own| own.declaration == declaration).partition(hides_global);
    let given = hiding
        .iter()
        .filter(|local| local.sizes.is_empty() && local.value.is_some() && local.has_plain_type());
    let others = Vec::from_iter(others.iter().map(|other| other.declarator.text())).join(&code.spell(", "));
    let kept = (!others.is_empty()).then(|| format!("{} {others};", written.text()));
    let statements: Vec<String> =
        given.map(|local| format!("{};", local.declarator.text())).chain(kept).collect();
    Some(Change::replace(declaration.range(), statements.join(" ")).about(hiding.first()?.node))
}

fn hidden_member(_: &Survey, given: Binary) -> Option<Proposal> {
    (given.operator == "=" && given.left.is(Kind::Name) && given.left.text() == given.right.text())
        .then(|| Change::within(given.node, [Wrap::insert(given.left.start(), "this->")]).about(given.left))
}

fn copied_argument(code: &Survey, copy: &Variable) -> Option<Proposal> {
    let is_copy =
        copy.storage == Storage::Parameter && copy.declarator == copy.node && copy.type_name.contains('<');
    let is_it = |name: Node| code.names.variable(name).is_some_and(|own| own.node == copy.node);
    let mut growing = code.calls().filter(|call| ["insert", "push_back", "emplace"].contains(&call.name));
    let is_changed = code.stores().any(|store| is_it(store.cell.base))
        || growing.any(|call| shape::identifiers(call.node).next().is_some_and(is_it));
    (is_copy && is_changed).then(|| Change::insert(copy.node.start(), "&").about(copy.node))
}

fn missing_global(code: &Survey, local: &Variable) -> Option<Proposal> {
    code.variables().find(|own| {
        own.storage == Storage::Global && own.name() == local.name() && local.storage == Storage::Local
    })?;
    let first = *shape::body(code.enclosing_function(local.node)?.node).first()?;
    Some(code.before(first, &format!("global {}", local.name())).about(local.node))
}

/// Gives the loop variables of its own.
fn overwritten_input<'t>(code: &Survey<'t>, repeated: Node<'t>) -> Option<Proposal> {
    let names =
        shape::identifiers(repeated).filter(|_| shape::is_loop(repeated) && !code.reads_input(repeated));
    let (mut shown, mut renamed) = (Vec::new(), Vec::<Node>::new());
    let is_horse = |name: Node| code.horse_at(name).is_some_and(|horse| horse.contains(&name.text()));
    for given in names
        .filter(|&name| shape::is_written(name) && (code.is_input(name) || is_horse(name)))
        .filter_map(Node::parent)
    {
        let Binary { left: name, right: value, operator, .. } = shape::assignment(given)?;
        if renamed.iter().any(|known| known.text() == name.text()) {
            continue;
        }
        given.parent().filter(|parent| parent.is(Kind::ExpressionStatement))?;
        let fresh = code.fresh_name(&format!("t{}", name.text()));
        let from = if operator == "+=" { format!("{} + ", name.text()) } else { String::new() };
        let declared = if code.is_python() { "" } else { "int " };
        shown.push(Wrap::replace(
            name.start()..value.start(),
            code.spell(&format!("{declared}{fresh} = {from}")),
        ));
        let later = shape::identifiers(repeated)
            .filter(|other| other.start() > value.end() && other.text() == name.text());
        shown.extend(later.map(|other| Wrap::replace(other.range(), &fresh)));
        renamed.push(name);
    }
    Some(Change::within(repeated, shown).about(*renamed.first()?))
}

/// `tx += dx[k]` for `tx = x + dx[k]`.
fn piled_up_leaps(code: &Survey, step: Binary) -> Option<Change> {
    let origin =
        code.definition(step.left).filter(|&origin| step.operator == "+=" && code.is_number(origin))?;
    let text = code.spell(&format!("{} = {} + {}", step.left.text(), origin.text(), step.right.text()));
    (shape::number(step.right).is_none() && shape::number(origin).is_none())
        .then(|| Change::rewrite(step.node, text))
}

/// `walk(x++, y)` for `walk(x + 1, y)`.
fn stepped_argument(code: &Survey, update: Node) -> Option<Proposal> {
    let name = update.argument().filter(|_| {
        update.is(Kind::Update) && update.parent().is_some_and(|list| list.is(Kind::Arguments))
    })?;
    Some(
        Change::rewrite(update, code.plus(name.text(), if update.text().contains("++") { 1 } else { -1 }))
            .about(update),
    )
}
