use crate::prelude::*;
use spellcraft::library::quoted;
use spellcraft::pack::{MANIFEST, MOST_BYTES, MOST_FILES};

/// Why a pack is refused. A `detail` is for the pack's designer, in the words of whatever read the file.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is empty")]
    Empty,
    #[error("it is not a pack, but some other file")]
    NotZip,
    #[error("it is a zip, but not a pack: it has no {MANIFEST}")]
    NoManifest,
    #[error("it is cut short or damaged. Download it again")]
    CutShort,
    #[error("it is damaged: {detail}")]
    Damaged { detail: String },
    #[error("it is larger than {} MB, the limit for a pack", MOST_BYTES >> 20)]
    TooLarge,
    #[error("it unpacks to {} MB, and the limit for a pack is {} MB", .0.div_ceil(1 << 20), MOST_BYTES >> 20)]
    UnpacksTooLarge(u64),
    #[error("it has more than {MOST_FILES} files, the limit for a pack")]
    TooManyFiles,
    #[error("its images have {} million pixels, and the limit is {}", .found / 1_000_000, .most / 1_000_000)]
    TooManyPixels { found: u64, most: u64 },
    #[error("it has two files named {}", quoted(.0))]
    TwoFiles(String),
    #[error("its file {0:.120} is missing")]
    MissingFile(String),
    #[error("its file {path:.120} cannot be unpacked: {detail}")]
    CannotUnpack { path: String, detail: String },
    #[error("{path:.120}: {detail}")]
    BadFile { path: String, detail: String },
    #[error("{detail}")]
    BreaksRule { detail: String },
    #[error("{0:.120} is a shader, which a pack cannot carry")]
    Shader(String),
    #[error("{0:.120} holds a shader, which a pack cannot carry")]
    HoldsShader(String),
    #[error("{0:.120} is a kind of file that a pack cannot carry")]
    StrangeFile(String),
    #[error("the level {0} is not a scene")]
    LevelIsNoScene(String),
    #[error("the manifest has no proper id for {0:.120}")]
    NoId(String),
    #[error("{0:.120} has the same id as another file")]
    SameId(String),
    #[error("{0:.120} uses an asset that is missing from the pack and the game, with the id {1}")]
    MissingAsset(String, Uuid),
    #[error("{0:.120} has an instance of a file that is no prefab")]
    NoPrefab(String),
    #[error("the prefab {0:.120} contains itself")]
    ContainsItself(String),
    #[error("{path:.120} lies within more than {most} prefabs")]
    TooDeep { path: String, most: usize },
    #[error("{path:.120} has more than {most} nodes")]
    TooManyNodes { path: String, most: usize },
}

impl From<PackError> for String {
    fn from(error: PackError) -> Self {
        error.to_string()
    }
}
