//! The catalogue. Each mistake that runs can show is one file, and all are named in the list below.

#[macro_use]
mod definition;

mod array_too_small;
mod axes_swapped;
mod contest_files;
mod edge_not_cut;
mod extra_output;
mod far_horse_ignored;
mod file_io;
mod floating_point;
mod freed_memory;
mod full_size;
mod horse_ignored;
mod horse_point_open;
mod index_minus_one;
mod index_past_end;
mod input_format;
mod input_order;
mod loop_stops_short;
mod marker_printed;
mod marker_summed;
mod memo_forgets_zero;
mod missing_leap;
mod moduli;
mod needless_modulus;
mod negative_index;
mod no_output;
mod nonzero_exit;
mod not_zeroed;
mod off_by_one;
mod overflow_32;
mod overflow_64;
mod printf_i64d;
mod scanf_address;
mod shared_rows;
mod sides_swapped;
mod slips;
mod stale_count;
mod start_open;
mod start_overwritten;
mod target_open;
mod too_slow;
mod waits_for_key;
mod walls;
mod wrong_guard;
mod wrong_leap;
mod wrong_start;

use std::fmt;

use serde::{Serialize, Serializer};

pub use self::definition::{Definition, Effect, Entry, Example, Goal, Words};
pub(super) use self::marker_printed::is_marker;
pub use self::needless_modulus::USUAL_MODULI;
use super::model::Model;
use crate::problem::{Bounds, Case, Need};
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
    overflow_64::Overflow64,
    moduli::NoModulus,
    moduli::WrongModulus,
    moduli::LateModulus,
    moduli::PartialModulus,
    moduli::NegativeRemainder,
    walls::WallsIgnored,
    walls::WrongWall,
    walls::NewlineAsCell,
    walls::RepeatedWall,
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
    wrong_start::WrongStart,
    loop_stops_short::LoopStopsShort,
    needless_modulus::NeedlessModulus,
    array_too_small::ArrayTooSmall,
    negative_index::NegativeIndex,
    index_past_end::IndexPastEnd,
    index_minus_one::IndexMinusOne,
    not_zeroed::NotZeroed,
    shared_rows::SharedRows,
    too_slow::TooSlow,
    memo_forgets_zero::MemoForgetsZero,
    full_size::SlowAtFullSize,
    full_size::DeepRecursion,
    input_format::InputFormat,
    scanf_address::ScanfAddress,
    waits_for_key::WaitsForKey,
    nonzero_exit::NonzeroExit,
    printf_i64d::PrintfI64d,
    extra_output::ExtraOutput,
    floating_point::FloatingPoint,
    contest_files::FileNotOpened,
    contest_files::FileName,
    contest_files::FileMode,
    contest_files::ClosedBeforeFlush,
    freed_memory::FreedMemory,
    file_io::FileIo,
    no_output::NoOutput,
    slips::WrongVariable,
    slips::WrongValue,
    slips::WrongOperator,
    slips::WrongCondition,
    slips::WrongBound,
    slips::AssignmentInTest,
    slips::MissingBrackets,
    slips::StraySemicolon,
    slips::MisplacedStatement,
    slips::StrayStatement,
    slips::MissingStatement,
    slips::WrongJump,
    slips::MissingReturn,
    slips::UnsetVariable,
    slips::HiddenVariable,
    slips::WrongType,
    slips::WrongRecurrence,
    slips::ClosedCounted,
    slips::WrongCellPrinted,
    slips::WordsForZero,
    slips::PointsCollide,
    slips::WrongDigits,
    slips::OutOfBounds,
    slips::StackOverflow,
    slips::Crash,
}

