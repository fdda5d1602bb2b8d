use crate::{candidates, compiled, library, vocabulary};
use spellcraft::graph::{most_shapes, sentence, Compiler};
use spellcraft::library::Library;
use spellcraft::net::{Net, NetSettings};
use spellcraft::spell::{Element, Event, Spell};

fn spell(shorthand: &str) -> Spell {
    let verdict = compiled(shorthand);
    verdict.spell.unwrap_or_else(|| panic!("{shorthand}: {:?}", verdict.errors))
}

#[test]
fn a_glyph_spell_written_as_nodes_is_the_same_spell_with_no_warning() {
    let page = serde_json::from_str("[[0,0,1],[1,1,0],[2,-1,0],[3,0,0],[4,1,1],[5,0,-1],[6,-1,1]]").unwrap();
    for seed in 0..20 {
        let spell = Net::new(seed, &NetSettings::default(), &candidates(), None).spell(&page).unwrap();
        let verdict = Compiler::draft(
            &vocabulary(),
            &Library::default(),
            &spellcraft::graph::nodes_of_page("Page", &spell, &vocabulary()),
        );
        assert_eq!((verdict.spell, verdict.warnings), (Some(spell), vec![]));
    }
}

#[test]
fn the_rest_of_a_list_is_a_triggers_child_unless_it_has_then() {
    let stages =
        |shorthand| -> Vec<usize> { spell(shorthand).stages().iter().map(|stage| stage.effects.len()).collect() };
    assert_eq!(stages("orb on-hit nearby heal"), [0, 1]);
    assert_eq!(stages("orb on-hit ( nearby ) heal"), [1, 0]);
    let events: Vec<_> = spell("orb on-timer=0.5 ( beam ) on-kill ( orb ) on-end wall")
        .first
        .triggers
        .iter()
        .map(|trigger| (trigger.event, trigger.part.amount))
        .collect();
    assert_eq!(events, [(Event::Timer, Some(0.5)), (Event::Kill, None), (Event::End, None)]);
}

#[test]
fn repeated_multipliers_multiply_and_a_bare_modifier_is_neutral() {
    let modifiers =
        spell("orb speed=2 speed=3 size=2 size=[1,2,8] delay=1 delay=2 split=2 split=3").first.modifiers.clone();
    assert_eq!((modifiers.speed, modifiers.size, modifiers.delay, modifiers.split), (6.0, [2.0, 4.0, 8.0], 3.0, 6));
    assert_eq!(spell("orb damage cast-speed speed duration force size delay split"), spell("orb"));
    assert_eq!(spell(&format!("orb {} damage=0", "damage=10 ".repeat(400))).first.modifiers.damage, 0.0);
}

#[test]
fn a_reference_acts_as_its_nodes_would_in_place() {
    let sparks = "; Sparks: orb split=5 homing on-hit heal; Hot: fire poison";
    assert_eq!(spell(&format!("orb on-hit @sparks {sparks}")), spell("orb on-hit orb split=5 homing on-hit heal"));
    assert_eq!(spell(&format!("lance grow @Hot {sparks}")), spell("lance grow fire poison"));
}

#[test]
fn nodes_after_a_reference_join_its_first_stage_and_may_replace_its_choices() {
    let joined = spell("@Base ice curve continuous grow; Base: orb fire homing charge-up on-hit heal");
    assert_eq!(joined, spell("orb ice curve continuous grow on-hit heal"));
    assert_eq!(joined.first.element, Some(Element::Ice));
}

