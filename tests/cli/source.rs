//! `source`, as users meet it.
