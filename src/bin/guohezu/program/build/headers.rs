//! `bits/stdc++.h`, which is most of the time that a pupil's source takes to build.

use std::collections::HashSet;
use std::ffi::OsString;

use anyhow::Result;

use super::precompiled::Recipe;
use super::site::Site;
use super::{Order, Profile, Toolchain, standard_library};
use crate::program::Language;

pub const ALL: &str = "bits/stdc++.h";

pub fn includes_all(text: &str) -> bool {
    text.contains(ALL)
}

/// The flags that put a short header in its place. A miss costs only a second build.
pub fn only_those_used(site: &Site, text: &str) -> Result<Vec<OsString>> {
    stand_in(site, "used", "-I", &short_header(text))
}

fn short_header(text: &str) -> String {
    let words: HashSet<&str> =
        text.split(|next: char| !next.is_ascii_alphanumeric() && next != '_').collect();
    // C's headers and `utility` are quick to read, and some change which overload a call takes.
    let wanted = standard_library::BY_USE.iter().filter(|(header, names)| {
        standard_library::in_c(header).is_some()
            || *header == "utility"
            || names.split(' ').any(|name| words.contains(name))
    });
    wanted.map(|(header, _)| format!("#include <{header}>\n")).collect()
}

fn stand_in(site: &Site, folder: &str, flag: &str, text: &str) -> Result<Vec<OsString>> {
    site.write(&format!("{folder}/{ALL}"), text)?;
    Ok(vec![flag.into(), folder.into()])
}

impl Toolchain {
    /// As [`only_those_used`], and precompiled if that has been done for these `flags`.
    pub(super) fn short_header(
        &self,
        site: &Site,
        order: Order,
        flags: &[OsString],
    ) -> Result<Vec<OsString>> {
        let recipe = Recipe { flags: flags.into(), text: short_header(&order.source.text) };
        let own = stand_in(site, "used", "-I", &recipe.text)?;
        Ok([self.precompiled.flags(recipe, None)?, own].concat())
    }

    /// The flags that give the whole header, even where the library lacks one, as on macOS.
    pub(super) fn whole_header(
        &self,
        site: &Site,
        order: Order,
        flags: &[OsString],
    ) -> Result<Vec<OsString>> {
        if !includes_all(&order.source.text) {
            return Ok(Vec::new());
        }
        let if_there = |header| format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n");
        let mut found = stand_in(
            site,
            "missing",
            "-idirafter",
            &String::from_iter(standard_library::all().map(if_there)),
        )?;
        if (self.language, order.profile, order.standard)
            == (Language::Cpp, Profile::Judge, self.standards()[0])
        {
            let recipe = Recipe { flags: flags.into(), text: format!("#include_next <{ALL}>\n") };
            found
                .extend(self.precompiled.flags(recipe, self.options.expects_many.then_some(&self.compiler))?);
        }
        Ok(found)
    }
}
