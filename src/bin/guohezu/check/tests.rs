use std::thread;

use super::*;

/// Each sweep for orphans happens while the other check's processes are alive.
#[test]
fn two_checks_run_at_once_in_one_process() {
    let checker = Checker::new(Settings {
        bounds: Bounds { max: 1, ..Bounds::CLASSIC },
        seed: 0,
        every_case: false,
        time_limit: Duration::from_secs(60),
        memory_limit: None,
        jobs: 1,
        file_io: None,
        build: BuildOptions::default(),
        repair_time: Duration::ZERO,
        tests: None,
    });
    let verdict = |script: &str| {
        let solution = Solution::Program(["sh", "-c", script].map(Into::into).into());
        checker.check(&solution, &Progress::hidden()).unwrap().verdict()
    };
    thread::scope(|scope| {
        // On a board of 1 x 1, a horse on the start or the target leaves no path, and elsewhere one.
        let slow = scope.spawn(|| verdict("read n m x y; sleep 0.2; echo $(((x + y) % 2))"));
        loop {
            assert_eq!(verdict("exit 3"), "RE");
            if slow.is_finished() {
                break assert_eq!(slow.join().unwrap(), "AC");
            }
        }
    });
}
