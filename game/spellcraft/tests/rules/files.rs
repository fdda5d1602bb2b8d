use crate::{file, library};
use spellcraft::library::Library;

#[test]
fn a_file_as_notepad_saves_it_reads_like_the_clean_one() {
    let clean = r#"{"format": 1, "spells": [
        {"name": "Dart", "nodes": [{"part": "orb", "levels": {"size": 3}}, {"part": "split", "amount": 3}]}]}"#;
    let typed = format!(
        "\u{feff}{}\r\n",
        clean.replace('\n', "\r\n").replace('3', "3.0").replace(": 1", ": 1.0").replace("orb", " ORB")
    );
    assert_eq!(Library::read(&typed), Library::read(clean));
    assert_eq!(Library::read(clean).unwrap().spells().len(), 1);
}

#[test]
fn a_bad_file_names_its_fault() {
    let with_node = |node: &str| {
        format!(r#"{{"format": 1, "spells": [{{"name": "Dart", "nodes": [{{"part": "orb"}}, {node}]}}]}}"#)
    };
    let deep = format!("{}{}", r#"{"part": "on-hit", "then": ["#.repeat(5000), "]}".repeat(5000));
    let many: Vec<_> = (0..1001).map(|n| format!("S{n}: orb")).collect();
    for (text, words) in [
        (" \n".to_owned(), "it is empty"),
        ("{}".into(), "lacks \"format\""),
        ("hello".into(), "not a spell file"),
        (file("Dart: orb")[..30].into(), "cut short"),
        (r#"{"format": 2, "grimoire": []}"#.into(), "format 2, from a newer release"),
        (r#"{"format": 1, "spells": [{"nodes": []}]}"#.into(), "spell 1: missing field `name`"),
        (file("Dart: orb; dart: beam"), "spell \"dart\": an earlier spell has the same name"),
        (file(" : orb"), "needs a name"),
        (file(&many.join(";")), "limit is 1000"),
        (file("Dart: orb") + &" ".repeat(1 << 20), "1 MB"),
        (with_node(r#"{"part": "split", "amount": "3"}"#), "spell \"Dart\", node 2 (\"split\"): an amount is a number"),
        (with_node(r#"{"part": "split", "amuont": 3}"#), "node 2 (\"split\"): unknown field `amuont`"),
        (with_node(r#"{"part": "heal", "levels": {"power": 6}}"#), "from 1 to 5, not 6"),
        (with_node(r#"{"part": "fire", "part": "ice"}"#), "node 2: duplicate field `part`"),
        (with_node(r#"{"amount": 3}"#), "either \"part\" or \"ref\""),
        (with_node(r#""fire""#), "node 2: invalid type"),
        (with_node(&deep), "16 deep"),
    ] {
        let problem = Library::read(&text).unwrap_err().to_string();
        assert!(problem.contains(words), "{words:?} not in: {problem}");
    }
}

#[test]
fn a_name_stays_plain_text() {
    let name = "Zoë's \"[b]best[/b]\"\n\u{1b}[31m";
    let mut library = library("Dart: orb");
    library.rename("Dart", name).unwrap();
    assert_eq!(Library::read(&library.write()).unwrap().at(0).unwrap().name, name);
    assert!(!library.rename("\u{1b}[31m\n", "X").unwrap_err().to_string().contains(char::is_control));
}

#[test]
fn merging_again_adds_nothing_even_where_names_clash_or_references_go_round() {
    let mut own = library("Spark: orb; Burst: @Spark; Ping: beam @Pong; Pong: @Ping");
    let shared = library("Main: @Burst @Ping; Burst: @Spark; Spark: lance; Ping: cone @Pong; Pong: @Ping");
    let names = own.merge(&shared).unwrap();
    assert_eq!(names, ["Main", "Burst 2", "Spark 2", "Ping 2", "Pong 2"]);
    let once = own.clone();
    assert_eq!(own.merge(&shared).unwrap(), names);
    assert_eq!(own, once);
}

#[test]
fn merging_drops_no_loose_node() {
    let (mut own, mut spell) = (library("Pop: orb"), library("Pop: orb").at(0).unwrap().clone());
    spell.loose.push(vec![spellcraft::library::Node::part("heal")]);
    let shared = own.bundle(spell.clone()).unwrap();
    for _ in 0..2 {
        assert_eq!(own.merge(&shared).unwrap(), ["Pop 2"]);
    }
    assert_eq!(own.get("Pop 2").unwrap().loose, spell.loose);
}

#[test]
fn merging_never_overwrites() {
    let mut own = library("Spark: orb; Burst: @Spark; Same: beam");
    let names = own.merge(&library("Main: @Burst @Same; Burst: @Spark; Spark: lance; Same: beam")).unwrap();
    assert_eq!(names, ["Main", "Burst 2", "Spark 2", "Same"]);
    for spell in
        library("Spark: orb; Burst: @Spark; Same: beam; Main: @Burst_2 @Same; Burst 2: @Spark_2; Spark 2: lance")
            .spells()
    {
        let mut spell = spell.clone();
        spell.redirect(&|name| Some(name.replace('_', " ")));
        assert_eq!(own.get(&spell.name), Some(&spell));
    }
}
