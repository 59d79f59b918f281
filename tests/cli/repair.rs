//! `repair`, as users meet it.
