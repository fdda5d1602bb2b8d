//! cargo-about knows a crate's licence, and not that of a font which the crate holds.

use serde_json::Value;
use std::{collections::BTreeSet, fs, path::Path, process::Command};

const NOTICES: &str = include_str!("../notices/notices.hbs");

/// Whether a crate's source puts a font into the programs that use it.
fn embeds_font(folder: &Path) -> bool {
    let files = walkdir::WalkDir::new(folder.join("src")).into_iter().flatten();
    let sources = files.filter(|file| file.path().extension() == Some("rs".as_ref()));
    sources.filter_map(|file| fs::read_to_string(file.path()).ok()).any(|text| {
        let names_font = (text.lines().filter(|line| !line.contains("examples/")))
            .any(|line| line.contains(".ttf\"") || line.contains(".otf\""));
        names_font && (text.contains("include_bytes!") || text.contains("embedded_data_source!"))
    })
}

fn has_font(folder: &Path) -> bool {
    let is_font = |path: &Path| path.extension().is_some_and(|kind| kind == "ttf" || kind == "otf");
    walkdir::WalkDir::new(folder).into_iter().flatten().any(|file| is_font(file.path()))
}

#[test]
fn the_notices_name_every_crate_that_embeds_a_font() {
    let output = Command::new(env!("CARGO")).args(["metadata", "--format-version=1", "--locked"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let embedding: BTreeSet<_> = (metadata["packages"].as_array().unwrap().iter())
        .filter(|package| {
            let folder = Path::new(package["manifest_path"].as_str().unwrap()).parent().unwrap();
            has_font(folder) && embeds_font(folder)
        })
        .map(|package| package["name"].as_str().unwrap())
        .collect();
    let fonts = NOTICES.lines().take_while(|line| !line.starts_with("SIL OPEN FONT LICENSE"));
    let named: BTreeSet<_> = fonts.filter_map(|line| Some(line.split_once(", from ")?.1)).collect();
    assert_eq!(embedding, named);
}
