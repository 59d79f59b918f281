//! Finding pupils and marking them.
