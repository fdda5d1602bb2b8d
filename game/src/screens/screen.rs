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
    /// The player's drafts, and the rooms for a new one.
    Drafts,
    Building,
    /// The card of the draft that is being built.
    Card,
}
