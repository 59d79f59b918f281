//! The parts that most solutions have: input, output, stores to a table, loops and recursion.

use super::{Code, Kind, Names, Variable, shape};
use crate::program::Language;
use crate::syntax::{Node, Subscript};

const PRINTERS: [&str; 6] = ["printf", "fprintf", "puts", "putchar", "print", "write"];

/// An assignment to a cell.
pub struct Store<'t> {
    pub assignment: shape::Binary<'t>,
    pub cell: Subscript<'t>,
    pub statement: Node<'t>,
}

impl<'t> Store<'t> {
    pub fn of(node: Node<'t>) -> Option<Self> {
        let assignment = shape::assignment(node)?;
        Some(Self { cell: shape::cell(assignment.left)?, statement: shape::statement(node)?, assignment })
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
            && (shape::constant(self.value()).is_some() || shape::is_text(self.value()))
    }

    /// Whether it adds counts up or hands one on.
    pub fn counts(&self) -> bool {
        let adds = |node| {
            shape::binary(node).is_some_and(|sum| sum.operator == "+" && shape::number(sum.right).is_none())
        };
        self.assignment.operator == "+="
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
        language == Language::Cpp && is_typed && self.name != "main" && self.node.field("type").is_some()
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
            _ if node.is_loop_macro() => {
                let (list, mut parts) = (node.field("condition")?.unbracketed(), Vec::new());
                for rest in std::iter::successors(Some(list), |rest| {
                    rest.field("right").filter(|_| rest.kind() == "comma_expression")
                }) {
                    parts.push(
                        rest.field("left").filter(|_| rest.kind() == "comma_expression").unwrap_or(rest),
                    );
                }
                (parts[0], parts.get(1).copied().filter(|_| parts.len() > 2), parts.last().copied())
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
        !self.nodes.iter().any(|&node| {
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
                ["x", "y", "first", "second"].contains(&node.field("field").map_or("", Node::text))
            }
            (_, Some(sum)) => sum.is(&["+", "-"]) && self.is_number(sum.left),
            _ => {
                self.is_python()
                    && node.subscript().is_some_and(|cell| {
                        cell.indices.len() == 1 && shape::number(cell.indices[0]).is_some()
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
        Some(call.arguments[usize::from(call.name == "fprintf").min(call.arguments.len())..].to_vec())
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
