//! Properties of the parsers. `tests/cli/input.rs` has the examples.

use std::io::{self, Cursor, Read};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// Pieces that mean something to some parser, so that random text gets past the first error.
const PIECES: &str = "0|1|6|20|1e18|1e-9|1e99999999999|-|+|.|_|e| | | |\t|\n|\n|\r|,|;|#|*|\"|[|]|n|m|x|y|n,m,x,y\n|\
    id n m x y\n|6 6 3 3\n|6 6 3 3\n|20 07 123 4\r\n|#N/A|#a|2.000|# x y n m\n|a = |６|，|⁶|马|\u{feff}|\0|\x1a";

fn text() -> impl Strategy<Value = String> {
    let piece = prop::sample::select(PIECES.split('|').collect::<Vec<_>>());
    prop::collection::vec(piece, 0..16).prop_map(|pieces| pieces.concat())
}

/// Delivers one byte a read, as a slow pipe may.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn lines(bytes: &[u8]) -> Lines {
    Lines::new("test".into(), Cursor::new(bytes.to_vec()))
}

fn cases(lines: Lines) -> Result<Vec<Coordinates>, String> {
    let mut cases = Cases::new(lines);
    std::iter::from_fn(|| cases.next(&mut || Ok(())).map_err(|error| error.to_string()).transpose()).collect()
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_parser_panics_or_puts_a_control_character_in_its_message(text in text(), noise: Option<u8>) {
        let bytes: Vec<u8> = text.bytes().chain(noise).collect();
        let message = |error: anyhow::Error| error.to_string();
        let messages = [
            cases(lines(&bytes)).err(),
            read_map(lines(&bytes)).err().map(message),
            read_points(lines(&bytes)).err().map(message),
            read_printed_table(lines(&bytes), 2, 2).err().map(message),
            argument::numbers(std::slice::from_ref(&text)).err(),
            argument::modulus(&text).err(),
            argument::window(&text).err(),
            argument::count(&text).err(),
            argument::steps(&text).err(),
        ];
        for message in messages.into_iter().flatten() {
            prop_assert!(!message.replace('\n', "").contains(char::is_control), "{:?}", message);
        }
    }

    #[test]
    fn the_size_of_the_reads_makes_no_difference(text in text()) {
        let trickle = Lines::new("test".into(), Trickle(Cursor::new(text.clone().into())));
        prop_assert_eq!(cases(trickle), cases(lines(text.as_bytes())));
    }

    #[test]
    fn every_spelling_of_a_number_is_that_number(value in 0..=1_000_000_000_000_000_000u64, shift in 0..25usize) {
        let (digits, zeros) = (value.to_string(), "0".repeat(shift));
        let (head, tail) = digits.split_at(1);
        for spelling in [
            format!("{zeros}{digits}"),
            format!("{digits}.0{zeros}"),
            format!("{digits}{zeros}e-{shift}"),
            format!("{head}.{tail}0E+{}", tail.len()),
            format!("0_{digits}"),
        ] {
            prop_assert_eq!(number::coordinate(&spelling), Ok(value), "{}", spelling);
        }
        let fraction = format!("{digits}.{zeros}1");
        prop_assert!(number::coordinate(&fraction).is_err());
    }
}
