//! Precompiled copies of `bits/stdc++.h` and of its stand-ins, for all the checks that share a toolchain.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::headers::ALL;
use super::site::Site;
use crate::program::interrupt;

/// Each takes 30 to 100 MB of disk, and a check has use for three.
const MOST_KEPT: usize = 6;

/// GCC takes a precompiled header only under the flags that it was made with.
#[derive(PartialEq)]
pub struct Recipe {
    pub flags: Vec<OsString>,
    pub text: String,
}

enum State {
    Wanted,
    Made(Site),
    /// Then builds are only slower.
    Failed,
}

/// The one that was asked for last comes last.
#[derive(Default)]
pub struct Precompiled(Mutex<Vec<(Recipe, State)>>);

impl Precompiled {
    /// The flags that put the copy first in the search, if it has been made. Else it is noted as wanted.
    /// With a `compiler`, it is made now.
    pub fn flags(&self, recipe: Recipe, compiler: Option<&Path>) -> Result<Vec<OsString>> {
        let mut copies = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = copies.iter().position(|(known, _)| *known == recipe);
        let mut copy = known.map_or((recipe, State::Wanted), |index| copies.remove(index));
        if let Some(compiler) = compiler {
            make(&mut copy, compiler)?;
        }
        let flags = if let State::Made(site) = &copy.1 {
            vec!["-I".into(), site.path("").into()]
        } else {
            Vec::new()
        };
        copies.push(copy);
        Ok(flags)
    }

    /// Makes those that were last wanted, and removes older ones. So no build may be under way.
    pub fn make_wanted(&self, compiler: &Path) -> Result<()> {
        let mut copies = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let old = copies.len().saturating_sub(MOST_KEPT);
        copies.drain(..old);
        copies.iter_mut().try_for_each(|copy| make(copy, compiler))
    }
}

/// If this is interrupted, the copy is still wanted.
fn make((recipe, state): &mut (Recipe, State), compiler: &Path) -> Result<()> {
    if let State::Wanted = state {
        let site = compiled(recipe, compiler);
        interrupt::poll()?;
        *state = site.map_or(State::Failed, State::Made);
    }
    Ok(())
}

/// GCC looks for `HEADER.gch` first. If that does not fit, or is included twice, it reads the text beside it.
fn compiled(recipe: &Recipe, compiler: &Path) -> Option<Site> {
    let (site, output) = (Site::new(compiler).ok()?, format!("{ALL}.gch"));
    site.write(ALL, &recipe.text).ok()?;
    site.write("all.h", &format!("#include <{ALL}>\n")).ok()?;
    let arguments = ["-I", ".", "-x", "c++-header", "all.h", "-o", &output].map(OsString::from);
    site.compile(recipe.flags.iter().cloned().chain(arguments)).ok()?.ok()?;
    Some(site)
}
