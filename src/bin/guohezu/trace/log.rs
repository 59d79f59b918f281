//! One run's log, replayed: which cell lies at which address, and what each address held when.
//!
//! An event is a line `@gz KIND SITE I J ADDRESS SIZE VALUE` on standard error. The kinds: `T` a cell is
//! touched, `V` it is seen in a scan, `S` an address is stored to (by line SITE), `L` loop SITE starts
//! a turn, `R` a function returns, `X` the log grew too long.

use std::collections::HashMap;

use super::instrument::{Holder, Taps, Usage};
use crate::program::Run;

/// The position of an event in its log.
pub type Time = usize;
pub type Address = i128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub array: usize,
    pub indices: [i64; 2],
}

#[derive(Clone, Copy)]
pub struct Touch {
    pub time: Time,
    pub slot: Slot,
    pub address: Address,
    pub size: i128,
    pub value: Option<i128>,
    pub line: usize,
    pub usage: Usage,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub time: Time,
    pub value: Option<i128>,
    /// `None` if the value was only seen.
    pub store: Option<Stored>,
}

#[derive(Clone, Copy)]
pub struct Stored {
    pub line: usize,
    /// The cell as the program last named it. For a function's result, the cell of the memo that keeps it.
    pub through: Option<Slot>,
}

pub struct Log {
    pub run: Run,
    /// Of each array, in order.
    pub touches: Vec<Vec<Touch>>,
    /// When each turn of each loop starts.
    pub turns: HashMap<usize, Vec<Time>>,
    addresses: HashMap<Slot, Address>,
    histories: HashMap<Address, Vec<Moment>>,
}

impl Log {
    /// `None` if the log was cut short.
    pub fn of(mut run: Run, taps: &Taps) -> Option<Self> {
        let text = std::mem::take(&mut run.errors);
        let (turns, addresses, histories) = Default::default();
        let mut log = Self { run, touches: vec![Vec::new(); taps.arrays.len()], turns, addresses, histories };
        let mut names = HashMap::new();
        let mut stores_since_return: Vec<Moment> = Vec::new();
        for (time, line) in text.lines().filter_map(|line| line.strip_prefix("@gz ")).enumerate() {
            let (kind, numbers) = line.split_once(' ')?;
            let numbers: Vec<Option<i128>> = numbers.split(' ').map(|number| number.parse().ok()).collect();
            let [Some(number), Some(i), Some(j), Some(address), Some(size), value] = numbers[..] else {
                return None;
            };
            let number = usize::try_from(number).ok()?;
            let mut moment = Moment { time, value, store: None };
            match kind {
                "L" => log.turns.entry(number).or_default().push(time),
                "S" => {
                    moment.store = Some(Stored { line: number, through: names.get(&address).copied() });
                    log.histories.entry(address).or_default().push(moment);
                    stores_since_return.push(moment);
                }
                "T" | "V" | "R" => {
                    let tap = taps.taps.get(number)?;
                    let slot = Slot { array: tap.array, indices: [i.try_into().ok()?, j.try_into().ok()?] };
                    let mut touch =
                        Touch { time, slot, address, size, value, line: tap.line, usage: tap.usage };
                    if kind == "R" {
                        let unused = -1 - log.addresses.len() as Address;
                        (touch.address, touch.usage) = (log.address(slot).unwrap_or(unused), Usage::Read);
                        let memo = memo_store(&std::mem::take(&mut stores_since_return), value, taps);
                        // A later call only hands back what the first one worked out.
                        if log.address(slot).is_none() || log.history(touch.address).last()?.value != value {
                            moment.store = memo.or(Some(Stored { line: tap.line, through: None }));
                        }
                    }
                    log.addresses.insert(slot, touch.address);
                    log.histories.entry(touch.address).or_default().push(moment);
                    if kind != "V" {
                        names.insert(touch.address, slot);
                        log.touches[tap.array].push(touch);
                    }
                }
                _ => return None,
            }
        }
        Some(log)
    }

    pub fn address(&self, slot: Slot) -> Option<Address> {
        self.addresses.get(&slot).copied()
    }

    pub fn history(&self, address: Address) -> &[Moment] {
        self.histories.get(&address).map_or(&[], Vec::as_slice)
    }

    /// The last use of an array, if that was to read it: presumably for the answer.
    pub fn last_read(&self, array: usize) -> Option<Touch> {
        let last = *self.touches[array].last()?;
        let is_stored_later = |touch: &Touch| {
            self.history(touch.address).iter().any(|moment| moment.store.is_some() && moment.time > last.time)
        };
        // A sum's own cell may be named before the two that it adds.
        (!self.touches[array].iter().rev().take(4).any(is_stored_later)).then_some(last)
    }
}

/// The store that kept a function's result. One to a flag such as `done[x][y] = 1` may follow it.
fn memo_store(stores: &[Moment], result: Option<i128>, taps: &Taps) -> Option<Stored> {
    let is_memo = |slot: Slot| taps.arrays[slot.array].kind == Holder::Grid && taps.is_summed(slot.array);
    let of_result = stores.iter().rev().take(2).filter(|moment| moment.value == result);
    of_result.filter_map(|moment| moment.store).find(|store| store.through.is_some_and(is_memo))
}
