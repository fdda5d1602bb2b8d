//! Holds the code to what docs/code.md says of its dependencies.

mod imports;

use imports::{Crate, Route};
use std::{collections::BTreeSet, fs, path::Path};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The needs that are part of a circle. Each is between two members of one folder, of which its own file is one.
fn circles(code: &Crate) -> Vec<String> {
    let within_folder = |(from, to): (Route, Route)| {
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        [from, to].map(|route| {
            let member = route.get(shared).map_or("its own file", String::as_str);
            format!("{}/{member}", route[..shared].join("/"))
        })
    };
    let needs: BTreeSet<_> = code.needs().into_iter().map(within_folder).collect();
    let leads_back = |[from, to]: &&[String; 2]| {
        let (mut waiting, mut reached) = (vec![to], BTreeSet::new());
        while let Some(next) = waiting.pop() {
            waiting
                .extend(needs.iter().filter(|need| need[0] == *next && reached.insert(&need[1])).map(|need| &need[1]));
        }
        reached.contains(from)
    };
    needs.iter().filter(leads_back).map(|need| need.join(" -> ")).collect()
}

#[test]
fn no_folder_has_modules_that_import_each_other_in_a_circle() {
    let folders = ["game", "editor", "executor", "executor-wasm", "tools"].map(|folder| Path::new(ROOT).join(folder));
    let is_ours = |entry: &walkdir::DirEntry| !["target", "node_modules"].iter().any(|name| entry.file_name() == *name);
    let files = folders.iter().flat_map(|folder| walkdir::WalkDir::new(folder).into_iter().filter_entry(is_ours));
    let roots: Vec<_> = files
        .map(|entry| entry.unwrap().into_path())
        .filter(|file| file.ends_with("lib.rs") || file.ends_with("main.rs"))
        .filter(|file| file.strip_prefix(ROOT).unwrap().iter().any(|folder| folder == "src"))
        .collect();
    let found: Vec<_> =
        roots.iter().map(|root| (root, circles(&Crate::read(root)))).filter(|found| !found.1.is_empty()).collect();
    assert!(found.is_empty() && roots.len() >= 9, "{found:#?}");
}

#[test]
fn a_circle_is_seen_through_a_re_export_and_inside_a_macro() {
    let folder = tempfile::tempdir().unwrap();
    let circles_with = |egg: &str| {
        let files = [
            ("lib.rs", "mod egg; mod hen; pub use egg::Egg; pub use hen::Hen;"),
            ("hen.rs", "use super::Egg; pub struct Hen(Egg);"),
            ("egg.rs", egg),
        ];
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        circles(&Crate::read(&folder.path().join("lib.rs")))
    };
    assert_eq!(circles_with("pub struct Egg;"), [""; 0]);
    assert_eq!(circles_with("pub struct Egg; fn hatch() { vec![crate::Hen(Egg)]; }"), ["/egg -> /hen", "/hen -> /egg"]);
}

/// The modules in the first column of the table under a heading of docs/code.md, in order.
fn documented(heading: &str) -> Vec<String> {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/code.md")).unwrap();
    let lines = page.lines().skip_while(|line| *line != heading).skip_while(|line| !line.starts_with('|'));
    let cells = lines.take_while(|line| line.starts_with('|')).filter_map(|row| row.split('|').nth(1));
    cells
        .flat_map(|cell| cell.split('`').skip(1).step_by(2))
        .map(|name| name.replace(".rs", "").replace('/', ""))
        .collect()
}

#[test]
fn each_module_of_the_game_depends_only_on_those_above_it_in_the_manual() {
    let game = Crate::read(&Path::new(ROOT).join("game/src/lib.rs"));
    for (heading, folder) in [("## The game", ""), ("## The simulation", "sim"), ("## The world", "sim world")] {
        let folder: &[String] = &folder.split_whitespace().map(String::from).collect::<Route>();
        let order = documented(heading);
        assert_eq!(BTreeSet::from_iter(order.clone()), game.modules_in(folder), "{heading}");
        let rank = |route: &Route| {
            order.iter().position(|name| route.strip_prefix(folder).and_then(<[_]>::first) == Some(name))
        };
        let upward: Vec<_> = game
            .needs()
            .into_iter()
            .filter(|(from, to)| rank(from).zip(rank(to)).is_some_and(|(from, to)| to > from))
            .collect();
        assert!(upward.is_empty(), "{upward:?}");
    }
}

#[test]
fn the_rules_of_magic_need_no_engine() {
    let manifest = fs::read_to_string(Path::new(ROOT).join("game/spellcraft/Cargo.toml")).unwrap();
    let needs = |name: &str| manifest.lines().any(|line| line.starts_with(name));
    assert_eq!(["serde", "fyrox", "marginalia"].map(needs), [true, false, false]);
}

/// The text of each file of source in a folder.
fn sources(folder: &str) -> Vec<String> {
    let files = walkdir::WalkDir::new(Path::new(ROOT).join(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    files.filter(|file| file.extension() == Some("rs".as_ref())).map(|file| fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn nothing_above_the_simulation_can_change_it_but_by_a_command() {
    for folder in ["game/src/app", "game/src/canvas", "game/src/screens"] {
        assert!(!sources(folder).concat().contains("mut World"), "{folder}");
    }
    assert!(!sources("game/src/screens").concat().contains("Sim<"));
}

#[test]
fn no_two_types_of_the_game_have_one_name() {
    let items = ["game/src", "game/spellcraft/src"].into_iter().flat_map(sources);
    let names = items.flat_map(|text| syn::parse_file(&text).unwrap().items).filter_map(|item| match item {
        syn::Item::Struct(item) => Some(item.ident.to_string()),
        syn::Item::Enum(item) => Some(item.ident.to_string()),
        syn::Item::Trait(item) => Some(item.ident.to_string()),
        _ => None,
    });
    let mut seen = BTreeSet::new();
    assert_eq!(names.filter(|name| !seen.insert(name.clone())).collect::<Vec<_>>(), [""; 0]);
}
