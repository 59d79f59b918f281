//! A parsed source, and its parts that run.

use std::collections::HashMap;

use super::{Function, Loop, Names, Store, shape};
use crate::problem::Bounds;
use crate::program::Language;
use crate::syntax::{Kind, Node, Subscript, Tree};

pub struct Code<'t> {
    pub text: &'t str,
    pub language: Language,
    /// Of the problem that it is meant to solve.
    pub bounds: Bounds,
    pub root: Node<'t>,
    pub names: Names<'t>,
    /// Every node that is evaluated when the program runs, in the order of the text.
    pub nodes: Vec<Node<'t>>,
    pub cells: Vec<Subscript<'t>>,
    pub stores: Vec<Store<'t>>,
    pub functions: Vec<Function<'t>>,
    /// The definitions of those that take arguments.
    pub macros: Vec<Node<'t>>,
    /// What the first line of the input is read into, in order, such as N, M, X and Y.
    pub inputs: Vec<Node<'t>>,
    /// What a map or a list is read into, in C and C++.
    pub wall_inputs: Vec<Node<'t>>,
    /// Whether operators have spaces round them.
    pub is_spaced: bool,
}

impl<'t> Code<'t> {
    pub fn new(tree: &'t Tree, language: Language, bounds: Bounds) -> Self {
        let root = tree.root();
        let names = Names::of(root, language);
        let nodes = running_nodes(root, &names, language);
        let operators: Vec<_> = nodes.iter().filter_map(|&node| shape::binary(node)).collect();
        let spaced = operators.iter().filter(|binary| binary.left.end() < binary.operator_range.start);
        let mut code = Self {
            text: tree.text(),
            language,
            bounds,
            root,
            is_spaced: 2 * spaced.count() > operators.len(),
            cells: nodes.iter().filter_map(|&node| shape::whole_subscript(node)).collect(),
            stores: nodes.iter().filter_map(|&node| Store::of(node, &names)).collect(),
            functions: root.descendants().filter_map(Function::of).collect(),
            macros: root.descendants().filter(|node| node.is(Kind::DefineFunction)).collect(),
            inputs: Vec::new(),
            wall_inputs: Vec::new(),
            names,
            nodes,
        };
        (code.inputs, code.wall_inputs) = code.find_inputs();
        code
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn all(&self, kinds: impl AsRef<[Kind]>) -> impl Iterator<Item = Node<'t>> {
        self.nodes.iter().copied().filter(move |node| node.is(&kinds))
    }

    pub fn statements(&self) -> impl Iterator<Item = Node<'t>> {
        self.nodes
            .iter()
            .copied()
            .filter(|&node| shape::is_statement(node) && !node.is([Kind::Case, Kind::Label]))
    }

    pub fn binaries(&self) -> impl Iterator<Item = shape::Binary<'t>> {
        self.nodes.iter().flat_map(|&node| shape::binaries(node))
    }

    pub fn calls(&self) -> impl Iterator<Item = shape::Call<'t>> {
        self.nodes.iter().filter_map(|&node| shape::call(node))
    }

    pub fn calls_of(&self, function: &Function) -> impl Iterator<Item = shape::Call<'t>> {
        self.calls().filter(|call| call.name == function.name)
    }

    /// The program's own function that `call` names.
    pub fn callee(&self, call: &shape::Call) -> Option<&Function<'t>> {
        self.functions.iter().find(|function| function.name == call.name)
    }

    pub fn loops(&self) -> impl Iterator<Item = Loop<'t>> {
        self.nodes.iter().filter_map(|&node| Loop::of(node))
    }

    /// Each `if` and `elif`.
    pub fn branches(&self) -> impl Iterator<Item = Node<'t>> {
        self.nodes.iter().copied().filter(|&node| shape::is_branch(node))
    }

    /// Each condition, and each value that a function returns.
    pub fn decisions(&self) -> impl Iterator<Item = Node<'t>> {
        self.nodes.iter().filter_map(|&node| shape::decision(node))
    }

    /// The line of the byte at `place`, counted from 1.
    pub fn line_at(&self, place: usize) -> usize {
        self.text[..place].matches('\n').count() + 1
    }

    pub fn macros_named(&self, name: &str) -> impl Iterator<Item = Node<'t>> {
        self.macros.iter().copied().filter(move |node| node.name().is_some_and(|own| own.text() == name))
    }

    /// Whether anything is done over and over. A draft that has not got so far has nothing to repair.
    pub fn has_algorithm(&self) -> bool {
        self.functions.iter().any(Function::is_recursive)
            || self.all([Kind::Goto, Kind::ComprehensionFor]).next().is_some()
            || self.nodes.iter().any(|&node| shape::is_loop(node) && !shape::body(node).is_empty())
    }

    /// Whether one of `headers`, or the header that has them all, is included.
    pub fn includes(&self, headers: &[&str]) -> bool {
        let paths = self.root.descendants().filter(|node| node.is(Kind::Include));
        let mut paths = paths.filter_map(|node| Some(node.path()?.text().trim_matches(['<', '>', '"'])));
        paths.any(|path| path == "bits/stdc++.h" || headers.contains(&path))
    }
}

