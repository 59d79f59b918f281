//! Reading the first line: once, in that order, and into the variables that the program uses.

use super::prelude::*;
use crate::repair::writing::are_in_order;

rules! {
    count_of_cases(program, Any): Harmless InputFormat "macro_and_case_count.c" =>
        t!("The input is one case, with no count of cases before it.", "输入只有一组数据，前面没有数据组数。");
    endless_reading(statements, Any): Harmless WaitsForKey "forever_and_clock.c" =>
        t!("The loop goes on after the input has ended.", "输入结束以后，这个循环还停不下来。");
    input_order(program, Any): Usual InputOrder "u09.cpp" =>
        t!("The input gives the target's row and column, then the horse's.", "输入的顺序是：终点的行、列，然后是马的行、列。");
    sides_read_backwards(program, Any): Obvious SidesSwapped "dp-h/w02.cpp" =>
        t!("The input gives the number of rows first, and then that of columns.", "输入先给行数，再给列数。");
    read_twice(program, Any): Obvious InputOrder "read_twice_no_seed.c" =>
        t!("{} is read twice, and another variable not at all.", "{} 读了两次，另一个变量却没有读。");
    scanf_address(calls, C): Harmless ScanfAddress "w21.c" =>
        t!("scanf is given the value of a variable, not its address.", "传给 scanf 的是变量的值，不是它的地址。");
    scanf_format(calls, C): Harmless InputFormat "u28.c" =>
        t!("The format must fit the variables, and the input has only spaces between them.", "格式串要和变量一一对应，而且输入的数之间只有空格。");
    cin_comma(nodes, C): Harmless InputFormat "cin_with_commas.cpp" =>
        t!("What follows a comma is not read.", "逗号后面的变量不会被读入。");
    python_line(program, Python): Harmless InputFormat "w40.py" =>
        t!("The input is one line of text, with four numbers between its spaces.", "输入是一行文字，四个整数之间用空格隔开。");
}

fn count_of_cases(code: &Survey, _: ()) -> Option<Change> {
    code.bounds.has(Need::Horse).then_some(())?;
    if code.is_python() {
        let reads: Vec<Node> =
            code.calls().filter(|call| call.name == "input").map(|call| call.node).collect();
        let [count, line] = reads[..] else { return None };
        line.ancestors().find(|&outer| shape::is_loop(outer) || outer.is(Kind::Function))?;
        return Some(Change::rewrite(
            count.parent()?.parent().filter(|call| call.text().starts_with("int("))?,
            "1",
        ));
    }
    let readers = |statement: Node| code.inputs.iter().filter(|input| statement.contains(**input)).count();
    let alone = |&input: &Node<'_>| shape::statement(input).is_some_and(|statement| readers(statement) == 1);
    let count = code.inputs.iter().copied().find(alone).filter(|_| code.inputs.len() == 5)?;
    let statement = shape::statement(count).filter(|statement| statement.is(Kind::ExpressionStatement))?;
    Some(Change::rewrite(statement, code.stated(&format!("{} = 1", count.text()))))
}

/// `for (;;)` around all of `main`, and `while (scanf(...))`.
fn endless_reading(code: &Survey, repeated: Node) -> Option<Change> {
    let is_reading = shape::is_loop(repeated)
        && code.inputs.len() == 4
        && code.inputs.iter().all(|&input| repeated.contains(input));
    let last = shape::body(repeated).pop().filter(|_| is_reading)?;
    match shape::condition(repeated) {
        Some(test) if shape::call(test).is_some_and(|call| call.name == "scanf") => {
            let shown = Wrap::around(test.range(), Layer::Operand, "", code.spell(" != EOF"));
            Some(Change::new(shown, Wrap::around(test.range(), Layer::Operand, "(", format!("+{ON})"))))
        }
        Some(test) if shape::constant(test).is_none() => None,
        _ if code.is_python() => Some(code.after(last, "break")),
        _ => Some(
            code.after(last, "break;")
                .shown_as([Wrap::replace(repeated.start()..repeated.body()?.start(), "")]),
        ),
    }
}

/// Swapping N with M, or X with Y, also hides a swap made further on. The names, or the order in which they are
/// declared, say which is the cause.
fn input_order(code: &Survey, _: ()) -> Option<[Proposal; 4]> {
    let inputs = <[Node; 4]>::try_from(&code.inputs[..]).ok()?;
    let type_of = |input: Node| code.names.variable(input).map(|own| &own.type_name);
    let can_move = |&input: &Node| {
        !input.parent().is_some_and(|parent| parent.is([Kind::Initialised, Kind::Arguments]))
            && inputs.iter().all(|&other| {
                type_of(other) == type_of(input) && code.names.mean_the_same(input, other.start())
            })
    };
    let declared = |input: Node| code.names.variable(input).map(|own| own.node.start());
    let is_usual = |row: Node, column: Node| {
        are_in_order(row.text(), column.text()).unwrap_or(declared(row) < declared(column))
    };
    let usual_pairs =
        |order: [usize; 4]| order.chunks(2).filter(|pair| is_usual(inputs[pair[0]], inputs[pair[1]])).count();
    let reordered = |order: [usize; 4]| {
        let moved = inputs.iter().zip(order).filter(|(input, from)| **input != inputs[*from]);
        let change: Change = moved.map(|(&input, from)| code.rename(input, inputs[from].text())).collect();
        let rank = match usual_pairs(order).cmp(&usual_pairs([0, 1, 2, 3])) {
            std::cmp::Ordering::Greater => Rank::Obvious,
            std::cmp::Ordering::Equal => Rank::Rare,
            std::cmp::Ordering::Less => Rank::Odd,
        };
        change.ranked(rank).variant(order).named(if order[0] + order[1] == 1 {
            Mistake::AxesSwapped
        } else {
            Mistake::InputOrder
        })
    };
    inputs
        .iter()
        .all(can_move)
        .then(|| [[1, 0, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3], [2, 3, 0, 1]].map(reordered))
}

