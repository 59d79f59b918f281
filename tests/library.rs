//! The public library against a walk of every path, and its symmetries.

use std::collections::HashMap;

use guohezu::{Board, Breakdown, Count, Error, Map, Modulus, Paths, Point, Step, Table, Window};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn board(target: Point, horses: &[Point], blocks: &[Point]) -> Board {
    let mut board = Board::new(target).unwrap();
    horses.iter().for_each(|&horse| board.add_horse(horse).unwrap());
    blocks.iter().for_each(|&block| board.add_block(block).unwrap());
    board
}

fn points(corner: Point) -> impl Iterator<Item = Point> {
    (0..=corner.x).flat_map(move |x| (0..=corner.y).map(move |y| Point::new(x, y)))
}

/// Every path of an empty board, in dictionary order, with the points that it visits.
fn walks(target: Point) -> Vec<(Vec<Step>, Vec<Point>)> {
    let length = target.x + target.y;
    let walk = |bits: u64| {
        let steps: Vec<Step> =
            (0..length).rev().map(|bit| [Step::Down, Step::Right][(bits >> bit & 1) as usize]).collect();
        let mut visited = vec![Point::START];
        steps.iter().for_each(|step| visited.push(step.after(visited[visited.len() - 1])));
        (steps, visited)
    };
    (0..1u64 << length).filter(|bits| u64::from(bits.count_ones()) == target.y).map(walk).collect()
}

fn count(number: usize) -> Count {
    Count::from(number as u64)
}

#[test]
fn all_small_boards_agree_with_a_walk_of_every_path() {
    let all_walks: HashMap<_, _> = points(Point::new(5, 5)).map(|target| (target, walks(target))).collect();
    for (target, horse) in
        points(Point::new(5, 5)).flat_map(|target| points(Point::new(7, 7)).map(move |horse| (target, horse)))
    {
        let board = board(target, &[horse], &[]);
        let closed =
            |point: &&Point| **point == horse || point.x.abs_diff(horse.x) * point.y.abs_diff(horse.y) == 2;
        let open_to = |end: Point| {
            all_walks[&end].iter().filter(|(_, visited)| !visited.iter().any(|point| closed(&point)))
        };
        assert_eq!(board.count().unwrap(), count(open_to(target).count()));

        let (from_start, through) = (
            Table::from_start(&board, board.window()).unwrap(),
            Table::through(&board, board.window()).unwrap(),
        );
        for point in points(target) {
            assert_eq!(from_start.get(point), Some(&count(open_to(point).count())));
            assert_eq!(
                through.get(point),
                Some(&count(open_to(target).filter(|(_, visited)| visited.contains(&point)).count()))
            );
        }

        let paths = Paths::new(&board).unwrap();
        assert!(paths.iter().eq(open_to(target).map(|(steps, _)| steps.clone())));
        for (path, rank) in paths.iter().zip(1..) {
            assert_eq!((paths.rank(&path), paths.nth(&count(rank))), (Some(count(rank)), Some(path)));
        }
        assert_eq!(
            all_walks[&target].iter().filter_map(|(steps, _)| paths.rank(steps)).count(),
            open_to(target).count()
        );

        let breakdown = Breakdown::new(&board, target).unwrap();
        let stopped_at = |point| {
            all_walks[&target]
                .iter()
                .filter(|(_, visited)| visited.iter().find(closed) == Some(&point))
                .count()
        };
        let lost: Vec<_> = points(target)
            .filter(|point| closed(&point))
            .map(|point| (point, count(stopped_at(point))))
            .collect();
        assert_eq!((breakdown.unblocked(), breakdown.lost()), (&count(all_walks[&target].len()), &lost[..]));
    }
}

#[test]
fn sampling_passes_a_chi_square_test() {
    // 17 paths: just above a power of two, where a remainder would be most biased.
    let paths = Paths::new(&board(Point::new(6, 6), &[Point::new(3, 2)], &[])).unwrap();
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(1), HashMap::new());
    for _ in 0..17 * 2000 {
        *seen.entry(paths.sample(|bytes| rng.fill_bytes(bytes)).unwrap().1).or_insert(0.0) += 1.0;
    }
    let statistic: f64 = seen.values().map(|times: &f64| (times - 2000.0).powi(2) / 2000.0).sum();
    // The 99.9th percentile for 16 degrees of freedom.
    assert!(seen.len() == 17 && statistic < 39.25, "{statistic}");
}

