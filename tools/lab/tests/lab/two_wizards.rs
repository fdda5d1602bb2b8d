//! Two players in one level, each with their own input.

use crate::harness::*;
use marginalia::headless::{Simulation, RANGE};
use marginalia::nodes;
use marginalia::prelude::*;
use marginalia::sim::{
    commands::Command,
    spells::SpellManager,
    wizard,
    world::{Action, InputEvent, Mode, PlayerId},
};
use serde_json::json;
use spellcraft::{graph::Compiler, library::Library};

struct Pair {
    simulation: Simulation,
    players: [PlayerId; 2],
}

impl Pair {
    /// Both face +Z, the guest 4 m to the left of the local player.
    fn new() -> Self {
        let mut simulation = Simulation::open(RANGE.as_ref(), Some(7), Mode::Archmage).unwrap();
        let mut world = simulation.world().unwrap();
        let beside = Pose::from(Vec3::x() * 4.0) * world.pose(world.player().body);
        let players = [PlayerId::LOCAL, wizard::add_guest(&mut world, beside).unwrap()];
        let mut pair = Self { simulation, players };
        pair.wait(10);
        pair
    }

    fn send(&mut self, nth: usize, command: Command) {
        self.simulation.sim().unwrap().send_as(self.players[nth], command);
    }

    fn input(&mut self, nth: usize, event: InputEvent) {
        self.send(nth, Command::Input(event));
    }

    fn wait(&mut self, ticks: usize) {
        (0..ticks).try_for_each(|_| self.simulation.tick()).unwrap();
    }

    fn feet(&mut self) -> [Vec3; 2] {
        let world = self.simulation.world().unwrap();
        self.players.map(|id| world.things().foot(world.players()[id].body))
    }

    fn cast_both(&mut self, shorthand: &str) {
        let file = json!({"format": 1, "spells": [{"name": "Test", "nodes": crate::harness::nodes(shorthand)}]});
        let words = SpellManager::of(&self.simulation.world().unwrap()).unwrap().catalogue().words().clone();
        let spell = Compiler::new(&words, &Library::read(&file.to_string()).unwrap()).saved("Test").spell.unwrap();
        for nth in 0..2 {
            self.send(nth, Command::Equip("Test".into(), spell.clone()));
            self.input(nth, InputEvent::Press(Action::Cast));
            self.input(nth, InputEvent::Release(Action::Cast));
        }
        self.wait(30);
    }

    /// The velocity of each one's live shape.
    fn shapes(&mut self) -> [Option<Vec3>; 2] {
        let world = self.simulation.world().unwrap();
        let flights = SpellManager::of(&world).unwrap().runtime().flights();
        self.players.map(|id| Some(flights.iter().find(|flight| flight.caster() == world.players()[id].body)?.velocity))
    }
}

#[test]
fn each_walks_and_carries_by_their_own_input() {
    let mut pair = Pair::new();
    let (start, prefab) = (pair.feet(), pair.simulation.prefab("data/props/crate.rgs".as_ref()).unwrap());
    let crates = start.map(|feet| {
        nodes::spawn(&prefab, pair.simulation.world().unwrap().scene, Pose::from(feet + Vec3::z() * 1.5)).unwrap()
    });
    for nth in 0..2 {
        pair.input(nth, InputEvent::Turn(Vec2::new(0.0, 350.0)));
        pair.wait(5);
        pair.input(nth, InputEvent::Press(Action::Carry));
        pair.wait(5);
        pair.input(nth, InputEvent::Turn(Vec2::new(0.0, -350.0)));
    }
    pair.input(0, InputEvent::Press(Action::Forward));
    pair.input(1, InputEvent::Press(Action::Back));
    pair.wait(60);
    let feet = pair.feet();
    assert_within(feet[0].z - start[0].z, 2.0..4.0);
    assert_within(feet[1].z - start[1].z, -4.0..-2.0);

    pair.input(1, InputEvent::Release(Action::Carry));
    pair.wait(2);
    let world = pair.simulation.world().unwrap();
    assert_eq!(pair.players.map(|id| world.players()[id].carried), [Some(crates[0]), None]);
    for (node, feet) in crates.into_iter().zip(feet) {
        assert_within((world.things().foot(node) - feet).xz().norm(), 0.5..2.5);
        assert_within(world.things().foot(node).y, 0.5..);
    }
}

#[test]
fn each_guides_their_own_orb() {
    let mut pair = Pair::new();
    pair.cast_both("orb guided speed=0.4");
    pair.input(0, InputEvent::Turn(Vec2::new(500.0, 0.0)));
    pair.input(1, InputEvent::Turn(Vec2::new(-500.0, 0.0)));
    pair.wait(40);
    let [local, guest] = pair.shapes().map(|velocity| velocity.unwrap().normalize().x);
    assert_within(local, ..-0.7);
    assert_within(guest, 0.7..);
}

#[test]
fn a_command_sets_off_only_its_players_spells() {
    let mut pair = Pair::new();
    pair.cast_both("orb still on-command glow");
    pair.input(1, InputEvent::Press(Action::Command));
    pair.wait(2);
    assert_eq!(pair.shapes().map(|shape| shape.is_some()), [true, false]);
}

#[test]
fn an_undo_leaves_the_local_player_alone_in_the_level() {
    let mut pair = Pair::new();
    pair.cast_both("orb");
    pair.input(0, InputEvent::Press(Action::Undo));
    pair.wait(5);
    assert_eq!(pair.simulation.world().unwrap().players().iter().count(), 1);
}
