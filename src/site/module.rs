//! The core as a WebAssembly module. A plain build has none, because making it needs another toolchain.

use std::borrow::Cow;
use std::path::Path;

use crate::base::{Context, Result, fail};
use crate::system::file::{self, MIB};

const VARIABLE: &str = "ODJUDGE_WASM";
/// What build.rs found in the same variable.
const EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/odjudge.wasm"));

/// The file that the variable names, else the embedded one.
pub(super) fn find() -> Result<Cow<'static, [u8]>> {
    let module = match std::env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
        Some(path) => Cow::from(file::read_file(Path::new(&path), 64 * MIB).context(|| VARIABLE)?.to_vec()),
        None if EMBEDDED.is_empty() => fail!(
            "this odjudge was built without its WebAssembly module: install one of its packages, \
             or run `.ci/wasm` in its source and set {VARIABLE} to the file that it prints"
        ),
        None => EMBEDDED.into(),
    };
    if !module.starts_with(b"\0asm") {
        fail!("{VARIABLE} does not name a WebAssembly module");
    }
    Ok(module)
}
