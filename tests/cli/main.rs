//! The binary, run as users run it.

mod check;
mod count;
mod data;
mod diagnose;
mod docs;
mod explain;
mod input;
mod language;
mod paths;
mod runner;
mod shell;
mod show;
mod support;
mod svg;
