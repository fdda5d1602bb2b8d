//! The hidden layer of edition 3: radial units that divide each glyph's page into patches.

use super::neuron::{generator, signed_unit};
use crate::glyph::{Glyph, Spot};
use rand::RngCore;

/// A centre is the farthest from the others of this many draws. With fewer, some patches are single spots.
const DRAWS: usize = 4;
/// How far a centre may lie off its spot, in steps of the ruling. Under a half, so that its patch has that spot.
const JITTER: f32 = 0.3;

/// One glyph's units. A mark wakes only the one whose centre is nearest.
#[derive(Clone, Debug)]
pub(super) struct Map {
    centres: Vec<[f32; 2]>,
    /// The unit that each spot wakes, in the order of [`Spot::all`].
    units: Vec<usize>,
}

fn squared_distance([x, y]: [f32; 2], spot: Spot) -> f32 {
    (x - spot.x()) * (x - spot.x()) + (y - spot.y()) * (y - spot.y())
}

impl Map {
    /// More units leave the earlier ones' centres where they were. There are at most as many as spots.
    pub fn new(seed: u64, glyph: Glyph, units: usize) -> Self {
        let mut random = generator(seed, &format!("map/{}", glyph.index()));
        let (mut free, mut centres) = (Spot::all().collect::<Vec<_>>(), Vec::<[f32; 2]>::new());
        for _ in 0..units.clamp(1, free.len()) {
            let room = |&place: &usize| {
                centres.iter().map(|&centre| squared_distance(centre, free[place])).fold(f32::MAX, f32::min)
            };
            let draws = [(); DRAWS].map(|()| (random.next_u64() % free.len() as u64) as usize);
            let place = draws.into_iter().max_by(|one, other| room(one).total_cmp(&room(other))).unwrap_or_default();
            let spot = free.swap_remove(place);
            centres.push([spot.x(), spot.y()].map(|at| at + signed_unit(&mut random) * JITTER * Spot::STEP));
        }
        let nearest = |spot| {
            let distance = |&unit: &usize| squared_distance(centres[unit], spot);
            (0..centres.len()).min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or_default()
        };
        Self { units: Spot::all().map(nearest).collect(), centres }
    }

    pub fn unit_at(&self, spot: Spot) -> usize {
        self.units[spot.index()]
    }

    /// How many spots wake a unit.
    pub fn area(&self, unit: usize) -> usize {
        self.units.iter().filter(|&&own| own == unit).count()
    }

    /// From 1 at a unit's centre towards 0 far from it.
    pub fn activation(&self, unit: usize, spot: Spot) -> f32 {
        radial(squared_distance(self.centres[unit], spot))
    }
}

/// It is a half at two steps of the ruling.
pub(crate) fn radial(squared_distance: f32) -> f32 {
    1.0 / (1.0 + squared_distance / (4.0 * Spot::STEP * Spot::STEP))
}
