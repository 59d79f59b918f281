//! Makes the binary start sooner on Linux.
//!
//! A position-independent program has every pointer in its tables rewritten as it loads. Most of ours
//! belong to the grammars and the terminal's libraries, and a `count` of one case reads none of them.
//! At a fixed address the linker settles them all. Packed relocations would need glibc 2.36.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let is_static = target("FEATURE").split(',').any(|feature| feature == "crt-static");
    if target("OS") == "linux" && target("ENV") == "gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
