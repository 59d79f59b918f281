//! The parts that most solutions have: stores to an array, functions and counted loops.

use super::{Names, shape};
use crate::program::Language;
use crate::syntax::{Kind, Node, Subscript};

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
        let accessor =
            || Some(Subscript { node: left, base: left.function()?, indices: shape::pair(left)?.into() });
        let (cell, statement) = (shape::cell(left).or_else(accessor)?, shape::statement(node)?);
        let mut store = Self { assignment, cell, statement, is_named: false, is_handed_on: false };
        let (value, array) = (store.value(), store.array());
        let scope = node.ancestors().find(|&outer| shape::is_loop(outer) || outer.is(Kind::Function));
        let given = scope.into_iter().flat_map(Node::descendants).filter_map(|node| {
            let declared = || node.declarator().zip(node.value());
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
            && (self.is_named || shape::constant(self.value()).is_some() || self.value().is(Kind::Text))
    }

    /// Whether it adds counts up or hands one on.
    pub fn counts(&self) -> bool {
        let adds = |node| {
            shape::binary(node).is_some_and(|sum| sum.operator == "+" && shape::number(sum.right).is_none())
        };
        // As when a row of the map is padded.
        if shape::operands(self.value(), "+").iter().any(|term| term.is(Kind::Text)) {
            return false;
        }
        self.assignment.operator == "+="
            || self.is_handed_on
            || shape::mentions(self.value(), self.array())
            || self.value().descendants().any(|node| adds(node) && !is_index(node, self.value()))
    }

    /// Whether it is the whole of its statement.
    pub fn stands_alone(&self) -> bool {
        self.statement.is(Kind::ExpressionStatement) && self.assignment.node.parent() == Some(self.statement)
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
            Kind::Function if node.name().is_some() => (node, node.name()?),
            Kind::Function => {
                let head = node.descendants().find(|node| node.is(Kind::FunctionDeclarator))?;
                (head, head.declarator()?)
            }
            Kind::Lambda => (node.declarator()?, node.parent()?.declarator()?),
            _ => return None,
        };
        let parameters = head.parameters()?.children().into_iter();
        let parameters = parameters.filter_map(|parameter| shape::identifiers(parameter).next());
        Some(Self {
            node,
            name: name.text(),
            parameters: parameters.filter(|name| name.text() != "self").collect(),
        })
    }

    /// A namespace or a class may have a `main` of its own.
    pub fn is_main(&self) -> bool {
        self.name == "main"
            && !self.node.ancestors().any(|outer| outer.is([Kind::NamespaceBody, Kind::Members]))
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

    pub fn is_recursive(&self) -> bool {
        self.recurses_in(self.node)
    }

    /// Whether `node` holds one of its calls of itself.
    pub fn recurses_in(&self, node: Node) -> bool {
        node.descendants().filter_map(shape::call).any(|call| call.name == self.name)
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

    /// Its statements, from the first that does something.
    pub fn actions(&self) -> impl Iterator<Item = Node<'t>> + use<'t> {
        shape::body(self.node).into_iter().skip_while(|statement| statement.is(Kind::Global))
    }

    pub fn returns(&self) -> impl Iterator<Item = Node<'t>> + use<'t> {
        let own = Some(self.node);
        let holder =
            |node: &Node<'t>| node.ancestors().find(|outer| outer.is([Kind::Function, Kind::Lambda]));
        self.node.descendants().filter(move |node| node.is(Kind::Return) && holder(node) == own)
    }

    /// Whether running off its end is undefined.
    pub fn must_return(&self, names: &Names, language: Language) -> bool {
        let is_typed = names.variables.iter().any(|own| own.declaration == self.node && own.has_plain_type());
        let gives_reference = self.node.declarator().is_some_and(|head| head.is(Kind::ReferenceDeclarator));
        language == Language::Cpp
            && is_typed
            && !gives_reference
            && self.name != "main"
            && self.node.written_type().is_some()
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
        let (counter, first, limit) = match (node.kind(), node.initializer()) {
            (Kind::For, Some(start)) => {
                let start = start.declarator().unwrap_or(start);
                let limit = node.condition().and_then(|test| shape::binary(shape::operands(test, "&&")[0]));
                let counter = start.declarator().or(start.left())?;
                (counter, start.value().or(start.right()), limit.map(|test| test.right))
            }
            (Kind::For, None) => {
                let range = shape::call(node.right()?).filter(|call| call.name == "range")?;
                let first = range.arguments.first().copied().filter(|_| range.arguments.len() > 1);
                (node.left()?, first, range.arguments.get(usize::from(first.is_some())).copied())
            }
            (Kind::While, _) => {
                let test = shape::binary(shape::operands(shape::condition(node)?, "&&")[0])?;
                let counter = Some(test.left).filter(|name| name.is(Kind::Name))?;
                let earlier =
                    node.parent()?.children().into_iter().filter(|other| other.end() <= node.start());
                let simple = earlier.filter(|other| other.is([Kind::ExpressionStatement, Kind::Declaration]));
                let first = simple.flat_map(Node::descendants).filter_map(|given| {
                    let name = given.left().or(given.declarator())?;
                    let is_set = shape::assignment(given).is_none_or(|given| given.operator == "=");
                    given.right().or(given.value()).filter(|_| is_set && name.text() == counter.text())
                });
                (counter, Some(first.last()?), Some(test.right))
            }
            _ if node.is_loop_macro() => {
                let (list, mut parts) = (node.condition()?.unbracketed(), Vec::new());
                for rest in
                    std::iter::successors(Some(list), |rest| rest.right().filter(|_| rest.is(Kind::Comma)))
                {
                    parts.push(rest.left().filter(|_| rest.is(Kind::Comma)).unwrap_or(rest));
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
    pub fn enclosing(node: Node<'t>) -> Vec<Self> {
        let mut loops: Vec<Self> = node.ancestors().filter_map(Self::of).collect();
        loops.reverse();
        loops
    }

    /// The loop around `node` whose counter `name` is.
    pub fn counting(name: Node<'t>) -> Option<Self> {
        name.ancestors().filter_map(Self::of).find(|candidate| candidate.counter.text() == name.text())
    }

    pub fn first_text(&self) -> &'t str {
        self.first.map_or("0", Node::text)
    }
}
