//! Finds which of some upright boxes touch another. It is quicker than an R-tree to build and to ask, and is built in most ticks.

use crate::prelude::*;

/// Each axis is cut into this many slices of this many metres, about the middle box. The first and the last go on for ever.
const SLICES: usize = 128;
const SLICE: f32 = 0.5;

/// The lowest and the highest corner.
pub(in crate::sim::world) type Corners = [Vec3; 2];

pub(in crate::sim::world) struct Boxes {
    entries: Vec<(Corners, Handle<Node>)>,
    origin: Vec3,
    /// A bit for each box. Each axis has a row for each slice of the boxes that start by it, and then of those that reach it.
    rows: Vec<u64>,
    words_a_row: usize,
}

impl Boxes {
    pub fn new(entries: Vec<(Corners, Handle<Node>)>) -> Self {
        let median = |axis: usize| {
            let mut lows: Vec<_> = entries.iter().map(|([low, _], _)| low[axis]).collect();
            let middle = lows.len() / 2;
            if lows.is_empty() {
                0.0
            } else {
                *lows.select_nth_unstable_by(middle, f32::total_cmp).1
            }
        };
        let origin = Vec3::from_fn(|axis, _| median(axis) - SLICES as f32 * SLICE / 2.0);
        let words_a_row = entries.len().div_ceil(64);
        let mut boxes = Self { entries, origin, rows: vec![0; 6 * SLICES * words_a_row], words_a_row };
        for nth in 0..boxes.entries.len() {
            let [low, high] = boxes.entries[nth].0;
            for row in boxes.rows_at(low, high) {
                boxes.rows[row + nth / 64] |= 1 << (nth % 64);
            }
        }
        for table in boxes.rows.chunks_exact_mut((SLICES * words_a_row).max(1)) {
            (words_a_row..table.len()).for_each(|word| table[word] |= table[word - words_a_row]);
        }
        boxes
    }

    /// Where the rows start of the boxes that start by one point, and of those that reach another.
    fn rows_at(&self, started: Vec3, reached: Vec3) -> [usize; 6] {
        // A float becomes a byte in fewer steps than a usize.
        let slice =
            |point: Vec3, axis: usize| usize::from(((point[axis] - self.origin[axis]) / SLICE) as u8).min(SLICES - 1);
        // The second three tables run backwards, so that in all six a row holds the one before it.
        let row = |table| if table < 3 { slice(started, table) } else { SLICES - 1 - slice(reached, table - 3) };
        std::array::from_fn(|table| (table * SLICES + row(table)) * self.words_a_row)
    }

    pub fn touching(&self, [low, high]: Corners) -> impl Iterator<Item = Handle<Node>> + '_ {
        let rows = self.rows_at(high, low);
        let touches = move |own: &Corners| (0..3).all(|axis| own[0][axis] <= high[axis] && low[axis] <= own[1][axis]);
        let (mut words, mut word, mut bits) = (0..self.words_a_row, 0, 0);
        // One loop, since most searches find nothing and a chain of adapters would be most of their time.
        std::iter::from_fn(move || loop {
            while bits == 0 {
                word = words.next()?;
                bits = rows.iter().fold(u64::MAX, |bits, row| bits & self.rows[row + word]);
            }
            let (own, node) = &self.entries[word * 64 + bits.trailing_zeros() as usize];
            bits &= bits - 1;
            if touches(own) {
                return Some(*node);
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn it_finds_what_a_look_at_every_box_finds() {
        let (mut random, mut found) = (rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1), 0);
        for (count, spread) in [(0, 1.0), (1, 1.0), (64, 5.0), (65, 5.0), (600, 20.0), (600, 300.0)] {
            let mut draw = || {
                let low = Vec3::from_fn(|_, _| random.gen_range(-spread..spread));
                [low, low + Vec3::from_fn(|_, _| random.gen_range(0.0..spread / 2.0))]
            };
            let entries: Vec<_> = (0..count).map(|nth| (draw(), Handle::new(nth, 1))).collect();
            let boxes = Boxes::new(entries.clone());
            for [low, high] in std::iter::repeat_with(draw).take(200) {
                let touching = entries.iter().filter(|(own, _)| own[0] <= high && low <= own[1]).map(|entry| entry.1);
                assert_eq!(boxes.touching([low, high]).collect::<Vec<_>>(), touching.collect::<Vec<_>>());
                found += boxes.touching([low, high]).count();
            }
        }
        assert!(found > 1000, "{found}");
    }
}
