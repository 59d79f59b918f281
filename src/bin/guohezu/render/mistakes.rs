//! The output of `mistakes`.
