use crate::support::{command, feed, finish, run};

/// Each way that editors and shells save `text`.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n\n").into(),
        format!("```text\n{text}```\n").into(),
        format!("\u{feff}{text}\x1a").into(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
    ]
}

#[test]
fn cases_as_people_write_them() {
    for text in [
        "6 6 3 3\n8 6 0 4\n",
        "6\t6\t3\t3\n  8  6\u{a0}0\u{3000}4\n",
        "６，６，３，３\n（８、６）；【０，４】\n",
        "[[6, 6, 3, 3],\n [8, 6, 0, 4]]\n",
        "\"6\";\"6\";\"3\";\"3\";;\n8,6,0,4,\n,,,\n",
        "06 6.0 3e0 30e-1 # the sample, 6 6 3 3\n# 1 1 1 1\n0_8 +6 0.0 0.4E+1\n",
        "My test cases\n过河卒\n2\n6 6 3 3\n8 6 0 4\n",
        "n m x y\n6 6 3 3\n8 6 0 4\n",
        "X,Y,N,M\n3,3,6,6\n0,4,8,6\n",
        "(x, y) (n, m)\n(3, 3) (6, 6)\n(0, 4) (8, 6)\n",
        "Title\nid;note;y;x;m;n;try2\n1;\"a; b\";3;3;6;6;\n2;第 #2 组，难；;4;0;6;8;9\n",
        "#,n,m,x,y\n#1,6,6,3,3\n#2,8,6,0,4 # last, really\n",
        "id\tn\tm\tx\ty\n\t6\t6\t3\t3\nb c\t8\t6\t0\t4\n",
        "id  n m x y\n2\na   6 6 3 3 # first\nb   8 6 0 4\n",
        "id,n,m,x,y\n#A1,6,6,3,3\n# b,1,1,1,1\n#第2组,8,6,0,4\n",
        "id,n,m,x,y\na,6,6,3,3\n#N/A,8,6,0,4\n#Total,14,12,3,7\n",
        "n,m,x,y\n#easy, small\n6,6,3,3 #1\n#1,1,1,1\n#N/A means none\n8,6,0,4\n# n m x y\n",
        "horse (x, y)  target (n, m)\n(3, 3)  (6, 6)\n(0, 4)  (8, 6)\n",
        "马的位置（x，y） 终点（n，m）\n------ ------\n3 3 6 6\n0 4 8 6\n",
        "# x y n m\n3 3 6 6\n0 4 8 6\n",
        "horse_x,horse_y,target_n,target_m\n3,3,6,6\n0,4,8,6\n",
        "| x | y | n | m |\n|---|---|--:|---|\n| 3 | 3 | 6 | 6 |\n| 0 | 4 | 8 | 6 |\n",
        "# n, m is the target; x, y is the horse\n# a horse near the target\n6 6 3 3\n#see 1 2 3\n8 6 0 4\n",
        "Week 3\nClass 3 week 2 set 1\n第3周作业\nSaved 2024-03-01 10:00\n\nn m x y\n6 6 3 3\n8 6 0 4\n",
        "6.000 6.000 3.000 3.000\n8.000 6.000 0.000 4.000\n",
        "ｎ，ｍ，ｘ，ｙ\n6，6，3，3\n8,6,0,4\n",
    ] {
        for bytes in encodings(text) {
            assert_eq!(feed("count", &bytes).ok(), "6\n1617\n", "{bytes:?} from {text:?}");
        }
    }
    for text in ["8\n6\n0\n4\n", "8 6\n0 4\n", "Input:\n8\n6 0 4"] {
        assert_eq!(feed("count", text).ok(), "1617\n", "{text:?}");
    }
    // GBK where nothing depends on it.
    assert_eq!(feed("count", b"\xd0\xf2\xba\xc5,n,m,x,y\n\xd2\xbb,6,6,3,3\n").ok(), "6\n");
    assert_eq!(feed("count", b"6 6 3 3 # \xd2\xbb\n").ok(), "6\n");
    assert_eq!(feed("count --mod 7", "100,100,200,200\n(100,100) (200,200)\n").ok().lines().count(), 2);
}

