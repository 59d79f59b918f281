//! The roles that names play: numbers, counters, tables and marks.

use super::{Code, Function, Kind, Loop, Store, Variable, shape};
use crate::syntax::{Node, Subscript};

impl<'t> Code<'t> {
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
            ("field_expression" | "attribute", _)
                if node.parent().is_some_and(|call| call.field("function") == Some(node)) =>
            {
                false
            }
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

    /// Whether `name` is the program's own function or macro, and has no references among its parameters.
    pub fn takes_values(&self, name: &str) -> bool {
        let is_reference = |parameter: &Node| {
            parameter.parent().is_some_and(|parent| parent.kind() == "reference_declarator")
        };
        self.functions
            .iter()
            .any(|function| function.name == name && !function.parameters.iter().take(2).any(is_reference))
            || self.macros_named(name).next().is_some()
    }

    /// Whether paths are counted in the array of this name.
    pub fn is_table(&self, name: &str) -> bool {
        self.stores.iter().any(|store| store.array() == name && store.counts())
    }

    /// The stores that mark a closed point, rather than seed or fill an array.
    pub fn marks(&self) -> impl Iterator<Item = &Store<'t>> {
        self.stores.iter().filter(|store| {
            let is_counter = |index: &Node<'t>| Loop::counting(shape::offset(*index).0).is_some();
            let is_fixed = |index: &Node| shape::number(*index).is_some();
            let follows_loops = store.cell.indices.iter().all(|index| is_counter(index) || is_fixed(index));
            let is_chosen = shape::owner(store.statement).is_some_and(shape::is_branch);
            let is_count = self.is_table(store.array())
                && shape::constant(store.value())
                    .is_some_and(|value| value == 1 || (value == 0 && follows_loops));
            let is_placed = !store.cell.indices.iter().any(is_fixed) && (is_chosen || !follows_loops);
            store.stores_constant() && is_placed && !is_count
        })
    }

    /// Whether it may visit path after path: it has no table, or it has a recursion or a queue.
    pub fn may_walk_paths(&self) -> bool {
        let is_queue = |node: Node| ["push", "append", "++]"].iter().any(|word| node.text().contains(word));
        !self.stores.iter().any(Store::counts)
            || self.functions.iter().any(|function| !function.calls_of_itself().is_empty())
            || self
                .all(&["while_statement"])
                .any(|node| is_queue(node) && node.subscripts().any(|cell| cell.indices.len() == 2))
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

    /// The places where a plain variable is changed.
    pub fn writes_to(&self, variable: &Variable) -> Vec<Node<'t>> {
        let is_it = |name: &Node| {
            *name != variable.node && self.names.variable(*name).is_some_and(|own| own.node == variable.node)
        };
        self.all(&["identifier"])
            .filter(is_it)
            .filter(|&name| shape::is_written(name))
            .filter_map(Node::parent)
            .collect()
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
}
