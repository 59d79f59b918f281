//! The orders in which pupils are listed for people.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pinyin::ToPinyin;

use crate::terminal::lang::Lang;

/// These are read another way at the start of a name.
const SURNAMES: [(char, &str); 16] = [
    ('曾', "zeng1"),
    ('单', "shan4"),
    ('解', "xie4"),
    ('仇', "qiu2"),
    ('区', "ou1"),
    ('查', "zha1"),
    ('朴', "piao2"),
    ('乐', "yue4"),
    ('翟', "zhai2"),
    ('覃', "qin2"),
    ('缪', "miao4"),
    ('盖', "ge3"),
    ('种', "chong2"),
    ('召', "shao4"),
    ('任', "ren2"),
    ('尉', "yu4"),
];

/// In Chinese, by pinyin and tone, after names in other scripts. Otherwise by code point.
pub fn listing_key(name: &str, lang: Lang) -> Vec<(&'static str, char)> {
    let mut is_first = true;
    let key = |character: char| {
        let Some(usual) = character.to_pinyin().filter(|_| lang == Lang::Zh) else { return ("", character) };
        let surname = SURNAMES.iter().find(|&&(surname, _)| is_first && surname == character);
        is_first = false;
        (surname.map_or(usual.with_tone_num_end(), |&(_, reading)| reading), character)
    };
    name.chars().map(key).collect()
}

/// An order that does not give away a name, as its place in the register would.
pub fn shuffling_key(name: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_names_are_in_the_order_of_a_register() {
        let register = [
            "J-01", "安然", "李乐", "李婷", "李鑫", "林一", "陆游", "吕布", "单雄", "闫妮", "曾子", "张三",
            "章一",
        ];
        let mut names = register;
        names.sort();
        assert!(names.is_sorted_by_key(|name| listing_key(name, Lang::En)));
        names.sort_by_key(|name| listing_key(name, Lang::Zh));
        assert_eq!(names, register);
    }
}
