//! Lets the wasm's table of functions grow, to take the kernels that are generated for rules.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if var("CARGO_FEATURE_JS").is_ok()
        && var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32")
    {
        println!("cargo::rustc-link-arg-cdylib=--growable-table");
    }
}
