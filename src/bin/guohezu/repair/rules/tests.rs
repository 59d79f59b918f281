//! What each rule proposes on its own example. Nothing is compiled or run.

use std::fmt::Write;
use std::path::Path;

use super::*;
use crate::problem::Problem;
use crate::program::Language;
use crate::repair::writing::lines;
use crate::syntax::{Grammar, Tree};

/// A rule that changes any token has hundreds.
const SHOWN: usize = 3;

impl Edit {
    pub fn simulated(place: usize, rank: Rank, variant: u64) -> Self {
        let (rule, change) = (&numbers::RULES[0], Change::insert(place, ""));
        let (title, line, is_built, is_needed, mends_culprit, mends_guard, subject) = Default::default();
        Self {
            rule,
            variant,
            rank,
            mistake: rule.mistake,
            title,
            change,
            line,
            is_built,
            is_needed,
            mends_culprit,
            mends_guard,
            subject,
        }
    }
}

fn kept_program(name: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["benches/repair", "benches/problems/development", "tests/programs"]
        .into_iter()
        .flat_map(|folder| walkdir::WalkDir::new(root.join(folder)));
    let file = files.map(Result::unwrap).find(|file| file.path().ends_with(name));
    std::fs::read_to_string(file.unwrap_or_else(|| panic!("no kept program is named {name:?}")).path())
        .unwrap()
}

fn proposed(name: &str, text: &str) -> Vec<Edit> {
    let (grammar, language) = match name.rsplit('.').next() {
        Some("py") => (Grammar::Python, Language::Python),
        Some("c") => (Grammar::Cpp, Language::C),
        _ => (Grammar::Cpp, Language::Cpp),
    };
    let problem =
        name.split_once('/').and_then(|(folder, _)| Problem::named(folder)).unwrap_or(Problem::DEFAULT);
    propose(&Code::new(&Tree::parse(text, grammar).unwrap(), language, Bounds::of(problem)), &[])
}

#[test]
fn each_rule_proposes_what_it_did_on_its_example() {
    let (mut snapshot, mut idle) = (String::new(), Vec::new());
    for rule in FAMILIES.iter().copied().flatten() {
        let text = kept_program(rule.example);
        let mut edits = proposed(rule.example, &text);
        edits.retain(|edit| edit.rule.id == rule.id);
        let Some(first) = edits.first() else {
            idle.push(rule.id);
            continue;
        };
        writeln!(
            snapshot,
            "{}, {} on {}: {}",
            rule.id,
            edits.len(),
            rule.example,
            first.sentence(Bounds::CLASSIC)
        )
        .unwrap();
        for edit in edits.iter().take(SHOWN) {
            let (changed, _) = lines::apply(&text, &[(&edit.change, String::new())]).unwrap();
            let changed = changed.iter().map(|line| format!("{}| {}", line.line, line.after.trim()));
            let words = Vec::from_iter(changed).join(" ");
            writeln!(snapshot, "    {:?} {}", edit.rank, Vec::from_iter(words.split_whitespace()).join(" "))
                .unwrap();
        }
    }
    assert!(idle.is_empty(), "these propose nothing on their examples: {idle:?}");
    insta::with_settings!({ snapshot_path => ".", prepend_module_to_snapshot => false }, { insta::assert_snapshot!("proposals", snapshot) });
}

#[test]
fn leaps_that_are_tried_in_loops_get_their_signs_dropped() {
    let text = kept_program("y56.py");
    let mended = |edit: &Edit| lines::apply(&text, &[(&edit.change, String::new())]).unwrap_or_default().1;
    assert!(proposed("y56.py", &text).iter().any(|edit| mended(edit).contains("if abs(a) != abs(b):")));
}

#[test]
fn no_two_rules_have_one_id() {
    let mut ids = HashSet::new();
    assert!(FAMILIES.iter().copied().flatten().all(|rule| ids.insert(rule.id)));
}

#[test]
fn no_edit_merely_switches_a_test_or_a_store_off() {
    let text = "int n,m,x,y,f[30][30];int main(){cin>>n>>m>>x>>y;if(n<m)swap(n,m);for(int i=1;i<=n;i++)f[i][0]=f[i-1][0];}";
    for edit in proposed("a.cpp", text) {
        let source = lines::apply(text, &[(&edit.change, String::new())])
            .map(|(_, source)| source)
            .unwrap_or_default();
        let idle = ["swap(m,m)", "swap(n,n)", "(n<n)", "n<m&&m<n", "f[i][0]=f[i][0];"];
        assert!(!idle.iter().any(|idle| source.contains(idle)), "{source}");
    }
}
