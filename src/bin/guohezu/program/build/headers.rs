//! `bits/stdc++.h`, which is most of the time that a pupil's source takes to build.

use std::collections::HashSet;
use std::ffi::OsString;
use std::sync::OnceLock;

use anyhow::Result;

use super::site::Site;
use super::{Order, Profile, Toolchain, c_family};

const ALL: &str = "bits/stdc++.h";

/// These are quick to read, and some change which overload a call takes.
const ALWAYS: &str = "cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime utility";
/// Each other header, with the words that call for it. A miss costs only a second build.
const BY_USE: [(&str, &str); 19] = [
    ("algorithm", "max min sort fill fill_n reverse find count copy swap any_of all_of unique max_element"),
    ("array", "array"),
    ("bitset", "bitset"),
    ("deque", "deque"),
    ("fstream", "fstream ifstream ofstream"),
    ("functional", "function greater"),
    ("iomanip", "setw setprecision setfill"),
    ("iostream", "cin cout cerr clog ios ios_base endl istream ostream"),
    ("map", "map"),
    ("numeric", "accumulate iota gcd partial_sum"),
    ("queue", "queue priority_queue"),
    ("set", "set multiset"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("stack", "stack"),
    ("string", "string to_string"),
    ("tuple", "tuple tie make_tuple"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("vector", "vector"),
];

/// A precompiled copy, made once for all the checks that share a toolchain.
#[derive(Default)]
pub struct Headers {
    precompiled: OnceLock<Option<Site>>,
}

pub fn includes_all(text: &str) -> bool {
    text.contains(ALL)
}

/// The flags that put a short header in its place.
pub fn only_those_used(site: &Site, text: &str) -> Result<Vec<OsString>> {
    let words: HashSet<&str> =
        text.split(|next: char| !next.is_ascii_alphanumeric() && next != '_').collect();
    stand_in(site, "used", "-I", |callers| callers.split(' ').any(|word| words.contains(word)))
}

fn stand_in(
    site: &Site,
    folder: &str,
    flag: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<OsString>> {
    let wanted = BY_USE.iter().filter(|(_, callers)| is_wanted(callers)).map(|(header, _)| *header);
    let text: String =
        ALWAYS.split(' ').chain(wanted).map(|header| format!("#include <{header}>\n")).collect();
    site.write(&format!("{folder}/{ALL}"), &text)?;
    Ok(vec![flag.into(), folder.into()])
}

impl Headers {
    /// The flags that give the whole header, even where the library lacks one, as on macOS.
    pub fn whole(&self, toolchain: &Toolchain, site: &Site, order: Order) -> Result<Vec<OsString>> {
        if !includes_all(&order.source.text) {
            return Ok(Vec::new());
        }
        let mut flags = stand_in(site, "missing", "-idirafter", |_| true)?;
        let standard = toolchain.standards()[0];
        if toolchain.options.expects_many && (order.profile, order.standard) == (Profile::Judge, standard) {
            // GCC looks for `HEADER.gch` first, and passes over one that does not fit.
            let precompiled = self.precompiled.get_or_init(|| precompile(toolchain, standard));
            flags.extend(precompiled.iter().flat_map(|site| ["-I".into(), site.path("").into()]));
        }
        Ok(flags)
    }
}

/// If this fails, builds are only slower.
fn precompile(toolchain: &Toolchain, standard: Option<&str>) -> Option<Site> {
    let (site, output) = (Site::new(&toolchain.compiler).ok()?, format!("{ALL}.gch"));
    site.write("bits/all.h", &format!("#include <{ALL}>\n")).ok()?;
    let arguments = ["-x", "c++-header", "bits/all.h", "-o", &output].map(OsString::from);
    site.compile(c_family::flags(Profile::Judge, standard).into_iter().chain(arguments)).ok()?.ok()?;
    Some(site)
}
