use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Variant, Variants, variants};

pub struct MarkerPrinted;

impl Definition for MarkerPrinted {
    entry! { "marker-printed" needs [Table]
        title ("A marker is printed", "把标记当成答案输出了")
        symptom ("It prints its marker for a closed point as the answer.",
            "程序把控制点的标记值（例如 -1）当作答案输出了。")
        fix ("A closed target has 0 paths. Keep the closed points in an array of their own.",
            "终点是控制点时答案是 0。建议另开一个数组来标记控制点。")
        example (5, 4, 3, 3) Effect::of(Marker(-1)),
        "cout << f[n][m];" => "cout << (f[n][m] == -1 ? 0 : f[n][m]);"
    }

    fn variants(&self, printed: &[i128]) -> Variants {
        // A solution has one marker, so many different values are something else.
        variants(printed.iter().copied().filter(|&number| is_marker(number)).take(3).map(Marker))
    }

    fn rare_variants(&self) -> Variants {
        variants([Marker(1)])
    }
}

/// Whether people use `number` to mean "closed": a small negative, an "infinity", or -1 unsigned.
pub fn is_marker(number: i128) -> bool {
    const INFINITIES: [i128; 7] = [
        0x3f3f_3f3f,
        0x3f3f_3f3f_3f3f_3f3f,
        (1 << 31) - 1,
        1 << 31,
        (1 << 32) - 1,
        (1 << 63) - 1,
        (1 << 64) - 1,
    ];
    (-1000..0).contains(&number) || number.checked_abs().is_some_and(|size| INFINITIES.contains(&size))
}

#[derive(Debug)]
struct Marker(i128);

impl Variant for Marker {
    fn mistake(&self) -> Mistake {
        Mistake::MarkerPrinted
    }

    fn print(&self, is_target_marked: bool) -> Option<i128> {
        is_target_marked.then_some(self.0)
    }
}
