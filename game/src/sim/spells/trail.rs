use super::{filters::Filters, wards::Wards, Boost, Hit, Rules};
use crate::prelude::*;
use crate::sim::world::{LookId, Source, Touch, World};
use spellcraft::spell::TRAIL_ORBS;

#[derive(Debug)]
struct Mote {
    position: Vec3,
    look: LookId,
}

/// The orbs that a shape leaves behind it. Once there are ten, the oldest is moved to the front.
#[derive(Debug)]
pub struct Trail {
    pub source: Source,
    pub boost: Boost,
    filters: Filters,
    motes: Vec<Mote>,
    pub(super) dropped: usize,
    /// Seconds since the last orb was left.
    pub(super) idle: f32,
    /// A trail hits each thing once, however many of its orbs touch it.
    pub(super) struck: Vec<Handle<Node>>,
}

impl Trail {
    pub(super) fn new(source: Source, boost: Boost, filters: Filters) -> Self {
        Self { source, boost, filters, motes: Vec::new(), dropped: 0, idle: 0.0, struck: Vec::new() }
    }

    pub fn orbs(&self) -> usize {
        self.motes.len()
    }

    pub(super) fn positions(&self) -> impl Iterator<Item = Vec3> + '_ {
        self.motes.iter().map(|mote| mote.position)
    }

    pub(super) fn add_orb(&mut self, position: Vec3, rules: &Rules, world: &mut World) -> GameResult {
        let (tint, size) = (rules.tint(self.source.element), Vec3::repeat(*rules.trail_radius));
        let show = |look| world.sights().show(look, tint, position.into(), size);
        self.motes.push(Mote { position, look: rules.trail.as_ref().map_or(Ok(LookId::NONE), show)? });
        Ok(())
    }

    /// Leaves an orb at a point if one is due.
    pub fn follow(&mut self, position: Vec3, rules: &Rules, world: &mut World) -> GameResult {
        if self.idle < *rules.trail_gap_seconds {
            return Ok(());
        }
        let (at, size) = (Pose::from(position), Vec3::repeat(*rules.trail_radius));
        if let Some(mote) = self.motes.get_mut(self.dropped % TRAIL_ORBS) {
            mote.position = position;
            world.sights().move_look(mote.look, at, size);
        } else {
            self.add_orb(position, rules, world)?;
        }
        (self.dropped, self.idle) = (self.dropped + 1, 0.0);
        Ok(())
    }

    /// Lists what its orbs touch in this tick. They never hit the caster, in whose face the first is left.
    pub fn touch(&mut self, rules: &Rules, world: &World) -> Vec<Hit> {
        self.idle += world.dt();
        let mut hits = Vec::new();
        for mote in &self.motes {
            let counts = |touch: &Touch| {
                touch.body != self.source.cast.caster
                    && !self.struck.contains(&touch.body)
                    && self.filters.passes(touch.body, world)
                    && !Wards::against(&self.source, mote.position, world).shelter(touch.body, mote.position)
            };
            if let Some(touch) =
                world.physics().things_within(mote.position, *rules.trail_radius).into_iter().find(counts)
            {
                self.struck.push(touch.body);
                hits.push(Hit { point: mote.position, ..Hit::on(touch.body, world) });
            }
        }
        hits
    }

    /// For a trail whose shape has ended: lets the orbs go after a while, and says whether they are gone.
    pub fn fade(&mut self, rules: &Rules, world: &mut World) -> bool {
        if self.idle >= *rules.trail_gap_seconds * TRAIL_ORBS as f32 {
            self.motes.drain(..).for_each(|mote| world.sights().release(mote.look));
        }
        self.motes.is_empty()
    }
}
