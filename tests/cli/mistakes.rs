//! `mistakes`, as users meet it.
