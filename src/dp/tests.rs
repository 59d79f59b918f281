//! Each method, forced, against the textbook's table, which shares no code with it.

use std::sync::Arc;

use proptest::prelude::{Just, ProptestConfig, Strategy, prop, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::plan::{Method, Sum};
use super::*;
use crate::Window;
use crate::number::modular::{Checkpoints, Dense, Factorials, Polynomials, PrimePower, Residues, Shape};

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
    expected: dashu_int::UBig,
}

fn example(target: Point, horses: &[Point], blocks: &[Point]) -> Example {
    let mut board = Board::new(target).unwrap();
    horses.iter().for_each(|&horse| board.add_horse(horse).unwrap());
    blocks.iter().for_each(|&block| board.add_block(block).unwrap());
    let is_closed = |point: &Point| {
        let leaps = |horse: &Point| horse.x.abs_diff(point.x) * horse.y.abs_diff(point.y) == 2;
        horses.contains(point) || horses.iter().any(leaps) || blocks.contains(point)
    };
    let expected = textbook::count(target.x as usize, target.y as usize, |x, y| {
        is_closed(&Point::new(x as u64, y as u64))
    });
    Example { closed: board.window().points().filter(is_closed).collect(), board, expected }
}

fn forced(method: Method, Example { board, closed, .. }: &Example) -> Plan {
    Plan { board: board.clone(), closed: closed.clone(), method }
}

fn by_sum(sum: Sum) -> Method {
    Method::Sum { sum, terms: 1.0 }
}

fn assert_exact_methods(example: &Example) {
    let Example { board, closed, expected } = example;
    let mut methods = vec![Method::Recurrence, by_sum(Sum::FirstClosed), by_sum(Sum::Strides)];
    methods.extend(cluster::cost(closed, board.target()).map(|_| Method::Cluster));
    for method in methods {
        assert_eq!(
            forced(method, example).exact().to_string(),
            expected.to_string(),
            "{method:?} on {board:?}"
        );
    }
    assert_eq!(board.count().unwrap().to_string(), expected.to_string(), "{board:?}");
}

/// Every way to find the binomials of a board up to `target`.
fn rings(power: PrimePower, target: Point) -> Vec<Residues> {
    let mut all = Vec::new();
    for span in [target.x + target.y, target.x.min(target.y)] {
        for spacing_log in [0, 2, 6] {
            let shape = Shape { span: span.min(power.value / 2), spacing_log };
            all.push(Factorials::Checkpoints(Arc::new(Checkpoints::new(power, shape))));
        }
    }
    if power.exponent > 1 {
        for spacing_log in [0, 2] {
            let shape = Shape { span: power.prime - 1, spacing_log };
            all.push(Factorials::Polynomials(Arc::new(Polynomials::new(power, shape))));
        }
    }
    if Dense::cost(power, target, f64::MAX).is_some() {
        all.push(Factorials::Dense(Dense::new(power, target)));
    }
    all.into_iter().map(|factorials| Residues { power, factorials }).collect()
}

