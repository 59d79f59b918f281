//! The roles that names play: numbers, counters, tables and marks.

use super::{Code, Function, Loop, Storage, Store, Variable, shape};
use crate::syntax::{Kind, Node, Subscript};

impl<'t> Code<'t> {
    /// Whether `variable` holds one whole number. In Python, whether it is never used as anything else.
    pub fn is_integer(&self, variable: &Variable) -> bool {
        if !self.is_python() {
            let is_single =
                variable.sizes.is_empty() && variable.pointers == 0 && variable.storage != Storage::Function;
            return is_single && variable.has_integer_type();
        }
        let holds_many = |node: Node| {
            node.parent().is_some_and(|parent| match parent.kind() {
                Kind::Subscript | Kind::Attribute | Kind::Call => parent.start() == node.start(),
                Kind::For | Kind::ComprehensionFor => parent.right() == Some(node),
                Kind::Arguments => parent
                    .parent()
                    .and_then(shape::call)
                    .is_some_and(|call| ["map", "zip", "len"].contains(&call.name)),
                _ => shape::binary(parent)
                    .is_some_and(|test| test.operator.ends_with("in") && test.right == node),
            })
        };
        let is_collection = |value: Node| {
            value.is([Kind::List, Kind::Comprehension, Kind::Set, Kind::Dictionary])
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
            (Kind::Name, _) => self
                .names
                .variable(node)
                .map_or(self.names.value(node).is_some(), |variable| self.is_integer(variable)),
            (Kind::Field | Kind::Attribute, _)
                if node.parent().is_some_and(|call| call.function() == Some(node)) =>
            {
                false
            }
            (Kind::Field, _) => {
                let name = node.member().map_or("", Node::text);
                let is_it = |member: &&Variable| member.storage == Storage::Member && member.name() == name;
                let is_of_cell = node
                    .argument()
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
            (Kind::Attribute, _) => {
                let is_it = |other: &&Node| other.text() == node.text();
                !self.nodes.iter().filter(is_it).any(|other| {
                    other.parent().is_some_and(|parent| {
                        parent.is([Kind::Subscript, Kind::Attribute, Kind::Call])
                            && parent.start() == other.start()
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
        let is_reference =
            |parameter: &Node| parameter.parent().is_some_and(|parent| parent.is(Kind::ReferenceDeclarator));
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
            let is_skippable = store.statement.parent().is_some_and(|block| {
                block
                    .descendants()
                    .any(|jump| jump.is(Kind::Continue) && jump.end() < store.statement.start())
            });
            let is_chosen = shape::owner(store.statement).is_some_and(shape::is_branch) || is_skippable;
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
            || self.functions.iter().any(Function::is_recursive)
            || self
                .all(Kind::While)
                .any(|node| is_queue(node) && node.subscripts().any(|cell| cell.indices.len() == 2))
    }

    /// What is added up: the values of the stores that count, and those that a recursion returns.
    pub fn sums(&self) -> Vec<Node<'t>> {
        let stored = self.stores.iter().filter(|store| store.counts()).map(|store| store.value());
        let recursions = self.functions.iter().filter(|function| function.is_recursive());
        let returned =
            recursions.flat_map(Function::returns).filter_map(|statement| statement.children().pop());
        stored.chain(returned).collect()
    }

    /// What the variable `name` was last given before it stands here.
    pub fn definition(&self, name: Node) -> Option<Node<'t>> {
        let variable = name.is(Kind::Name).then(|| self.names.variable(name))??;
        let assignments = self.nodes.iter().filter_map(|&node| shape::assignment(node));
        let mut given = assignments.filter(|given| given.node.end() < name.start()).flat_map(|given| {
            match given.left.is(Kind::Pattern) {
                true => given.left.children().into_iter().zip(given.right.children()).collect(),
                false => vec![(given.left, given.right)],
            }
        });
        given.rfind(|(left, _)| left.text() == name.text()).map(|(_, right)| right).or(variable.value)
    }

    /// Whether `node` has `name` in it, or a number that was worked out from `name`.
    pub fn depends_on(&self, node: Node, name: &str) -> bool {
        // A definition stands before its use, so this ends.
        let is_derived = |part: Node| {
            let value = self.definition(part).filter(|value| value.end() < part.start());
            value.is_some_and(|value| {
                self.is_number(part) && !self.is_input(part) && self.depends_on(value, name)
            })
        };
        node.descendants().any(|part| part.text() == name) || shape::identifiers(node).any(is_derived)
    }

    /// The places where a plain variable is changed.
    pub fn writes_to(&self, variable: &Variable) -> Vec<Node<'t>> {
        let is_it = |name: &Node| {
            *name != variable.node && self.names.variable(*name).is_some_and(|own| own.node == variable.node)
        };
        self.all(Kind::Name)
            .filter(is_it)
            .filter(|&name| shape::is_written(name))
            .filter_map(Node::parent)
            .collect()
    }

    /// Whether `name` is an array or an object that a call or a method gets, and so may change.
    pub fn is_handed_on(&self, name: Node) -> bool {
        name.parent().is_some_and(|parent| parent.is([Kind::Arguments, Kind::Attribute, Kind::Field]))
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
        statements.find(|statement| statement.kind() != Kind::Declaration && shape::is_statement(*statement))
    }

    pub fn enclosing_function(&self, node: Node) -> Option<&Function<'t>> {
        self.functions.iter().rfind(|function| function.node.contains(node))
    }
}
