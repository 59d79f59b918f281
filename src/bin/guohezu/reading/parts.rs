//! The parts that most solutions have: stores to an array, functions and counted loops.

use super::{Names, shape};
use crate::program::Language;
use crate::syntax::{Node, Subscript};

/// An assignment to a cell.
pub struct Store<'t> {
    pub assignment: shape::Binary<'t>,
    pub cell: Subscript<'t>,
    pub statement: Node<'t>,
    /// Whether its value is a named constant.
    is_named: bool,
    /// Whether its value comes from its own array by way of a variable.
    is_handed_on: bool,
}

impl<'t> Store<'t> {
    pub fn of(node: Node<'t>, names: &Names<'t>) -> Option<Self> {
        let assignment = shape::assignment(node)?;
        let left = assignment.left;
        let accessor = || {
            Some(Subscript { node: left, base: left.field("function")?, indices: shape::pair(left)?.into() })
        };
        let (cell, statement) = (shape::cell(left).or_else(accessor)?, shape::statement(node)?);
        let mut store = Self { assignment, cell, statement, is_named: false, is_handed_on: false };
        let (value, array) = (store.value(), store.array());
        let scope =
            node.ancestors().find(|&outer| shape::is_loop(outer) || outer.kind() == "function_definition");
        let given = scope.into_iter().flat_map(Node::descendants).filter_map(|node| {
            let declared = || node.field("declarator").zip(node.field("value"));
            shape::assignment(node).map(|given| (given.left, given.right)).or_else(declared)
        });
        let is_used = |name: Node| {
            shape::identifiers(value).any(|used| used.text() == name.text() && !is_index(used, value))
        };
        store.is_handed_on =
            given.into_iter().any(|(name, source)| is_used(name) && shape::mentions(source, array));
        store.is_named = names.is_named_constant(value);
        Some(store)
    }

    pub fn array(&self) -> &'t str {
        self.cell.base.text()
    }

    /// What is stored, at the end of a chain such as `a[0] = a[1] = 1`.
    pub fn value(&self) -> Node<'t> {
        let chain =
            std::iter::successors(Some(self.assignment.right), |&node| Some(shape::assignment(node)?.right));
        chain.last().unwrap_or(self.assignment.right)
    }

    pub fn stores_constant(&self) -> bool {
        self.assignment.operator == "="
            && (self.is_named || shape::constant(self.value()).is_some() || shape::is_text(self.value()))
    }

    /// Whether it adds counts up or hands one on.
    pub fn counts(&self) -> bool {
        let adds = |node| {
            shape::binary(node).is_some_and(|sum| sum.operator == "+" && shape::number(sum.right).is_none())
        };
        self.assignment.operator == "+="
            || self.is_handed_on
            || shape::mentions(self.value(), self.array())
            || self.value().descendants().any(|node| adds(node) && !is_index(node, self.value()))
    }

    /// Whether it is the whole of its statement.
    pub fn stands_alone(&self) -> bool {
        self.statement.kind() == "expression_statement"
            && self.assignment.node.parent() == Some(self.statement)
    }
}

fn is_index(node: Node, top: Node) -> bool {
    node != top
        && node.ancestors().take_while(|&outer| top.contains(outer)).any(|outer| outer.subscript().is_some())
}

#[derive(Clone)]
pub struct Function<'t> {
    pub node: Node<'t>,
    pub name: &'t str,
    pub parameters: Vec<Node<'t>>,
}

impl<'t> Function<'t> {
    pub fn of(node: Node<'t>) -> Option<Self> {
        let (head, name) = match node.kind() {
            "function_definition" if node.field("name").is_some() => (node, node.field("name")?),
            "function_definition" => {
                let head = node.descendants().find(|node| node.kind() == "function_declarator")?;
                (head, head.field("declarator")?)
            }
            "lambda_expression" => (node.field("declarator")?, node.parent()?.field("declarator")?),
            _ => return None,
        };
        let parameters = head.field("parameters")?.children().into_iter();
        let parameters = parameters.filter_map(|parameter| shape::identifiers(parameter).next());
        Some(Self {
            node,
            name: name.text(),
            parameters: parameters.filter(|name| name.text() != "self").collect(),
        })
    }

    /// A namespace or a class may have a `main` of its own.
    pub fn is_main(&self) -> bool {
        self.name == "main" && !self.node.ancestors().any(|outer| outer.kind().ends_with("declaration_list"))
    }

    /// Whether it runs without being called.
    pub fn is_entry(&self, language: Language) -> bool {
        self.is_main() && language != Language::Python
    }

    pub fn reads_digits(&self) -> bool {
        let takes = ["getchar", "fread", "getc"].iter().any(|name| shape::mentions(self.node, name));
        takes
            && self.name != "main"
            && ["'0'", "48", "isdigit"].iter().any(|sign| self.node.text().contains(sign))
    }

