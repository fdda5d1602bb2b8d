use crate::{compiled, file, library, vocabulary};
use spellcraft::graph::{Graph, NodeId};
use spellcraft::workbench::Workbench;

fn bench(spells: &str) -> Workbench {
    let mut bench = Workbench::new(vocabulary().into(), library(spells), Default::default());
    bench.change(|desk, words| desk.load("Main", words)).unwrap();
    bench
}

fn nth(bench: &Workbench, number: usize) -> NodeId {
    bench.desk().graph.downstream(Graph::START)[number]
}

#[test]
fn deleting_a_middle_node_keeps_the_chain() {
    for (before, number, after) in [
        ("orb fire heal", 2, "orb heal"),
        ("orb on-hit heal", 2, "orb heal"),
        ("orb on-hit ( beam ) heal", 2, "orb heal"),
        ("orb heal", 0, "orb heal"),
    ] {
        let mut bench = bench(&format!("Main: {before}"));
        let doomed = nth(&bench, number);
        bench.change(|desk, _| Ok(vec![desk.graph.remove(doomed)])).unwrap();
        assert_eq!(bench.verdict().spell, compiled(after).spell);
    }
}

#[test]
fn a_wire_that_would_loop_is_refused() {
    let mut bench = bench("Main: orb fire heal");
    let (first, last, before) = (nth(&bench, 1), nth(&bench, 3), bench.desk().clone());
    assert!(
        bench.change(|desk, _| desk.graph.connect(desk.graph.main_pin(last), first)).unwrap_err()
            == spellcraft::library::Cause::Loop.into()
    );
    assert_eq!(*bench.desk(), before);
}

#[test]
fn references_and_keys_follow_a_rename() {
    let mut bench = bench("Main: orb; User: lance on-hit ( @main ) heal");
    bench.change(|desk, _| desk.toggle_key(2)).unwrap();
    bench
        .change(|desk, _| {
            desk.name = "Dart".into();
            desk.rename()
        })
        .unwrap();
    assert_eq!(*bench.desk().library, library("Dart: orb; User: lance on-hit ( @Dart ) heal"));
    assert_eq!((bench.desk().key_of("Dart"), bench.desk().library.users_of("Dart")), (Some(2), vec!["User"]));
}

#[test]
fn an_overwrite_and_a_delete_can_be_undone() {
    let mut bench = bench("Main: orb; Other: beam");
    let before = bench.desk().clone();
    assert_eq!(
        bench.change(|desk, _| {
            desk.name = "Other".into();
            desk.save()
        }),
        Ok(())
    );
    bench.change(|desk, _| desk.delete()).unwrap();
    assert!(bench.desk().library.get("Other").is_none());
    assert!(bench.undo() && bench.undo());
    assert_eq!(*bench.desk(), before);
}

#[test]
fn a_copied_spell_brings_what_it_refers_to() {
    let source = bench("Main: orb on-hit @B; B: @C; C: beam; Unrelated: wall");
    let mut other = bench("Main: heal; C: cone");
    assert_eq!(other.change(|desk, words| desk.paste(&source.desk().copy()?, words)), Ok(3));
    assert_eq!((other.verdict(), other.desk().name.as_str()), (source.verdict(), "Main 2"));
    assert_eq!(other.desk().library.get("C"), library("C: cone").get("C"));
}

#[test]
fn a_bad_paste_changes_nothing() {
    let mut bench = bench("Main: orb heal");
    let before = bench.desk().clone();
    for text in ["", "{}", r#"{"format": 1, "spells": []}"#] {
        assert!(bench.change(|desk, words| desk.paste(text, words)).is_err(), "{text}");
        assert_eq!(*bench.desk(), before);
    }
}

#[test]
fn a_pasted_spell_keeps_its_error() {
    for text in [file("Bad: orbb"), file("A: @B; B: @A"), file("A: @Missing")] {
        let mut bench = bench("Main: orb heal");
        bench.change(|desk, words| desk.paste(&text, words)).unwrap();
        assert!(bench.verdict().spell.is_none() && !bench.verdict().errors.is_empty(), "{text}");
    }
}
