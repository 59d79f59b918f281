//! The output of `trace`.
