use serde_json::json;

use crate::support::run;

#[test]
fn paths_are_listed_in_dictionary_order() {
    assert_eq!(run("paths 2 2").ok(), "DDRR\nDRDR\nDRRD\nRDDR\nRDRD\nRRDD\n");
    assert_eq!(run("paths 0 0").ok(), "\n");
    assert_eq!(run("paths 6 6 3 3 --limit 1 --json").ok(), "{\"index\":\"1\",\"steps\":\"DDDDDDRRRRRR\"}\n");
    assert_eq!(run("paths 8 6 0 4 --all").ok().lines().count(), 1617);
}

#[test]
fn only_the_default_limit_brings_a_note() {
    let listed = run("paths 8 6 0 4");
    assert!(listed.stderr.contains("first 20 of 1617"));
    assert_eq!(listed.ok().lines().count(), 20);
    assert_eq!(run("paths 8 6 0 4 --limit 20").stderr + &run("paths 3 3").stderr, "");
}

#[test]
fn nth_takes_a_rank_of_any_size() {
    // The paths that start with D are the first half, so the next is R and then all the Ds.
    let half = run("count 199 200").ok();
    let last_down = format!("D{}{}", "R".repeat(200), "D".repeat(199));
    assert_eq!(
        run(&format!("paths 200 200 --json --nth {half}")).json(0),
        json!({"index": half.trim(), "steps": last_down})
    );
    assert_eq!(run("paths 200 200 3 3 --nth 1e100 --json").json(0)["index"], format!("1{}", "0".repeat(100)));
    for rank in ["0", "7"] {
        run(&format!("paths 6 6 3 3 --nth {rank}")).refused("from 1 to 6");
    }
    run("paths 6 6 3 3 --nth -1").refused("negative");
}

#[test]
fn random_paths_repeat_with_a_seed_and_not_without() {
    let draw = |seed: &str| run(&format!("paths 20 20 4 0 --random 5 {seed}")).ok();
    assert_eq!(draw("--seed 1"), draw("--seed 1"));
    assert_ne!(draw("--seed 1"), draw("--seed 2"));
    assert_ne!(draw(""), draw(""));
    let drawn = run("paths 20 20 4 0 --random 1 --seed 1 --json").json(0);
    assert_eq!(
        run(&format!("paths 20 20 4 0 --json --nth {}", drawn["index"].as_str().unwrap())).json(0),
        drawn
    );
    run("paths 2 2 --seed 1").refused("without --random");
}

#[test]
fn a_board_with_no_path_lists_none_and_cannot_pick_one() {
    let listed = run("paths 4 8 2 4");
    assert!(listed.stderr.contains("cut off"));
    assert_eq!(listed.ok(), "");
    run("paths 4 8 2 4 --random 1").refused("cut off");
    run("paths 4 8 2 4 --nth 1").refused("cut off");
}
