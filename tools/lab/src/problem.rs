use marginalia::prelude::GameError;

pub type Outcome<T = ()> = Result<T, Problem>;

/// What went wrong, in words for whoever ran the command.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("{0}")]
    Said(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl From<String> for Problem {
    fn from(message: String) -> Self {
        Self::Said(message)
    }
}

impl From<&str> for Problem {
    fn from(message: &str) -> Self {
        Self::Said(message.into())
    }
}

impl From<GameError> for Problem {
    // Its own text ends in advice about backtraces.
    fn from(error: GameError) -> Self {
        Self::Said(error.kind.to_string())
    }
}
