//! Reading N, M, X and Y: in that order, and into the variables that the program uses.

use super::{Edit, OBVIOUS, ODD, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Kind, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::repair::writing::are_in_order;
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    order(code, edits);
    edits.extend(one_case(code));
    if !code.is_python() {
        code.calls().filter(|call| call.name == "scanf").for_each(|call| scanf(code, &call, edits));
        commas(code, edits);
    }
}

/// A template that first reads how many cases follow.
fn one_case(code: &Code) -> Option<Edit> {
    let why = t!(
        "The input is one case, with no count of cases before it.",
        "输入只有一组数据，前面没有数据组数。"
    );
    let change = if code.is_python() {
        let reads: Vec<Node> =
            code.calls().filter(|call| call.name == "input").map(|call| call.node).collect();
        let [count, line] = reads[..] else { return None };
        let count = count.parent()?.parent().filter(|call| call.text().starts_with("int("))?;
        line.ancestors()
            .any(|outer| shape::is_loop(outer) || outer.kind() == "function_definition")
            .then(|| Change::value(count, "1"))?
    } else {
        let is_alone = |input: &&Node| {
            code.inputs.iter().filter(|other| shape::statement(**other) == shape::statement(**input)).count()
                == 1
        };
        let count = code.inputs.iter().find(is_alone).filter(|_| code.inputs.len() == 5)?;
        let statement =
            shape::statement(*count).filter(|statement| statement.kind() == "expression_statement")?;
        Change::within_statement(
            statement,
            vec![Wrap::replace(statement.range(), code.sentence(&format!("{} = 1", count.text())))],
        )
    };
    Some(InputFormat.edit(OBVIOUS, change, why).assumed())
}

fn order(code: &Code, edits: &mut Vec<Edit>) {
    let Ok(inputs) = <[Node; 4]>::try_from(&code.inputs[..]) else { return };
    let why = t!(
        "The input gives the target's row and column, then the horse's.",
        "输入的顺序是：终点的行、列，然后是马的行、列。"
    );
    let is_declared_here =
        |input: &Node| input.parent().is_some_and(|parent| parent.kind() == "init_declarator");
    let types = inputs.map(|input| code.names.variable(input).map(|variable| &variable.type_name));
    let is_visible =
        inputs.iter().all(|input| inputs.iter().all(|other| code.names.mean_the_same(*input, other.start())));
    let lacks_address = |input: &Node| {
        input.parent().and_then(Node::parent).and_then(shape::call).is_some_and(|call| call.name == "scanf")
    };
    if inputs.iter().any(is_declared_here)
        || inputs.iter().any(lacks_address)
        || types.iter().any(|name| *name != types[0])
        || !is_visible
    {
        return;
    }
    for order in [[1, 0, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3], [2, 3, 0, 1]] {
        let moved = inputs.iter().zip(order).filter(|(input, from)| **input != inputs[*from]);
        let change = moved.map(|(&input, from)| super::twins::rename(code, input, inputs[from].text()));
        // Swapping N with M or X with Y also hides a swap made further on. The names say which is the cause.
        let names = |order: [usize; 4]| order.map(|from| inputs[from].text());
        let cost = match (usual_pairs(names(order)), usual_pairs(names([0, 1, 2, 3]))) {
            (new, old) if new > old => OBVIOUS + 1,
            (new, old) if new < old => ODD,
            _ => USUAL + 2,
        };
        let mistake = if order[0] + order[1] == 1 { AxesSwapped } else { InputOrder };
        edits.extend(change.reduce(Change::and).map(|change| mistake.edit(cost, change, why)));
    }
}

fn usual_pairs([n, m, x, y]: [&str; 4]) -> usize {
    [(n, m), (x, y)].into_iter().filter(|(row, column)| are_in_order(row, column) == Some(true)).count()
}