#[test]
fn doubtful_cases_are_errors_that_name_their_line() {
    for (text, cause) in [
        ("", "no case found"),
        ("only a title\n", "no case found"),
        ("n,m,x,y\n", "no case found"),
        ("6 6 3\n", "line 1: expected four numbers, N M X Y, but found 3"),
        ("6 6\n", "line 1: expected four numbers, N M X Y, but found 2"),
        ("6 6 3 3 3\n", "but found 5"),
        ("6 6\n3 3\n8 6\n0 4\n", "line 1: expected four"),
        ("2\n6 6 3\n8 6 0 4\n", "line 2: expected four"),
        ("n,m,x,y\n#N/A,6,3,3\n8,6,0,4\n", "line 2: column n: '#N/A' is not a whole number"),
        ("n;m;x;y\n#BEZUG!;6;3;3\n8;6;0;4\n", "line 2: column n: '#BEZUG!'"),
        ("n,m,x,y\n6,6,3,#DIV/0!\n", "column y: '#DIV/0!'"),
        ("#REF!\t#REF!\t#REF!\t#REF!\n8 6 0 4\n", "line 1: '#REF!'"),
        ("####,6,3,3\n8,6,0,4\n", "line 1: '####'"),
        ("1,#N/A,3,3\n8,6,0,4\n", "line 1: '#N/A'"),
        ("horse  target\n(0,4) (8,6)\n", "looks like a header"),
        ("马(x,y) 终点(x,y)\n(0,4) (8,6)\n", "looks like a header"),
        ("horse (n, m) target (x, y)\n(0,4) (8,6)\n", "looks like a header"),
        ("# hx hy bx by\n0 4 8 6\n", "looks like a header"),
        ("# piece x y, corner n m\n0 4 8 6\n", "looks like a header"),
        ("n;m;x;y\n2.000;1.000;3;3\n", "line 2: the point in '2.000' may be a thousands separator"),
        ("3 3 2.000 1\n", "Write it as 2000 or as 2."),
        ("Week 3\n6 6 3 3\n", "line 1: 'Week' is not a whole number"),
        ("6 6 3 o\nn m x y\n8 6 0 4\n", "line 1: 'o'"),
        ("6,,6,3,3\n", "empty field"),
        ("1,000 3 3\n", "thousands"),
        ("1,000,3,3\n", "thousands"),
        ("1,500 20 3\n", "thousands"),
        ("n;m;x;y\n1,500;2;3;4\n", "column n: '1,500' seems to hold a thousands"),
        ("n,m,x,y\n1,500,2,3,4\n", "the header has 4 columns, but this row has 5"),
        ("n,m,x,y\n6,,3,3\n", "column m: the field is empty"),
        ("id n m x y\n6 6 3 3\n", "the header has 5 columns"),
        ("n,m,x,y,n\n6,6,3,3,7\n", "column n twice"),
        ("n,m,x,y,note\n6,6,3,3,\"two\nlines\"\n", "quote is not closed"),
        ("hx hy bx by\n3 3 6 6\n", "line 1: 'hx hy bx by' looks like a header"),
        ("x1,y1,x2,y2\n3,3,6,6\n", "looks like a header"),
        ("horse x,horse y,end x,end y\n3,3,6,6\n", "looks like a header"),
        ("\r\n\r\n6 6 -3 3\r\n", "line 3: '-3' is negative"),
        ("6.5 6 3 3\n", "'6.5' is a fraction"),
        ("10⁶ 6 3 3\n", "'10⁶' is not a whole number"),
        ("1\u{200b}0 6 3 3\n", "is not a whole number"),
        ("1000000000000000001 0 3 3\n", "above the limit of 10^18"),
        ("6\x006\x00 \x003\x00", "not UTF-8"),
        ("6 6 3 \x1b[2J\n", r"'\u{1b}'"),
    ] {
        feed("count", text).refused(cause);
    }
    feed("count", b"\xa3\xb6 6 3 3\n").refused("not UTF-8");
    feed("count", vec![b'1'; 17 << 20]).refused("16 MiB");
    run("count -i no-such-file").refused("cannot read no-such-file: no such file");
}

