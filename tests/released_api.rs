//! Every public item of the released library, used as a dependent would use it.
//!
//! If this stops compiling, a promise is broken. The numbers are those of Luogu P1002's sample.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use guohezu::{Board, Breakdown, Count, Error, Map, Modulus, Paths, Point, Resource, Step, Table, Window};

const TARGET: Point = Point::new(6, 6);

fn sample() -> Result<Board, Error> {
    let mut board = Board::new(TARGET)?;
    board.add_horse(Point { x: 3, y: 3 })?;
    Ok(board)
}

// The traits are part of the promise, the automatic ones too.
const _: () = {
    const fn shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn cloned<T: Clone>() {}
    const fn compared<T: Copy + Eq>() {}
    const fn keyed<T: Clone + Ord + Hash>() {}
    const fn shown<T: Display>() {}
    const fn failure<T: Copy + PartialEq + std::error::Error>() {}
    shared::<(Board, Breakdown, Count, Error, Map, Modulus, Paths, Point, Resource, Step, Table, Window)>();
    cloned::<(Board, Breakdown, Map, Paths, Table)>();
    compared::<(Point, Resource, Step, Window)>();
    keyed::<(Count, Point, Step)>();
    shown::<Count>();
    shown::<Point>();
    failure::<Error>();
};

#[test]
fn geometry() {
    let window = Window::new(Point::new(2, 0), Point::new(1, 3));
    assert_eq!([window.first(), window.last()], [Point::new(1, 0), Point::new(2, 3)]);
    assert!(
        window.contains(Step::Down.after(Point::START)) && !window.contains(Step::Right.after(Point::START))
    );
    assert_eq!(Point::MAX_COORDINATE, 10u64.pow(18));
    let Point { x, y } = TARGET;
    assert_eq!(TARGET.to_string(), format!("({x},{y})"));
    for step in [Step::Down, Step::Right] {
        // No wildcard: `Step` was released exhaustive.
        let expected = match step {
            Step::Down => Point::new(7, 6),
            Step::Right => Point::new(6, 7),
        };
        assert_eq!(step.after(TARGET), expected);
    }
}

#[test]
fn boards_and_maps() -> Result<(), Error> {
    let mut board = sample()?;
    let horses: &[Point] = board.horses();
    assert_eq!((board.target(), horses), (TARGET, &[Point::new(3, 3)][..]));
    assert_eq!(board.horse_closing(Point::new(1, 2)), Some(Point::new(3, 3)));
    assert_eq!(board.count()?, Count::from(6));
    let modulus = Modulus::new(4)?;
    assert_eq!((modulus.value(), board.count_modulo(&modulus)?), (4u64, 2u64));

    // This iterator does not borrow the board.
    let controlled = board.controlled(board.window());
    board.add_block(Point::new(0, 1))?;
    assert_eq!(controlled.count(), 9);
    assert!(board.is_closed(Point::new(0, 1)) && board.blocks(board.window()).eq([Point::new(0, 1)]));

    for mut map in [Map::new(), Map::default()] {
        map.push_row(&[false, true])?;
        map.push_row(&[false, false])?;
        assert_eq!(Board::from_map(map)?.count()?.to_u64(), Some(1));
    }
    Ok(())
}

#[test]
fn counts() -> Result<(), Error> {
    let parts: [Count; 2] = ["1".parse()?, Count::from(3u64)];
    let whole: Count = parts.iter().sum();
    assert_eq!((whole.to_string(), parts[0].share_of(&whole)), ("4".into(), 0.25f64));
    assert!(Count::default().is_zero());
    Ok(())
}

#[test]
fn tables_paths_and_breakdowns() -> Result<(), Error> {
    let (board, six) = (sample()?, Count::from(6));
    assert_eq!(Table::from_start(&board, board.window())?.get(TARGET), Some(&six));
    assert_eq!(Table::through(&board, board.window())?.get(Point::START), Some(&six));

    let paths = Paths::new(&board)?;
    let all: Vec<Vec<Step>> = paths.iter().collect();
    assert_eq!((paths.total(), all.len()), (&six, 6));
    let rank = paths.rank(&all[2]).unwrap();
    assert_eq!(paths.nth(&rank).as_ref(), Some(&all[2]));
    let (rank, path): (Count, Vec<Step>) = paths.sample(|bytes: &mut [u8]| bytes.fill(0)).unwrap();
    assert_eq!(paths.rank(&path), Some(rank));

    let breakdown = Breakdown::new(&board, TARGET)?;
    let lost: &[(Point, Count)] = breakdown.lost();
    // C(12,6) is 924.
    assert_eq!(breakdown.unblocked(), &Count::from(924));
    assert_eq!(lost.iter().map(|(_, paths)| paths).sum::<Count>(), Count::from(924 - 6));
    Ok(())
}

#[test]
fn errors() -> Result<(), Error> {
    assert_eq!(Board::new(Point::new(u64::MAX, 0)).err(), Some(Error::CoordinateTooLarge));
    assert_eq!(Modulus::new(0).err(), Some(Error::ModulusOutOfRange));
    assert_eq!(Board::from_map(Map::new()).err(), Some(Error::NotARectangle));
    assert_eq!(Breakdown::new(&sample()?, Point::new(7, 7)).err(), Some(Error::OffBoard));
    assert_eq!("six".parse::<Count>(), Err(Error::NotACount));
    let vast = Board::new(Point::new(Point::MAX_COORDINATE, Point::MAX_COORDINATE))?;
    let Err(Error::TooLarge { resource, needed, limit, .. }) = vast.count() else { panic!("it was counted") };
    let (needed, limit): (f64, f64) = (needed, limit);
    assert!(needed > limit);
    assert!([Resource::Seconds, Resource::Bytes, Resource::Digits, Resource::Points].contains(&resource));
    Ok(())
}
