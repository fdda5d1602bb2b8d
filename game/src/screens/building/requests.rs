use spellcraft::blueprint::Kind;

/// What can be done to the thing that is held or selected.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Move,
    Turn,
    Tip,
    Raise,
    Lower,
    Copy,
    Wire,
    Unwire,
    EachLayout,
    Remove,
    /// Puts down what is held, or gives up a wire.
    Done,
}

#[derive(Clone, PartialEq)]
pub(crate) enum CardChange {
    Kind(Kind),
    Dais,
    TiesHands,
    AllowsOthers,
    /// By 1 or -1.
    MostCasts(i32),
    Lend(String),
    Bar(String),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Edit {
    Undo,
    Redo,
    Layout(u8),
    /// Takes up a new thing, by its id in the palette.
    Pick(String),
    Use(Tool),
    /// One of the selected thing's settings, by its place, and 1 or -1.
    Adjust(usize, i32),
    Card(CardChange),
}

#[derive(Clone, PartialEq)]
pub(crate) enum BuildRequest {
    Back,
    OpenCard,
    CloseCard,
    Play,
    Share,
    Edit(Edit),
}