#[test]
fn a_bad_line_stops_the_run_after_the_answers_above_it() {
    for (text, cause) in [
        ("6 6 3 3\nthe end\n8 6 0 4\n", "line 2: 'the' is not a whole number"),
        ("1\n6 6 3 3\n8 6 0 4\n", "line 3: line 1 announces 1 case, and this is one more"),
        ("id,n,m,x,y\na,6,6,3,3\n合计,6,6,3,3\n", "line 3: this row holds the totals"),
        ("id,n,m,x,y\na,6,6,3,3\nGrand total:,7,6,3,3\n", "line 3: this row holds the totals"),
        ("id,n,m,x,y\na,6,6,3,3\n#b,8,6,0,4\n", "line 3: this row begins with '#b'"),
        ("6 6 3 3\n#N/A 6 0 4\n", "line 2: '#N/A'"),
        ("6 6 3 3\n# x y n m\n0 4 8 6\n", "line 2: this names the columns in another order"),
        ("6 6 3 3\n2.000 2.000 1.000 1.000\n", "line 2: the point in '2.000'"),
        ("2\n6 6 3 3\n", "line 1: this announces 2 cases, but the input ends after 1"),
    ] {
        let outcome = feed("count", text);
        assert!(
            outcome.code == 2 && outcome.stdout == "6\n" && outcome.stderr.contains(cause),
            "{outcome:?}"
        );
    }
}

#[test]
fn totals_are_known_by_their_sums_when_their_label_is_unreadable_or_missing() {
    for label in [&b"\xba\xcf\xbc\xc6"[..], b"", "本页合计".as_bytes()] {
        let outcome = feed("count", [b"id,n,m,x,y\na,6,6,3,3\nb,8,6,0,4\n", label, b",14,12,3,7\n"].concat());
        assert_eq!((outcome.code, outcome.stdout.as_str()), (2, "6\n1617\n"));
        assert!(outcome.stderr.contains("line 4") && outcome.stderr.contains("totals"), "{outcome:?}");
    }
    // A case may be the sum of those above it by chance.
    assert_eq!(feed("count", "id,n,m,x,y\na,1,1,9,9\nb,2,2,9,9\nc,3,3,18,18\n").ok(), "2\n6\n20\n");
}

#[test]
fn a_sentence_about_the_columns_stays_a_comment_but_gets_a_note() {
    let outcome = feed("count", "# the horse at (x, y) blocks some of the ways to (n, m)\n8 6 0 4\n");
    assert!(outcome.stderr.contains("read as N M X Y"), "{outcome:?}");
    assert_eq!(outcome.ok(), "1617\n");
}

#[test]
fn only_count_takes_a_second_case() {
    for command in ["show", "paths", "explain"] {
        feed(command, "6 6 3 3\n8 6 0 4\n").refused("line 2: a second case");
    }
}

#[test]
fn maps_and_point_lists_as_people_save_them() {
    for (flag, text) in [
        ("--map", "3 4\n...#\n.#..\n....\n"),
        ("--map", ". . . *\n．＃。。\n....\n"),
        ("--map", "[\n [0, 0, 0, 1],\n [0, 1, 0, 0],\n [0, 0, 0, 0]\n]\n"),
        ("--map", "[[0.0, 0., \"0\", 1.00], [0, 1, 0, 0,], [0, 0, 0, 0],]\n"),
        ("--map", "obstacleGrid = [[0,0,0,1],[0,1,0,0],[0,0,0,0]]\n"),
        ("--map", "输入：\ngrid =\n[[0,0,0,1],[0,1,0,0],[0,0,0,0]];\n"),
        ("--points", "3 4 3\n2 2\n(1，4)\n2 2 # again\n"),
    ] {
        for bytes in encodings(text) {
            assert_eq!(feed(&format!("count {flag} -"), &bytes).ok(), "3\n", "{bytes:?} from {text:?}");
        }
    }
    assert_eq!(feed("count --points -", "1000000000000000001 1 0\n").ok(), "1\n");
}

#[test]
fn a_matrix_on_one_line_may_be_longer_than_the_line_limit() {
    let row = format!("[0,{}0]", " ".repeat(9 << 20));
    assert_eq!(feed("count --map -", format!("[{row},{row},[0,0]]")).ok(), "3\n");
}

