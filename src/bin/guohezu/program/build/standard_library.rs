//! The headers of the standard library, and the names that call for each.

/// Those that C has too, under another name, come first.
pub const BY_USE: [(&str, &str); 34] = [
    ("cassert", "assert"),
    ("cctype", "isdigit isspace isalpha toupper tolower"),
    ("cfloat", "DBL_MAX DBL_EPSILON"),
    ("climits", "INT_MAX INT_MIN LONG_MAX LLONG_MAX LLONG_MIN"),
    ("cmath", "sqrt pow fabs hypot floor ceil round"),
    ("cstdint", "int32_t uint32_t int64_t uint64_t"),
    ("cstdio", "scanf printf freopen fopen fclose puts getchar putchar stdin stdout FILE EOF NULL"),
    ("cstdlib", "abs system exit malloc calloc free"),
    ("cstring", "memset memcpy strlen"),
    ("ctime", "clock"),
    ("utility", "pair make_pair"),
    ("algorithm", "max min sort fill fill_n reverse find count copy swap any_of all_of unique max_element"),
    ("array", "array"),
    ("bitset", "bitset"),
    ("complex", "complex"),
    ("deque", "deque"),
    ("fstream", "fstream ifstream ofstream"),
    ("functional", "function greater"),
    ("iomanip", "setw setprecision setfill"),
    ("iostream", "cin cout cerr clog ios ios_base endl istream ostream"),
    ("limits", "numeric_limits"),
    ("list", "list"),
    ("map", "map multimap"),
    ("memory", "unique_ptr shared_ptr make_unique make_shared"),
    ("numeric", "accumulate iota partial_sum gcd"),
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
/// The rest of what GCC's `bits/stdc++.h` includes. An older library lacks some.
const OTHERS: &str = "any atomic bit cerrno cfenv charconv chrono cinttypes clocale compare concepts \
    condition_variable csetjmp csignal cstdarg cstddef cwchar cwctype exception forward_list future \
    initializer_list ios iosfwd istream iterator locale mutex new numbers optional ostream random ranges ratio \
    regex span stdexcept streambuf string_view system_error thread type_traits typeindex typeinfo valarray variant";

pub fn all() -> impl Iterator<Item = &'static str> {
    BY_USE.iter().map(|(header, _)| *header).chain(OTHERS.split(' '))
}

/// The header of C++ that declares `name`.
pub fn header_of(name: &str) -> Option<&'static str> {
    BY_USE.iter().find(|(_, names)| names.split(' ').any(|known| known == name)).map(|(header, _)| *header)
}

/// What C calls `header`, if it has it.
pub fn in_c(header: &str) -> Option<String> {
    let mut shared = BY_USE.iter().take_while(|(own, _)| own.starts_with('c'));
    shared.any(|(own, _)| *own == header).then(|| format!("{}.h", &header[1..]))
}
