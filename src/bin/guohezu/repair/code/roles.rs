//! The roles that names play: the input, the tables, and what is printed.

use super::{Code, Function, Kind, Loop, Variable, shape};
use crate::syntax::{Node, Subscript};

const PRINTERS: [&str; 6] = ["printf", "fprintf", "puts", "putchar", "print", "write"];

impl<'t> Code<'t> {
    pub(super) fn find_inputs(&self) -> Vec<Node<'t>> {
        if self.is_python() {
            return self.find_python_inputs();
        }
        let is_reader = |name: &str| {
            self.functions.iter().any(|function| function.name == name && function.reads_digits())
        };
        let mut inputs = Vec::new();
        for &node in &self.nodes {
            if let Some(read) = shape::binary(node).filter(|read| shape::is_stream(read, ">>")) {
                inputs.push(read.right);
            } else if let Some(call) = shape::call(node).filter(|call| call.name.contains("scanf")) {
                let targets =
                    call.arguments.iter().skip_while(|&&argument| !shape::is_text(argument)).skip(1);
                inputs.extend(targets.map(|&target| {
                    target
                        .field("argument")
                        .filter(|_| target.kind() == "pointer_expression")
                        .unwrap_or(target)
                }));
            } else if let Some(call) = shape::call(node).filter(|call| is_reader(call.name)) {
                let holder =
                    node.ancestors().find(|node| node.is(&["init_declarator", "assignment_expression"]));
                let holder = holder.and_then(|holder| holder.field("declarator").or(holder.field("left")));
                inputs.extend(holder.or(call.arguments.first().copied()));
            }
        }
        inputs.sort_by_key(|input| input.start());
        inputs
    }

    fn find_python_inputs(&self) -> Vec<Node<'t>> {
        let (mut sources, mut inputs) = (vec!["input", "stdin"], Vec::<Node>::new());
        for assignment in self.all(&["assignment"]).filter_map(shape::assignment) {
            let is_read = sources.iter().any(|source| shape::mentions(assignment.right, source));
            for name in shape::identifiers(assignment.left).filter(|&name| is_read && shape::is_written(name))
            {
                if !self.names.variable(name).is_some_and(|variable| self.is_integer(variable)) {
                    sources.push(name.text());
                } else if inputs.len() < 4 && inputs.iter().all(|known| known.text() != name.text()) {
                    inputs.push(name);
                }
            }
        }
        inputs
    }

    /// The names of N and M, or from `first` = 2 those of X and Y, if they can be used at `place`.
    pub fn input_pair(&self, first: usize, place: Node) -> Option<[&'t str; 2]> {
        let first = first + self.inputs.len().saturating_sub(4);
        let pair = [*self.inputs.get(first)?, *self.inputs.get(first + 1)?];
        let is_usable = |input: &Node| {
            // A solution in a function usually takes the input under the same names.
            let handed_on = self
                .names
                .visible(input.text(), place.start())
                .filter(|variable| variable.kind == Kind::Parameter);
            let takes_all = handed_on.is_some_and(|parameter| {
                self.functions.iter().any(|function| {
                    function.parameters.len() > 2 && function.parameters.contains(&parameter.node)
                })
            });
            takes_all || self.names.mean_the_same(*input, place.start())
        };
        pair.iter().all(is_usable).then(|| pair.map(Node::text))
    }

    pub fn is_input(&self, node: Node) -> bool {
        self.inputs
            .iter()
            .any(|input| input.text() == node.text() && self.names.mean_the_same(*input, node.start()))
    }

    /// Whether `variable` holds one whole number. In Python, whether it is never used as anything else.
    pub fn is_integer(&self, variable: &Variable) -> bool {
        if !self.is_python() {
            let is_single =
                variable.sizes.is_empty() && variable.pointers == 0 && variable.kind != Kind::Function;
            return is_single && variable.has_integer_type();
        }
        let holds_many = |node: Node| {
            node.parent().is_some_and(|parent| match parent.kind() {
                "subscript" | "attribute" | "call" => parent.start() == node.start(),
                "for_statement" | "for_in_clause" => parent.field("right") == Some(node),
                "argument_list" => parent
                    .parent()
                    .and_then(shape::call)
                    .is_some_and(|call| ["map", "zip", "len"].contains(&call.name)),
                _ => shape::binary(parent)
                    .is_some_and(|test| test.operator.ends_with("in") && test.right == node),
            })
        };
        let is_collection = |value: Node| {
            value.is(&["list", "list_comprehension", "set", "set_comprehension", "dictionary"])
                || shape::call(value)
                    .is_some_and(|call| ["list", "map", "split", "set", "input"].contains(&call.name))
        };
        !variable.value.is_some_and(is_collection)
            && !self.nodes.iter().any(|&node| {
                node.text() == variable.name() && variable.scope.contains(&node.start()) && holds_many(node)
            })
    }

    /// Whether `node` is surely a whole number, so that 1 can be added to it.
    pub fn is_number(&self, node: Node) -> bool {
        let node = node.unbracketed();
        match (node.kind(), shape::binary(node)) {
            _ if shape::number(node).is_some() || self.is_input(node) => true,
            ("identifier", _) => self
                .names
                .variable(node)
                .map_or(self.names.value(node).is_some(), |variable| self.is_integer(variable)),
            ("field_expression", _) => {
                let name = node.field("field").map_or("", Node::text);
                let is_it = |member: &&Variable| member.kind == Kind::Member && member.name() == name;
                let is_of_cell = node
                    .field("argument")
                    .is_some_and(|owner| owner.subscript().is_some_and(|cell| cell.indices.len() > 1));
                ["first", "second"].contains(&name)
                    || (!is_of_cell
                        && self
                            .names
                            .variables
                            .iter()
                            .find(is_it)
                            .is_some_and(|member| self.is_integer(member)))
            }
            ("attribute", _) => {
                let is_it = |other: &&Node| other.text() == node.text();
                !self.nodes.iter().filter(is_it).any(|other| {
                    other.parent().is_some_and(|parent| {
                        parent.is(&["subscript", "attribute", "call"]) && parent.start() == other.start()
                    })
                }) && !node.parent().and_then(shape::binary).is_some_and(|test| test.operator.ends_with("in"))
            }
            (_, Some(sum)) => sum.is(&["+", "-"]) && self.is_number(sum.left),
            _ => {
                let is_item = |cell: &Subscript| {
                    cell.indices.last().is_some_and(|&index| shape::number(index).is_some())
                };
                node.subscript().filter(is_item).is_some_and(|cell| match self.names.variable(cell.base) {
                    _ if self.is_python() => cell.indices.len() == 1 || !self.is_table(cell.base.text()),
                    array => {
                        cell.indices.len() == 1
                            && array.is_some_and(|array| array.has_integer_type() && array.sizes.len() == 1)
                    }
                })
            }
        }
    }

    /// Whether `name` is the program's own function, and has no references among its parameters.
    pub fn takes_values(&self, name: &str) -> bool {
        let is_reference = |parameter: &Node| {
            parameter.parent().is_some_and(|parent| parent.kind() == "reference_declarator")
        };
        self.functions
            .iter()
            .any(|function| function.name == name && !function.parameters.iter().take(2).any(is_reference))
    }

    /// Whether paths are counted in the array of this name.
    pub fn is_table(&self, name: &str) -> bool {
        self.stores.iter().any(|store| store.array() == name && store.counts())
    }

    /// What is added up: the values of the stores that count, and those that a recursion returns.
    pub fn sums(&self) -> Vec<Node<'t>> {
        let stored = self.stores.iter().filter(|store| store.counts()).map(|store| store.value());
        let recursions = self.functions.iter().filter(|function| !function.calls_of_itself().is_empty());
        let returned =
            recursions.flat_map(Function::returns).filter_map(|statement| statement.children().pop());
        stored.chain(returned).collect()
    }

    /// What the variable `name` was last given before it stands here.
    pub fn definition(&self, name: Node) -> Option<Node<'t>> {
        let variable = self.names.variable(name).filter(|_| name.kind() == "identifier")?;
        let assignments = self.nodes.iter().filter_map(|&node| shape::assignment(node));
        let mut given = assignments.filter(|given| given.node.end() < name.start()).flat_map(|given| {
            match given.left.kind() == "pattern_list" {
                true => given.left.children().into_iter().zip(given.right.children()).collect(),
                false => vec![(given.left, given.right)],
            }
        });
        given.rfind(|(left, _)| left.text() == name.text()).map(|(_, right)| right).or(variable.value)
    }

    /// Whether `name` is an array or an object that a call or a method gets, and so may change.
    pub fn is_handed_on(&self, name: Node) -> bool {
        name.parent().is_some_and(|parent| parent.is(&["argument_list", "attribute", "field_expression"]))
            && self.names.variable(name).is_some_and(|variable| !self.is_integer(variable))
    }

    /// Whether `name` counts the passes of a loop round it.
    pub fn is_counter(&self, name: Node) -> bool {
        Loop::counting(name).is_some()
    }

    /// The first statement that a C or C++ program runs.
    pub fn start_of_main(&self) -> Option<Node<'t>> {
        let main = self.functions.iter().find(|function| function.is_main())?;
        let mut statements = shape::body(main.node).into_iter();
        statements.find(|statement| statement.kind() != "declaration" && shape::is_statement(*statement))
    }

    pub fn function_round(&self, node: Node) -> Option<&Function<'t>> {
        self.functions.iter().rfind(|function| function.node.contains(node))
    }

    /// What `statement` prints, its texts included; `None` if it is no output statement.
    pub fn printed(&self, statement: Node<'t>) -> Option<Vec<Node<'t>>> {
        let expression =
            *statement.children().first().filter(|_| statement.kind() == "expression_statement")?;
        if shape::binary(expression).is_some_and(|write| shape::is_stream(&write, "<<")) {
            return Some(shape::operands(expression, "<<").split_off(1));
        }
        let call = shape::call(expression).filter(|call| PRINTERS.contains(&call.name))?;
        let own = self.functions.iter().find(|function| function.name == call.name);
        let prints = |node: Node| {
            node.text() == "cout" || (node.text() != call.name && PRINTERS.contains(&node.text()))
        };
        if own.is_some_and(|own| !shape::identifiers(own.node).any(prints)) {
            return None;
        }
        Some(call.arguments[usize::from(call.name == "fprintf").min(call.arguments.len())..].to_vec())
    }

    /// What may be the answer: a value that is printed, or a cell that a function other than a recursion returns.
    pub fn answers(&self) -> Vec<Node<'t>> {
        let plain = self.functions.iter().filter(|function| function.position().is_none());
        let returned = plain.flat_map(Function::returns).filter_map(|statement| statement.children().pop());
        let converted =
            |value: Node<'t>| match shape::call(value).filter(|call| ["str", "int"].contains(&call.name)) {
                Some(call) => call.arguments.first().copied().unwrap_or(value),
                None => value,
            };
        let values = self
            .printed_values()
            .into_iter()
            .map(converted)
            .chain(returned.filter(|&value| shape::cell(value).is_some()));
        values.filter(|&value| shape::constant(value).is_none() && !shape::is_text(value)).collect()
    }

    /// What output statements print that is not text or layout.
    pub fn printed_values(&self) -> Vec<Node<'t>> {
        let printed = self.statements().filter_map(|statement| self.printed(statement)).flatten();
        printed.filter(|&node| is_value(node)).collect()
    }
}

/// Whether something printed is more than text or layout.
pub fn is_value(node: Node) -> bool {
    let name = shape::call(node).map_or(node.text().trim_start_matches("std::"), |call| call.name);
    let is_layout = ["endl", "fixed", "flush", "setw", "setprecision"].contains(&name);
    !is_layout
        && node.kind() != "keyword_argument"
        && !(shape::is_text(node) && shape::identifiers(node).next().is_none())
}
