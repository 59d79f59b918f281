//! One C or C++ program that holds every edit behind a switch, and checks itself as it runs.

use super::Miniature;
use crate::problem::Need;
use crate::program::Language;
use crate::reading::{Code, Function, Names, Storage, Variable, running_nodes, shape};
use crate::repair::rules::Edit;
use crate::repair::writing::{Layer, ON, Wrap, splices};
use crate::syntax::{Kind, Node, Subscript, Tree, splice};

const HARNESS: &str = concat!(
    include_str!("harness/steps.h"),
    include_str!("harness/memory.h"),
    include_str!("harness/streams.h"),
    include_str!("harness/plan.h"),
    include_str!("harness/renames.h"),
);
/// A larger board only slows the reset between runs.
const ROOMY: i64 = 64;
/// The same for a list of all the points of a miniature.
const LONG: i64 = 8192;

/// The text with the edits numbered `chosen`; `None` if it cannot be made.
pub fn build(code: &Code, edits: &[Edit], chosen: &[usize]) -> Option<String> {
    let mut wraps = Vec::new();
    for &id in chosen {
        // Each switch starts a line, so that a compiler's error points to its edit. A macro must not end there.
        let numbered = |text: &str| match text.contains(ON) {
            true => format!(" \\\n{}", text.replace(ON, &format!("ghz_on[{id}]"))),
            false => text.to_owned(),
        };
        let own = edits[id].change.switched.iter().cloned();
        wraps.extend(own.map(|wrap| Wrap {
            before: numbered(&wrap.before),
            after: numbered(&wrap.after),
            ..wrap
        }));
    }
    let miniature = Miniature::of(code, edits);
    let tree = Tree::parse_wrapped(&miniature.text(&splice(code.text, &splices(&wraps))?))?;
    let has_large_loops = code
        .binaries()
        .any(|test| test.is(&shape::COMPARISONS) && code.names.value(test.right) > Some(ROOMY - 4));
    let names = Names::of(tree.root(), code.language);
    let (root, language) = (tree.root(), code.language);
    let program =
        Watchdog { root, names, edits, chosen, language, has_large_loops, miniature }.program(tree.text())?;
    Some(format!("#define GHZ_HAS_INT_COUNTS {}\n{program}", u8::from(!code.bounds.has(Need::WideCounts))))
}

/// The edits whose switches stand within `reach` lines of `line`.
pub fn edits_near(schema: &str, line: usize, reach: usize) -> Vec<usize> {
    let lines = schema.lines().take(line + reach).skip(line.saturating_sub(reach + 1));
    let numbers = lines.flat_map(|line| line.split("ghz_on[").skip(1));
    numbers.filter_map(|rest| rest.split(']').next()?.parse().ok()).collect()
}

struct Watchdog<'a, 't> {
    root: Node<'t>,
    names: Names<'t>,
    edits: &'a [Edit],
    chosen: &'a [usize],
    language: Language,
    has_large_loops: bool,
    miniature: Miniature,
}

impl Watchdog<'_, '_> {
    fn program(&self, text: &str) -> Option<String> {
        let functions: Vec<Function> = self.root.descendants().filter_map(Function::of).collect();
        let main = functions.iter().find(|function| function.is_main())?;
        let mut wraps: Vec<Wrap> =
            functions.iter().filter_map(|function| self.frame(function)).flatten().collect();
        for node in running_nodes(self.root, &self.names, self.language) {
            wraps.extend(
                shape::whole_subscript(node).and_then(|cell| self.checked(&cell)).unwrap_or_default(),
            );
        }
        wraps.extend(self.names.variables.iter().flat_map(|variable| self.prepared(variable)));
        // A program's own `operator new` becomes a plain function, since its pool would be reset under the harness.
        let is_allocator = |name: &Node| {
            name.is(Kind::OperatorName) && ["new", "delete"].iter().any(|word| name.text().contains(word))
        };
        let allocators: Vec<Node> = self.root.descendants().filter(is_allocator).collect();
        if allocators.iter().any(|name| name.parent().is_some_and(|head| head.is(Kind::FunctionDeclarator))) {
            wraps.extend(
                allocators
                    .iter()
                    .map(|name| Wrap::replace(name.range(), name.text().replace([' ', '[', ']'], "_"))),
            );
        }
        let top = self.root.children();
        let pragmas = top.iter().filter(|node| node.text().starts_with("#pragma"));
        wraps.extend(pragmas.map(|pragma| Wrap::insert(pragma.start(), "//")));
        let body = splice(text, &splices(&wraps))?;

        // Headers come before the harness, whose macros must not reach into them.
        let mut head: String = top
            .iter()
            .filter(|node| node.is(Kind::Include))
            .map(|node| format!("{}\n", node.text()))
            .collect();
        if self.language == Language::Cpp && ["cin", "cout", "fstream"].iter().any(|word| text.contains(word))
        {
            head += "#include <iostream>\n#define GHZ_STREAMS\n";
        }
        let globals = self.names.variables.iter().filter(|variable| {
            let mut holders = variable.declaration.ancestors();
            variable.storage == Storage::Global
                && holders.all(|holder| holder.is([Kind::File, Kind::NamespaceBody, Kind::Namespace]))
        });
        let kept: String = globals.filter_map(keep).collect();
        let arguments = vec!["0"; main.parameters.len()].join(",");
        let status = if is_void(main) { ",0" } else { "" };
        Some(format!(
            "{head}{HARNESS}{body}\nstatic void ghz_keep_globals(void){{{kept}}}\n\
             static long ghz_run(void){{return ghz_main({arguments}){status};}}\n"
        ))
    }

