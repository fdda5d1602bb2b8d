//! Finds the nearest of some points. For a level's few hundred, a look at each is quicker than a tree.

use crate::prelude::*;

pub(super) struct Middles {
    /// An array for each axis, so that the processor measures several at once.
    axes: [Vec<f32>; 3],
    nodes: Vec<Handle<Node>>,
}

impl FromIterator<(Vec3, Handle<Node>)> for Middles {
    fn from_iter<Entries: IntoIterator<Item = (Vec3, Handle<Node>)>>(entries: Entries) -> Self {
        let (points, nodes): (Vec<_>, _) = entries.into_iter().unzip();
        Self { axes: std::array::from_fn(|axis| points.iter().map(|point| point[axis]).collect()), nodes }
    }
}

impl Middles {
    /// Those within `reach` of a point, nearest first. With a `way`, only those that lie ahead.
    pub fn nearest(&self, point: Vec3, reach: f32, way: Option<Vec3>) -> impl Iterator<Item = Handle<Node>> + '_ {
        const LEFT_OUT: i32 = i32::MAX;
        let ([xs, ys, zs], ahead) = (&self.axes, way.unwrap_or_default());
        let rank = |((x, y), z): ((&f32, &f32), &f32)| {
            let (x, y, z) = (x - point.x, y - point.y, z - point.z);
            let squared = x * x + y * y + z * z;
            let counts = (squared <= reach * reach) & (way.is_none() | (x * ahead.x + y * ahead.y + z * ahead.z > 0.0));
            // A positive number's bits are in its own order, and the least of integers is quicker to find.
            if counts {
                squared.to_bits().cast_signed()
            } else {
                LEFT_OUT
            }
        };
        let mut ranks: Vec<_> = xs.iter().zip(ys).zip(zs).map(rank).collect();
        // Most searches want only the first, so nothing is sorted until a second is asked for.
        let least = ranks.iter().copied().min().filter(|&least| least != LEFT_OUT);
        let first = least.and_then(|least| ranks.iter().position(|&own| own == least));
        let rest = first.into_iter().flat_map(move |first| {
            ranks[first] = LEFT_OUT;
            let mut rest: Vec<_> = ranks.drain(..).zip(0..).filter(|&(own, _)| own != LEFT_OUT).collect();
            rest.sort_unstable();
            rest.into_iter().map(|(_, nth)| nth)
        });
        first.into_iter().chain(rest).map(|nth| self.nodes[nth])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn it_gives_what_sorting_them_all_gives() {
        let (mut random, mut found) = (rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1), 0);
        // On a grid, so that some are equally near.
        let mut draw = || Vec3::from_fn(|_, _| random.gen_range(-6..=6) as f32);
        for count in [0, 1, 2, 7, 300] {
            let entries: Vec<_> = (0..count).map(|nth| (draw(), Handle::new(nth, 1))).collect();
            let middles: Middles = entries.iter().copied().collect();
            for round in 0..100 {
                let (point, reach, way) = (draw(), draw().x.abs() * 2.0, (round % 2 == 0).then(&mut draw));
                let mut sorted: Vec<_> = entries.iter().map(|(middle, node)| (middle - point, *node)).collect();
                sorted.retain(|(offset, _)| offset.norm() <= reach && way.is_none_or(|way| offset.dot(&way) > 0.0));
                sorted.sort_by(|a, b| a.0.norm_squared().total_cmp(&b.0.norm_squared()));
                assert!(middles.nearest(point, reach, way).eq(sorted.iter().map(|entry| entry.1)));
                found += sorted.len();
            }
        }
        assert!(found > 1000, "{found}");
    }
}
