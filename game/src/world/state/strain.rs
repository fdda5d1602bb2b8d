use fyrox::scene::graph::physics::IntegrationParameters;

/// How hard physics has lately had to work.
#[derive(Default)]
pub(in crate::world) struct Strain {
    pub awake: usize,
    /// The pairs of colliders that touch, and are not both asleep.
    pub contacts: usize,
    /// How many things have changed size in this tick.
    pub resizings: usize,
    /// The level's own settings, while cheaper ones serve.
    pub usual: Option<IntegrationParameters>,
}