#[test]
fn one_modulus_serves_many_boards_as_a_fresh_one_would() {
    for value in [1_000_000_007, 100_003, 1 << 40] {
        let kept = Modulus::new(value).unwrap();
        for step in 0..300u64 {
            let board = board(
                Point::new(step * step * 7 % 200_003, step * 991 % 50_021),
                &[Point::new(step, 9)],
                &[],
            );
            assert_eq!(
                board.count_modulo(&kept),
                board.count_modulo(&Modulus::new(value).unwrap()),
                "{board:?}"
            );
        }
    }
}

#[test]
fn a_modulus_opens_tables_and_breakdowns_of_vast_boards() {
    let (target, modulus) = (Point::new(10u64.pow(15), 670_456_790_119_344), Modulus::new(59_393).unwrap());
    let board = board(target, &[Point::new(3, 3)], &[]);
    // By Lucas's theorem, in Python.
    let expected = Count::from(41_136);
    let corner = Window::new(Point::new(target.x - 3, target.y - 4), target);
    assert_eq!(Table::from_start_modulo(&board, corner, &modulus).unwrap().get(target), Some(&expected));
    assert_eq!(Table::through_modulo(&board, corner, &modulus).unwrap().get(target), Some(&expected));
    let breakdown = Breakdown::modulo(&board, target, &modulus).unwrap();
    let all: Count = breakdown.lost().iter().map(|(_, paths)| paths).chain([&expected]).sum();
    assert_eq!(all.to_u64().map(|all| all % modulus.value()), breakdown.unblocked().to_u64());
}

#[test]
fn a_window_numbers_its_points_row_by_row() {
    let window = Window::new(Point::new(2, 5), Point::new(4, 8));
    assert!(window.points().map(|point| window.index(point)).eq((0..12).map(Some)));
    assert_eq!((window.area(), window.index(Point::new(3, 9))), (12.0, None));
    let vast = Window::new(Point::START, Point::new(u64::MAX, u64::MAX));
    assert_eq!((vast.index(Point::new(0, 7)), vast.index(vast.last())), (Some(7), None));
}

#[test]
fn misuse_is_an_error() {
    let small = board(Point::new(2, 2), &[], &[]);
    assert_eq!(Board::new(Point::new(0, Point::MAX_COORDINATE + 1)).err(), Some(Error::CoordinateTooLarge));
    assert_eq!(Board::from_map(Map::new()).err(), Some(Error::NotARectangle));
    assert_eq!(Modulus::new(0).err(), Some(Error::ModulusOutOfRange));
    assert_eq!(
        Table::from_start(&small, Window::new(Point::START, Point::new(3, 0))).err(),
        Some(Error::OffBoard)
    );
    assert_eq!(Breakdown::new(&small, Point::new(0, 3)).err(), Some(Error::OffBoard));
    assert_eq!(["", "-1", "1_0"].map(|text| text.parse::<Count>().err()), [Some(Error::NotACount); 3]);
}

fn point(corner: Point) -> impl Strategy<Value = Point> {
    (0..=corner.x, 0..=corner.y).prop_map(|(x, y)| Point::new(x, y))
}

