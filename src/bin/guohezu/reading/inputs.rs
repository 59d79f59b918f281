//! What the input is read into.

use super::{Code, Kind, shape};
use crate::syntax::{Node, Subscript};

impl<'t> Code<'t> {
    pub(super) fn find_inputs(&self) -> Vec<Node<'t>> {
        let named = if self.is_python() { self.find_python_inputs() } else { self.find_reads() };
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
        self.cells.iter().filter(|_| named.len() < 4).find_map(items).unwrap_or(named)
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
        inputs.retain(|&input| self.names.variable(input).is_none_or(|variable| !variable.is_record));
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

    pub fn reads_input(&self, statement: Node) -> bool {
        self.inputs.iter().any(|&input| statement.contains(input))
    }

    pub fn is_input(&self, node: Node) -> bool {
        self.inputs
            .iter()
            .any(|input| input.text() == node.text() && self.names.mean_the_same(*input, node.start()))
    }
}
