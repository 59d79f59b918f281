//! The ways to misread a map or a list of walls.

use std::collections::BTreeMap;

use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{Model, Variant, Variants, variants};
use crate::problem::{Bounds, Case, Need, PROBLEMS, Point};

/// In the first problem that has `need`.
fn input(need: Need, text: &'static str) -> Case {
    let bounds = PROBLEMS.iter().map(Bounds::of).find(|bounds| bounds.has(need));
    bounds.expect("the catalogue has such a problem").parse(text)
}

pub struct WallsIgnored;

impl Definition for WallsIgnored {
    entry! { "walls-ignored" needs [Walls]
        title ("The walls are ignored", "没有避开障碍")
        symptom ("It counts as if there were no walls.", "程序算出的是没有障碍时的路径数。")
        fix ("Check how walls are read and tested, and keep their counts at 0 inside the loop.",
            "检查障碍是怎么读入、怎么判断的；递推到障碍时，路径数要保持 0。")
        example (input(Need::Map, "2 2\n.#\n..")) Effect::of(Unseen),
        "f[i][j] = (f[i - 1][j] + f[i][j - 1]) % MOD;"
            => "if (s[i][j] != '#') f[i][j] = (f[i - 1][j] + f[i][j - 1]) % MOD;"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([Unseen])
    }
}

#[derive(Debug)]
struct Unseen;

impl Variant for Unseen {
    fn mistake(&self) -> Mistake {
        Mistake::WallsIgnored
    }

    fn choose_walls(&self, _: Case, walls: &mut Vec<Point>) {
        walls.clear();
    }
}

pub struct WrongWall;

impl Definition for WrongWall {
    entry! { "wrong-wall" needs [Map]
        title ("The wrong character for a wall", "障碍的字符写错了")
        symptom ("It compares a cell with something that this problem's maps never hold.",
            "程序拿格子和一个本题地图里没有的字符比较。")
        fix ("Look at the sample, and compare with the character that it uses.", "看一看样例，用样例里的那个字符来比较。")
        example (input(Need::Map, "2 2\n.#\n..")) Effect::Other("2"),
        "if (s[i][j] == '*') continue;" => "if (s[i][j] == '#') continue;"
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Expose(Model::of(Unseen))]
    }
}

pub struct NewlineAsCell;

impl Definition for NewlineAsCell {
    entry! { "newline-as-cell" needs [Map]
        title ("A line's end is read as part of the map", "把换行符读进了地图")
        symptom ("It takes the end of a line for a cell or a row, so the map slides out of place.",
            "程序把行末的换行符当成了一格或一行，整张地图就错位了。")
        fix ("Read each row as one word, with cin or %s, or put a space before %c.",
            "用 cin 或 %s 一次读一行，或者在 %c 前面加一个空格。")
        example (input(Need::Map, "3 3\n.#.\n...\n...")) Effect::of(Slid { takes_first: true }),
        "scanf(\"%c\", &s[i][j]);" => "scanf(\" %c\", &s[i][j]);"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([true, false].map(|takes_first| Slid { takes_first }))
    }
}

/// Where a line's end counts as a wall, nearly every answer is 0, which tells nothing. So here it is free.
#[derive(Debug)]
struct Slid {
    /// Whether the end of the line of sizes is read as a cell too.
    takes_first: bool,
}

impl Variant for Slid {
    fn mistake(&self) -> Mistake {
        Mistake::NewlineAsCell
    }

    fn choose_walls(&self, case: Case, walls: &mut Vec<Point>) {
        let width = case.m + 1;
        for (x, y) in walls {
            let place = *x * (width + 1) + *y + i32::from(self.takes_first);
            (*x, *y) = (place.div_euclid(width), place.rem_euclid(width));
        }
    }
}

pub struct RepeatedWall;

impl Definition for RepeatedWall {
    entry! { "repeated-wall" needs [RepeatedWalls]
        title ("A repeated wall is lost", "重复的障碍没处理好")
        symptom ("A wall that is listed twice is taken for a free cell.", "同一个障碍出现两次时，程序把它当成了能走的格子。")
        fix ("Store the same mark each time: do not count or flip it.", "每次都存同一个标记，不要累加，也不要取反。")
        example (input(Need::RepeatedWalls, "2 2\n1 2\n1 2")) Effect::of(Counted { is_flipped: true }),
        "closed[x][y] ^= 1;" => "closed[x][y] = 1;"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([true, false].map(|is_flipped| Counted { is_flipped }))
    }
}

/// A cell is closed if it is listed an odd number of times, or else just once.
#[derive(Debug)]
struct Counted {
    is_flipped: bool,
}

impl Variant for Counted {
    fn mistake(&self) -> Mistake {
        Mistake::RepeatedWall
    }

    fn choose_walls(&self, _: Case, walls: &mut Vec<Point>) {
        let mut times = BTreeMap::new();
        walls.iter().for_each(|&wall| *times.entry(wall).or_insert(0) += 1);
        walls.retain(|wall| times[wall] == 1 || (self.is_flipped && times[wall] % 2 == 1));
    }
}