    pub fn calls_of_itself(&self) -> Vec<shape::Call<'t>> {
        self.node.descendants().filter_map(shape::call).filter(|call| call.name == self.name).collect()
    }

    /// The two parameters that say where a recursion stands: those that its own calls change.
    pub fn position(&self) -> Option<[Node<'t>; 2]> {
        let calls = self.calls_of_itself();
        let moves = |&(index, name): &(usize, &Node)| {
            calls
                .iter()
                .any(|call| call.arguments.get(index).is_some_and(|argument| argument.text() != name.text()))
        };
        let moving: Vec<Node> =
            self.parameters.iter().enumerate().filter(moves).map(|(_, &name)| name).collect();
        moving.try_into().ok()
    }

    pub fn returns(&self) -> impl Iterator<Item = Node<'t>> + use<'t> {
        let own = Some(self.node);
        let holder = |node: &Node<'t>| {
            node.ancestors().find(|outer| outer.is(&["function_definition", "lambda_expression"]))
        };
        self.node.descendants().filter(move |node| node.kind() == "return_statement" && holder(node) == own)
    }

    /// Whether running off its end is undefined.
    pub fn must_return(&self, names: &Names, language: Language) -> bool {
        let is_typed = names.variables.iter().any(|own| own.declaration == self.node && own.has_plain_type());
        let gives_reference =
            self.node.field("declarator").is_some_and(|head| head.kind() == "reference_declarator");
        language == Language::Cpp
            && is_typed
            && !gives_reference
            && self.name != "main"
            && self.node.field("type").is_some()
    }

    pub fn returns_a_value(&self) -> bool {
        self.returns().any(|statement| !statement.children().is_empty())
    }
}

/// A loop with a counter.
pub struct Loop<'t> {
    pub node: Node<'t>,
    pub counter: Node<'t>,
    /// `None` for Python's `range(n)`.
    pub first: Option<Node<'t>>,
    pub limit: Option<Node<'t>>,
}

impl<'t> Loop<'t> {
    pub fn of(node: Node<'t>) -> Option<Self> {
        let (counter, first, limit) = match (node.kind(), node.field("initializer")) {
            ("for_statement", Some(start)) => {
                let start = start.field("declarator").unwrap_or(start);
                let limit =
                    node.field("condition").and_then(|test| shape::binary(shape::operands(test, "&&")[0]));
                let counter = start.field("declarator").or(start.field("left"))?;
                (counter, start.field("value").or(start.field("right")), limit.map(|test| test.right))
            }
            ("for_statement", None) => {
                let range = shape::call(node.field("right")?).filter(|call| call.name == "range")?;
                let first = range.arguments.first().copied().filter(|_| range.arguments.len() > 1);
                (node.field("left")?, first, range.arguments.get(usize::from(first.is_some())).copied())
            }
            ("while_statement", _) => {
                let test = shape::binary(shape::operands(shape::condition(node)?, "&&")[0])?;
                let counter = Some(test.left).filter(|name| name.kind() == "identifier")?;
                let earlier =
                    node.parent()?.children().into_iter().filter(|other| other.end() <= node.start());
                let simple = earlier.filter(|other| other.is(&["expression_statement", "declaration"]));
                let first = simple.flat_map(Node::descendants).filter_map(|given| {
                    let name = given.field("left").or(given.field("declarator"))?;
                    let is_set = shape::assignment(given).is_none_or(|given| given.operator == "=");
                    given
                        .field("right")
                        .or(given.field("value"))
                        .filter(|_| is_set && name.text() == counter.text())
                });
                (counter, Some(first.last()?), Some(test.right))
            }
            _ if node.is_loop_macro() => {
                let (list, mut parts) = (node.field("condition")?.unbracketed(), Vec::new());
                for rest in std::iter::successors(Some(list), |rest| {
                    rest.field("right").filter(|_| rest.kind() == "comma_expression")
                }) {
                    parts.push(
                        rest.field("left").filter(|_| rest.kind() == "comma_expression").unwrap_or(rest),
                    );
                }
                (
                    node.macro_counter()?,
                    parts.get(1).copied().filter(|_| parts.len() > 2),
                    parts.last().copied(),
                )
            }
            _ => return None,
        };
        Some(Self { node, counter, first, limit })
    }

    /// From the outermost.
    pub fn round(node: Node<'t>) -> Vec<Self> {
        let mut loops: Vec<Self> = node.ancestors().filter_map(Self::of).collect();
        loops.reverse();
        loops
    }

    /// The loop round `node` whose counter `name` is.
    pub fn counting(name: Node<'t>) -> Option<Self> {
        name.ancestors().filter_map(Self::of).find(|candidate| candidate.counter.text() == name.text())
    }

    pub fn first_text(&self) -> &'t str {
        self.first.map_or("0", Node::text)
    }
}
