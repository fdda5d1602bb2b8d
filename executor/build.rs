use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=icon.ico");
    // Only a build without debug assertions embeds the data, so a designer's save relinks nothing.
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() && env::var_os("CARGO_FEATURE_EMBEDDED_DATA").is_some() {
        println!("cargo::rerun-if-changed=../data");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let exports = std::path::absolute("exports.def")?;
        let flag = if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|tools| tools == "msvc") { "/DEF:" } else { "" };
        println!("cargo::rerun-if-changed=exports.def\ncargo::rustc-link-arg-bins={flag}{}", exports.display());
        winresource::WindowsResource::new()
            .set_icon("icon.ico")
            .set("ProductName", "Marginalia")
            .set("FileDescription", "Marginalia")
            .compile()?;
    }
    Ok(())
}
