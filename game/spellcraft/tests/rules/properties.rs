//! Seeded property tests over graphs made by random edits.

use crate::{library, vocabulary};
use rand::{seq::SliceRandom, Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use spellcraft::graph::{most_shapes, sentence, Compiler, Graph, Outlet, OutputPin};
use spellcraft::library::{Amount, Library, Node, Subject};
use spellcraft::spell::{PartLevel, PartLevels};
use spellcraft::words::{Category, Vocabulary};
use spellcraft::workbench::{Desk, Workbench};

fn random_node(random: &mut Random, words: &Vocabulary) -> Node {
    if random.gen_ratio(1, 12) {
        return Node::new(Subject::Ref(["Sparks", "Hot", "Loop", "Missing"].choose(random).unwrap().to_string()));
    }
    let triggers: Vec<_> = words.words().iter().filter(|word| word.category() == Category::Trigger).collect();
    let word =
        if random.gen_ratio(1, 4) { *triggers.choose(random).unwrap() } else { words.words().choose(random).unwrap() };
    let amount = match (&word.amounts, random.gen_range(0..30)) {
        (_, 0) => Some(Amount::Three(random.gen())),
        (Some(amounts), 1..15) => Some(Amount::One(amounts.nearest(random.gen_range(0.0..20.0)))),
        _ => None,
    };
    let levels = (word.is_shape_or_effect() && random.gen())
        .then(|| PartLevels { power: *PartLevel::ALL.choose(random).unwrap(), ..PartLevels::default() });
    Node { amount, levels, ..Node::part(&word.id) }
}

fn random_edit(desk: &mut Desk, words: &Vocabulary, random: &mut Random) -> Result<(), spellcraft::library::Problem> {
    let ids: Vec<_> = desk.graph.nodes().map(|(id, _)| id).collect();
    let [one, other] = [0; 2].map(|_| *ids.choose(random).unwrap());
    let pin = if random.gen() { desk.graph.main_pin(one) } else { OutputPin(one, Outlet::Next) };
    match random.gen_range(0..12) {
        0 => desk.graph.remove(one),
        1 => desk.graph.unplug(one),
        2 => desk.graph.connect(pin, other)?,
        3 => _ = desk.graph.duplicate(&[one, other].into(), random.gen())?,
        _ => {
            let id = desk.graph.add(
                random_node(random, words),
                [random.gen_range(-900.0..900.0), random.gen_range(-900.0..900.0)],
                words,
            )?;
            desk.graph.insert(pin, id)?;
        }
    }
    Ok(())
}

fn random_benches() -> impl Iterator<Item = Workbench> {
    let empty = Workbench::new(
        vocabulary().into(),
        library("Sparks: orb split=5 on-hit heal; Hot: fire; Loop: @Loop"),
        Default::default(),
    );
    (0..400).map(move |seed| {
        let (mut random, mut bench) = (Random::seed_from_u64(seed), empty.clone());
        for _ in 0..seed % 40 {
            _ = bench.change(|desk, words| random_edit(desk, words, &mut random));
        }
        bench
    })
}

#[test]
fn any_graph_compiles_or_gives_a_located_error() {
    let mut compiled = 0;
    for bench in random_benches() {
        let (verdict, graph) = (bench.verdict(), &bench.desk().graph);
        assert_eq!(verdict.spell.is_some(), verdict.errors.is_empty());
        for problem in verdict.errors.iter().chain(verdict.warnings.iter().filter(|warning| warning.node.is_some())) {
            let (number, label) = problem.node.as_ref().unwrap();
            assert_eq!(
                graph.get(graph.downstream(Graph::START)[*number]).unwrap().node.as_ref().unwrap().label(),
                label
            );
        }
        if let Some(spell) = &verdict.spell {
            compiled += 1;
            assert!(sentence(spell, bench.words()).starts_with(char::is_alphanumeric));
            assert!(most_shapes(spell, bench.words()).shapes >= usize::from(spell.first.shape.is_some()));
        }
    }
    assert!((80..320).contains(&compiled), "the graphs should be a mix, but {compiled} of 400 compiled");
}

#[test]
fn graph_to_file_to_graph_loses_nothing() {
    // Ids differ between two graphs, so a node is told by its position.
    let contents = |graph: &Graph| {
        let at = |id| graph.get(id).unwrap().at;
        let nodes = graph.nodes().map(|(_, placed)| format!("{placed:?}"));
        let mut all: Vec<_> = nodes
            .chain(graph.wires().map(|(from, to)| format!("{:?} {:?} {:?}", at(from.0), from.1, at(to))))
            .collect();
        all.sort();
        all
    };
    for bench in random_benches() {
        let read = Library::read(&bench.desk().copy().unwrap()).unwrap();
        let graph = Graph::of_saved(read.at(0).unwrap(), bench.words()).unwrap();
        assert_eq!(contents(&graph), contents(&bench.desk().graph));
        assert_eq!(Compiler::draft(bench.words(), &read, &graph.to_saved("Again")).spell, bench.verdict().spell);
    }
}

#[test]
fn everything_can_be_undone_and_redone() {
    for mut bench in random_benches() {
        let last = bench.desk().clone();
        while bench.undo() {}
        assert_eq!(bench.desk().graph, Graph::default());
        while bench.redo() {}
        assert_eq!(*bench.desk(), last);
    }
}
