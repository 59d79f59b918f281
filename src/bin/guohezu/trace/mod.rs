//! A solution's own table.
