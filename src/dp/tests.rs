//! Each method, forced, against a plain table that shares no code with it.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::number::PrimePower;
use crate::number::factorials::Factorials;

const MODULI: [u64; 20] = [
    2,
    3,
    4,
    5,
    7,
    8,
    9,
    16,
    27,
    49,
    360,
    1024,
    59_393,
    998_244_353,
    1_019_663_265,
    4_294_967_291,
    4_294_967_311,
    1 << 59,
    999_999_999_999_999_989,
    1_000_000_000_000_000_000,
];

struct Example {
    board: Board,
    closed: Vec<Point>,
    expected: UBig,
}

fn example(target: Point, horses: &[Point], blocks: &[Point]) -> Example {
    let mut board = Board::new(target).unwrap();
    horses.iter().for_each(|&horse| board.add_horse(horse).unwrap());
    blocks.iter().for_each(|&block| board.add_block(block).unwrap());
    let (mut closed, mut above) = (Vec::new(), vec![UBig::ZERO; target.y as usize + 1]);
    for x in 0..=target.x {
        let mut left = UBig::from(u8::from(x == 0));
        for y in 0..=target.y {
            let point = Point::new(x, y);
            let leaps = |horse: &Point| *horse == point || horse.x.abs_diff(x) * horse.y.abs_diff(y) == 2;
            left += &above[y as usize];
            if horses.iter().any(leaps) || blocks.contains(&point) {
                closed.push(point);
                left = UBig::ZERO;
            }
            above[y as usize] = left.clone();
        }
    }
    Example { board, closed, expected: above.pop().unwrap() }
}

fn assert_exact_methods(Example { board, closed, expected }: &Example) {
    let mut methods = vec![Method::Recurrence, Method::Sum(Sum::FirstClosed), Method::Sum(Sum::Strides)];
    methods.extend(cluster::cost(closed, board.target()).map(|_| Method::Cluster));
    for method in methods {
        assert_eq!(
            &Plan { method, closed: closed.clone() }.exact(board),
            expected,
            "{method:?} on {board:?}"
        );
    }
    assert_eq!(&count(board).unwrap(), expected, "{board:?}");
}

fn assert_modular_methods(Example { board, closed, expected }: &Example, modulus: &Modulus, sums: &[Sum]) {
    let (target, expected) = (board.target(), expected % modulus.value());
    let context = format!("modulo {} on {board:?}", modulus.value());
    assert_eq!(count_modulo(board, modulus).unwrap(), expected, "{context}");
    assert_eq!(bands::count(board, modulus.value()), expected, "{context}");
    for sum in sums {
        for span in [target.x + target.y, target.x.min(target.y)] {
            for spacing_log in [0, 2, 6] {
                let found = modulus.combine(|part| {
                    let shape = Shape { span: span.min(part.power().value / 2), spacing_log };
                    sum.run(&Factorials::new(part.power(), shape), closed, target)
                });
                assert_eq!(found, expected, "{sum:?}, span {span}, spacing 2^{spacing_log} {context}");
            }
        }
        for power in modulus.parts().iter().map(FactorialCache::power) {
            if Dense::cost(power, target, f64::MAX).is_some() {
                let found = sum.run(&Dense::new(power, target), closed, target);
                assert_eq!(found, expected % power.value, "dense {sum:?} {context}");
            }
        }
    }
}

fn moduli() -> Vec<Modulus> {
    MODULI.iter().map(|&value| Modulus::new(value).unwrap()).collect()
}

fn random_points(rng: &mut ChaCha8Rng, count: usize, bound: Point) -> Vec<Point> {
    (0..count)
        .map(|_| Point::new(rng.random_range(0..=bound.x + 2), rng.random_range(0..=bound.y + 2)))
        .collect()
}

#[test]
fn all_small_boards() {
    let moduli = moduli();
    let square = |side: u64| (0..=side).flat_map(move |x| (0..=side).map(move |y| Point::new(x, y)));
    for target in square(5) {
        for horse in square(7) {
            let example = example(target, &[horse], &[]);
            assert_exact_methods(&example);
            for modulus in &moduli {
                assert_modular_methods(&example, modulus, &[Sum::FirstClosed, Sum::Strides]);
            }
        }
    }
}

#[test]
fn seeded_random_boards() {
    let (mut rng, moduli) = (ChaCha8Rng::seed_from_u64(1), moduli());
    for round in 0..200 {
        let target = Point::new(rng.random_range(0..140), rng.random_range(0..40));
        let target = if round % 2 == 0 { target } else { target.transposed() };
        let (horses, blocks) =
            (random_points(&mut rng, round % 3, target), random_points(&mut rng, round % 7, target));
        let example = example(target, &horses, &blocks);
        assert_exact_methods(&example);
        for modulus in moduli.iter().skip(round % 4).step_by(4) {
            assert_modular_methods(&example, modulus, &[Sum::FirstClosed, Sum::Strides]);
        }
    }
}

