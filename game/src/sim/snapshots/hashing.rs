use super::taking::take;
use crate::sim::world::World;
use flate2::Crc;

/// A hash of the whole level, which is the same on every platform. Call between two ticks.
pub fn state_hash(world: &World) -> String {
    let mut hash = Crc::new();
    hash.update(&serde_json::to_vec(&take(world)).unwrap_or_default());
    // A snapshot leaves out where a thing is if nothing has touched it.
    for (node, _) in world.things().iter() {
        let (pose, velocity) = (world.pose(node), world.things().velocity(node));
        for number in pose.translation.vector.iter().chain(&pose.rotation.coords).chain(&velocity) {
            // Adding 0 turns -0 into 0.
            hash.update(&(number + 0.0).to_le_bytes());
        }
    }
    format!("{:08x}", hash.sum())
}