#[test]
fn faulty_maps_and_point_lists_name_their_line() {
    for (flag, text, cause) in [
        ("--map", "", "no map found"),
        ("--map", "...\n..\n", "line 2: row 2 has 2 cells, but the map is 3 wide"),
        ("--map", "2 3\n....\n....\n", "line 2: row 1 has 4 cells"),
        ("--map", "3\n...\n...\n", "line 1: this gives the height as 3, but the map has 2 rows"),
        ("--map", "1 2\n..\n..\n", "line 3: line 1 gives the height as 1"),
        ("--map", "..\n.o\n", "line 2: unexpected 'o' at column 2"),
        ("--map", "0 0 0\n0 1 0\n", "needs brackets"),
        ("--map", "1e18 1e18\n.\n", "above the limit"),
        ("--map", "60000 60000\n.\n", "row 1 has 1 cell,"),
        ("--map", "[[0,2]]", "unexpected '2' at column 5"),
        ("--map", "[[0,0],\n[0]]", "line 2: row 2 has 1 cell,"),
        ("--map", "[[0,0],[0,0]", "ends early"),
        ("--map", "[[0]] [[0]]", "nothing after the matrix"),
        ("--map", "[[]]", "at least one cell"),
        ("--map", "[[0.5]]", "unexpected '5'"),
        ("--map", "[[0. 0]]", "unexpected '0'"),
        ("--map", "[[0.\n0]]", "unexpected '0'"),
        ("--points", "", "expected H W K"),
        ("--points", "0 3 0\n", "expected H W K"),
        ("--points", "3 3 2\n2 2\n", "line 1: this announces 2 points, but the input ends after 1"),
        ("--points", "3 3 1\n2 2\n1 2\n", "line 3: line 1 announces 1 point"),
        ("--points", "3 3 1\n0 2\n", "line 2: rows and columns count from 1"),
        ("--points", "3 3 1\n2 4\n", "outside the 3 x 3 board"),
        ("--points", "3 3 1\n2\n", "expected two numbers"),
        ("--points", "3 3 1e18\n", "above the limit"),
    ] {
        feed(&format!("count {flag} -"), text).refused(cause);
    }
}

#[test]
fn arguments_as_people_type_them() {
    for arguments in
        ["8,6,0,4", "8, 6, 0, 4", "８ ６ ０ ４", "(8,6) (0,4)", "8.0 6e0 --horse 0，4", "8 6 0 4 --mod 1e4-3"]
    {
        assert_eq!(run(&format!("count {arguments}")).ok(), "1617\n", "{arguments}");
    }
    assert_eq!(feed("count -", "8 6 0 4").ok(), "1617\n");
    for modulus in ["1e9+7", "1E+9+7", "1_000_000_007", "10^9+7", "2^30-73741817"] {
        assert_eq!(run(&format!("count 0 0 --json --mod {modulus}")).json(0)["modulus"], "1000000007");
    }
    assert_eq!(run("count 0 0 --json --mod 2^59").json(0)["modulus"], (1_u64 << 59).to_string());
}

#[test]
fn faulty_arguments_say_what_is_wrong() {
    for (arguments, cause) in [
        ("count 6 6 -1 3", "'-1' is negative"),
        ("count 6 6 -1,3", "negative"),
        ("count 6 6 --horse -1,3", "'-1' is negative"),
        ("count 6 6 --mod 2^64+1", "not a modulus from 1 to 10^18"),
        ("count 6 6 --mod 2^-1", "'-1' is negative"),
        ("count 6 6 --mod -7", "'-7' is negative"),
        ("count 6 6 1.5 3", "'1.5' is a fraction"),
        ("count 6 6 3", "but found 3"),
        ("count 1,500 2,500", "thousands"),
        ("count 2.000 1.000 3 3", "thousands"),
        ("count 6 6 --block 1", "expected X,Y"),
        ("count 6 6 --mod 0", "not a modulus from 1 to 10^18"),
        ("count 6 6 --mod 1e18+1", "not a modulus"),
        ("count 6 6 --map a", "cannot be used with"),
        ("count Cargo.toml", "put -i"),
        ("paths 6 6 --mod 7", "a modulus"),
        ("show --gird", "did you mean --grid"),
        ("6 6 3 3", "guohezu count 6 6 3 3"),
        ("cuont", "did you mean count"),
        ("", "no command given"),
    ] {
        run(arguments).refused(cause);
    }
    let mut unset_variables = command("count 6 6");
    unset_variables.args(["", ""]);
    finish(unset_variables, "").refused("'' is not a whole number");
}