#[test]
fn both_sides_of_each_integer_width_and_of_pascals_triangle() {
    for side in (30..=36).chain(62..=68) {
        for target in [Point::new(side, side), Point::new(side, side + 1)] {
            assert_exact_methods(&example(target, &[], &[]));
            assert_exact_methods(&example(target, &[Point::new(1, side)], &[]));
        }
    }
}

#[test]
fn both_sides_of_each_way_to_make_a_binomial() {
    for short in [23, 24, 25, 26] {
        for long in [short, 63 * short - 1, 63 * short, 63 * short + 1, 5000] {
            assert_exact_methods(&example(Point::new(long, short), &[Point::new(long - 3, 2)], &[]));
        }
    }
}

#[test]
fn both_sides_of_the_largest_cluster() {
    for (far, is_cluster) in [(102, true), (103, false)] {
        let example = example(Point::new(120, 110), &[], &[Point::new(3, 4), Point::new(far, 103)]);
        assert_eq!(cluster::cost(&example.closed, example.board.target()).is_some(), is_cluster);
        assert_exact_methods(&example);
    }
}

#[test]
fn both_sides_of_a_batch_of_closed_points() {
    let (mut rng, target) = (ChaCha8Rng::seed_from_u64(2), Point::new(90, 80));
    let mut blocks = example(target, &[], &random_points(&mut rng, 700, target)).closed;
    blocks.retain(|block| (8..160).contains(&(block.x + block.y)));
    for count in [255, 256, 257, 512, 513] {
        let example = example(target, &[], &blocks[..count]);
        assert!(!example.expected.is_zero());
        let plan = Plan { method: Method::Sum(Sum::FirstClosed), closed: example.closed.clone() };
        assert_eq!(plan.exact(&example.board), example.expected);
        for value in [7, 360, 4_294_967_291] {
            assert_modular_methods(&example, &Modulus::new(value).unwrap(), &[Sum::FirstClosed]);
        }
    }
}

#[test]
fn both_sides_of_a_prime_and_of_its_half() {
    for steps in [49, 50, 51, 52, 100, 101, 102, 203] {
        let example = example(Point::new(steps - 20, 20), &[Point::new(9, 9)], &[]);
        for value in [101, 101 * 101] {
            assert_modular_methods(
                &example,
                &Modulus::new(value).unwrap(),
                &[Sum::FirstClosed, Sum::Strides],
            );
        }
    }
}

#[test]
fn both_sides_of_the_largest_modulus_for_delayed_reduction() {
    // An empty block lets the unreduced sums grow the most.
    for target in [Point::new(131, 255), Point::new(132, 256)] {
        let Example { board, expected, .. } = example(target, &[Point::new(70, 64)], &[]);
        for modulus in [(1u64 << 35) - 31, 1 << 35, (1 << 35) + 1] {
            assert_eq!(bands::count(&board, modulus), &expected % modulus);
        }
    }
}

#[test]
fn unit_products_match_one_by_one_multiplication() {
    for (prime, exponent) in [(2, 59), (37, 3), (1_000_000_007, 1), (999_999_999_999_999_989, 1)] {
        let power = PrimePower::new(prime, exponent);
        for low in [0, 999_999_990, (1 << 32) - 40, 2_000_000_000_000_000_000 - 80] {
            for high in low..low + 80 {
                let units = (low + 1..=high).filter(|factor| factor % prime != 0);
                let expected =
                    units.fold(1, |product, factor| product * u128::from(factor) % u128::from(power.value));
                assert_eq!(
                    u128::from(power.unit_product(low, high)),
                    expected,
                    "{low}..={high} modulo {prime}"
                );
            }
        }
    }
}

#[test]
fn each_kind_of_board_gets_its_method() {
    let method = |target: Point, blocks: &[Point], modulus: Option<u64>| {
        let mut board = Board::new(target).unwrap();
        board.add_horse(Point::new(target.x / 2, target.y / 2)).unwrap();
        blocks.iter().for_each(|&block| board.add_block(block).unwrap());
        choose(&board, modulus.map(|value| Modulus::new(value).unwrap()).as_ref()).option.method
    };
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let (small, large, thin) = (Point::new(99, 99), Point::new(100_000, 100_000), Point::new(1 << 59, 4));
    assert_eq!(method(small, &random_points(&mut rng, 2000, small), Some(7)), Method::Recurrence);
    assert_eq!(method(large, &[], None), Method::Cluster);
    assert_eq!(
        method(large, &random_points(&mut rng, 2000, large), Some(998_244_353)),
        Method::Sum(Sum::FirstClosed)
    );
    assert_eq!(method(thin, &random_points(&mut rng, 2000, thin), None), Method::Sum(Sum::Strides));
}