/// Leaves out what is fixed at compile time, functions that nothing calls, and readers of digits.
pub fn running_nodes<'t>(root: Node<'t>, names: &Names<'t>, language: Language) -> Vec<Node<'t>> {
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    let words = root
        .descendants()
        .filter(|node| node.is([Kind::Name, Kind::FieldName, Kind::TypeName, Kind::MacroBody]));
    for word in words.flat_map(|node| {
        node.text().split(|character: char| !character.is_alphanumeric() && character != '_')
    }) {
        *mentions.entry(word).or_default() += 1;
    }
    let is_idle = |function: Function| {
        // Python may forget to call the function that does it all, and calls its `__init__` by another name.
        let is_vital = function.name == "main"
            || function.name.starts_with("__")
            || shape::mentions(function.node, "input");
        function.reads_digits() || (!is_vital && mentions.get(function.name) == Some(&1))
    };
    let (mut nodes, mut pending) = (Vec::new(), vec![(root, language == Language::Python)]);
    while let Some((node, is_running)) = pending.pop() {
        let is_skipped = match node.kind() {
            Kind::Function => Function::of(node).is_some_and(is_idle),
            Kind::ExpressionStatement | Kind::Declaration
                if node.has_error() && node.text().contains("new ") && !node.text().contains('{') =>
            {
                true
            }
            Kind::ExpressionStatement => {
                ["sync_with_stdio", ".tie("].iter().any(|call| node.text().contains(call))
            }
            Kind::Declaration => ["static", "constexpr"].iter().any(|word| node.text().starts_with(word)),
            Kind::Initialised => (node.declarator().and_then(|name| names.variable(name)))
                .is_some_and(|variable| variable.is_constant && names.value(variable.node).is_some()),
            Kind::ArrayDeclarator => {
                let sizes = node.descendants().filter_map(|level| level.size());
                sizes.map(|size| names.value(size)).all(|size| size.is_some())
            }
            kind => [
                Kind::Error,
                Kind::TemplateArguments,
                Kind::TemplateParameters,
                Kind::Sizeof,
                Kind::Parameters,
                Kind::Decorator,
                Kind::Capture,
                Kind::Import,
                Kind::Define,
                Kind::DefineFunction,
            ]
            .contains(&kind),
        };
        if is_skipped {
            continue;
        }
        let is_running = is_running || node.is(Kind::Block);
        if is_running {
            nodes.push(node);
        }
        let label = node.value().filter(|_| node.is(Kind::Case));
        let label = label.or(node.condition().filter(|_| node.is(Kind::IfDirective)));
        let children = node.children().into_iter().rev().filter(|&child| Some(child) != label);
        pending.extend(children.map(|child| (child, is_running)));
    }
    nodes
}
