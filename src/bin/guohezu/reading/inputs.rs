//! What the input is read into.

use super::{Code, Function, shape};
use crate::problem::Need;
use crate::syntax::{Kind, Node, Subscript};

impl<'t> Code<'t> {
    /// Those of the first line, and the rest.
    pub(super) fn find_inputs(&self) -> (Vec<Node<'t>>, Vec<Node<'t>>) {
        let mut named = if self.is_python() { self.find_python_inputs() } else { self.find_reads() };
        if self.bounds.has(Need::Walls) {
            let rest = named.split_off(named.len().min(self.bounds.problem.format.header().len()));
            return (named, if self.is_python() { Vec::new() } else { rest });
        }
        let item = |array: &str, place: i64| {
            let is_it = |cell: &&Subscript| {
                cell.base.text() == array
                    && matches!(cell.indices[..], [index] if shape::number(index) == Some(place))
            };
            self.cells.iter().find(is_it).map(|cell| cell.node)
        };
        // Or else all four are read into one array.
        let items =
            |cell: &Subscript| (0..4).map(|place| item(cell.base.text(), place)).collect::<Option<Vec<_>>>();
        (self.cells.iter().filter(|_| named.len() < 4).find_map(items).unwrap_or(named), Vec::new())
    }

    fn find_reads(&self) -> Vec<Node<'t>> {
        let is_reader = |name: &str| {
            self.functions.iter().any(|function| function.name == name && function.reads_digits())
        };
        let mut inputs = Vec::new();
        for &node in &self.nodes {
            if let Some(read) = shape::binary(node).filter(|read| shape::is_stream(read, ">>")) {
                inputs.push(read.right);
            } else if let Some(call) = shape::call(node).filter(|call| call.name.contains("scanf")) {
                let targets = call.arguments.iter().skip_while(|&&argument| !argument.is(Kind::Text)).skip(1);
                inputs.extend(
                    targets.map(|&target| {
                        target.argument().filter(|_| target.is(Kind::Pointer)).unwrap_or(target)
                    }),
                );
            } else if let Some(call) = shape::call(node).filter(|call| is_reader(call.name)) {
                let holder = node.ancestors().find(|node| node.is([Kind::Initialised, Kind::Assignment]));
                let holder = holder.and_then(|holder| holder.declarator().or(holder.left()));
                inputs.extend(holder.or(call.arguments.first().copied()));
            }
        }
        inputs.retain(|&input| self.names.variable(input).is_none_or(|variable| !variable.is_record));
        inputs.sort_by_key(|input| input.start());
        inputs
    }

    fn find_python_inputs(&self) -> Vec<Node<'t>> {
        let (mut sources, mut inputs) = (vec!["input", "stdin"], Vec::<Node>::new());
        let readers = self.functions.iter().filter(|function| {
            function
                .returns()
                .any(|statement| sources.iter().any(|source| shape::mentions(statement, source)))
        });
        sources.extend(Vec::from_iter(readers.map(|function| function.name)));
        for assignment in self.all(Kind::Assignment).filter_map(shape::assignment) {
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

    /// The names of the height and the width, if they can be used at `place`. A square has one name for both.
    pub fn sides_at(&self, place: Node) -> Option<[&'t str; 2]> {
        self.inputs_at([0, usize::from(self.bounds.has(Need::TwoSides))], place)
    }

    /// The same for X and Y.
    pub fn horse_at(&self, place: Node) -> Option<[&'t str; 2]> {
        self.inputs_at([2, 3], place)
    }

    fn inputs_at(&self, numbers: [usize; 2], place: Node) -> Option<[&'t str; 2]> {
        let inputs = &self.inputs[self.inputs.len().saturating_sub(4)..];
        let pair = [*inputs.get(numbers[0])?, *inputs.get(numbers[1])?];
        let name = |input: Node<'t>| match self.names.mean_the_same(input, place.start()) {
            true => Some(input.text()),
            false => self.parameter_for(input, self.enclosing_function(place)?),
        };
        Some([name(pair[0])?, name(pair[1])?])
    }

    /// The parameter of `function` that has the value of `input`: every call gives it that, or hands it on.
    fn parameter_for(&self, input: Node<'t>, function: &Function<'t>) -> Option<&'t str> {
        let is_given = |&(index, parameter): &(usize, &Node<'t>)| {
            let calls = self.calls_of(function);
            let given: Vec<_> =
                calls.map(|call| call.arguments.get(index).map(|argument| argument.text())).collect();
            given.contains(&Some(input.text()))
                && given.iter().all(|name| [Some(input.text()), Some(parameter.text())].contains(name))
        };
        function.parameters.iter().enumerate().find(is_given).map(|(_, parameter)| parameter.text())
    }

    /// The names of X and Y.
    pub fn horse(&self) -> Option<[&'t str; 2]> {
        self.inputs.last_chunk().filter(|_| self.inputs.len() >= 4).map(|pair| pair.map(Node::text))
    }

    pub fn reads_input(&self, statement: Node) -> bool {
        self.inputs.iter().any(|&input| statement.contains(input))
    }

    pub fn is_input(&self, node: Node) -> bool {
        self.inputs
            .iter()
            .any(|input| input.text() == node.text() && self.names.mean_the_same(*input, node.start()))
    }
}
