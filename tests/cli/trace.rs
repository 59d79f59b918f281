//! `trace`, as users meet it.
