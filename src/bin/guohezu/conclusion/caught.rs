//! The mistakes that the sanitizer, a traceback and the compiler point to.

use std::collections::BTreeMap;

use super::Evidence;
use crate::diagnosis::Mistake;
use crate::problem::Need;
use crate::program::{Cause, Fault, Language, Warning, WarningKind};
use crate::reading::{Code, Purpose, Variable, shape};

/// An array that holds every smaller board has a fixed size. Shorter ones hold the leaps.
const SMALLEST_FIXED: i32 = 10;

/// Each fault is named by the smallest case on which it was caught. Mere consequences of another are left out.
pub fn by_mistake<'a>(evidence: &'a Evidence) -> BTreeMap<Mistake, Vec<&'a Fault>> {
    let mut named = BTreeMap::<_, Vec<_>>::new();
    for first in Fault::distinct(evidence.faults()) {
        let sightings = evidence.faults().iter().filter(|fault| fault.identity() == first.identity());
        if let Some(mistake) = of_fault(evidence, first) {
            named.entry(mistake).or_default().extend(sightings);
        }
    }
    named
}

fn of_fault(evidence: &Evidence, fault: &Fault) -> Option<Mistake> {
    let can_count_past =
        |limit: i32| fault.case.open_paths() > limit.into() || !evidence.bounds.has(Need::Table);
    let has = |need| evidence.bounds.has(need);
    Some(match &fault.cause {
        Cause::Index { index, length } => of_stray(evidence, fault, Some(*index), *length),
        // The mistakes that have a name of their own suppose that 0 is in the array.
        Cause::Subrange { index, first, .. } if (0..*first).contains(index) => Mistake::OutOfBounds,
        Cause::Subrange { index, last, .. } => {
            of_stray(evidence, fault, Some(*index), (last + 1).try_into().ok())
        }
        Cause::OutOfBounds => of_stray(evidence, fault, None, None),
        Cause::OutOfRange if can_count_past(i16::MAX.into()) => return None,
        Cause::OutOfRange => of_stray(evidence, fault, None, None),
        // Java says "Index 2 out of bounds for length 2".
        Cause::Exception { name, message } if name.contains("Index") => {
            let mut numbers = message.split(' ').filter_map(|word| word.parse::<i64>().ok());
            of_stray(evidence, fault, numbers.next(), numbers.next().map(i64::unsigned_abs))
        }
        Cause::SignedOverflow(name) if has(Need::Modulus) && !has(Need::Table) && name.contains("long") => {
            Mistake::LateModulus
        }
        Cause::SignedOverflow(name)
            if !name.contains("long") && has(Need::WideCounts) && can_count_past(i32::MAX) =>
        {
            Mistake::Overflow32
        }
        // Only garbage, or a huge marker, can add up to so much.
        Cause::SignedOverflow(_) => return None,
        Cause::WildPointer { in_scanf: true } => Mistake::ScanfAddress,
        Cause::StackOverflow => Mistake::StackOverflow,
        Cause::Exception { name, .. } if ["RecursionError", "StackOverflowError"].contains(&&**name) => {
            if fault.case.is_vast() {
                Mistake::DeepRecursion
            } else {
                Mistake::StackOverflow
            }
        }
        Cause::MissingReturn => Mistake::MissingReturn,
        Cause::DoubleFree | Cause::BadFree | Cause::Dangling => Mistake::FreedMemory,
        Cause::Empty | Cause::BadIterator => Mistake::OutOfBounds,
        Cause::WildPointer { .. }
        | Cause::DivisionByZero
        | Cause::Overlap
        | Cause::Abort
        | Cause::Exception { .. }
        | Cause::Other(_) => Mistake::Crash,
    })
}

fn of_stray(evidence: &Evidence, fault: &Fault, index: Option<i64>, length: Option<u64>) -> Mistake {
    let (case, max) = (fault.case, evidence.bounds.max);
    let purpose = evidence.reading.zip(fault.line).and_then(|(reading, line)| reading.purpose_of_line(line));
    let is_fixed =
        case.largest_index() >= SMALLEST_FIXED && length.is_none_or(|length| length >= SMALLEST_FIXED as u64);
    let holds_the_board =
        length.map_or(case.longer_side() < SMALLEST_FIXED, |length| length > max as u64 && !case.is_vast());
    match (index, purpose) {
        (Some(..0), Some(Purpose::Mark)) if case.leaps_off_top_or_left() => Mistake::NegativeIndex,
        (Some(-1), Some(Purpose::Sum)) if evidence.bounds.has(Need::Table) => Mistake::IndexMinusOne,
        (Some(..0), _) => Mistake::OutOfBounds,
        (_, Some(Purpose::Mark)) if is_fixed && !holds_the_board => Mistake::ArrayTooSmall,
        (Some(_), Some(Purpose::Mark)) if case.leaps_off_bottom_or_right() => Mistake::IndexPastEnd,
        (None, Some(Purpose::Mark))
            if case.horse().is_some() && (wraps(evidence) || !case.leaps_off_top_or_left()) =>
        {
            Mistake::IndexPastEnd
        }
        (_, Some(Purpose::Sum)) if is_fixed => Mistake::ArrayTooSmall,
        _ if is_fixed && !holds_the_board => Mistake::ArrayTooSmall,
        _ => Mistake::OutOfBounds,
    }
}

/// Whether a negative index counts from the end, and so is never caught.
pub fn wraps(evidence: &Evidence) -> bool {
    evidence.reading.is_some_and(|reading| reading.source.language == Language::Python)
}

/// `None` unless the source bears it out, in code that runs: much that a compiler warns of is meant.
pub fn of_warning(code: &Code, warning: &Warning) -> Option<Mistake> {
    let mut nodes = code.nodes.iter().copied().filter(|node| node.line() == warning.line);
    let (mistake, is_borne_out) = match warning.kind {
        WarningKind::AssignmentInTest => {
            let is_tested = |node| {
                shape::statement(node).and_then(shape::condition).is_some_and(|test| test.contains(node))
            };
            let is_plain = |value| shape::constant(value).is_some() || code.is_input(value);
            (
                Mistake::AssignmentInTest,
                nodes
                    .filter_map(shape::assignment)
                    .any(|given| is_tested(given.node) && is_plain(given.right)),
            )
        }
        WarningKind::IdleComma => (
            Mistake::InputFormat,
            nodes.any(|node| node.is(crate::syntax::Kind::Comma) && code.reads_input(node)),
        ),
        WarningKind::NumberForAddress => {
            (Mistake::ScanfAddress, nodes.filter_map(shape::call).any(|call| call.name.contains("scanf")))
        }
        WarningKind::EmptyIf => (Mistake::StraySemicolon, nodes.any(shape::is_branch)),
        WarningKind::MaybeUnset => {
            let variable = nodes
                .find(|node| warning.message.contains(&format!("'{}'", node.text())))
                .and_then(|name| code.names.variable(name));
            let only_adds = |write| {
                shape::assignment(write)
                    .map_or(write.is(crate::syntax::Kind::Update), |given| given.operator != "=")
            };
            let is_never_set =
                |own: &Variable| code.is_integer(own) && code.writes_to(own).into_iter().all(only_adds);
            (Mistake::UnsetVariable, variable.is_some_and(|own| own.starts_as_garbage() && is_never_set(own)))
        }
    };
    is_borne_out.then_some(mistake)
}
