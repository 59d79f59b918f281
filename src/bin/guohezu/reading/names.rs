//! What each name stands for: variables with their scopes, constants, and other names for types.

use std::collections::HashMap;
use std::ops::Range;

use super::{Kind, Variable, shape};
use crate::program::Language;
use crate::syntax::Node;

pub const MAX_EXPANSIONS: usize = 4;

#[derive(Default)]
pub struct Names<'t> {
    pub variables: Vec<Variable<'t>>,
    /// The body of each `#define` without parameters.
    pub macros: HashMap<&'t str, Node<'t>>,
    types: HashMap<&'t str, &'t str>,
    /// The structs that have only plain members, and no constructor.
    records: Vec<&'t str>,
    pub(super) enumerators: Vec<Node<'t>>,
}

impl<'t> Names<'t> {
    pub fn of(root: Node<'t>, language: Language) -> Self {
        let mut names = Self::default();
        for node in root.descendants() {
            if language == Language::Python {
                names.bind(node)
            } else {
                names.declare(node)
            };
        }
        names
    }

    pub fn variable(&self, node: Node) -> Option<&Variable<'t>> {
        self.visible(node.text(), node.start())
    }

    pub fn visible(&self, name: &str, at: usize) -> Option<&Variable<'t>> {
        let candidates = self.variables.iter().filter(|variable| variable.name() == name);
        candidates.filter(|variable| variable.scope.contains(&at)).min_by_key(|variable| variable.scope.len())
    }

    /// Whether the names in `node` mean the same at `at`.
    pub fn mean_the_same(&self, node: Node, at: usize) -> bool {
        let declaration = |variable: Option<&Variable>| variable.map(|variable| variable.node.start());
        shape::identifiers(node)
            .all(|name| declaration(self.variable(name)) == declaration(self.visible(name.text(), at)))
    }

    pub fn type_name(&self, written: &str) -> String {
        let is_word = |character: char| character.is_alphanumeric() || character == '_';
        let mut name = written.to_owned();
        for round in 0..MAX_EXPANSIONS {
            let pieces = name.split_inclusive(|character| !is_word(character)).take(64);
            let expanded = pieces.flat_map(|piece| {
                let word = piece.trim_end_matches(|character| !is_word(character));
                // `#define int long long` must not feed on the `int` of `long long int`.
                let meaning = self.types.get(word).filter(|meaning| round == 0 || !meaning.contains(word));
                [meaning.copied().unwrap_or(word), &piece[word.len()..]]
            });
            name = expanded.collect();
        }
        name.replace("std::", "").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn declare(&mut self, node: Node<'t>) -> Option<()> {
        match node.kind() {
            "preproc_def" => {
                let (name, body) = (node.field("name")?.text(), node.field("value")?);
                self.macros.insert(name, body);
                self.types.insert(name, macro_text(body));
            }
            "enumerator" => self.enumerators.push(node),
            "struct_specifier" | "class_specifier" => {
                let is_plain = node.field("body")?.children().into_iter().all(|member| match member.kind() {
                    "field_declaration" => {
                        !member.text().contains(['=', '<', '{']) && !member.text().contains("string")
                    }
                    // A constructor has no type.
                    kind => kind != "function_definition" || member.field("type").is_some(),
                }) && !node.text().contains("virtual");
                let alias = node
                    .parent()
                    .filter(|parent| parent.kind() == "type_definition")
                    .and_then(|parent| parent.field("declarator"));
                self.records
                    .extend(node.field("name").into_iter().chain(alias).filter(|_| is_plain).map(Node::text));
            }
            "type_definition" => {
                _ = self.types.insert(node.field("declarator")?.text(), node.field("type")?.text())
            }
            "alias_declaration" => {
                _ = self.types.insert(node.field("name")?.text(), node.field("type")?.text())
            }
            "declaration"
            | "field_declaration"
            | "parameter_declaration"
            | "optional_parameter_declaration"
            | "function_definition"
            | "for_range_loop" => {
                for declarator in node.fields("declarator") {
                    self.variables.extend(self.declared(node, declarator));
                }
            }
            _ if node.is_loop_macro() => {
                let counter = node.macro_counter()?;
                let type_name = self.type_name("int");
                self.variables
                    .push(Variable { type_name, ..plain(counter, Kind::Local, node, node.range()) });
            }
            _ => {}
        }
        None
    }

    fn declared(&self, declaration: Node<'t>, declarator: Node<'t>) -> Option<Variable<'t>> {
        let parent = declaration.parent()?;
        let is_local = declaration.ancestors().any(|node| node.kind() == "compound_statement");
        let (mut kind, end) = match parent.kind() {
            "template_parameter_list" => return None,
            "field_declaration_list" => (Kind::Member, parent.end()),
            "parameter_list" => {
                let owners = ["function_definition", "lambda_expression", "declaration", "field_declaration"];
                (Kind::Parameter, parent.ancestors().find(|node| node.is(&owners))?.end())
            }
            _ if declaration.kind() == "for_range_loop" => (Kind::Local, declaration.end()),
            _ if is_local => (Kind::Local, parent.end()),
            _ => (Kind::Global, usize::MAX),
        };
        let start = if kind == Kind::Member { parent.start() } else { declarator.start() };
        let (mut node, mut sizes, mut pointers) = (declarator, Vec::new(), 0);
        while !node.is(&["identifier", "field_identifier"]) {
            match node.kind() {
                "array_declarator" => sizes.insert(0, node.field("size")),
                "pointer_declarator" => pointers += 1,
                // Within a function, `vector<int> row(m)` is a variable.
                "function_declarator" if !is_local => kind = Kind::Function,
                _ => {}
            }
            node = node.field("declarator").or_else(|| node.children().first().copied())?;
        }
        let qualifiers = declaration.children().into_iter().filter(|child| child.kind() == "type_qualifier");
        Some(Variable {
            declarator,
            type_name: self.type_name(declaration.field("type").map_or("int", Node::text)),
            sizes,
            pointers,
            value: declarator.field("value").or(declaration.field("default_value")),
            is_constant: qualifiers.count() > 0,
            is_record: declaration
                .field("type")
                .is_some_and(|name| self.records.contains(&name.text().trim_start_matches("struct "))),
            ..plain(node, kind, declaration, start..end)
        })
    }

    /// Records the first binding of a name in Python. One that is only ever given a literal is a constant.
    fn bind(&mut self, node: Node<'t>) -> Option<()> {
        let parent = node.parent().filter(|_| node.kind() == "identifier")?;
        let function = node.ancestors().find(|node| node.kind() == "function_definition");
        let is_parameter = parent.is(&["parameters", "typed_parameter"]);
        if !(is_parameter || shape::is_written(node)) {
            return None;
        }
        let is_global = |function: Node| {
            let mut statements =
                function.descendants().filter(|node| node.is(&["global_statement", "nonlocal_statement"]));
            statements.any(|statement| shape::mentions(statement, node.text()))
        };
        let (kind, scope) = match function.filter(|&function| !is_global(function)) {
            Some(function) => (if is_parameter { Kind::Parameter } else { Kind::Local }, function.range()),
            None => (Kind::Global, 0..usize::MAX),
        };
        match self.variables.iter_mut().find(|known| known.name() == node.text() && known.scope == scope) {
            Some(known) => known.is_constant = false,
            None => {
                let value = parent.field("right").filter(|_| parent.kind() == "assignment");
                let is_constant = value.and_then(shape::number).is_some();
                let declaration = shape::statement(node).filter(|_| !is_parameter).unwrap_or(parent);
                self.variables.push(Variable { value, is_constant, ..plain(node, kind, declaration, scope) });
            }
        }
        None
    }
}

fn plain<'t>(node: Node<'t>, kind: Kind, declaration: Node<'t>, scope: Range<usize>) -> Variable<'t> {
    Variable {
        node,
        kind,
        declaration,
        declarator: node,
        scope,
        type_name: String::new(),
        sizes: Vec::new(),
        pointers: 0,
        value: None,
        is_constant: false,
        is_record: false,
    }
}

/// The parser leaves a `//` comment in a macro's body.
pub fn macro_text(body: Node<'_>) -> &str {
    body.text().split("//").next().unwrap_or_default().trim_end()
}