fn sides_read_backwards(code: &Survey, _: ()) -> Option<Proposal> {
    let &[first, second, ..] = &code.inputs[..] else { return None };
    let can_move =
        |input: Node| !input.parent().is_some_and(|parent| parent.is([Kind::Initialised, Kind::Arguments]));
    let rank =
        if are_in_order(first.text(), second.text()) == Some(false) { Rank::Obvious } else { Rank::Rare };
    (code.bounds.has(Need::Walls) && can_move(first) && can_move(second))
        .then(|| code.rename(first, second.text()).and(code.rename(second, first.text())).ranked(rank))
}

fn read_twice(code: &Survey, _: ()) -> Option<Vec<Proposal>> {
    let again = code.read_again()?;
    let is_unread = |own: &&Variable| {
        code.is_integer(own)
            && !code.is_input(own.node)
            && own.scope.contains(&again.start())
            && own.value.is_none()
    };
    let places = code.inputs.iter().filter(|input| input.text() == again.text());
    Some(
        places
            .flat_map(|&place| {
                code.variables().filter(is_unread).map(move |own| code.rename(place, own.name()).about(place))
            })
            .collect(),
    )
}

fn scanf_address(code: &Survey, call: Call) -> Option<Change> {
    let (format, targets) = call.arguments.split_first().filter(|_| call.name == "scanf")?;
    let is_number = |target: &&Node| match target.kind() {
        Kind::Name => code.names.variable(**target).is_some_and(|variable| code.is_integer(variable)),
        _ => target.is([Kind::Field, Kind::Subscript]) && !format.text().contains("%s"),
    };
    Some(targets.iter().filter(is_number).map(|target| Change::insert(target.start(), "&")).collect())
}

fn scanf_format(code: &Survey, call: Call) -> Option<Change> {
    let (&format, targets) =
        call.arguments.split_first().filter(|(format, _)| call.name == "scanf" && format.is(Kind::Text))?;
    let conversion = |target: &Node| {
        let variable = match target.descendants().find(|node| node.is(Kind::FieldName)) {
            Some(member) => {
                code.variables().find(|own| own.storage == Storage::Member && own.name() == member.text())
            }
            None => code.names.variable(shape::identifiers(*target).next()?),
        };
        let name = &variable.filter(|variable| variable.has_integer_type())?.type_name;
        let lengths = [("64", "%lld"), ("long long", "%lld"), ("long", "%ld"), ("short", "%hd")];
        Some(
            lengths
                .into_iter()
                .find(|(word, _)| name.contains(word))
                .map_or("%d", |(_, conversion)| conversion),
        )
    };
    let conversions = targets.iter().map(conversion).collect::<Option<Vec<_>>>()?;
    let old = shape::squeezed(format.text()).replace("\\n", "").replace('u', "d");
    let new = conversions.join(if format.text().contains(' ') { " " } else { "" });
    (old.trim_matches('"') != conversions.concat()).then(|| Change::rewrite(format, format!("\"{new}\"")))
}

/// `cin >> n, m`
fn cin_comma(code: &Survey, list: Node) -> Option<Change> {
    list.left()
        .and_then(shape::binary)
        .filter(|read| list.is(Kind::Comma) && shape::is_stream(read, ">>"))?;
    list.right().filter(|rest| !rest.text().contains(['=', '+', '(']))?;
    let links =
        std::iter::successors(Some(list), |link| link.right()).take_while(|link| link.is(Kind::Comma));
    links
        .map(|link| Some(Change::replace(link.left()?.end()..link.right()?.start(), code.spell(" >> "))))
        .collect()
}

/// However the four numbers are read, one line does it.
fn python_line(code: &Survey, _: ()) -> Option<Change> {
    let is_read = |value: Node| ["input", "stdin"].iter().any(|name| shape::mentions(value, name));
    let assignments = || code.all(Kind::Assignment).filter_map(shape::assignment);
    let reads: Vec<Binary> = assignments().filter(|given| code.reads_input(given.left)).collect();
    let line = code.spell("map(int, input().split())");
    match &reads[..] {
        [only] if code.inputs.len() == 4 && is_read(only.right) => {
            let text = shape::squeezed(only.right.text());
            (!text.contains("map(int,") || !text.contains(".split()"))
                .then(|| Change::rewrite(only.right, line))
        }
        [first, rest @ ..] if code.inputs.len() == 4 => {
            // The line itself may have been kept under a name first.
            let is_line = |name: Node| {
                assignments().any(|given| is_read(given.right) && given.left.text() == name.text())
            };
            let kept = assignments().filter(|given| is_line(given.left) && !code.reads_input(given.left));
            let gone =
                kept.chain(rest.iter().cloned()).map(|given| code.remove(shape::statement(given.node)?));
            let names = Vec::from_iter(code.inputs.iter().map(|input| input.text())).join(&code.spell(", "));
            Some(
                Change::rewrite(first.node, format!("{names}{}{line}", code.spell(" = ")))
                    .and(gone.collect::<Option<_>>()?),
            )
        }
        _ => None,
    }
}
