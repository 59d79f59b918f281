//! C and C++. Each use of a cell logs its indices and address, and each store only its address,
//! so that a store through a reference, a pointer or a stray index still finds its cell.

use std::collections::HashSet;

use super::recursion::{self, enclosing_function};
use super::{Array, BareArray, Holder, Instrumented, MAX_EVENTS, Taps, Usage, is_computed, is_plain_name};
use crate::reading::{Code, Variable, shape};
use crate::syntax::{Grammar, Kind, Node, Splice, Tree, splice};

const LOOPS: &[Kind] = &[Kind::For, Kind::ForRange, Kind::While];
const PRELUDE: &str = include_str!("prelude.h");
/// Nothing within these runs, or it must stay a constant.
const NEVER_RUN: &[Kind] =
    &[Kind::Sizeof, Kind::CompileTime, Kind::TemplateArguments, Kind::ArrayDeclarator, Kind::Enumerator];

/// With this before it, the body of a macro can be parsed.
const OPENING: &str = "void f(){";

pub fn instrument(code: &Code, dirty: Option<&BareArray>) -> Option<Instrumented> {
    let all = |kinds: &'static [Kind]| code.root.descendants().filter(move |node| node.is(kinds));
    let definitions = || all(&[Kind::Define, Kind::DefineFunction]);
    let aliases = all(&[Kind::ReferenceDeclarator])
        .flat_map(Node::children)
        .chain(definitions().filter_map(|node| node.name()));
    let mut writer =
        Writer { aliases: aliases.map(|name| name.text().to_owned()).collect(), ..Writer::default() };
    code.names
        .variables
        .iter()
        .filter(|local| local.starts_as_garbage())
        .for_each(|local| writer.fill(local, dirty));
    writer.visit(code.root, false);
    for (definition, body) in definitions().filter_map(|node| Some((node, node.value()?))) {
        let tree = Tree::parse(&format!("{OPENING}{}\n;}}", body.text()), Grammar::Cpp);
        let Some(tree) = tree.filter(|tree| !tree.root().has_error()) else { continue };
        let first = writer.splices.len();
        writer.macro_line = Some(definition.line());
        writer.visit(tree.root(), false);
        let in_source = |offset: usize| (body.start() + offset.saturating_sub(OPENING.len())).min(body.end());
        for change in &mut writer.splices[first..] {
            change.range = in_source(change.range.start)..in_source(change.range.end);
        }
    }
    // A precompiled header is used only if nothing comes before it.
    let first = code.root.children().into_iter().find(|node| !node.is(Kind::Include))?;
    let (count, line) = (writer.taps.taps.len() + 1, first.line());
    let prelude =
        format!("\n#define GZ_SITES {count}\n#define GZ_EVENTS {MAX_EVENTS}\n{PRELUDE}#line {line}\n");
    let start = code.text[..first.start()].trim_end_matches([' ', '\t']).len();
    writer.splices.insert(0, Splice::insert(start, prelude));
    Some(Instrumented { text: splice(code.text, &writer.splices)?, taps: writer.taps })
}

#[derive(Default)]
struct Writer {
    taps: Taps,
    splices: Vec<Splice>,
    /// References and macros: plain names that may stand for a cell.
    aliases: HashSet<String>,
    /// Set within a macro's definition.
    macro_line: Option<usize>,
}

/// `f[i][j]`, `f[i][j].count`, `f.at(i).at(j)` or `f[{i, j}]`.
struct Access<'t> {
    base: Node<'t>,
    indices: Vec<Node<'t>>,
    member: String,
    /// Whether both indices are one key of a map.
    is_paired: bool,
}

impl Writer {
    fn visit(&mut self, node: Node, in_function: bool) {
        let is_constant = || node.children().iter().any(|child| child.text() == "constexpr");
        if node.is(NEVER_RUN) || node.is([Kind::Function, Kind::Declaration]) && is_constant() {
            return;
        }
        if !(in_function && (self.access(node) || self.store(node) || self.result(node))) {
            let head_end = node.is(LOOPS).then(|| head_end(node)).flatten();
            for child in node.children() {
                if let Some(end) = head_end.filter(|_| node.body() == Some(child)) {
                    self.insert(end, " GZ_TICK ");
                }
                self.visit(child, in_function || node.is(Kind::Block));
            }
        }
    }

