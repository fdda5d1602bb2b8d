/// The game's one clock. The engine has no time scale, so everything that moves asks this.
#[derive(Clone, Debug, smart_default::SmartDefault)]
pub struct Clock {
    /// It counts from the next tick on, so that no tick is paused for only some of its work.
    pub paused: bool,
    /// 1 at normal speed.
    #[default(1.0)]
    pub scale: f32,
    /// The player's setting, which slows the world as a spell does, but not its sounds.
    #[default(1.0)]
    pub speed: f32,
    /// Stops it as a pause does, while a level loads or is put back.
    pub(crate) is_held: bool,
    /// Whether this tick began paused or held.
    is_stopped: bool,
    ticks: u64,
    /// This and the next are the world's, and go back with it.
    world_ticks: u64,
    /// World time, counted in ticks at normal speed.
    age: f64,
}

impl Clock {
    pub const TICK_SECONDS: f32 = 1.0 / 60.0;

    pub fn advance(&mut self) {
        self.is_stopped = self.paused || self.is_held;
        self.ticks += u64::from(!self.is_stopped);
        self.world_ticks += u64::from(!self.is_stopped);
        self.age += f64::from(self.rate());
    }

    pub(crate) fn rewound(&self) -> Self {
        Self { paused: self.paused, ..Self::default() }
    }

    /// World time so far, counted in ticks at normal speed.
    pub(crate) fn age(&self) -> f64 {
        self.age
    }

    /// Whether this tick is the one for what the world does once in `period` of them. `turn` staggers things.
    pub(crate) fn is_due(&self, period: u64, turn: u32) -> bool {
        let rounds = |age: f64| ((age + f64::from(turn)) / period as f64).floor();
        rounds(self.age) > rounds(self.age - f64::from(self.rate()))
    }

    /// The ticks that the world has had, less those that were undone. Gameplay counts by these.
    pub(crate) fn world_ticks(&self) -> u64 {
        self.world_ticks
    }

    pub(crate) fn set_world_time(&mut self, ticks: u64, age: f64) {
        self.world_ticks = ticks;
        self.age = age;
    }

    /// Ticks played, not counting pauses.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// World seconds per real second: 0 while paused.
    pub fn rate(&self) -> f32 {
        if self.is_stopped {
            0.0
        } else {
            self.scale * self.speed
        }
    }

    /// World seconds in this tick.
    pub fn dt(&self) -> f32 {
        Self::TICK_SECONDS * self.rate()
    }

    /// Whether what can only run at full speed, as particles do, should run in this tick to keep pace.
    pub fn is_on_the_beat(&self) -> bool {
        let beats = |ticks: u64| (ticks as f64 * f64::from(self.rate())).floor();
        beats(self.ticks + 1) > beats(self.ticks)
    }

    /// Seconds in this tick for what slowed time does not touch.
    pub fn real_dt(&self) -> f32 {
        if self.is_stopped {
            0.0
        } else {
            Self::TICK_SECONDS
        }
    }
}
