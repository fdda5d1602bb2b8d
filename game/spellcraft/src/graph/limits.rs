/// In a spell with its references inlined.
pub const MOST_NODES: usize = 512;

/// The most shapes that one cast may spawn, and the most that may be alive at once.
pub const MOST_SHAPES: usize = 2000;
