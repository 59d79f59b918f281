//! What each name stands for: variables with their scopes, constants, and other names for types.

use std::collections::HashMap;
use std::ops::Range;

use super::{Storage, Variable, shape};
use crate::program::Language;
use crate::syntax::{Kind, Node};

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
            Kind::Define => {
                let (name, body) = (node.name()?.text(), node.value()?);
                self.macros.insert(name, body);
                self.types.insert(name, macro_text(body));
            }
            Kind::Enumerator => self.enumerators.push(node),
            Kind::Struct => {
                let is_plain = node.body()?.children().into_iter().all(|member| match member.kind() {
                    Kind::MemberDeclaration => {
                        !member.text().contains(['=', '<', '{']) && !member.text().contains("string")
                    }
                    // A constructor has no type.
                    kind => kind != Kind::Function || member.written_type().is_some(),
                }) && !node.text().contains("virtual");
                let alias = node
                    .parent()
                    .filter(|parent| parent.is(Kind::Typedef))
                    .and_then(|parent| parent.declarator());
                self.records
                    .extend(node.name().into_iter().chain(alias).filter(|_| is_plain).map(Node::text));
            }
            Kind::Typedef => _ = self.types.insert(node.declarator()?.text(), node.written_type()?.text()),
            Kind::Alias => _ = self.types.insert(node.name()?.text(), node.written_type()?.text()),
            Kind::Declaration
            | Kind::MemberDeclaration
            | Kind::Parameter
            | Kind::Function
            | Kind::ForRange => {
                for declarator in node.declarators() {
                    self.variables.extend(self.declared(node, declarator));
                }
            }
            _ if node.is_loop_macro() => {
                let counter = node.macro_counter()?;
                let type_name = self.type_name("int");
                self.variables
                    .push(Variable { type_name, ..plain(counter, Storage::Local, node, node.range()) });
            }
            _ => {}
        }
        None
    }

    fn declared(&self, declaration: Node<'t>, declarator: Node<'t>) -> Option<Variable<'t>> {
        let parent = declaration.parent()?;
        let is_local = declaration.ancestors().any(|node| node.is(Kind::Block));
        let (mut storage, end) = match parent.kind() {
            Kind::TemplateParameters => return None,
            Kind::Members => (Storage::Member, parent.end()),
            Kind::Parameters => {
                let owners = [Kind::Function, Kind::Lambda, Kind::Declaration, Kind::MemberDeclaration];
                (Storage::Parameter, parent.ancestors().find(|node| node.is(owners))?.end())
            }
            _ if declaration.is(Kind::ForRange) => (Storage::Local, declaration.end()),
            _ if is_local => (Storage::Local, parent.end()),
            _ => (Storage::Global, usize::MAX),
        };
        let start = if storage == Storage::Member { parent.start() } else { declarator.start() };
        let (mut node, mut sizes, mut pointers) = (declarator, Vec::new(), 0);
        while !node.is([Kind::Name, Kind::FieldName]) {
            match node.kind() {
                Kind::ArrayDeclarator => sizes.insert(0, node.size()),
                Kind::PointerDeclarator => pointers += 1,
                // Within a function, `vector<int> row(m)` is a variable.
                Kind::FunctionDeclarator if !is_local => storage = Storage::Function,
                _ => {}
            }
            node = node.declarator().or_else(|| node.children().first().copied())?;
        }
        let qualifiers = declaration.children().into_iter().filter(|child| child.is(Kind::Qualifier));
        Some(Variable {
            declarator,
            type_name: self.type_name(declaration.written_type().map_or("int", Node::text)),
            sizes,
            pointers,
            value: declarator.value().or(declaration.default_value()),
            is_constant: qualifiers.count() > 0,
            is_record: declaration
                .written_type()
                .is_some_and(|name| self.records.contains(&name.text().trim_start_matches("struct "))),
            ..plain(node, storage, declaration, start..end)
        })
    }

    /// Records the first binding of a name in Python. One that is only ever given a literal is a constant.
    fn bind(&mut self, node: Node<'t>) -> Option<()> {
        let parent = node.parent().filter(|_| node.is(Kind::Name))?;
        let function = node.ancestors().find(|node| node.is(Kind::Function));
        let is_parameter = parent.is([Kind::Parameters, Kind::Parameter]);
        if !(is_parameter || shape::is_written(node)) {
            return None;
        }
        let is_global = |function: Node| {
            let mut statements = function.descendants().filter(|node| node.is(Kind::Global));
            statements.any(|statement| shape::mentions(statement, node.text()))
        };
        let (storage, scope) = match function.filter(|&function| !is_global(function)) {
            Some(function) => {
                (if is_parameter { Storage::Parameter } else { Storage::Local }, function.range())
            }
            None => (Storage::Global, 0..usize::MAX),
        };
        match self.variables.iter_mut().find(|known| known.name() == node.text() && known.scope == scope) {
            Some(known) => known.is_constant = false,
            None => {
                let value = parent.right().filter(|_| parent.is(Kind::Assignment));
                let is_constant = value.and_then(shape::number).is_some();
                let declaration = shape::statement(node).filter(|_| !is_parameter).unwrap_or(parent);
                self.variables.push(Variable {
                    value,
                    is_constant,
                    ..plain(node, storage, declaration, scope)
                });
            }
        }
        None
    }
}

fn plain<'t>(node: Node<'t>, storage: Storage, declaration: Node<'t>, scope: Range<usize>) -> Variable<'t> {
    Variable {
        node,
        storage,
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
