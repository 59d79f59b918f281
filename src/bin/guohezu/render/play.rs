//! The output of `play`.
