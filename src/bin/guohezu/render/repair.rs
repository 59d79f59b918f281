//! The output of `repair`.
