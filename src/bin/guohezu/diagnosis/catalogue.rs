//! The known mistakes: one entry each, for `check`, `diagnose`, `gen` and `audit` alike.

use std::fmt;

use serde::{Serialize, Serializer};

use super::model::{Edges, Flaw, LEAPS, Model, walks};
use super::stray::LAYOUTS;
use crate::problem::Case;

/// A search of this many steps outlasts a second in any language.
const HOPELESS_WALK: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    Overflow32,
    EdgeNotCut,
    HorsePointOpen,
    MissingLeap,
    AxesSwapped,
    FarHorseIgnored,
    TargetOpen,
    MarkerPrinted,
    StartOpen,
    NegativeIndex,
    IndexPastEnd,
    TooSlow,
    ExtraOutput,
    FileIo,
}

pub struct Entry {
    pub id: &'static str,
    /// What the solution does.
    pub symptom: &'static str,
    pub fix: &'static str,
}

/// One way of making a mistake, which good test data must catch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub mistake: Mistake,
    /// Absent where the output cannot be foretold.
    pub flaw: Option<Flaw>,
}

impl Mistake {
    pub const ALL: [Self; 14] = [
        Self::Overflow32,
        Self::EdgeNotCut,
        Self::HorsePointOpen,
        Self::MissingLeap,
        Self::AxesSwapped,
        Self::FarHorseIgnored,
        Self::TargetOpen,
        Self::MarkerPrinted,
        Self::StartOpen,
        Self::NegativeIndex,
        Self::IndexPastEnd,
        Self::TooSlow,
        Self::ExtraOutput,
        Self::FileIo,
    ];

