//! The boxes around the walls. A swarm is mostly in open air, where these spare it the engine's rays.

use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    things::{plain_extents, upright_extents, Boxes, Corners},
};
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    graph::Graph,
};

/// In metres. It covers rounding, and a wall that a script has moved since the last step of physics.
const MARGIN: f32 = 0.1;

/// Does some work in which rays for walls are quicker. No wall may move during it.
pub(crate) fn with_walls_charted<T>(world: &mut World, work: impl FnOnce(&mut World) -> T) -> T {
    let (graph, things) = (&world.scene.graph, &world.level.things);
    let colliders = graph.linear_iter().filter_map(|node| node.cast::<Collider>());
    let walls = colliders.filter(|collider| !collider.is_sensor() && !things.contains_key(&collider.parent()));
    let boxes = walls.map(|wall| {
        let [low, high] = corners(wall, graph).unwrap_or([Vec3::repeat(f32::MIN), Vec3::repeat(f32::MAX)]);
        ([low.add_scalar(-MARGIN), high.add_scalar(MARGIN)], wall.handle())
    });
    world.level.index.walls = Some(Boxes::new(boxes.collect()));
    let result = work(world);
    world.level.index.walls = None;
    result
}

/// None for a shape that has to be taken to be everywhere.
fn corners(collider: &Collider, graph: &Graph) -> Option<Corners> {
    if let ColliderShape::Trimesh(shape) = collider.shape() {
        let meshes = shape.sources.iter().filter_map(|source| graph.try_get_node(source.0).ok());
        let boxes = meshes.map(|mesh| mesh.local_bounding_box().transform(&mesh.global_transform()));
        return boxes.map(|own| [own.min, own.max]).reduce(|a, b| [a[0].inf(&b[0]), a[1].sup(&b[1])]);
    }
    // Physics takes no notice of scale.
    let own = collider.local_transform();
    let at = nodes::pose(graph, collider.parent()) * Pose::from_parts((**own.position()).into(), **own.rotation());
    let reach = upright_extents(at.rotation, plain_extents(collider.shape())?.abs());
    Some([at.translation.vector - reach, at.translation.vector + reach])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{headless::Simulation, sim::world::Mode};
    use rand::{Rng, SeedableRng};

    #[test]
    fn the_chart_hides_no_wall_of_any_level_and_spares_rays() {
        let mut simulation = Simulation::open(crate::TOWER.as_ref(), Some(7), Mode::Archmage).unwrap();
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        let levels = simulation.world().unwrap().session.registry.all().to_vec();
        let (mut met, mut work) = (0, [0, 0]);
        for level in levels {
            simulation.send(crate::sim::commands::Command::Travel(level.key.clone())).unwrap();
            (0..3).try_for_each(|_| simulation.tick()).unwrap();
            let world = &mut simulation.world().unwrap();
            let things: Vec<_> = world.level.things.values().map(|thing| thing.last_seen).collect();
            let mut offset = || Vec3::from_fn(|_, _| random.gen_range(-3.0..3.0));
            let rays: Vec<_> = things.iter().cycle().take(3000).map(|thing| (thing + offset(), offset())).collect();
            let cast = |world: &mut World| {
                let before = world.level.work.total();
                let walls = rays.iter().map(|&(from, way)| Some(world.physics().wall_along(from, way, 0.5)?.point));
                (walls.collect::<Vec<_>>(), world.level.work.total() - before)
            };
            let (plain, charted) = (cast(world), with_walls_charted(world, cast));
            assert!(plain.0 == charted.0, "{}", level.key);
            (met, work) = (met + plain.0.iter().flatten().count(), [work[0] + plain.1, work[1] + charted.1]);
        }
        assert!(met > 3000 && work[1] < work[0] * 3 / 4, "{met} walls for {work:?}");
    }
}