fn assert_modular_methods(Example { board, closed, expected }: &Example, modulus: &Modulus, sums: &[Sum]) {
    let (target, expected) = (board.target(), expected % modulus.value());
    let context = format!("modulo {} on {board:?}", modulus.value());
    assert_eq!(board.count_modulo(modulus).unwrap(), expected, "{context}");
    assert_eq!(bands::count(board, modulus.value()), expected, "{context}");
    for power in modulus.powers() {
        for (index, ring) in rings(power, target).iter().enumerate() {
            for sum in sums {
                assert_eq!(
                    sum.run(ring, closed, target),
                    expected % power.value,
                    "{sum:?}, ring {index} {context}"
                );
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
    for round in 0..56 {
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
            for horse in [Point::new(1, side), Point::new(side + 1, side + 3), Point::new(side - 2, side + 2)]
            {
                assert_exact_methods(&example(target, &[horse], &[]));
            }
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
fn both_sides_of_halving_the_closed_points() {
    let (mut rng, target) = (ChaCha8Rng::seed_from_u64(2), Point::new(90, 80));
    let mut blocks = example(target, &[], &random_points(&mut rng, 700, target)).closed;
    blocks.retain(|block| (8..160).contains(&(block.x + block.y)));
    for count in [12, 13, 24, 25, 513] {
        let example = example(target, &[], &blocks[..count]);
        assert!(!example.expected.is_zero());
        assert_eq!(
            forced(by_sum(Sum::FirstClosed), &example).exact().to_string(),
            example.expected.to_string()
        );
        let closed = &example.closed;
        let pairs =
            closed.iter().flat_map(|a| closed.iter().filter(move |&b| a != b && a.precedes(*b))).count();
        assert_eq!(first_closed::terms(closed), (pairs + 2 * count + 1) as f64);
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
fn each_kind_of_board_gets_its_method() {
    let method = |target: Point, blocks: &[Point], modulus: Option<u64>| {
        let mut board = Board::new(target).unwrap();
        board.add_horse(Point::new(target.x / 2, target.y / 2)).unwrap();
        blocks.iter().for_each(|&block| board.add_block(block).unwrap());
        match Plan::choose(&board, modulus.map(|value| Modulus::new(value).unwrap()).as_ref()).option.method {
            Method::Sum { sum, .. } => by_sum(sum),
            other => other,
        }
    };
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let (small, large, thin) = (Point::new(99, 99), Point::new(100_000, 100_000), Point::new(1 << 59, 4));
    assert_eq!(method(small, &random_points(&mut rng, 2000, small), Some(7)), Method::Recurrence);
    assert_eq!(method(large, &[], None), Method::Cluster);
    assert_eq!(
        method(large, &random_points(&mut rng, 2000, large), Some(998_244_353)),
        by_sum(Sum::FirstClosed)
    );
    assert_eq!(method(thin, &random_points(&mut rng, 2000, thin), None), by_sum(Sum::Strides));
}

fn blocked(target: Point, blocks: impl IntoIterator<Item = Point>) -> Board {
    let mut board = Board::new(target).unwrap();
    blocks.into_iter().for_each(|block| board.add_block(block).unwrap());
    board
}

#[test]
fn points_that_no_path_joins_cost_no_pairs() {
    let (side, modulus) = (200_000, Modulus::new(1_000_000_007).unwrap());
    // Only the two corners of the diagonal are open, and one path leads through each.
    let board = blocked(Point::new(side, side), (1..side).map(|x| Point::new(x, side - x)));
    let terms = 2.0 * (side - 1) as f64 + 1.0;
    assert_eq!(
        Plan::choose(&board, Some(&modulus)).option.method,
        Method::Sum { sum: Sum::FirstClosed, terms }
    );
    assert_eq!(board.count_modulo(&modulus), Ok(2));
}

#[test]
fn a_long_thin_board_needs_little_memory_either_way_round() {
    let (long, shut, modulus) = (99_999_999, 100_000, Modulus::new(1_000_000_007).unwrap());
    let closed = || Window::new(Point::new(0, long - shut + 1), Point::new(0, long)).points();
    let wide = blocked(Point::new(1, long), closed());
    for board in [blocked(Point::new(long, 1), closed().map(Point::transposed)), wide] {
        assert!(cost(&board, Some(&modulus)).bytes < 1e7 && cost(&board, None).bytes < 1e7);
        // The pawn steps across at any of the first row's open points.
        assert_eq!(board.count_modulo(&modulus), Ok(long - shut + 1));
    }
}

/// A target of any magnitude and shape, and blocks on its board.
fn any_board() -> impl Strategy<Value = (Point, Vec<Point>)> {
    let side = || (0..59u32).prop_flat_map(|bits| 0..=1u64 << bits);
    (side(), side()).prop_flat_map(|(x, y)| {
        let block = (0..=x, 0..=y).prop_map(|(x, y)| Point::new(x, y));
        (Just(Point::new(x, y)), prop::collection::vec(block, 0..80))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_board_costs_what_its_transpose_does((target, blocks) in any_board(), modulus in prop::option::of(prop::sample::select(&MODULI[..]))) {
        let modulus = modulus.map(|value| Modulus::new(value).unwrap());
        let given = cost(&blocked(target, blocks.iter().copied()), modulus.as_ref());
        let image = cost(&blocked(target.transposed(), blocks.iter().map(|block| block.transposed())), modulus.as_ref());
        if target.x == target.y {
            // Neither is turned, so the estimates read the points in another order.
            prop_assert!((0.5..2.0).contains(&(given.nanoseconds / image.nanoseconds)));
        } else {
            prop_assert_eq!((given.nanoseconds, given.bytes), (image.nanoseconds, image.bytes));
        }
    }
}
