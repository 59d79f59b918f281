//! C and C++. Each use of a cell logs its indices and address, and each store only its address,
//! so that a store through a reference, a pointer or a stray index still finds its cell.

use std::collections::HashSet;

use super::recursion::{self, enclosing_function};
use super::{Array, BareArray, Instrumented, Kind, MAX_EVENTS, Role, Sites, is_computed, is_plain_name};
use crate::reading::{Code, Variable, shape};
use crate::syntax::{Grammar, Node, Splice, Tree, splice};

const LOOPS: [&str; 3] = ["for_statement", "for_range_loop", "while_statement"];
const PRELUDE: &str = include_str!("prelude.h");
/// Nothing within these runs, or it must stay a constant.
const NEVER_RUN: [&str; 7] = [
    "sizeof_expression",
    "alignof_expression",
    "decltype",
    "template_argument_list",
    "static_assert_declaration",
    "array_declarator",
    "enumerator",
];

/// With this before it, the body of a macro can be parsed.
const OPENING: &str = "void f(){";

pub fn instrument(code: &Code, dirty: Option<&BareArray>) -> Option<Instrumented> {
    let all = |kinds: &'static [&str]| code.root.descendants().filter(|node| node.is(kinds));
    let definitions = || all(&["preproc_def", "preproc_function_def"]);
    let aliases = all(&["reference_declarator"])
        .flat_map(Node::children)
        .chain(definitions().filter_map(|node| node.field("name")));
    let mut writer =
        Writer { aliases: aliases.map(|name| name.text().to_owned()).collect(), ..Writer::default() };
    code.names
        .variables
        .iter()
        .filter(|local| local.starts_as_garbage())
        .for_each(|local| writer.fill(local, dirty));
    writer.visit(code.root, false);
    for (definition, body) in definitions().filter_map(|node| Some((node, node.field("value")?))) {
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
    let first = code.root.children().into_iter().find(|node| !node.is(&["preproc_include"]))?;
    let (count, line) = (writer.sites.sites.len() + 1, first.line());
    let prelude =
        format!("\n#define GZ_SITES {count}\n#define GZ_EVENTS {MAX_EVENTS}\n{PRELUDE}#line {line}\n");
    let start = code.text[..first.start()].trim_end_matches([' ', '\t']).len();
    writer.splices.insert(0, Splice::insert(start, prelude));
    Some(Instrumented { text: splice(code.text, &writer.splices)?, sites: writer.sites })
}

#[derive(Default)]
struct Writer {
    sites: Sites,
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
        if node.is(&NEVER_RUN) || node.is(&["function_definition", "declaration"]) && is_constant() {
            return;
        }
        if !(in_function && (self.access(node) || self.store(node) || self.result(node))) {
            let head_end = node.is(&LOOPS).then(|| head_end(node)).flatten();
            for child in node.children() {
                if let Some(end) = head_end.filter(|_| node.field("body") == Some(child)) {
                    self.insert(end, " GZ_TICK ");
                }
                self.visit(child, in_function || node.is(&["compound_statement"]));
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
        self.sites.bare_arrays.extend(array);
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
            1 => (Kind::Row, "[{0}]"),
            2 if is_paired => (Kind::Grid, "[{{0},{1}}]"),
            2 => (Kind::Grid, "[{0}][{1}]"),
            _ => return true,
        };
        let own_name = name.trim_start_matches("this->").to_owned();
        let array = Array { spelling: format!("{own_name}{subscripts}{member}"), name: own_name, kind };
        let site = self.sites.add(array, node, self.macro_line.unwrap_or(node.line()), self.role(node));
        let scan = match kind {
            Kind::Row if member.is_empty() => format!("GZ_BYTES({name})"),
            Kind::Grid if !is_paired => format!("GZ_SCAN({site},{name},{member})"),
            _ => "0".to_owned(),
        };
        self.insert(node.start(), format!(" GZ_AT({site},{rank},{scan},("));
        for (axis, index) in indices.into_iter().enumerate() {
            self.wrap(index, format!("gz_index({site},{axis},("), "))");
        }
        self.insert(node.end(), "))");
        true
    }

    fn role(&self, cell: Node) -> Role {
        let Some(user) = cell.ancestors().find(|node| !node.is(&["parenthesized_expression"])) else {
            return Role::Read;
        };
        let is_target = |field| user.field(field).is_some_and(|target| target.contains(cell));
        let binds = |declarator: Node| declarator.is(&["reference_declarator", "pointer_declarator"]);
        match user.kind() {
            "assignment_expression" if is_target("left") => {
                if user.field("right").is_some_and(is_computed) {
                    Role::Sum
                } else {
                    Role::Store
                }
            }
            "update_expression" => Role::Sum,
            "init_declarator" if user.field("declarator").is_some_and(binds) => Role::Sum,
            // A macro or a function may store to what it is given.
            "expression_statement" if self.macro_line.is_some() => Role::Sum,
            "argument_list" if user.children().len() > 1 && user.children()[0] == cell => Role::Sum,
            _ => Role::Read,
        }
    }

    fn store(&mut self, node: Node) -> bool {
        let is_statement = || node.parent().is_some_and(|parent| parent.is(&["expression_statement"]));
        let target = match node.kind() {
            "assignment_expression" => node.field("left"),
            "update_expression" if is_statement() => {
                node.field("argument").filter(|cell| Access::of(*cell).is_some())
            }
            _ => None,
        };
        let Some(target) = target.filter(|target| !node.has_error() && self.may_be_cell(*target)) else {
            return false;
        };
        let line = if self.macro_line.is_some() { "__LINE__".to_owned() } else { node.line().to_string() };
        self.insert(node.start(), format!(" GZ_PUT({line},("));
        if let Some(value) = node.field("right") {
            self.visit(target, true);
            self.insert(target.end(), "),");
            self.visit(value, true);
            self.insert(node.end(), ")");
        } else if let Some(operator) = node.field("operator") {
            self.splices.push(Splice::replace(operator, ""));
            self.visit(target, true);
            self.insert(node.end(), if operator.text() == "++" { "),+=1)" } else { "),-=1)" });
        }
        true
    }

    fn may_be_cell(&self, target: Node) -> bool {
        let in_loop_head = || target.ancestors().nth(1).is_some_and(|outer| outer.is(&LOOPS));
        let target = target.unbracketed();
        !target.is(&["identifier"])
            || self.aliases.contains(target.text())
            || self.macro_line.is_some() && !in_loop_head()
    }

    fn result(&mut self, node: Node) -> bool {
        if !node.is(&["return_statement"]) || self.macro_line.is_some() {
            return false;
        }
        let has_type = |definition: Node| {
            definition.field("type").is_some_and(|name| !["void", "auto"].contains(&name.text()))
        };
        let function = enclosing_function(node).filter(|function| has_type(function.node));
        let (&[value], Some((array, [i, j]))) =
            (&node.children()[..], function.and_then(|function| recursion::results(&function, false)))
        else {
            return false;
        };
        let call = array.spelling.replace("{0}", i).replace("{1}", j);
        let site = self.sites.add(array, node, node.line(), Role::Store);
        self.wrap(value, format!(" GZ_RETURN({site},{i},{j},{call},("), "))");
        true
    }
}

impl<'t> Access<'t> {
    fn of(node: Node<'t>) -> Option<Self> {
        let is_whole = node.is(&["subscript_expression", "call_expression", "field_expression"])
            && !node.has_error()
            && node.parent()?.field("function") != Some(node);
        let cell = shape::cell(node).filter(|cell| is_whole && cell.node.kind() != "pointer_expression")?;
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
    let body = node.field("body")?;
    if node.is(&["while_statement"]) {
        return Some(node.field("condition")?.end());
    }
    let last =
        node.children().into_iter().filter(|part| *part != body).map(Node::end).max().unwrap_or(node.start());
    Some(last + node.text().get(last - node.start()..body.start() - node.start())?.find(')')? + 1)
}
