use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Variant, Variants, variants};
use crate::problem::Case;

pub struct InputOrder;

impl Definition for InputOrder {
    entry! { "input-order" needs [Horse]
        title ("Input read in the wrong order", "读入顺序错了")
        symptom ("It takes the four numbers in another order.", "程序把 4 个数的顺序弄错了。")
        fix ("The input is N M X Y: the target first, then the horse.",
            "输入的顺序是 N M X Y：先是终点，再是马。")
        example (8, 6, 0, 4) Effect::of(Order("X Y N M")),
        "cin >> x >> y >> n >> m;" => "cin >> n >> m >> x >> y;"
    }

    /// Mirror images give the same answers, and `N M Y X` is axes-swapped.
    fn rare_variants(&self) -> Variants {
        variants(["X Y N M", "X Y M N", "N X M Y", "N Y M X", "X N Y M"].map(Order))
    }
}

/// What it takes each number for.
#[derive(Debug)]
struct Order(&'static str);

impl Variant for Order {
    fn mistake(&self) -> Mistake {
        Mistake::InputOrder
    }

    fn detail(&self) -> Option<String> {
        Some(tr!("It answers as if they were {}.", "它的结果相当于按 {} 读入。", self.0))
    }

    fn read(&self, case: Case) -> Case {
        let (x, y) = case.horse().unwrap_or_default();
        let given = [case.n, case.m, x, y];
        let taken_for = |name| self.0.find(name).map_or(0, |place| given[place / 2]);
        Case::new(taken_for('N'), taken_for('M'), taken_for('X'), taken_for('Y')).modulo(case.modulus)
    }
}
