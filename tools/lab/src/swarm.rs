use crate::Outcome;
use marginalia::headless::{Simulation, RANGE};
use marginalia::nodes::facing;
use marginalia::prelude::*;
use marginalia::sim::{
    spells::{Origin, SpellManager},
    world::{Cast, Mode, World},
};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use spellcraft::graph::Compiler;
use spellcraft::library::{Amount, Library, Node, SavedSpell};
use spellcraft::spell::Spell;

/// Keeps a number of homing orbs in the air, by casting one for each that has hit something.
pub struct Swarm {
    spell: Spell,
    random: Xoshiro256PlusPlus,
    /// The middle and the half sides of the box that they start in.
    zone: (Vec3, Vec3),
}

impl Swarm {
    /// They do no damage, so that the props last.
    pub fn new(world: &World, zone: (Vec3, Vec3)) -> Outcome<Self> {
        let nodes = vec![
            Node::part("orb"),
            Node::part("homing"),
            Node { amount: Some(Amount::One(0.0)), ..Node::part("damage") },
        ];
        let saved = SavedSpell { name: "Seeker".into(), nodes, ..SavedSpell::default() };
        let verdict = Compiler::draft(SpellManager::of(world)?.catalogue().words(), &Library::default(), &saved);
        let spell = verdict.spell.ok_or("this game has no homing orb")?;
        Ok(Self { spell, random: Xoshiro256PlusPlus::seed_from_u64(1), zone })
    }

    /// A point in the zone, and a direction.
    pub fn start(&mut self) -> (Vec3, Vec3) {
        let [offset, direction] = [(); 2].map(|()| Vec3::from_fn(|_, _| self.random.gen_range(-1.0..1.0)));
        (self.zone.0 + offset.component_mul(&self.zone.1), direction.normalize())
    }

    pub fn fill_to(&mut self, count: usize, world: &mut World) -> Outcome {
        let runtime = SpellManager::of(world)?.runtime();
        for _ in runtime.live_shapes() + runtime.waiting_stages()..count {
            let (point, direction) = self.start();
            let origin = Origin { point, frame: facing(direction), aim: None, parent_target: None };
            SpellManager::spell_cast(world, &self.spell, Cast::new(world.player().body, None), origin, 0.0)?;
        }
        Ok(())
    }
}

/// A swarm in the second world of a simulation.
pub struct Beside {
    orbs: usize,
    /// None until that world's scripts have started.
    swarm: Option<Swarm>,
}

impl Beside {
    pub fn open(orbs: usize, simulation: &mut Simulation) -> Outcome<Self> {
        simulation.open_beside(RANGE.as_ref(), 1, Mode::Archmage)?;
        Ok(Self { orbs, swarm: None })
    }

    /// Call after each tick.
    pub fn top_up(&mut self, simulation: &mut Simulation) -> Outcome {
        let world = &mut simulation.world_beside(0)?;
        let swarm = self.swarm.take().map_or_else(|| Swarm::new(world, (Vec3::y() * 3.0, Vec3::repeat(2.0))), Ok)?;
        self.swarm.insert(swarm).fill_to(self.orbs, world)
    }
}
