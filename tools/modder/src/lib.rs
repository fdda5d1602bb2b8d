//! An effect from outside the game, written against the public API of release 1704fd1.
//!
//! Never change this crate to make it build: that it still does is the test.

use marginalia::{
    engine::prelude::*,
    spells::{
        effects::{Dose, Effect},
        Hit, PartCard, Row, Table,
    },
    world::{Harm, Influence, Status, World},
};
use spellcraft::words::{Amounts, Dial};

/// Stings a thing, and makes it jump and float.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d7a3c55-91be-4e06-a2f3-58c1d94b7e10")]
#[visit(optional)]
pub struct Hiccup {
    pub card: PartCard,
    pub speed: Table,
}

impl ScriptTrait for Hiccup {}

impl Hiccup {
    pub fn new() -> Self {
        let card = PartCard {
            id: String::from("hiccup").into(),
            name: String::from("Hiccup").into(),
            noun: Default::default(),
            help: String::from("Hic.").into(),
            colour: Color::GREEN.into(),
            icon: None.into(),
        };
        Self { card, speed: [1.0, 2.0, 3.0, 4.0, 5.0].into() }
    }

    pub fn strike(&self, target: Handle<Node>, speed: f32, status: Status, world: &mut World) -> GameResult {
        world.hurt(target, Harm { amount: speed, cause: "a hiccup", source: None });
        world.afflict(
            Some(target),
            Status { influence: Influence { lift: Some(speed), ..Influence::default() }, ..status },
        );
        world.throw(target, Vec3::y() * speed)
    }
}

impl Effect for Hiccup {
    fn card(&self) -> &PartCard {
        &self.card
    }

    fn amounts(&self) -> Option<Amounts> {
        Some(self.speed.amounts("m/s"))
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Power]
    }

    fn apply(&self, hit: &Hit, dose: &Dose, world: &mut World) -> GameResult {
        let Some(target) = hit.target else { return Ok(()) };
        let (speed, status) =
            (dose.amount(&self.speed) * dose.force(), dose.status(1.0, dose.stretched(1.0), Influence::default()));
        self.strike(target, speed, status, world)?;
        dose.flash_on(target, world)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use marginalia::{
        engine,
        headless::{Stage, RANGE},
        report::{Report, ThingReport},
        spells::{Behaviour, Entry, SpellManager},
        wizard,
        world::{Action, InputEvent, Mode},
    };
    use spellcraft::{graph::Compiler, library::Library, spell::PartKind};

    fn wait(stage: &mut Stage, ticks: usize) {
        (0..ticks).for_each(|_| stage.tick().unwrap());
    }

    #[test]
    fn an_outside_effect_and_a_wired_spell_act_on_a_headless_game() {
        let mut stage = Stage::open(RANGE.as_ref(), Some(7), Mode::Archmage).unwrap();
        let prefab = stage.prefab("data/props/dummy.rgs".as_ref()).unwrap();
        let dummy = engine::spawn(&prefab, stage.world().unwrap().scene, Pose::from(Vec3::z() * 4.0)).unwrap();
        stage.settle().unwrap();

        let library =
            Library::read(r#"{"format": 1, "spells": [{"name": "Dart", "nodes": [{"part": "orb"}]}]}"#).unwrap();
        let mut world = stage.world().unwrap();
        let spell = Compiler::new(SpellManager::of(&world).unwrap().catalogue().words(), &library).saved("Dart").spell;
        wizard::equip(&mut world, "Dart".into(), spell.unwrap()).unwrap();
        [InputEvent::Press, InputEvent::Release]
            .into_iter()
            .for_each(|event| world.session.input.send(event(Action::Cast)));
        wait(&mut stage, 60);
        assert_eq!(Report::of(&stage.world().unwrap()).peak_live_shapes, 1);

        let look = stage.prefab("data/spells/effects/levitate.rgs".as_ref()).unwrap();
        let entry = Entry { id: "hiccup".into(), behaviour: Behaviour::Effect(Box::new(Hiccup::new())), prefab: look };
        assert_eq!((entry.kind(), entry.card().name.as_str()), (PartKind::Effect, "Hiccup"));
        let status = Status {
            id: entry.id,
            influence: Influence::default(),
            state: None,
            strength: None,
            seconds_left: 2.0,
            bond: None,
            cause: "a hiccup".into(),
            source: None,
            aura: entry.prefab,
        };
        Hiccup::new().strike(dummy, 2.0, status, &mut stage.world().unwrap()).unwrap();
        wait(&mut stage, 60);
        let seen = ThingReport::of(&stage.world().unwrap(), dummy).unwrap();
        assert_eq!((seen.health, seen.statuses), (88.0, vec!["hiccup".into()]));
        assert!((1.5..2.5).contains(&seen.position[1]), "{:?}", seen.position);
    }
}
