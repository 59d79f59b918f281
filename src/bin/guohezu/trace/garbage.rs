//! A table that rests on a local array with no first value. No run of it can be repeated, so two are compared:
//! one in which the array starts as zeros, and one in which it does not. The cells that differ have no value.

use anyhow::Result;

use super::TracedTable;
use super::blame::Inquiry;
use super::flaw::{Difference, Flaw, Reason};
use super::instrument::{BareArray, Taps, Usage};
use super::log::Touch;
use super::tracer::{Tracer, trace};
use crate::program::{Ending, Run};

/// Each takes a build.
const MOST_SUSPECTS: usize = 3;

/// Whether this run of the zeroed copy is worth comparing with another.
pub fn is_possible(taps: &Taps, zeroed: &Run) -> bool {
    zeroed.ending == Ending::Finished && !taps.bare_arrays.is_empty()
}

/// For a run on which garbage [`is_possible`]. `None` unless the answer's cell changes with what an array holds at first.
pub fn table(tracer: &Tracer, zeroed: &Inquiry) -> Result<Option<TracedTable>> {
    let suspects = zeroed.taps.bare_arrays.iter().filter(|array| is_suspect(zeroed, array));
    for array in suspects.take(MOST_SUSPECTS) {
        let Some(copy) = tracer.copy(Some(array))? else { continue };
        let Some(failing) = trace(&copy, zeroed.taps, &[zeroed.case()], &Ending::Finished)?.pop() else {
            continue;
        };
        if let Some(table) = compare(zeroed, &Inquiry { failing: &failing, ..*zeroed }, array) {
            return Ok(Some(table));
        }
    }
    Ok(None)
}

/// The table, or an array that is read before a store. Another could matter only through a stray index.
fn is_suspect(zeroed: &Inquiry, bare: &BareArray) -> bool {
    let log = &zeroed.failing.log;
    let is_early_read = |touch: &Touch| {
        let mut before = log.history(touch.address).iter().take_while(|moment| moment.time < touch.time);
        touch.usage == Usage::Read && before.all(|moment| moment.store.is_none())
    };
    let mut named = zeroed.taps.arrays.iter().enumerate().filter(|(_, array)| array.name == bare.name);
    named.any(|(array, _)| array == zeroed.mapping.array || log.touches[array].iter().any(is_early_read))
}

fn compare(zeroed: &Inquiry, dirty: &Inquiry, array: &BareArray) -> Option<TracedTable> {
    let varies = |point| zeroed.entry(point).value != dirty.entry(point).value;
    let outputs = [zeroed, dirty].map(|inquiry| &inquiry.failing.log.run.output);
    if outputs[0] == outputs[1] || !varies(zeroed.mapping.direction.goal(zeroed.case())) {
        return None;
    }
    let guilty = dirty.guilty();
    let point = guilty.iter().copied().find(|&point| varies(point))?;
    let reason = Reason::Garbage { array: array.name.clone(), line: array.line };
    let flaw = Flaw::Wrong(Difference { actual: None, reason, ..zeroed.difference(point)? });
    let mut table = TracedTable::new(zeroed, flaw);
    for (x, y) in zeroed.mapping.direction.points(zeroed.case()).filter(|&point| varies(point)) {
        let cell = &mut table.cells[x as usize][y as usize];
        (cell.actual, cell.is_wrong) = (None, guilty.contains(&(x, y)));
    }
    Some(table)
}
