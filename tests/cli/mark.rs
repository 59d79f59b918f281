//! `mark`, as users meet it.
