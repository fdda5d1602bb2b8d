//! A fresh copy of a scene would start its music again.
//!
//! The engine cannot seek: it clamps a count of samples to a length in seconds. So the loop itself is turned.

use fyrox::fxhash::FxHashMap;
use fyrox::scene::{
    graph::Graph,
    sound::{Sound, SoundBuffer},
};

/// In seconds. A shorter sound may also serve as an effect, which must start at its start.
const SHORTEST: f32 = 10.0;
/// How many frames later than now a loop may start.
const LEEWAY: usize = 128;

/// Has each long loop start, the next time, from where it is now.
pub(crate) fn turn_loops(graph: &Graph) {
    let sounds = graph.linear_iter().filter_map(|node| node.cast::<Sound>());
    let loops = sounds.filter(|sound| sound.is_looping() && sound.playback_time() > 0.0);
    let buffers = loops.filter_map(|sound| Some((sound.buffer()?, sound.playback_time())));
    let once_each: FxHashMap<_, _> = buffers.map(|entry| (entry.0.key(), entry)).collect();
    for (buffer, seconds) in once_each.into_values() {
        if let Some(SoundBuffer::Generic(whole)) = buffer.state().data() {
            let (played, channels) = ((seconds * whole.sample_rate() as f32) as usize, whole.channel_count());
            // As it resamples, the engine skips a loop's last frame. That would tick, unless the loop ends where it is level.
            let frames = whole.samples().get(played * channels..).unwrap_or_default().chunks(channels);
            let steps = frames.take(LEEWAY).map(|frame| frame[0]).collect::<Vec<_>>();
            let steps = steps.windows(2).map(|pair| (pair[1] - pair[0]).abs()).enumerate();
            let level = steps.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(frame, _)| played + frame + 1);
            if let Some(start) = level.filter(|_| whole.duration().as_secs_f32() >= SHORTEST) {
                whole.samples_mut().rotate_left(start * channels);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::{
        base::BaseBuilder,
        sound::{DataSource, SoundBufferResource, SoundBuilder},
    };
    use std::time::Duration;

    #[test]
    fn music_goes_on_from_a_level_place_just_after_where_it_was_and_a_short_loop_is_left_alone() {
        let mut graph = Graph::new();
        let firsts = [20, 5].map(|seconds| {
            let samples = (0..seconds * 200).map(|nth| if nth == 620 { 618.0 } else { nth as f32 }).collect();
            let buffer = SoundBuffer::raw_generic(DataSource::Raw { sample_rate: 100, channel_count: 2, samples });
            let buffer = SoundBufferResource::new_embedded(buffer.unwrap());
            for _ in 0..2 {
                let sound = SoundBuilder::new(BaseBuilder::new()).with_buffer(Some(buffer.clone())).with_looping(true);
                sound.with_playback_time(Duration::from_secs(3)).build(&mut graph);
            }
            buffer
        });
        turn_loops(&graph);
        assert_eq!(firsts.map(|buffer| buffer.data_ref().samples()[0]), [618.0, 0.0]);
    }
}
