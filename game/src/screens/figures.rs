use fyrox::core::instant::Instant;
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

/// A running mean, steady enough to read.
#[derive(Default)]
pub struct Stopwatch {
    began: Option<Instant>,
    pub milliseconds: f32,
}

impl Stopwatch {
    pub fn start(&mut self) {
        self.began = Some(Instant::now());
    }

    pub fn stop(&mut self) {
        if let Some(began) = self.began.take() {
            self.milliseconds += (began.elapsed().as_secs_f32() * 1000.0 - self.milliseconds) * 0.1;
        }
    }
}
