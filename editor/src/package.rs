//! The designer's package, which has programs and no source.

use std::env;
use std::path::{Path, PathBuf};

/// One of the programs beside the editor. None in a checkout, where Cargo builds it.
pub fn program(name: &str) -> Option<PathBuf> {
    let file = env::current_exe().ok()?.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
    (file.is_file() && !Path::new("Cargo.toml").exists()).then_some(file)
}
