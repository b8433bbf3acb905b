//! Hands `odjudge site` the WebAssembly module that `ODJUDGE_WASM` names, or an empty file without it.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=ODJUDGE_WASM");
    let module = env::var("ODJUDGE_WASM").ok().filter(|path| !path.is_empty()).map_or(Vec::new(), |path| {
        println!("cargo::rerun-if-changed={path}");
        fs::read(&path).unwrap_or_else(|error| panic!("cannot read ODJUDGE_WASM={path}: {error}"))
    });
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("odjudge.wasm"), module).expect("the build folder is writable");
}
