//! The output of `class`.
