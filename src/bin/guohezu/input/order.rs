//! What a line of words says about the order of a case's four numbers.

pub const NAMES: [&str; 4] = ["n", "m", "x", "y"];
/// The positions of N, M, X and Y in the judge's input.
pub const USUAL: [usize; 4] = [0, 1, 2, 3];

const HORSE: [&str; 5] = ["horse", "knight", "hx", "hy", "马"];
const TARGET: [&str; 10] =
    ["target", "goal", "end", "destination", "b", "bx", "by", "终点", "目标点", "目标"];
/// Words that may stand in a header without changing what it says.
const FILLERS: [&str; 15] = [
    "at", "position", "point", "columns", "format", "order", "input", "的", "点", "位置", "坐标", "格式",
    "顺序", "输入", "每行",
];
/// A line with more words than this is a sentence.
const HEADER_WORDS: usize = 10;
/// No header is this long, so a longer line is not searched.
const MAX_BYTES: usize = 1000;

#[derive(Debug, PartialEq)]
pub enum Order {
    /// Nothing, or nothing against the usual order.
    Unmentioned,
    /// The positions of N, M, X and Y, as in `horse (x, y)  target (n, m)`.
    Stated([usize; 4]),
    /// It is short enough for a header, and suggests another order.
    Unclear,
    /// A sentence mentions the names in another order.
    InProse,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// Its index in [`NAMES`].
    Name(usize),
    Horse,
    Target,
    Filler,
    Other,
}

impl Order {
    pub fn of(line: &str) -> Self {
        let words = if line.len() <= MAX_BYTES { words(line) } else { Vec::new() };
        let names: Vec<usize> = words
            .iter()
            .filter_map(|word| if let Word::Name(name) = word { Some(*name) } else { None })
            .collect();
        let is_header = !words.contains(&Word::Other);
        let place = |wanted: Word| words.iter().position(|&word| word == wanted);
        let horse_first = place(Word::Horse).zip(place(Word::Target)).map(|(horse, target)| horse < target);
        let Some(positions) = positions(&names) else {
            return if is_header && horse_first == Some(true) { Self::Unclear } else { Self::Unmentioned };
        };
        let labels_agree = horse_first.is_none_or(|first| first == (positions[2] < positions[0]));
        match (is_header, labels_agree) {
            (true, true) => Self::Stated(positions),
            (true, false) => Self::Unclear,
            _ if positions == USUAL => Self::Unmentioned,
            _ if words.len() <= HEADER_WORDS => Self::Unclear,
            _ => Self::InProse,
        }
    }
}

/// Whether two headers put N, M, X and Y in one order, whatever columns lie between.
pub fn agree(first: [usize; 4], second: [usize; 4]) -> bool {
    (0..4).all(|one| (0..one).all(|other| (first[one] < first[other]) == (second[one] < second[other])))
}

fn positions(names: &[usize]) -> Option<[usize; 4]> {
    let [n, m, x, y] = USUAL.map(|name| names.iter().position(|&found| found == name));
    Some([n?, m?, x?, y?]).filter(|_| names.len() == 4)
}

/// Chinese has no spaces, so a word of it is one that we know, or else one character.
fn words(line: &str) -> Vec<Word> {
    let vocabulary = (NAMES.iter().enumerate().map(|(index, name)| (*name, Word::Name(index))))
        .chain(HORSE.map(|word| (word, Word::Horse)))
        .chain(TARGET.map(|word| (word, Word::Target)))
        .chain(FILLERS.map(|word| (word, Word::Filler)));
    let (line, mut words) = (line.to_ascii_lowercase(), Vec::new());
    let mut rest = line.as_str();
    while let Some(first) = rest.chars().next() {
        let ascii = rest.find(|sign: char| !sign.is_ascii_alphanumeric()).unwrap_or(rest.len());
        let known = vocabulary
            .clone()
            .find(|(word, _)| rest.starts_with(word) && (ascii == 0 || ascii == word.len()));
        let (length, word) =
            known.map_or((ascii.max(first.len_utf8()), Word::Other), |(text, word)| (text.len(), word));
        words.extend((first.is_alphanumeric() || first == char::REPLACEMENT_CHARACTER).then_some(word));
        rest = &rest[length..];
    }
    words
}
