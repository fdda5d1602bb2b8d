use std::fmt;

/// What F3 shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Figures {
    pub frame_milliseconds: f32,
    pub tick_milliseconds: f32,
    pub draw_calls: usize,
    pub live_shapes: usize,
}

impl fmt::Display for Figures {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { frame_milliseconds, tick_milliseconds, draw_calls, live_shapes } = self;
        write!(formatter, "Frame {frame_milliseconds:.1} ms   Tick {tick_milliseconds:.1} ms   ")?;
        write!(formatter, "Draw calls {draw_calls}   Live shapes {live_shapes}")
    }
}