    pub fn entry(self) -> Entry {
        match self {
            Self::Overflow32 => Entry {
                id: "overflow-32",
                symptom: t!(
                    "It counts in 32 bits, and large answers overflow.",
                    "程序用 32 位整数计数，答案大了就溢出。"
                ),
                fix: t!(
                    "Use long long for the table and the answer, and print it with cout or %lld.",
                    "递推数组和答案都改用 long long，并用 cout 或 %lld 输出。"
                ),
            },
            Self::EdgeNotCut => Entry {
                id: "edge-not-cut",
                symptom: t!(
                    "It sets the first row or column to 1 even behind a closed point.",
                    "程序把第一行或第一列都设成了 1，哪怕前面已经被控制点挡住。"
                ),
                fix: t!(
                    "From a closed point on, an edge is 0. Set only f[0][0] = 1, and let the recurrence fill the edges.",
                    "边上从控制点开始都应该是 0。只设 f[0][0] = 1，边界也交给递推去算。"
                ),
            },
            Self::HorsePointOpen => Entry {
                id: "horse-point-open",
                symptom: t!("It lets the pawn step on the horse itself.", "程序允许卒走到马所在的点上。"),
                fix: t!(
                    "Close (X,Y) as well as the eight leaps: nine points in all.",
                    "除了马能跳到的 8 个点，(X,Y) 本身也是控制点，一共 9 个。"
                ),
            },
            Self::MissingLeap => Entry {
                id: "missing-leap",
                symptom: t!("It lacks one or more of the horse's eight leaps.", "马的 8 个方向没有写全。"),
                fix: t!(
                    "The offsets are (1,2) and (2,1), each with all four pairs of signs. Look for a repeated pair, or a loop that stops early.",
                    "偏移量是 (1,2) 和 (2,1)，各配 4 种正负号。看看方向数组里有没有写重复的，循环有没有少一次。"
                ),
            },
            Self::AxesSwapped => Entry {
                id: "axes-swapped",
                symptom: t!("It puts the horse at (Y,X).", "程序把马放在了 (Y,X)，行和列弄反了。"),
                fix: t!(
                    "The input is N M X Y: X goes with N and Y with M. Index both the same way round.",
                    "输入的顺序是 N M X Y：X 和 N 是同一个方向，Y 和 M 是同一个方向，下标顺序要一致。"
                ),
            },
            Self::FarHorseIgnored => Entry {
                id: "far-horse-ignored",
                symptom: t!("It ignores a horse beyond the target.", "马在棋盘之外时，程序就不管它了。"),
                fix: t!(
                    "Such a horse can still reach the board. Test each of its nine points against the edges, not the horse itself.",
                    "棋盘外的马仍然可能控制棋盘上的点。应该逐个判断 9 个点是否在棋盘内，而不是只判断马。"
                ),
            },
            Self::TargetOpen => Entry {
                id: "target-open",
                symptom: t!(
                    "It counts paths into a closed target.",
                    "终点是控制点时，程序仍然统计了走到终点的路径。"
                ),
                fix: t!(
                    "If the horse closes (N,M), the answer is 0. Test for a closed point before testing for the target.",
                    "终点被马控制时答案是 0。要先判断控制点，再判断是否到达终点。"
                ),
            },
            Self::MarkerPrinted => Entry {
                id: "marker-printed",
                symptom: t!(
                    "It prints its marker for a closed point as the answer.",
                    "程序把控制点的标记值（例如 -1）当作答案输出了。"
                ),
                fix: t!(
                    "A closed target has 0 paths. Keep the closed points in a separate bool array.",
                    "终点是控制点时答案是 0。建议另开一个 bool 数组来标记控制点。"
                ),
            },
            Self::StartOpen => Entry {
                id: "start-open",
                symptom: t!(
                    "It sets f(0,0) = 1 though the start is closed.",
                    "起点是控制点时，程序仍然设 f(0,0) = 1。"
                ),
                fix: t!(
                    "Set f[0][0] = 1 only if the horse does not close (0,0).",
                    "只有 (0,0) 不是控制点时，才设 f[0][0] = 1。"
                ),
            },
            Self::NegativeIndex => Entry {
                id: "negative-index",
                symptom: t!(
                    "It marks leaps off the top or left edge.",
                    "程序标记了棋盘上方或左侧之外的点，下标为负，数组越界。"
                ),
                fix: t!(
                    "Mark a point only if both coordinates are at least 0; in Python, -1 wraps to the far side. In C or C++, confirm it with -fsanitize=address,undefined.",
                    "标记前先判断两个坐标都不小于 0；Python 的下标 -1 会绕到另一头。C/C++ 可以加 -fsanitize=address,undefined 编译来确认。"
                ),
            },
            Self::IndexPastEnd => Entry {
                id: "index-past-end",
                symptom: t!(
                    "It marks leaps past the end of its array.",
                    "程序标记的点超出了数组末尾，数组越界。"
                ),
                fix: t!(
                    "Mark a point only if x <= N and y <= M, or give the array 23 rows and columns. In C or C++, confirm it with -fsanitize=address,undefined.",
                    "标记前先判断 x <= N 且 y <= M，或者把数组开到 23 x 23。C/C++ 可以加 -fsanitize=address,undefined 编译来确认。"
                ),
            },
            Self::TooSlow => Entry {
                id: "too-slow",
                symptom: t!(
                    "It walks every path, and there can be over 10^11.",
                    "程序在逐条搜索路径，而路径可能超过 10^11 条。"
                ),
                fix: t!(
                    "Count without walking: f(x,y) = f(x-1,y) + f(x,y-1) needs one addition a point. Or keep the search and remember each point's result.",
                    "不必一条条走：用递推 f(x,y) = f(x-1,y) + f(x,y-1)，每个点只算一次。也可以改成记忆化搜索。"
                ),
            },
            Self::ExtraOutput => Entry {
                id: "extra-output",
                symptom: t!("It prints something beside the answer.", "程序除了答案，还输出了别的内容。"),
                fix: t!(
                    "Print the number alone: no prompt, label, table or leading space. Debugging output can go to stderr.",
                    "只输出一个数，不要提示语、表格或行首的空格。调试信息可以输出到 stderr。"
                ),
            },
            Self::FileIo => Entry {
                id: "file-io",
                symptom: t!(
                    "It prints nothing, as when freopen sends its output to a file.",
                    "程序没有任何输出，多半是用 freopen 写到文件里了。"
                ),
                fix: t!(
                    "For Luogu, remove the freopen lines. To test it with files, give check --file-io NAME, where it reads NAME.in and writes NAME.out.",
                    "提交到洛谷前请去掉 freopen。如果就是要用文件，请给 check 加上 --file-io NAME，程序应读 NAME.in、写 NAME.out。"
                ),
            },
        }
    }

