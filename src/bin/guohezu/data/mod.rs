//! Test data: choosing it, writing it and reading it back.

pub mod coverage;
pub mod folder;
