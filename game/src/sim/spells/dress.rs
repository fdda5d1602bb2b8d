//! The looks that a live shape wears: its own, its element's, and a badge for each keyword that has one.

use super::{shape::Shape, Catalogue, Flight, Rules};
use crate::prelude::*;
use crate::sim::world::{LookId, World};

const MOST_BADGES: usize = 4;
/// In metres.
const BADGE_RADIUS: f32 = 0.07;
/// However large the shape, its badges are no farther above its middle than this, in metres.
const HIGHEST_BADGE: f32 = 0.4;

impl Flight {
    /// Its own look and its element's, in place of any that it had.
    pub(super) fn dress(
        &mut self,
        shape: &dyn Shape,
        catalogue: &Catalogue,
        rules: &Rules,
        world: &mut World,
    ) -> GameResult {
        std::mem::replace(&mut self.looks, [LookId::NONE; 2]).into_iter().for_each(|look| world.sights().release(look));
        let element = self.source.element;
        self.looks[0] =
            world.sights().show(&catalogue.at(self.shape).prefab, rules.tint(element), self.pose(), self.extent)?;
        if let Some(dress) = element.and_then(|element| rules.look_of(element).look.as_ref()) {
            let (at, size) = shape.element_pose(self);
            self.looks[1] = world.sights().show(dress, None, at, size)?;
        }
        Ok(())
    }

    pub(super) fn pin_on_badges(&mut self, catalogue: &Catalogue, world: &mut World) -> GameResult {
        let stage = self.source.stage.clone();
        let triggers = stage.scripted_triggers().map(|trigger| &trigger.part);
        let parts = triggers.chain(&stage.modifiers.scripted).chain(&stage.filters).chain(&stage.path);
        for badge in parts.filter_map(|part| catalogue.keyword(&part.id)?.badge.as_ref()).take(MOST_BADGES) {
            let look = world.sights().show(badge, None, Pose::from(self.position), Vec3::repeat(BADGE_RADIUS))?;
            self.memory.badges.push(look);
        }
        Ok(())
    }

    pub(super) fn move_looks(&self, shape: &dyn Shape, world: &mut World) {
        let (at, size) = shape.look_pose(self);
        world.sights().move_look(self.looks[0], at, size);
        if self.looks[1].is_some() {
            let (at, size) = shape.element_pose(self);
            world.sights().move_look(self.looks[1], at, size);
        }
        for (nth, &badge) in self.memory.badges.iter().enumerate() {
            // A beam's own place is at the wand, where a badge would fill the view.
            let middle = shape.element_pose(self).0.translation.vector;
            let height = self.extent.y.min(HIGHEST_BADGE) + BADGE_RADIUS * (1.5 + 2.2 * nth as f32);
            world.sights().move_look(badge, Pose::from(middle + Vec3::y() * height), Vec3::repeat(BADGE_RADIUS));
        }
    }

    /// Says where it is on the far side of portals in this tick: a pose and an extent for each part.
    pub(super) fn reach_beyond(&mut self, parts: Vec<(Pose, Vec3)>) {
        if !parts.is_empty() || self.memory.beyond.is_some() {
            self.memory.beyond.get_or_insert_default().parts = parts;
        }
    }

    /// Dresses each of those parts as the whole would be if it stood there. Call before its own looks are moved.
    pub(super) fn show_beyond(
        &mut self,
        shape: &dyn Shape,
        catalogue: &Catalogue,
        rules: &Rules,
        world: &mut World,
    ) -> GameResult {
        let Some(mut beyond) = self.memory.beyond.take() else { return Ok(()) };
        for look in beyond.looks.iter().skip(beyond.parts.len()).flatten() {
            world.sights().release(*look);
        }
        beyond.looks.resize(beyond.parts.len(), [LookId::NONE; 2]);
        let (own, mut result) = ((self.position, self.rotation, self.extent, self.looks), Ok(()));
        for (&(at, extent), looks) in beyond.parts.iter().zip(&mut beyond.looks) {
            (self.position, self.rotation, self.extent, self.looks) =
                (at.translation.vector, at.rotation, extent, *looks);
            if looks[0].is_none() {
                result = result.and(self.dress(shape, catalogue, rules, world));
                *looks = self.looks;
            }
            self.move_looks(shape, world);
        }
        (self.position, self.rotation, self.extent, self.looks) = own;
        self.memory.beyond = Some(beyond);
        result
    }

    pub(super) fn undress(&mut self, world: &mut World) {
        let beyond = self.memory.beyond.take().into_iter().flat_map(|beyond| beyond.looks).flatten();
        for look in self.looks.into_iter().chain(self.memory.badges.drain(..)).chain(beyond) {
            world.sights().release(look);
        }
    }
}
