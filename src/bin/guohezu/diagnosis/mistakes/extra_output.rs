use super::{Definition, Effect, Mistake};
use crate::diagnosis::observation::Observation;
use crate::diagnosis::printed::{NUMBERS_AT_EACH_END, Number, Printed};

pub struct ExtraOutput;

impl Definition for ExtraOutput {
    entry! { "extra-output"
        title ("Extra output", "输出了多余的内容")
        symptom ("It prints more than the one number.", "程序除了答案，还输出了别的内容。")
        fix ("Print the number alone: no prompt, label, table or leading space. Debugging output can go to stderr.",
            "只输出一个数，不要提示语、表格或行首的空格。调试信息可以输出到 stderr。")
        example (6, 6, 3, 3) Effect::Other("paths: 6"),
        "cout << \"paths: \" << f[n][m];" => "cout << f[n][m];"
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let is_wordy = |seen: &Observation| {
            let Printed { first, lead, tail, .. } = &*seen.printed;
            seen.is_finished
                && seen.answer.is_none()
                && (first.len() > 1 || first.len() == 1 && lead + tail > 0)
        };
        let wordy = || observations.iter().filter(|seen| is_wordy(seen));
        let right_at = |place: &Place| {
            wordy()
                .filter(|seen| {
                    place.number(&seen.printed).is_some_and(|number| {
                        seen.run.expected > 1 && number.stands_for(seen.run.expected.into())
                    })
                })
                .count()
        };
        // Of places that do equally well, the last number is the likeliest, and `max_by_key` takes the last.
        let places =
            (0..NUMBERS_AT_EACH_END).rev().flat_map(|index| [Place::FromStart(index), Place::FromEnd(index)]);
        let Some(place) = places.max_by_key(right_at) else { return };
        let finished = observations.iter().filter(|seen| seen.is_finished).count();
        if 2 * wordy().count() < finished && right_at(&place) < 2 {
            return;
        }
        for seen in observations.iter_mut().filter(|seen| is_wordy(seen)) {
            seen.answer = place.number(&seen.printed);
            seen.shows(Mistake::ExtraOutput);
        }
    }
}

/// Where the answer stands among the numbers of the output.
enum Place {
    FromStart(usize),
    FromEnd(usize),
}

impl Place {
    fn number(&self, printed: &Printed) -> Option<Number> {
        match *self {
            Self::FromStart(index) => *printed.first.get(index)?,
            Self::FromEnd(index) => *printed.last.get(index)?,
        }
    }
}
