use crate::support::{feed, run};

#[test]
fn published_answers_with_one_horse() {
    for (input, count, source) in [
        ("6 6 3 3", "6", "Luogu P1002, sample"),
        ("6 6 3 2", "17", "Codevs 1010, sample"),
        ("8 6 0 4", "1617", "信息学奥赛一本通 1314, sample"),
        ("4 8 2 4", "0", "COGS 过河卒, sample"),
        ("20 20 4 0", "56477364570", "xinyoudui 1467, sample"),
    ] {
        assert_eq!(run(&format!("count {input}")).ok(), format!("{count}\n"), "{source}");
        assert_eq!(feed("count", input).ok(), format!("{count}\n"), "{source}");
    }
}

#[test]
fn published_answers_of_related_problems() {
    for (flags, input, count, source) in [
        ("--map - --mod 1e9+7", "3 4\n...#\n.#..\n....\n", "3\n", "AtCoder DP H, sample 1"),
        ("--map - --mod 1e9+7", "4\n....\n.*..\n...*\n*...\n", "3\n", "CSES 1638, sample"),
        ("--map -", "[[0,0,0],[0,1,0],[0,0,0]]", "2\n", "LeetCode 63, example 1"),
        ("--points - --mod 1e9+7", "3 4 2\n2 2\n1 4\n", "3\n", "AtCoder DP Y, sample 1"),
        ("--points - --mod 1e9+7", "3 4 2\n2 2\n2 3\n", "2\n", "Codeforces 559C, sample 1"),
        ("--points - --mod 1e9+7", "3 1\n2 2\n", "2\n", "CSES 1078, sample"),
    ] {
        assert_eq!(feed(&format!("count {flags}"), input).ok(), count, "{source}");
    }
}

#[test]
fn corner_cases_of_the_problem() {
    for (board, count) in [
        ("6 6 1 2", "0"),
        ("1 1 0 2", "1"),
        ("0 0", "1"),
        ("0 0 0 0", "0"),
        ("0 1e18", "1"),
        ("1e18 1", "1000000000000000001"),
        ("1e18 1e18 1 2", "0"),
        ("2 2 --block 1,1 --block 1,1 --block 9,9", "2"),
        ("6 6 --horse 3,3 --horse 1e18,1e18", "6"),
        ("6 6 3 3 --mod 1", "0"),
        ("0 0 --mod 1", "0"),
    ] {
        assert_eq!(run(&format!("count {board}")).ok(), format!("{count}\n"), "{board}");
    }
}

/// The expected values are Python's: `math.comb`, with Lucas's theorem for the last, summed over the
/// first closed point.
#[test]
fn large_boards() {
    for (board, count) in [
        ("34 34", "28453041475240576740"),
        ("66 66", "377389666165540953244592352291892721700"),
        ("1e18 4 5e17 1", "2604166666666666677083333333333333197916666666666667374999999999999998"),
        ("1e18 40 5e17 9 --mod 1e9+7", "516299094"),
        ("30000 20000 70 90 --mod 1e18", "518309329948708800"),
        ("31000 14000 70 90 --mod 1019663265", "222891465"),
        ("1e15 670456790119344 3 3 --mod 59393", "41136"),
    ] {
        assert_eq!(run(&format!("count {board}")).ok(), format!("{count}\n"), "{board}");
    }
}

/// The expected values are from a separate script of Granville's method, and from Wilson's theorem:
/// C(p-1, k) is -1 modulo p for every odd k.
#[test]
fn no_ordinary_modulus_is_refused() {
    for (board, count) in [
        ("1e18 1e18 --mod 1e18", "606502554828800000"),
        ("400000001 600000005 --mod 1e9+7", "1000000006"),
        ("4000000001 6000000017 --mod 10000000019", "10000000018"),
    ] {
        assert_eq!(run(&format!("count {board}")).ok(), format!("{count}\n"), "{board}");
    }
}

#[test]
fn a_long_exact_count_agrees_with_its_own_residue() {
    let (digits, modulus) = (run("count 200000 150000 70000 60000").ok(), 999_999_999_999_999_989);
    let residue = digits.trim().bytes().fold(0, |sum, digit| (sum * 10 + u128::from(digit - b'0')) % modulus);
    assert_eq!(run(&format!("count 200000 150000 70000 60000 --mod {modulus}")).ok(), format!("{residue}\n"));
}

#[test]
fn json_is_one_compact_object_a_case() {
    assert_eq!(
        feed("count --json", "6 6 3 3\n8 6 0 4\n").ok(),
        "{\"target\":[6,6],\"horses\":[[3,3]],\"modulus\":null,\"count\":\"6\"}\n\
         {\"target\":[8,6],\"horses\":[[0,4]],\"modulus\":null,\"count\":\"1617\"}\n"
    );
    assert_eq!(
        run("--json --color always --lang zh count 8 6 0 4 --horse 90,9 --mod 1e3").ok(),
        "{\"target\":[8,6],\"horses\":[[0,4],[90,9]],\"modulus\":\"1000\",\"count\":\"617\"}\n"
    );
}

#[test]
fn json_lists_the_blocks_that_were_given() {
    assert!(run("count 2 2 --block 1,1 --json").ok().contains("\"blocks\":[[1,1]]"));
}

#[test]
fn extra_horses_and_blocks_apply_to_every_case() {
    assert_eq!(feed("count --block 1,1", "2 2 9 9\n1 1 9 9\n").ok(), "2\n0\n");
}

#[test]
fn hopeless_work_is_refused_with_its_limit() {
    for (arguments, limit) in [
        ("count 1e18 1e18 3 3", "300000000 digits"),
        ("count 1e18 1e18 3 3 --mod 999999999999999989", "10 minutes"),
        ("count 1e999999999 1", "10^18"),
        ("show 1e6 1e6 3 3 --grid", "10000000 points"),
        ("show 1e6 1e6 3 3 --grid --json", "10000000 points"),
        ("show 3000 3000 --grid", "1 GB"),
        ("show 600 600 --svg", "250000 points"),
        ("paths 1e6 1e6", "10000000 points"),
        ("paths 1 1 --nth 1e999999999", "1000000 digits"),
        ("explain 1e9 1e9 3 3", "100000 digits"),
    ] {
        run(arguments).refused(limit);
    }
    feed("count", "\n1e18 1e18 3 3\n").refused("line 2: too large");
}

#[test]
fn numbers_alone_are_read_as_they_are_beside_a_flag() {
    for numbers in ["", "8 6", "8 6 0 4", "8 6 0", "1 2 3 4 5", "99999999999999999999 1"] {
        let [bare, flagged] =
            ["", "--lang en"].map(|flag| feed(&format!("count {numbers} {flag}"), "6 6 3 3"));
        assert_eq!((bare.code, bare.stdout, bare.stderr), (flagged.code, flagged.stdout, flagged.stderr));
    }
}