fn scanf(code: &Code, call: &shape::Call, edits: &mut Vec<Edit>) {
    let Some((&format, targets)) = call.arguments.split_first() else { return };
    let is_number = |target: &&Node| match target.kind() {
        "identifier" => code.names.variable(**target).is_some_and(|variable| code.is_integer(variable)),
        kind => ["field_expression", "subscript_expression"].contains(&kind) && !format.text().contains("%s"),
    };
    let addresses =
        targets.iter().filter(is_number).map(|target| Change::fixed(Wrap::insert(target.start(), "&")));
    let why = t!(
        "scanf needs the address of a variable: & before its name.",
        "scanf 要的是变量的地址，变量名前要加 &。"
    );
    edits.extend(addresses.reduce(Change::and).map(|change| ScanfAddress.edit(OBVIOUS, change, why).built()));

    if call
        .node
        .ancestors()
        .take(2)
        .any(|outer| shape::is_loop(outer) && shape::condition(outer) == Some(call.node))
    {
        let shown = Wrap::round(call.node.range(), Layer::Operand, "", &code.spell("_ != EOF")[1..]);
        let switched = Wrap::round(call.node.range(), Layer::Operand, "(", format!("+{ON})"));
        let why = t!(
            "At the end of the input scanf gives EOF, which counts as true.",
            "读完以后 scanf 返回 EOF，而 EOF 也算真。"
        );
        edits.push(WrongCondition.edit(OBVIOUS, Change::new(shown, switched), why).assumed());
    }

    let conversion = |target: &Node| {
        let member = target.descendants().find(|node| node.kind() == "field_identifier");
        let variable = match member {
            Some(member) => code
                .names
                .variables
                .iter()
                .find(|own| own.kind == Kind::Member && own.name() == member.text()),
            None => code.names.variable(shape::identifiers(*target).next()?),
        };
        let variable = variable.filter(|variable| variable.has_integer_type())?;
        Some(match variable.type_name.matches("long").count() {
            _ if variable.type_name.contains("64") => "%lld",
            _ if variable.type_name.contains("short") => "%hd",
            0 => "%d",
            1 => "%ld",
            _ => "%lld",
        })
    };
    let Some(conversions) = targets.iter().map(conversion).collect::<Option<Vec<_>>>() else { return };
    let old = shape::squeezed(format.text()).replace("\\n", "").replace('u', "d");
    if shape::is_text(format) && old.trim_matches('"') != conversions.concat() {
        let new = format!("\"{}\"", conversions.join(if format.text().contains(' ') { " " } else { "" }));
        let why = match old.contains([',', '，', '(']) {
            true => t!(
                "The numbers are separated by spaces, and nothing else.",
                "输入的数之间只有空格，没有别的符号。"
            ),
            false => {
                t!("The format must match the variables that it reads.", "格式串要和读入的变量一一对应。")
            }
        };
        edits.push(InputFormat.edit(OBVIOUS, Change::value(format, new), why).assumed());
    }
}

/// `cin >> n, m` reads only `n`.
fn commas(code: &Code, edits: &mut Vec<Edit>) {
    let reads = |node: Node| shape::binary(node).is_some_and(|read| shape::is_stream(&read, ">>"));
    for list in code.all(&["comma_expression"]).filter(|list| list.field("left").is_some_and(reads)) {
        let links = std::iter::successors(Some(list), |link| link.field("right"))
            .take_while(|link| link.kind() == "comma_expression");
        let gaps = links.filter_map(|link| Some(link.field("left")?.end()..link.field("right")?.start()));
        let arrows = code.spell("_ >> _").replace('_', "");
        let is_names = list.field("right").is_some_and(|rest| !rest.text().contains(['=', '+', '(']));
        if is_names {
            let why = t!(
                "cin needs >> before each variable; a comma reads nothing.",
                "cin 的每个变量前都要写 >>，用逗号不会读入。"
            );
            let change = gaps
                .map(|gap| Change::fixed(Wrap::replace(gap, &arrows)))
                .fold(Change::default(), Change::and);
            edits.push(InputFormat.edit(OBVIOUS, change, why).built());
        }
    }
}
