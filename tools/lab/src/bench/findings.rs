//! What a child with a window has measured.

use serde::{Deserialize, Serialize};
use std::process;

#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    pub seconds_to_start: Option<f64>,
    /// In the tower, and in the other levels.
    pub most_draw_calls: [usize; 2],
    /// In one view, without and with the swarm.
    pub swarm_draw_calls: [usize; 2],
    pub megabytes: f64,
    /// At minute 2, and at the end.
    pub megabytes_of_play: [f64; 2],
}

pub fn megabytes() -> f64 {
    memory_stats::memory_stats().map_or(f64::NAN, |memory| memory.physical_mem as f64 / 1e6)
}

pub fn finish(findings: &Findings) -> ! {
    println!("{}", serde_json::json!(findings));
    process::exit(0)
}
