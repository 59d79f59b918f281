//! What rules ask about a program over and over, worked out once, and what each kind of rule is called on.

use std::ops::Deref;

use crate::reading::leap_lists::{self, ListedLeap};
use crate::reading::{Code, Counts, Function, Loop, Store, Variable, shape};
use crate::repair::writing::{Axes, ClosedTest, Phrasing};
use crate::syntax::{Kind, Node, Subscript};

pub struct Survey<'t> {
    code: &'t Code<'t>,
    pub axes: Axes<'t>,
    pub closed_tests: Vec<ClosedTest<'t>>,
    pub counts: Counts<'t, 't>,
    pub margin: i64,
    /// The lines that the table and the sanitizer name.
    pub blamed: &'t [usize],
    /// The stores on those lines that run once, with their tests. One in a loop may only pass on what another got wrong.
    pub culprits: Vec<Node<'t>>,
    /// The comparisons that keep marks on the board.
    pub guards: Vec<Node<'t>>,
    /// Those that keep a number below a named one, such as a side.
    pub limits: Vec<Node<'t>>,
    tables: Vec<Vec<ListedLeap<'t>>>,
    spelled_out: Vec<Vec<ListedLeap<'t>>>,
}

impl<'t> Deref for Survey<'t> {
    type Target = Code<'t>;

    fn deref(&self) -> &Code<'t> {
        self.code
    }
}

impl<'t> Survey<'t> {
    pub fn new(code: &'t Code<'t>, blamed: &'t [usize]) -> Self {
        let is_once = |store: &&Store| {
            !store.statement.ancestors().any(shape::is_loop)
                && code.enclosing_function(store.statement).is_none_or(|own| !own.is_recursive())
        };
        let culprits =
            code.stores.iter().filter(|store| blamed.contains(&store.statement.line())).filter(is_once);
        let is_limit =
            |test: &shape::Binary| test.is(&["<", "<="]) && shape::offset(test.right).0.is(Kind::Name);
        Self {
            culprits: culprits
                .map(|store| code.sole_guard(store.statement).unwrap_or(store.statement))
                .collect(),
            code,
            axes: Axes::of(code),
            closed_tests: ClosedTest::all_in(code),
            counts: Counts::of(code),
            margin: code.margin(),
            blamed,
            guards: code.guards(),
            limits: code.binaries().filter(is_limit).map(|test| test.node).collect(),
            tables: leap_lists::tables(code),
            spelled_out: leap_lists::spelled_out(code),
        }
    }

    /// Each way in which the program could ask, at `place`, whether `point` is closed.
    pub fn phrasings(&self, point: [&str; 2], place: Node) -> Vec<Phrasing> {
        self.closed_tests.iter().filter_map(|test| test.at(self, point, place)).collect()
    }

    /// The value other than 0 that marks a closed point in the array of `cell`.
    pub fn marker_of(&self, cell: &Subscript) -> Option<&'t str> {
        self.closed_tests.iter().find_map(|test| test.marker_in(cell.base.text()))
    }

    // A rule is called on each item of one of these, or of `Code`'s own lists.

    pub fn program(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'t>> {
        self.code.nodes.iter().copied()
    }

    pub fn variables(&self) -> impl Iterator<Item = &'t Variable<'t>> {
        self.code.names.variables.iter()
    }

    pub fn functions(&self) -> impl Iterator<Item = &'t Function<'t>> {
        self.code.functions.iter()
    }

    pub fn macros(&self) -> impl Iterator<Item = Node<'t>> {
        self.code.macros.iter().copied()
    }

    pub fn stores(&self) -> impl Iterator<Item = &'t Store<'t>> {
        self.code.stores.iter()
    }

    /// The stores that add counts up.
    pub fn additions(&self) -> impl Iterator<Item = &'t Store<'t>> {
        self.stores().filter(|store| store.counts())
    }

    /// The cells that are read.
    pub fn reads(&self) -> impl Iterator<Item = &'t Subscript<'t>> {
        self.code.cells.iter().filter(|cell| !shape::is_written(cell.node))
    }

    /// The expressions that are surely whole numbers, outside the tables of leaps and the lists that have all eight.
    pub fn numbers(&self) -> impl Iterator<Item = Node<'t>> {
        let whole = self.spelled_out.iter().filter(|list| leap_lists::missing(list).is_empty());
        let parts = Vec::from_iter(self.tables.iter().chain(whole).flatten().flat_map(|listed| listed.parts));
        let is_leap = move |node| parts.iter().any(|part| part.contains(node));
        self.nodes().filter(move |&node| self.is_number(node) && !shape::is_written(node) && !is_leap(node))
    }

    /// The literals of one character that are compared, or are given a name.
    pub fn characters(&self) -> impl Iterator<Item = Node<'t>> {
        let is_used = |parent: Node| {
            parent.is([Kind::Initialised, Kind::Assignment, Kind::Operation, Kind::Comparison])
        };
        self.root
            .descendants()
            .filter(move |&node| shape::character(node).and(node.parent()).is_some_and(is_used))
    }

    pub fn comparisons(&self) -> impl Iterator<Item = shape::Binary<'t>> {
        self.binaries().filter(|test| test.is(&shape::COMPARISONS))
    }

    /// Each whole chain of `&&`, or of `||`.
    pub fn chains(&self) -> impl Iterator<Item = shape::Binary<'t>> {
        let is_whole = |link: &shape::Binary| {
            link.node.parent().and_then(shape::binary).is_none_or(|outer| outer.operator != link.operator)
        };
        self.binaries().filter(|link| link.is(&["&&", "||"])).filter(is_whole)
    }

    /// Every part of what is added up.
    pub fn terms(&self) -> impl Iterator<Item = Node<'t>> {
        self.sums().into_iter().chain(self.answers()).flat_map(Node::descendants)
    }

    /// What may be the answer.
    pub fn results(&self) -> impl Iterator<Item = Node<'t>> {
        self.answers().into_iter()
    }

    /// The loops in which counts are worked out.
    pub fn sweeps(&self) -> impl Iterator<Item = Loop<'t>> {
        self.loops().filter(|counted| self.fills_table(counted.node))
    }

    pub fn leap_tables(&self) -> impl Iterator<Item = &[ListedLeap<'t>]> {
        self.tables.iter().map(Vec::as_slice)
    }

    pub fn spelled_leaps(&self) -> impl Iterator<Item = &[ListedLeap<'t>]> {
        self.spelled_out.iter().map(Vec::as_slice)
    }
}
