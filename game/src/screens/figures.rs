use fyrox::core::instant::Instant;
use spellcraft::language::Fixed;
use spellcraft::tr;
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
        formatter.write_str(&tr!(
            "figures-frame-ms-tick",
            frame_milliseconds = Fixed(*frame_milliseconds, 1),
            tick_milliseconds = Fixed(*tick_milliseconds, 1)
        ))?;
        formatter.write_str(&tr!("figures-draw-calls-live", draw_calls, live_shapes))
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
