//! The catalogue. Each mistake is one file, named in the list below.

mod array_too_small;
mod axes_swapped;
mod definition;
mod edge_not_cut;
mod extra_output;
mod far_horse_ignored;
mod file_io;
mod floating_point;
mod horse_ignored;
mod horse_point_open;
mod index_minus_one;
mod index_past_end;
mod input_format;
mod input_order;
mod loop_stops_short;
mod marker_printed;
mod marker_summed;
mod missing_leap;
mod needless_modulus;
mod negative_index;
mod no_output;
mod nonzero_exit;
mod not_zeroed;
mod off_by_one;
mod overflow_32;
mod printf_i64d;
mod scanf_address;
mod shared_rows;
mod sides_swapped;
mod stale_count;
mod start_open;
mod start_overwritten;
mod target_open;
mod too_slow;
mod waits_for_key;
mod wrong_guard;
mod wrong_leap;

use std::fmt;

use serde::{Serialize, Serializer};

pub use self::definition::{Definition, Effect, Example, Goal, Weight};
pub(super) use self::marker_printed::is_marker;
use super::model::Model;
use crate::problem::Case;
use crate::program::Language;

macro_rules! catalogue {
    ($($file:ident::$name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Mistake {
            $($name,)*
        }

        impl Mistake {
            pub const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];

            pub(super) fn definition(self) -> &'static dyn Definition {
                match self {
                    $(Self::$name => &$file::$name,)*
                }
            }
        }
    };
}

// Every stage of a diagnosis asks the mistakes in this order, so the particular come before the general.
catalogue! {
    overflow_32::Overflow32,
    edge_not_cut::EdgeNotCut,
    horse_point_open::HorsePointOpen,
    missing_leap::MissingLeap,
    wrong_leap::WrongLeap,
    wrong_guard::WrongGuard,
    horse_ignored::HorseIgnored,
    axes_swapped::AxesSwapped,
    sides_swapped::SidesSwapped,
    input_order::InputOrder,
    off_by_one::OffByOne,
    far_horse_ignored::FarHorseIgnored,
    target_open::TargetOpen,
    marker_printed::MarkerPrinted,
    marker_summed::MarkerSummed,
    stale_count::StaleCount,
    start_open::StartOpen,
    start_overwritten::StartOverwritten,
    loop_stops_short::LoopStopsShort,
    needless_modulus::NeedlessModulus,
    array_too_small::ArrayTooSmall,
    negative_index::NegativeIndex,
    index_past_end::IndexPastEnd,
    index_minus_one::IndexMinusOne,
    not_zeroed::NotZeroed,
    shared_rows::SharedRows,
    too_slow::TooSlow,
    input_format::InputFormat,
    scanf_address::ScanfAddress,
    waits_for_key::WaitsForKey,
    nonzero_exit::NonzeroExit,
    printf_i64d::PrintfI64d,
    extra_output::ExtraOutput,
    floating_point::FloatingPoint,
    file_io::FileIo,
    no_output::NoOutput,
}

impl Mistake {
    pub fn id(self) -> &'static str {
        self.definition().id()
    }

    pub fn symptom(self) -> &'static str {
        self.definition().symptom()
    }

    pub fn fix(self, language: Option<Language>) -> &'static str {
        self.definition().fix(language)
    }

    pub fn example(self) -> Example {
        self.definition().example()
    }

    pub fn goals(self) -> Vec<Goal> {
        self.definition().goals()
    }

    /// Whether any test at all exposes it.
    pub fn shows_on_every_input(self) -> bool {
        self.goals().iter().all(|goal| matches!(goal, Goal::AnyInput))
    }

    /// Whether it changes the table in a way that can be foretold, and drawn over the right one.
    pub fn has_table(self) -> bool {
        let case = self.example().case;
        self.table(case).is_some_and(|table| table != Model::default().table(case))
    }

    /// The N+1 rows of M+1 counts that its example would fill for a case within the judge's bounds.
    pub fn table(self, case: Case) -> Option<Vec<Vec<i128>>> {
        let Effect::Counts(model) = self.example().effect else { return None };
        let table = model.table(case);
        (table.len() == case.n as usize + 1 && table[0].len() == case.m as usize + 1).then_some(table)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn ids_differ_and_variants_belong_to_the_mistake_that_lists_them() {
        assert_eq!(HashSet::from(Mistake::ALL.map(Mistake::id)).len(), Mistake::ALL.len());
        for mistake in Mistake::ALL {
            let variants = [mistake.definition().variants(&[-1]), mistake.definition().rare_variants()];
            assert!(variants.iter().flatten().all(|variant| variant.mistake() == mistake), "{mistake}");
        }
    }

    #[test]
    fn every_example_exposes_its_mistake() {
        for mistake in Mistake::ALL {
            let Example { case, effect, .. } = mistake.example();
            assert!(mistake.goals().iter().any(|goal| goal.is_met_by(case)), "{mistake}");
            if let Effect::Counts(model) = effect {
                assert!(model.is_wrong_on(case) && model.mistakes() == [mistake], "{mistake}");
            }
        }
    }
}