#[test]
fn an_error_names_its_node_and_cause() {
    for (shorthand, node, cause) in [
        ("orb lance", 2, "already has the shape \"orb\""),
        ("orb fire ice", 3, "already has the element"),
        ("curve orb homing", 3, "already has the path"),
        ("burst continuous", 2, "already has the casting"),
        ("fire @Cold; Cold: ice", 2, "already has the element"),
        ("@Dart lance; Dart: orb", 2, "already has the shape"),
        ("@Cold fire arcane; Cold: ice", 3, "already has the element \"fire\""),
        ("orb homming", 2, "did you mean \"homing\"?"),
        ("on_hit", 1, "did you mean \"on-hit\"?"),
        ("sparks; Sparks: orb", 1, "written with \"ref\""),
        ("on-hit ( orb ) heal=10", 3, "from 1 to 9, not 10"),
        ("split=2.5", 1, "a whole number from 1 to 16"),
        ("size=[1,9,1]", 1, "from 0.1 to 8, not 9"),
        ("speed=[1,1,1]", 1, "one number"),
        ("piercing=1", 1, "no amount"),
        ("orb ( heal )", 1, "only a trigger"),
        ("orb @Sprks; Sparks: heal", 2, "no spell named \"Sprks\"; did you mean \"Sparks\"?"),
        ("orb on-hit @Main", 3, "cycle, \"Main\" -> \"Main\""),
        ("@B; B: on-hit @C; C: @Main", 1, "\"Main\" -> \"B\" -> \"C\" -> \"Main\""),
        ("@Bad; Bad: orb orb", 1, "spell \"Bad\", node 2"),
        (&"on-hit ".repeat(17), 17, "16 deep"),
        (&format!("on-hit @Deep; Deep: {}", "on-hit ".repeat(16)), 2, "16 deep"),
        (&"heal ".repeat(513), 513, "512 nodes"),
        (&format!("heal @Half @Half; Half: {}", "heal ".repeat(256)), 3, "512 nodes"),
    ] {
        let verdict = compiled(shorthand);
        assert!(verdict.spell.is_none() && verdict.errors.len() == 1, "{shorthand}: {:?}", verdict.errors);
        let error = &verdict.errors[0];
        assert!(
            error.node.as_ref().unwrap().0 == node && error.cause.to_string().contains(cause),
            "{shorthand}: {error}"
        );
    }
}

#[test]
fn a_spell_at_its_limits_compiles() {
    assert_eq!(spell(&format!("@Half @Half; Half: {}", "heal ".repeat(256))).first.effects.len(), 512);
    assert_eq!(spell(&"on-hit ".repeat(16)).stages().len(), 17);
}

#[test]
fn references_are_never_expanded() {
    // Expanded, the first would be 2^999 nodes, and the second as many visits to an empty spell.
    for (leaf, is_refused) in [("heal", true), ("", false)] {
        let doubling: String = (1..1000).map(|n| format!("S{n}: @S{0} @S{0};", n + 1)).collect();
        let library = library(&format!("{doubling} S1000: {leaf}"));
        assert_eq!(Compiler::new(&vocabulary(), &library).check().0.is_empty(), !is_refused);
    }
}

#[test]
fn an_idle_node_gets_a_warning_and_the_spell_still_compiles() {
    for (shorthand, node, reason) in [
        ("caster heal homing", 3, "cannot move"),
        ("caster split=3", 2, "nothing for the shape \"caster\""),
        ("heal ghost", 2, "a stage with no shape"),
        ("explosion speed=2", 2, "give it a path"),
        ("lance piercing", 2, "no thing stops"),
        ("wall @Swift; Swift: speed=2", 2, "stays put"),
        ("orb on-hit orb cast-speed=2", 4, "only the first stage"),
        ("orb self-hold", 2, "no effect to give"),
        ("orb on-timer=6 heal", 2, "never fires"),
        ("orb on-hit", 2, "nothing follows"),
    ] {
        let verdict = compiled(shorthand);
        assert!(verdict.spell.is_some() && verdict.warnings.len() == 1, "{shorthand}: {verdict:?}");
        let warning = &verdict.warnings[0];
        assert!(
            warning.node.as_ref().unwrap().0 == node && warning.cause.to_string().contains(reason),
            "{shorthand}: {warning}"
        );
    }
    assert_eq!(compiled("explosion curve speed=2 trail ricochet").warnings, []);
}

#[test]
fn a_spell_reads_back_as_a_sentence() {
    for (shorthand, words) in [
        ("orb fire on-hit orb split=3 homing", "An orb of fire that, on a hit, splits into three homing orbs"),
        ("heal haste", "Heal and haste on you"),
        ("self-toggle haste beam", "Haste on you until cast again, and a beam"),
        ("continuous cone size=2 poison", "While held, again and again, a large cone with poison"),
        (
            "orb split=2 on-timer=0.5 ( explosion ) on-kill heal",
            "Two orbs that, every 0.5 s, release an explosion and, on a kill, cast heal",
        ),
        ("", "Nothing"),
    ] {
        assert_eq!(sentence(&spell(shorthand), &vocabulary()), words);
    }
}

#[test]
fn the_most_shapes_are_counted() {
    for (shorthand, shapes, grows) in [
        ("heal", 0, false),
        ("orb on-hit orb split=3", 4, false),
        ("orb split=2 trail", 22, false),
        ("orb on-timer=0.5 explosion", 11, false),
        ("orb on-end continuous orb", 16, false),
        ("nearby on-hit orb", 2, true),
        (&"orb split=16 on-hit ".repeat(16), 2001, false),
    ] {
        let count = most_shapes(&spell(shorthand), &vocabulary());
        assert_eq!((count.shapes, count.grows_with_targets), (shapes, grows), "{shorthand}");
    }
}
