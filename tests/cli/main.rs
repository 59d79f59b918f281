//! The binary, run as users run it.

mod check;
mod count;
mod data;
mod diagnose;
mod docs;
mod explain;
mod input;
mod language;
mod lattice;
mod mark;
mod mistakes;
mod paths;
mod play;
mod problems;
mod repair;
mod reports;
mod runner;
mod shell;
mod show;
mod source;
mod support;
mod svg;
mod trace;
mod watch;