impl Mistake {
    pub fn id(self) -> &'static str {
        self.definition().entry(None).id
    }

    /// Each once, in the order of their ids.
    pub fn by_id(mistakes: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut mistakes = Vec::from_iter(mistakes);
        mistakes.sort_by_cached_key(|mistake| mistake.id());
        mistakes.dedup();
        mistakes
    }

    /// Those that can be made in such a problem.
    pub fn within(bounds: Bounds) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |mistake| mistake.is_within(bounds))
    }

    pub fn is_within(self, bounds: Bounds) -> bool {
        bounds.meets(self.definition().entry(None).needs)
    }

    /// As the catalogue lists it, with no problem in mind.
    pub fn listed(self, language: Option<Language>) -> Words {
        self.definition().entry(language).words
    }

    pub fn title(self) -> &'static str {
        self.listed(None).title
    }

    /// As they are true of this problem.
    pub fn words(self, bounds: Bounds, language: Option<Language>) -> Words<String> {
        let entry = self.definition().entry(language);
        let Words { title, symptom, fix } =
            if bounds.has(Need::Classic) { entry.words } else { entry.general };
        let [title, symptom, fix] = [title, symptom, fix].map(|words| bounds.in_own_terms(words));
        Words { title, symptom, fix }
    }

    pub fn example(self) -> Example {
        (self.definition().entry(None).example)()
    }

    pub fn goals(self, bounds: Bounds) -> Vec<Goal> {
        if self.is_within(bounds) { self.definition().goals_within(bounds) } else { Vec::new() }
    }

    /// Whether the language leaves its effect open, so that runs can only be consistent with it.
    pub fn is_undefined(self) -> bool {
        self.definition().is_undefined()
    }

    /// Whether it is a way of leaving an array.
    pub fn is_stray(self) -> bool {
        use Mistake::*;
        [ArrayTooSmall, NegativeIndex, IndexPastEnd, IndexMinusOne, OutOfBounds].contains(&self)
    }

    /// Whether it says only what kind of slip was made, so that a name for what the slip does is better.
    pub fn is_vague(self) -> bool {
        use Mistake::*;
        let tokens = [WrongVariable, WrongValue, WrongOperator, WrongCondition, WrongBound];
        let steps =
            [MisplacedStatement, StrayStatement, MissingStatement, WrongJump, ClosedCounted, OutOfBounds];
        tokens.contains(&self) || steps.contains(&self)
    }

    /// Whether any test at all exposes it.
    pub fn shows_on_every_input(self, bounds: Bounds) -> bool {
        self.goals(bounds).iter().all(|goal| matches!(goal, Goal::AnyInput))
    }

    /// Whether it changes the table in a way that can be foretold, and drawn over the right one.
    pub fn has_table(self) -> bool {
        let case = self.example().case;
        Model::covers(case) && self.table(case).is_some_and(|table| table != Model::default().table(case))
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
    fn ids_and_titles_differ_and_variants_belong_to_the_mistake_that_lists_them() {
        assert_eq!(HashSet::from(Mistake::ALL.map(Mistake::id)).len(), Mistake::ALL.len());
        assert_eq!(HashSet::from(Mistake::ALL.map(Mistake::title)).len(), Mistake::ALL.len());
        for mistake in Mistake::ALL {
            let variants = [mistake.definition().variants(&[-1]), mistake.definition().rare_variants()];
            assert!(variants.iter().flatten().all(|variant| variant.mistake() == mistake), "{mistake}");
        }
    }

    #[test]
    fn every_example_exposes_its_mistake() {
        for mistake in Mistake::ALL {
            let Example { case, effect, .. } = mistake.example();
            let goals = mistake.definition().goals();
            assert!(goals.is_empty() || goals.iter().any(|goal| goal.is_met_by(case)), "{mistake}");
            if let Effect::Counts(model) = effect {
                assert!(model.is_wrong_on(case) && model.mistakes() == [mistake], "{mistake}");
            }
        }
    }

    #[test]
    fn a_symptom_and_its_fix_take_three_lines_in_every_language() {
        use Language::*;
        for mistake in Mistake::ALL {
            for language in [None, Some(Cpp), Some(C), Some(Python), Some(Java), Some(Pascal)] {
                let entry = mistake.definition().entry(language);
                for Words { title, symptom, fix } in [entry.words, entry.general] {
                    let lines = crate::terminal::wrap(&format!("{symptom}\nFix: {fix}"), 77).len();
                    assert!(title.len() <= 42 && lines <= 3, "{mistake}, {language:?}");
                }
            }
        }
    }

    #[test]
    fn a_problem_with_walls_hears_of_no_horse_nor_of_its_sizes() {
        for bounds in crate::problem::PROBLEMS.iter().map(Bounds::of).filter(|bounds| bounds.has(Need::Walls))
        {
            for mistake in Mistake::within(bounds) {
                for language in [None, Some(Language::Cpp), Some(Language::Python), Some(Language::Java)] {
                    let words = format!("{:?}", mistake.words(bounds, language));
                    let classic = ["horse", "leap", "25", "N+1", "N and M", "four", "one line", "fits in 64"];
                    assert!(!classic.iter().any(|word| words.contains(word)), "{words}");
                }
            }
        }
    }
}