    /// Counts a function's calls, and catches it running off its end.
    fn frame(&self, function: &Function) -> Option<Vec<Wrap>> {
        let body = function.node.body().filter(|_| !function.node.text().contains("constexpr"))?;
        let mut wraps = vec![Wrap::insert(body.start() + 1, "GHZ_ENTER ")];
        if function.is_main() {
            let name = shape::identifiers(function.node.declarator()?).next()?;
            wraps.push(Wrap::replace(
                name.range(),
                if function.node.written_type().is_some() { "ghz_main" } else { "long ghz_main" },
            ));
            wraps.extend((!is_void(function)).then(|| Wrap::insert(body.end() - 1, "return 0;")));
        } else if function.must_return(&self.names, self.language) {
            wraps.push(Wrap::insert(body.end() - 1, "ghz_stray(__COUNTER__);return 0;"));
        }
        Some(wraps)
    }

    /// Fills an unset local with garbage, has a static restored, and shrinks a vast board.
    fn prepared(&self, variable: &Variable) -> Vec<Wrap> {
        let (name, end) = (variable.name(), variable.declaration.end());
        let mut wraps = Vec::new();
        if variable.starts_as_garbage() && !name.starts_with("ghz_") {
            wraps.push(Wrap::insert(end, format!("ghz_spoil((void*)&{name},sizeof {name});")));
        } else if variable.storage == Storage::Local && variable.is_static() {
            wraps.extend(keep(variable).map(|call| Wrap::insert(end, call)));
        }
        let is_in_block = variable.declaration.parent().is_some_and(shape::is_block);
        if variable.storage == Storage::Local && is_in_block && !variable.sizes.is_empty() {
            wraps.push(Wrap::insert(end, format!("ghz_block((void*){name},sizeof {name});")));
        }
        if variable.sizes.len() > 1 && !self.has_large_loops {
            let vast = variable.sizes.iter().flatten().filter(|&&size| self.names.value(size) > Some(ROOMY));
            wraps.extend(vast.map(|size| Wrap::replace(size.range(), ROOMY.to_string())));
        } else if let [Some(size)] = variable.sizes[..]
            && self.miniature.is_scaled()
            && self.names.value(size) > Some(LONG)
        {
            wraps.push(Wrap::replace(size.range(), LONG.to_string()));
        }
        wraps
    }

    /// Sends each index of `cell` through a bounds check.
    fn checked(&self, cell: &Subscript) -> Option<Vec<Wrap>> {
        let array = self.names.variable(cell.base).filter(|array| array.storage != Storage::Function)?;
        let is_address = cell
            .node
            .parent()
            .is_some_and(|parent| parent.is(Kind::Pointer) && parent.text().starts_with('&'));
        let plain_levels = array.sizes.len() + array.pointers;
        let levels = cell.indices.len().min(plain_levels + array.containers());
        let (mut wraps, mut row) = (Vec::new(), cell.node);
        for level in (0..cell.indices.len()).rev().filter(|_| !is_address && !cell.node.has_error()) {
            // A call of `at` checks itself.
            let (whole, brackets) = (row, row.indices()?);
            row = row.argument()?;
            if level >= levels {
                continue;
            }
            let (opening, closing) = if level < plain_levels {
                let shape = format!("{}{}", array.name(), "[0]".repeat(level));
                ("GHZ_CELL(", format!("),{shape},{})", self.length(array, level, &shape)))
            } else {
                ("ghz_at(", format!("),{},__COUNTER__)", level + 1 == levels))
            };
            wraps.push(Wrap::around(whole.range(), Layer::Value, opening, ""));
            wraps.push(Wrap::replace(brackets.start()..brackets.start() + 1, ",("));
            wraps.push(Wrap::replace(brackets.end() - 1..brackets.end(), closing));
        }
        Some(wraps)
    }

    /// How many elements `shape`, one level of `array`, has. An enlarged one keeps its old bound until switched.
    fn length(&self, array: &Variable, level: usize, shape: &str) -> String {
        if level >= array.sizes.len() || (level == 0 && array.storage == Storage::Parameter) {
            return "GHZ_UNBOUNDED".into();
        }
        let declared = format!("sizeof({shape})/sizeof({shape}[0])");
        let former = self.chosen.iter().find_map(|&id| {
            let mut sizes = self.edits[id].change.former_sizes.iter();
            Some((id, sizes.find(|former| former.array == array.name() && former.level == level)?.size))
        });
        // Not spelt as a switch is, since no error near it is this edit's.
        former.map_or(declared.clone(), |(id, size)| {
            format!("(ghz_on)[{id}]?{declared}:{}", self.miniature.size(size))
        })
    }
}

fn is_void(function: &Function) -> bool {
    function.node.written_type().is_some_and(|name| name.text() == "void")
}

/// The call that has `variable` restored after each run, if it can change.
fn keep(variable: &Variable) -> Option<String> {
    let is_fixed =
        variable.is_constant || ["stream", "auto"].iter().any(|word| variable.type_name.contains(word));
    let spaces = variable
        .declaration
        .ancestors()
        .filter(|node| node.is(Kind::Namespace) && variable.storage == Storage::Global);
    let name = spaces
        .filter_map(|space| space.name())
        .fold(variable.name().to_owned(), |name, space| format!("{}::{name}", space.text()));
    let block = if variable.sizes.is_empty() {
        String::new()
    } else {
        format!("ghz_block((void*){name},sizeof {name});")
    };
    (!is_fixed).then(|| format!("ghz_keep({name});{block}"))
}
