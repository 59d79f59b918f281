//! A parsed source, and its parts that run.

use std::collections::HashMap;

use super::{Function, Names, Store, shape};
use crate::program::Language;
use crate::syntax::{Node, Subscript, Tree};

pub struct Code<'t> {
    pub text: &'t str,
    pub language: Language,
    pub root: Node<'t>,
    pub names: Names<'t>,
    /// Every node that is evaluated when the program runs, in the order of the text.
    pub nodes: Vec<Node<'t>>,
    pub cells: Vec<Subscript<'t>>,
    pub stores: Vec<Store<'t>>,
    pub functions: Vec<Function<'t>>,
    /// The definitions of those that take arguments.
    pub macros: Vec<Node<'t>>,
    /// What the input is read into, in order. For most programs, N, M, X and Y.
    pub inputs: Vec<Node<'t>>,
    /// Whether operators have spaces round them.
    pub is_spaced: bool,
}

impl<'t> Code<'t> {
    pub fn new(tree: &'t Tree, language: Language) -> Self {
        let root = tree.root();
        let names = Names::of(root, language);
        let nodes = running_nodes(root, &names, language);
        let operators: Vec<_> = nodes.iter().filter_map(|&node| shape::binary(node)).collect();
        let spaced = operators.iter().filter(|binary| binary.left.end() < binary.operator_range.start);
        let mut code = Self {
            text: tree.text(),
            language,
            root,
            is_spaced: 2 * spaced.count() > operators.len(),
            cells: nodes.iter().filter_map(|&node| shape::whole_subscript(node)).collect(),
            stores: nodes.iter().filter_map(|&node| Store::of(node, &names)).collect(),
            functions: root.descendants().filter_map(Function::of).collect(),
            macros: root.descendants().filter(|node| node.kind() == "preproc_function_def").collect(),
            inputs: Vec::new(),
            names,
            nodes,
        };
        code.inputs = code.find_inputs();
        code
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn all(&self, kinds: &'static [&'static str]) -> impl Iterator<Item = Node<'t>> {
        self.nodes.iter().copied().filter(|node| node.is(kinds))
    }

    pub fn statements(&self) -> impl Iterator<Item = Node<'t>> {
        self.nodes
            .iter()
            .copied()
            .filter(|&node| shape::is_statement(node) && !node.is(&["case_statement", "labeled_statement"]))
    }

    pub fn binaries(&self) -> impl Iterator<Item = shape::Binary<'t>> {
        self.nodes.iter().flat_map(|&node| shape::binaries(node))
    }

    pub fn calls(&self) -> impl Iterator<Item = shape::Call<'t>> {
        self.nodes.iter().filter_map(|&node| shape::call(node))
    }

    pub fn macros_named(&self, name: &str) -> impl Iterator<Item = Node<'t>> {
        self.macros
            .iter()
            .copied()
            .filter(move |node| node.field("name").is_some_and(|own| own.text() == name))
    }

    /// Whether anything is done over and over. A draft that has not got so far has nothing to repair.
    pub fn has_algorithm(&self) -> bool {
        self.functions.iter().any(|function| !function.calls_of_itself().is_empty())
            || self.all(&["goto_statement", "for_in_clause"]).next().is_some()
            || self.nodes.iter().any(|&node| shape::is_loop(node) && !shape::body(node).is_empty())
    }

    /// Whether one of `headers`, or the header that has them all, is included.
    pub fn includes(&self, headers: &[&str]) -> bool {
        let paths = self.root.descendants().filter(|node| node.kind() == "preproc_include");
        let mut paths =
            paths.filter_map(|node| Some(node.field("path")?.text().trim_matches(['<', '>', '"'])));
        paths.any(|path| path == "bits/stdc++.h" || headers.contains(&path))
    }
}

/// Leaves out what is fixed at compile time, functions that nothing calls, and readers of digits.
pub fn running_nodes<'t>(root: Node<'t>, names: &Names<'t>, language: Language) -> Vec<Node<'t>> {
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    for word in root.text().split(|character: char| !character.is_alphanumeric() && character != '_') {
        *mentions.entry(word).or_default() += 1;
    }
    let is_idle = |function: Function| {
        function.reads_digits() || (function.name != "main" && mentions.get(function.name) == Some(&1))
    };
    let (mut nodes, mut pending) = (Vec::new(), vec![(root, language == Language::Python)]);
    while let Some((node, is_running)) = pending.pop() {
        let is_skipped = match node.kind() {
            "function_definition" if language != Language::Python => Function::of(node).is_some_and(is_idle),
            "expression_statement" | "declaration"
                if node.has_error() && node.text().contains("new ") && !node.text().contains('{') =>
            {
                true
            }
            "expression_statement" => {
                ["sync_with_stdio", ".tie("].iter().any(|call| node.text().contains(call))
            }
            "declaration" => ["static", "constexpr"].iter().any(|word| node.text().starts_with(word)),
            "init_declarator" => (node.field("declarator").and_then(|name| names.variable(name)))
                .is_some_and(|variable| variable.is_constant && names.value(variable.node).is_some()),
            "array_declarator" => {
                let sizes = node.descendants().filter_map(|level| level.field("size"));
                sizes.map(|size| names.value(size)).all(|size| size.is_some())
            }
            kind => [
                "ERROR",
                "template_argument_list",
                "template_parameter_list",
                "sizeof_expression",
                "parameter_list",
                "parameters",
                "decorator",
                "lambda_capture_specifier",
                "import_statement",
                "import_from_statement",
                "preproc_def",
                "preproc_function_def",
            ]
            .contains(&kind),
        };
        if is_skipped {
            continue;
        }
        let is_running = is_running || node.kind() == "compound_statement";
        if is_running {
            nodes.push(node);
        }
        let label = node.field("value").filter(|_| node.kind() == "case_statement");
        let label = label.or(node.field("condition").filter(|_| node.kind().starts_with("preproc")));
        let children = node.children().into_iter().rev().filter(|&child| Some(child) != label);
        pending.extend(children.map(|child| (child, is_running)));
    }
    nodes
}
