use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Offset, Variant, Variants, offset_name, variants};
use crate::problem::{Case, Point};

pub struct OffByOne;

impl Definition for OffByOne {
    entry! { "off-by-one" needs [Table]
        title ("The target or the horse is out of place", "终点或马的位置偏了")
        symptom ("The target or the horse is a step or two off.", "终点或马的位置偏了一两格。")
        fix ("Loop to N and M inclusive; shift the start, target and horse alike.",
            "循环要包含 N 和 M；起点、终点和马要么一起平移，要么都不平移。")
        elsewhere {
            title ("Counting from 0 and from 1 are mixed", "从 0 数和从 1 数混用了")
            symptom ("The target or the closed points are a step or two off.", "终点或控制点的位置偏了一两格。")
            fix ("Count from the same number when you read the input, fill the table and print the answer.",
                "读入、递推和输出时，行号列号要从同一个数开始。")
        }
        example (8, 6, 4, 4) Effect::of(Shift { target: (0, 0), horse: (-2, -2) }),
        "n += 2; m += 2;\nf[2][2] = 1;" => "n += 2; m += 2; x += 2; y += 2;\nf[2][2] = 1;"
    }

    fn rare_variants(&self) -> Variants {
        let mut all = Vec::new();
        for steps in [-1, 1, -2, 2] {
            for shift in [(steps, steps), (steps, 0), (0, steps)] {
                let moved = [(shift, (0, 0)), ((0, 0), shift), (shift, shift)];
                all.extend(moved.map(|(target, horse)| Shift { target, horse }));
            }
        }
        variants(all)
    }
}

#[derive(Debug)]
struct Shift {
    target: Offset,
    /// Or every wall.
    horse: Offset,
}

impl Variant for Shift {
    fn mistake(&self) -> Mistake {
        Mistake::OffByOne
    }

    fn detail(&self) -> Option<String> {
        let (target, horse) =
            (offset_name(self.target).replace('X', "N").replace('Y', "M"), offset_name(self.horse));
        Some(tr!(
            "It answers as if the target were {target} and the horse {horse}.",
            "它的结果相当于终点在 {target}、马在 {horse}。"
        ))
    }

    fn read(&self, case: Case) -> Case {
        let target = ((case.n + self.target.0).max(0), (case.m + self.target.1).max(0));
        case.up_to(target).moving_horse(|x, y| (x + self.horse.0, y + self.horse.1))
    }

    fn choose_walls(&self, _: Case, walls: &mut Vec<Point>) {
        walls.iter_mut().for_each(|(x, y)| (*x, *y) = (*x + self.horse.0, *y + self.horse.1));
    }
}
