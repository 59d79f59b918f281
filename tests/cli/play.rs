//! `play`, as users meet it.
