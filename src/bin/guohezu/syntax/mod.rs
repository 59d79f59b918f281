//! A source as a syntax tree.
