use strum_macros::IntoStaticStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Screen {
    #[default]
    Loading,
    Title,
    Towers,
    Levels,
    /// The days' riddles.
    Calendar,
    Settings,
    Playing,
    Paused,
    Editor,
    Journal,
    Ending,
    /// A trial's scores.
    Scores,
}
