use super::{Flight, HasCard, Hit, PartCard};
use crate::prelude::*;
use crate::sim::world::World;
use spellcraft::spell::PartLevel;
use spellcraft::words::{Dial, Mobility};

pub trait Shape: HasCard<PartCard> + Send {
    fn mobility(&self) -> Mobility {
        Mobility::Placed
    }

    /// Whether its first hit is its last.
    fn hits_once(&self) -> bool {
        false
    }

    /// Whether it is seen to go from the wand. Most pages of edition 2 start with such a shape.
    fn leaves_wand(&self) -> bool {
        self.mobility() == Mobility::Travels
    }

    /// The levels that make a difference to it.
    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Size]
    }

    /// How long it lasts.
    fn seconds(&self, range: PartLevel) -> f32;

    /// Sets a new flight's place, size and speed.
    fn begin(&self, flight: &mut Flight, world: &World);

    /// Moves it by one tick, and lists what it hits.
    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult;

    /// Whether it is still growing or leaping outward, so that what it reaches now and what it has reached count as "at once".
    fn is_spreading(&self, _: &Flight) -> bool {
        false
    }

    /// Acts on the things that it has hit and that its filters heed, before the hits land.
    fn strike(&self, _: &Flight, _: &[Hit], _: &mut World) -> GameResult {
        Ok(())
    }

    /// Where its look goes, and how large.
    fn look_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        (flight.pose(), flight.extent)
    }

    /// The middle and the half sides of the space that its element's look should fill.
    fn element_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        self.look_pose(flight)
    }

    /// The middle and the half sides of the box that it fills, as a ward.
    fn bulk(&self, flight: &Flight) -> (Pose, Vec3) {
        self.element_pose(flight)
    }
}
