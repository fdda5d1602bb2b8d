//! What happens to things by itself each tick.

use super::{index::Index, Influence, World};
use crate::engine::{self, prelude::*};
use fyrox::scene::rigidbody::RigidBody;
use spellcraft::spell::PartId;

/// An aura is at least this large, in metres, so that it shows on a goblet.
const SMALLEST_AURA: f32 = 0.25;
/// Time never runs slower than this.
const SLOWEST: f32 = 0.05;

impl World<'_> {
    /// The world's share of a tick. It runs before the scripts.
    pub fn upkeep(&mut self) {
        self.session.clock.speed = self.session.comfort.game_speed;
        // On a page, the same buttons drag and erase.
        self.session.input.begin_tick(self.session.player.is_free().then_some(self.session.comfort));
        // Worked out afresh each tick, so however a slowing ends, time is back at exactly 1.
        let influences = self
            .session
            .things
            .values()
            .filter(|thing| !thing.statuses.is_empty())
            .map(|thing| thing.statuses.influence());
        self.session.clock.scale = influences.fold(1.0, |scale: f32, influence| scale.min(influence.time)).max(SLOWEST);
        self.session.clock.advance();
        let dt = self.dt();
        let physics = &mut self.scene.graph.physics;
        physics.enabled.set_value_silent(dt > 0.0);
        physics.integration_parameters.get_value_mut_silent().dt = Some(dt);
        self.mix();
        self.tune_voices();
        self.age_looks();
        if dt <= 0.0 {
            return;
        }

        (self.session.index, self.session.fresh_copies) = (Index::default(), 0);
        for node in self.restless_things() {
            let result = self.tend(node);
            self.report(node, result);
        }
        let result = self.crumble_copies(0, Handle::NONE).map(|_| ());
        self.report(self.scene.graph.get_root(), result);
        self.sweep_up_remains();
        self.session.index = Index::default();
    }

    /// The things that need tending. One that sleeps with no spell on it costs only this glance.
    fn restless_things(&mut self) -> Vec<Handle<Node>> {
        let (graph, session, mut restless) = (&mut self.scene.graph, &mut *self.session, Vec::new());
        for (&node, thing) in &mut session.things {
            let Ok(body) = graph.try_get_node_mut(node) else {
                restless.push(node);
                continue;
            };
            engine::set_visible(body, !session.hidden_rooms.values().any(|room| room.contains(&thing.last_seen.y)));
            let is_asleep = body.cast::<RigidBody>().is_some_and(RigidBody::is_sleeping)
                && thing.expected_velocity == Vec3::zeros()
                && thing.seconds_dawdling == 0.0;
            let is_calm = thing.is_plain() && thing.health > 0.0 && !thing.is_held && thing.spec.flame.is_none();
            if !(is_asleep && is_calm && thing.history.rest(session.clock.age())) {
                restless.push(node);
            }
        }
        restless
    }

    fn tend(&mut self, node: Handle<Node>) -> GameResult {
        // Removed together with its parent.
        if !self.scene.graph.is_valid_handle(node) {
            self.session.things.remove(&node);
            return Ok(());
        }
        self.come_to_rest(node)?;
        self.feel_knocks(node);
        self.record_or_replay(node)?;
        self.spread_fire(node)?;
        if !self.thing(node).is_none_or(super::Thing::is_plain) {
            self.bear_statuses(node, self.influence_on(node))?;
        }
        let centre = self.centre(node);
        self.thing_mut(node).into_iter().for_each(|thing| thing.last_seen = centre);
        self.meet_ending(node)
    }

    fn feel_knocks(&mut self, node: Handle<Node>) {
        let (velocity, dt) = (self.velocity(node), self.dt());
        let gravity = *self.scene.graph.physics.gravity;
        if let Some(thing) = self.thing_mut(node) {
            thing.skid_seconds -= dt;
            // Falling faster is no knock, and a prop that is sped up hits no harder for it.
            let change = velocity - std::mem::replace(&mut thing.expected_velocity, velocity);
            let fall = gravity * dt * thing.felt.gravity * thing.felt.pace.powi(2);
            let speed = change.norm().min((change - fall).norm()) / thing.felt.pace.max(1.0);
            self.knock(node, speed, "a hard knock");
        }
    }

    fn bear_statuses(&mut self, node: Handle<Node>, influence: Influence) -> GameResult {
        self.suffer_statuses(node);
        if influence.thorns > 0.0 {
            self.prick_what_touches(node);
        }
        self.feel(node, influence)?;
        self.drive(node, influence)?;
        self.resize_toward(node, influence.size)?;
        self.wear_auras(node)?;
        if let Some(thing) = self.session.things.get_mut(&node) {
            thing.statuses.age(&self.session.clock);
        }
        Ok(())
    }

    /// Brings a thing's auras to where it is now.
    pub(super) fn carry_auras(&mut self, node: Handle<Node>) {
        let Some(thing) = self.thing(node).filter(|thing| !thing.auras.is_empty()) else { return };
        let (size, auras): (_, Vec<_>) =
            (thing.radius().max(SMALLEST_AURA), thing.auras.iter().map(|aura| aura.1).collect());
        auras.into_iter().for_each(|aura| self.move_look(aura, Pose::from(self.centre(node)), Vec3::repeat(size)));
    }

    /// Keeps an aura on a thing for each of its newest effects that has one.
    fn wear_auras(&mut self, node: Handle<Node>) -> GameResult {
        let (at, most) = (Pose::from(self.centre(node)), *self.session.mechanics.most_auras as usize);
        let Some(thing) = self.thing_mut(node) else {
            return Ok(());
        };
        let (size, mut auras) = (Vec3::repeat(thing.radius().max(SMALLEST_AURA)), std::mem::take(&mut thing.auras));
        let mut shown: Vec<_> = thing.statuses.in_force().filter(|status| status.aura.is_ok()).collect();
        // A state stays in view, since it decides what the elements do.
        shown.sort_by_key(|status| status.state.is_some());
        let mut wanted: Vec<(PartId, ModelResource)> = Vec::new();
        for status in shown.into_iter().rev() {
            if wanted.len() < most && wanted.iter().all(|(id, _)| *id != status.id) {
                wanted.push((status.id.clone(), status.aura.clone()));
            }
        }
        for (_, ended) in auras.extract_if(.., |(id, _)| !wanted.iter().any(|wanted| wanted.0 == *id)) {
            self.session.looks.release(ended);
        }
        let mut result = Ok(());
        for (id, aura) in wanted {
            if auras.iter().all(|worn| worn.0 != id) {
                result = self.show(&aura, None, at, size).map(|look| auras.push((id, look)));
            }
        }
        self.thing_mut(node).into_iter().for_each(|thing| thing.auras = std::mem::take(&mut auras));
        self.carry_auras(node);
        result
    }
}