    /// Whether its effect is undefined, so that a report can only say "consistent with".
    pub fn is_stray_write(self) -> bool {
        matches!(self, Self::NegativeIndex | Self::IndexPastEnd)
    }

    /// The ways of making it that a diagnosis tries. Markers come from the output instead.
    pub fn flaws(self) -> Vec<Flaw> {
        let both = [false, true];
        match self {
            Self::Overflow32 => both.map(|signed| Flaw::Overflow { signed }).into(),
            Self::EdgeNotCut => ([(true, true), (true, false), (false, true)].into_iter())
                .flat_map(|(row, column)| {
                    both.map(|checks_start| {
                        both.map(|closed_too| Edges { row, column, closed_too, checks_start })
                    })
                })
                .flatten()
                .map(Flaw::EdgeNotCut)
                .collect(),
            Self::HorsePointOpen => vec![Flaw::HorsePointOpen],
            Self::MissingLeap => (1..=u8::MAX).map(Flaw::MissingLeaps).collect(),
            Self::AxesSwapped => vec![Flaw::AxesSwapped],
            Self::FarHorseIgnored => vec![Flaw::FarHorseIgnored],
            Self::TargetOpen => vec![Flaw::TargetOpen],
            Self::StartOpen => vec![Flaw::StartOpen],
            Self::NegativeIndex => LAYOUTS.map(Flaw::NegativeIndex).into(),
            Self::IndexPastEnd => LAYOUTS.map(Flaw::IndexPastEnd).into(),
            Self::ExtraOutput => (-3..3).map(Flaw::ExtraOutput).collect(),
            Self::MarkerPrinted | Self::TooSlow | Self::FileIo => Vec::new(),
        }
    }

    pub fn forms(self) -> Vec<Form> {
        let flaws = match self {
            Self::NegativeIndex | Self::IndexPastEnd | Self::TooSlow | Self::ExtraOutput | Self::FileIo => {
                return vec![Form { mistake: self, flaw: None }];
            }
            Self::EdgeNotCut => [false, true]
                .map(|closed_too| {
                    Flaw::EdgeNotCut(Edges { row: true, column: true, closed_too, checks_start: false })
                })
                .into(),
            Self::MissingLeap => (0..LEAPS.len()).map(|leap| Flaw::MissingLeaps(1 << leap)).collect(),
            Self::MarkerPrinted => vec![Flaw::MarkerPrinted(-1)],
            _ => self.flaws(),
        };
        flaws.into_iter().map(|flaw| Form { mistake: self, flaw: Some(flaw) }).collect()
    }

    /// For a mistake with no foretold output, whether `case` sets it off.
    pub fn is_triggered_by(self, case: Case) -> bool {
        match self {
            Self::NegativeIndex => case.x < 2 || case.y < 2,
            Self::IndexPastEnd => case.x + 2 > case.n || case.y + 2 > case.m,
            Self::TooSlow => walks(case).iter().all(|&steps| steps >= HOPELESS_WALK),
            _ => true,
        }
    }
}

impl Form {
    pub fn is_exposed_by(self, case: Case) -> bool {
        match self.flaw {
            Some(flaw) => Model(vec![flaw]).is_wrong_on(case),
            None => self.mistake.is_triggered_by(case),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.entry().id)
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