/// A target, horses and blocks, and a point, all on the board.
fn layout(side: u64) -> impl Strategy<Value = (Point, Vec<Point>, Vec<Point>, Point)> {
    use prop::collection::vec;
    point(Point::new(side, side)).prop_flat_map(|target| {
        (Just(target), vec(point(target), 0..3), vec(point(target), 0..12), point(target))
    })
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn transposing_or_reversing_keeps_the_count((target, horses, blocks, _) in layout(600)) {
        let image = |end: Point, map: &dyn Fn(&Point) -> Point| {
            board(end, &horses.iter().map(map).collect::<Vec<_>>(), &blocks.iter().map(map).collect::<Vec<_>>()).count()
        };
        let count = board(target, &horses, &blocks).count();
        prop_assert_eq!(&image(Point::new(target.y, target.x), &|point| Point::new(point.y, point.x)), &count);
        prop_assert_eq!(&image(target, &|point| Point::new(target.x - point.x, target.y - point.y)), &count);
    }

    #[test]
    fn a_map_is_the_same_board_as_its_blocks((target, horses, blocks, at) in layout(140)) {
        let mut map = Map::new();
        for x in 0..=target.x {
            map.push_row(&(0..=target.y).map(|y| blocks.contains(&Point::new(x, y))).collect::<Vec<_>>()).unwrap();
        }
        let (mut mapped, listed) = (Board::from_map(map).unwrap(), board(target, &horses, &blocks));
        horses.iter().for_each(|&horse| mapped.add_horse(horse).unwrap());
        let (window, modulus) = (Window::new(at, target), Modulus::new(998_244_353).unwrap());
        prop_assert_eq!(mapped.count(), listed.count());
        prop_assert_eq!(mapped.count_modulo(&modulus), listed.count_modulo(&modulus));
        prop_assert!(mapped.blocks(window).eq(listed.blocks(window)));
        let through = |board: &Board| Table::through(board, Window::new(at, at)).unwrap().get(at).cloned();
        prop_assert_eq!(through(&mapped), through(&listed));
    }

    #[test]
    fn every_diagonal_of_through_sums_to_the_total((target, horses, blocks, _) in layout(90)) {
        let board = board(target, &horses, &blocks);
        let (table, total) = (Table::through(&board, board.window()).unwrap(), board.count().unwrap());
        for steps in 0..=target.x + target.y {
            prop_assert_eq!(&(0..=steps).filter_map(|x| table.get(Point::new(x, steps - x))).sum::<Count>(), &total);
        }
    }

    #[test]
    fn a_small_window_holds_what_the_whole_table_does((target, horses, blocks, at) in layout(250)) {
        let board = board(target, &horses, &blocks);
        let window = Window::new(Point::new(at.x.saturating_sub(2), at.y.saturating_sub(3)), at);
        let (part, whole) = (Table::from_start(&board, window).unwrap(), Table::from_start(&board, board.window()).unwrap());
        for point in points(at) {
            prop_assert_eq!(part.get(point), whole.get(point).filter(|_| window.contains(point)));
        }
    }

    #[test]
    fn tables_and_breakdowns_under_a_modulus_hold_the_residues_of_the_exact_ones(
        (target, horses, blocks, at) in layout(400),
        value in prop::sample::select(&[1, 2, 360, 1_000_000_007, 1_000_000_000_000_000_000][..]),
    ) {
        let (board, modulus) = (board(target, &horses, &blocks), Modulus::new(value).unwrap());
        let residue = |count: &Count| {
            let digits = count.to_string().into_bytes();
            Count::from(digits.iter().fold(0, |sum, digit| (sum * 10 + u64::from(digit - b'0')) % value))
        };
        let window = Window::new(Point::new(at.x.saturating_sub(2), at.y.saturating_sub(3)), at);
        for (exact, modular) in [
            (Table::from_start(&board, window), Table::from_start_modulo(&board, window, &modulus)),
            (Table::through(&board, window), Table::through_modulo(&board, window, &modulus)),
        ] {
            let (exact, modular) = (exact.unwrap(), modular.unwrap());
            for point in window.points() {
                prop_assert_eq!(modular.get(point).cloned(), exact.get(point).map(residue));
            }
        }
        let (exact, modular) = (Breakdown::new(&board, at).unwrap(), Breakdown::modulo(&board, at, &modulus).unwrap());
        let lost: Vec<_> = exact.lost().iter().map(|(point, paths)| (*point, residue(paths))).collect();
        prop_assert_eq!((modular.unblocked(), modular.lost()), (&residue(exact.unblocked()), &lost[..]));
    }

    #[test]
    fn the_lost_paths_and_the_count_make_up_the_empty_board((target, horses, blocks, at) in layout(600)) {
        let breakdown = Breakdown::new(&board(target, &horses, &blocks), at).unwrap();
        let count = board(at, &horses, &blocks).count().unwrap();
        prop_assert_eq!(&breakdown.lost().iter().map(|(_, paths)| paths).chain([&count]).sum::<Count>(), breakdown.unblocked());
    }
}
