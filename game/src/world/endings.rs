//! What happens when health runs out, and how it is undone.

use super::{Aftermath, Ending, Thing, World};
use crate::engine::{self, prelude::*};

/// Below this height, in metres, a thing has fallen out of the world.
pub const ABYSS: f32 = -40.0;
/// The tumble that topples a killed dummy, in radians a second.
const TOPPLE: f32 = 5.0;
const MOST_REMAINS: usize = 64;

/// A broken thing. Its node is only switched off, so that mending brings the same thing back.
pub struct Remains {
    node: Handle<Node>,
    thing: Thing,
    seconds_left: f32,
}

impl World<'_> {
    /// Carries out the ending of a thing that has no health left or has left the world.
    pub(super) fn meet_ending(&mut self, node: Handle<Node>) -> GameResult {
        let (is_lost, is_wizard) = (self.pose(node).translation.y < ABYSS, node == self.session.player.body);
        let Some(thing) = self.thing_mut(node).filter(|thing| thing.health <= 0.0 || is_lost) else {
            return Ok(());
        };
        thing.statuses.clear();
        let (home, is_copy) = (thing.home, thing.copied_at.is_some());
        match *thing.spec.ending {
            Ending::Dies if is_wizard => {
                thing.health = 0.0;
                let cause = if is_lost { "falling off the world".to_owned() } else { thing.last_harm.clone() };
                if self.session.player.death.is_none() {
                    *self.session.tower.deaths.entry(cause.clone()).or_default() += 1;
                    self.session.player.death = Some(cause);
                    self.show_debris(node)?;
                }
                if is_lost {
                    self.body_mut(node)?.lock_translation(true);
                    self.set_velocity(node, Vec3::zeros())?;
                }
                Ok(())
            }
            Ending::GetsUp if !is_lost => self.lie_and_get_up(node),
            Ending::Returns | Ending::GetsUp if !is_copy => {
                self.show_debris(node)?;
                self.restore(node, home)
            }
            _ if is_lost => self.destroy(node),
            _ => self.shatter(node),
        }
    }

    /// Removes a thing for good.
    pub fn destroy(&mut self, node: Handle<Node>) -> GameResult {
        if self.take_out(node)?.is_some() {
            self.scene.graph.remove_node(node);
        }
        Ok(())
    }

    fn shatter(&mut self, node: Handle<Node>) -> GameResult {
        let point = self.centre(node);
        self.set_size(node, 1.0)?;
        self.feel(node, Default::default())?;
        if let Some(thing) = self.take_out(node)? {
            if !thing.spec.releases.trim().is_empty() {
                self.session.aftermath.push(Aftermath::Spill { effect: thing.spec.releases.to_string(), point });
            }
            let (at, caster) = (Pose::from_parts(point.into(), engine::facing(Vec3::y())), self.session.player.body);
            self.session.aftermath.extend(thing.contents.clone().map(|spell| Aftermath::Release { spell, at, caster }));
            self.scene.graph[node].set_enabled(false);
            self.session.remains.push(Remains { node, thing, seconds_left: *self.session.nature.mendable_seconds });
        }
        Ok(())
    }

    fn take_out(&mut self, node: Handle<Node>) -> Result<Option<Thing>, GameError> {
        self.let_go(node)?;
        let debris = self.show_debris(node);
        self.report(node, debris);
        let mut thing = self.session.things.remove(&node);
        thing
            .iter_mut()
            .flat_map(|thing| {
                thing.auras.drain(..).map(|aura| aura.1).chain(thing.leash.take().map(|leash| leash.look))
            })
            .for_each(|look| self.session.looks.release(look));
        Ok(thing)
    }

    pub(super) fn sweep_up_remains(&mut self) {
        let (dt, graph) = (self.dt(), &mut self.scene.graph);
        let mut surplus = self.session.remains.len().saturating_sub(MOST_REMAINS);
        self.session.remains.retain_mut(|remains| {
            remains.seconds_left -= dt;
            let stays = surplus == 0 && remains.seconds_left > 0.0;
            surplus = surplus.saturating_sub(1);
            if !stays && graph.is_valid_handle(remains.node) {
                graph.remove_node(remains.node);
            }
            stays && graph.is_valid_handle(remains.node)
        });
    }

    /// Puts back together the things that broke within `radius` of a point, and returns them.
    pub fn reassemble(&mut self, point: Vec3, radius: f32) -> Result<Vec<Handle<Node>>, GameError> {
        let graph = &self.scene.graph;
        let is_near =
            |remains: &mut Remains| (engine::pose(graph, remains.node).translation.vector - point).norm() <= radius;
        let mut mended = Vec::new();
        for Remains { node, thing, .. } in self.session.remains.extract_if(.., is_near).collect::<Vec<_>>() {
            self.scene.graph.try_get_node_mut(node)?.set_enabled(true);
            self.session.things.insert(node, thing);
            self.restore(node, self.pose(node))?;
            self.heal(node, f32::INFINITY);
            mended.push(node);
        }
        Ok(mended)
    }

    fn lie_and_get_up(&mut self, node: Handle<Node>) -> GameResult {
        let (dt, foot, rotation) = (self.dt(), self.foot(node), self.pose(node).rotation);
        let Some(thing) = self.thing_mut(node) else {
            return Ok(());
        };
        match &mut thing.seconds_down {
            None => {
                thing.seconds_down = Some(0.0);
                self.set_spin(node, rotation * Vec3::x() * -TOPPLE)
            }
            Some(seconds) if *seconds < *thing.spec.recovery_seconds => {
                *seconds += dt;
                Ok(())
            }
            Some(_) => {
                let upright = Pose::from_parts(foot.into(), thing.home.rotation);
                self.restore(node, upright)
            }
        }
    }

    /// Never better than it started, or breaking a cracked urn would mend it.
    fn restore(&mut self, node: Handle<Node>, at: Pose) -> GameResult {
        if let Some(thing) = self.thing_mut(node) {
            thing.health = thing.spec.starting_health();
            thing.seconds_down = None;
        }
        self.session.player.carried.take_if(|carried| *carried == node);
        self.set_size(node, 1.0)?;
        self.teleport(node, at)
    }

    fn show_debris(&mut self, node: Handle<Node>) -> GameResult {
        let own = self.thing(node).and_then(|thing| (*thing.spec.debris).clone());
        self.flash_on(own.or_else(|| (*self.substance_of(node)?.debris).clone()).as_ref(), node)
    }
}