    /// Gives an unset local a first value, so that runs repeat. A byte of 1 is a value of every type, `bool` included.
    fn fill(&mut self, local: &Variable, dirty: Option<&BareArray>) {
        let (name, declaration) = (local.name(), local.declaration);
        // A later part of the same declaration could set it, before the copy does.
        if declaration.has_error()
            || shape::identifiers(declaration).filter(|part| part.text() == name).count() > 1
        {
            return;
        }
        let array =
            (!local.sizes.is_empty()).then(|| BareArray { name: name.into(), line: local.node.line() });
        let (cell, byte) =
            ("[0]".repeat(local.sizes.len()), u8::from(dirty.is_some() && dirty == array.as_ref()));
        self.insert(declaration.end(), format!(" GZ_FILL({name},{name}{cell},{byte});"));
        self.taps.bare_arrays.extend(array);
    }

    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.splices.push(Splice::insert(at, text));
    }

    fn wrap(&mut self, node: Node, opening: String, closing: &str) {
        self.insert(node.start(), opening);
        self.visit(node, true);
        self.insert(node.end(), closing);
    }

    fn access(&mut self, node: Node) -> bool {
        let Some(Access { base, indices, member, is_paired }) = Access::of(node) else { return false };
        let (name, rank) = (shape::squeezed(base.text()), indices.len());
        let (kind, subscripts) = match rank {
            _ if !is_plain_name(base) => return false,
            1 => (Holder::Row, "[{0}]"),
            2 if is_paired => (Holder::Grid, "[{{0},{1}}]"),
            2 => (Holder::Grid, "[{0}][{1}]"),
            _ => return true,
        };
        let own_name = name.trim_start_matches("this->").to_owned();
        let array = Array { spelling: format!("{own_name}{subscripts}{member}"), name: own_name, kind };
        let tap = self.taps.add(array, node, self.macro_line.unwrap_or(node.line()), self.usage(node));
        let scan = match kind {
            Holder::Row if member.is_empty() => format!("GZ_BYTES({name})"),
            Holder::Grid if !is_paired => format!("GZ_SCAN({tap},{name},{member})"),
            _ => "0".to_owned(),
        };
        self.insert(node.start(), format!(" GZ_AT({tap},{rank},{scan},("));
        for (axis, index) in indices.into_iter().enumerate() {
            self.wrap(index, format!("gz_index({tap},{axis},("), "))");
        }
        self.insert(node.end(), "))");
        true
    }

    fn usage(&self, cell: Node) -> Usage {
        let Some(user) = cell.ancestors().find(|node| !node.is(Kind::Brackets)) else {
            return Usage::Read;
        };
        let is_target = || user.left().is_some_and(|target| target.contains(cell));
        let binds = |declarator: Node| declarator.is([Kind::ReferenceDeclarator, Kind::PointerDeclarator]);
        match user.kind() {
            Kind::Assignment if is_target() => {
                if user.right().is_some_and(is_computed) {
                    Usage::Sum
                } else {
                    Usage::Store
                }
            }
            Kind::Update => Usage::Sum,
            Kind::Initialised if user.declarator().is_some_and(binds) => Usage::Sum,
            // A macro or a function may store to what it is given.
            Kind::ExpressionStatement if self.macro_line.is_some() => Usage::Sum,
            Kind::Arguments if user.children().len() > 1 && user.children()[0] == cell => Usage::Sum,
            _ => Usage::Read,
        }
    }

    fn store(&mut self, node: Node) -> bool {
        let is_statement = || node.parent().is_some_and(|parent| parent.is(Kind::ExpressionStatement));
        let target = match node.kind() {
            Kind::Assignment => node.left(),
            Kind::Update if is_statement() => node.argument().filter(|cell| Access::of(*cell).is_some()),
            _ => None,
        };
        let Some(target) = target.filter(|target| !node.has_error() && self.may_be_cell(*target)) else {
            return false;
        };
        let line = if self.macro_line.is_some() { "__LINE__".to_owned() } else { node.line().to_string() };
        self.insert(node.start(), format!(" GZ_PUT({line},("));
        if let Some(value) = node.right() {
            self.visit(target, true);
            self.insert(target.end(), "),");
            self.visit(value, true);
            self.insert(node.end(), ")");
        } else if let Some(operator) = node.operator() {
            self.splices.push(Splice::replace(operator, ""));
            self.visit(target, true);
            self.insert(node.end(), if operator.text() == "++" { "),+=1)" } else { "),-=1)" });
        }
        true
    }

    fn may_be_cell(&self, target: Node) -> bool {
        let in_loop_head = || target.ancestors().nth(1).is_some_and(|outer| outer.is(LOOPS));
        let target = target.unbracketed();
        !target.is(Kind::Name)
            || self.aliases.contains(target.text())
            || self.macro_line.is_some() && !in_loop_head()
    }

    fn result(&mut self, node: Node) -> bool {
        if !node.is(Kind::Return) || self.macro_line.is_some() {
            return false;
        }
        let has_type = |definition: Node| {
            definition.written_type().is_some_and(|name| !["void", "auto"].contains(&name.text()))
        };
        let function = enclosing_function(node).filter(|function| has_type(function.node));
        let (&[value], Some((array, [i, j]))) =
            (&node.children()[..], function.and_then(|function| recursion::results(&function, false)))
        else {
            return false;
        };
        let call = array.spelling.replace("{0}", i).replace("{1}", j);
        let tap = self.taps.add(array, node, node.line(), Usage::Store);
        self.wrap(value, format!(" GZ_RETURN({tap},{i},{j},{call},("), "))");
        true
    }
}

impl<'t> Access<'t> {
    fn of(node: Node<'t>) -> Option<Self> {
        let is_whole = node.is([Kind::Subscript, Kind::Call, Kind::Field])
            && !node.has_error()
            && node.parent()?.function() != Some(node);
        let cell = shape::cell(node).filter(|cell| is_whole && cell.node.kind() != Kind::Pointer)?;
        let pair = match cell.indices[..] {
            [key]
                if shape::call(key).is_none_or(|call| call.name.contains("pair"))
                    && key.subscript().is_none() =>
            {
                shape::pair(key)
            }
            _ => None,
        };
        let member = shape::squeezed(&node.text()[cell.node.end() - node.start()..]);
        Some(Self {
            base: cell.base,
            indices: pair.map_or(cell.indices, Vec::from),
            member,
            is_paired: pair.is_some(),
        })
    }
}

/// Just past the bracket that closes a loop's head.
fn head_end(node: Node) -> Option<usize> {
    let body = node.body()?;
    if node.is(Kind::While) {
        return Some(node.condition()?.end());
    }
    let last =
        node.children().into_iter().filter(|part| *part != body).map(Node::end).max().unwrap_or(node.start());
    Some(last + node.text().get(last - node.start()..body.start() - node.start())?.find(')')? + 1)
}
