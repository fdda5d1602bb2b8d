use crate::prelude::*;
use spellcraft::library::quoted;
use spellcraft::pack::{MANIFEST, MOST_BYTES, MOST_FILES};

/// Why a pack is refused. A `detail` is for the pack's designer, in the words of whatever read the file.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("{}", tr!("pack-error-empty"))]
    Empty,
    #[error("{}", tr!("pack-error-not-pack-but"))]
    NotZip,
    #[error("{}", tr!("pack-error-zip-but-not", manifest = MANIFEST))]
    NoManifest,
    #[error("{}", tr!("pack-error-cut-short-damaged"))]
    CutShort,
    #[error("{}", tr!("pack-error-damaged", detail))]
    Damaged { detail: String },
    #[error("{}", tr!("pack-error-larger-than-mb", most = MOST_BYTES >> 20))]
    TooLarge,
    #[error("{}", tr!("pack-error-unpacks-mb-limit", size = .0.div_ceil(1 << 20), most = MOST_BYTES >> 20))]
    UnpacksTooLarge(u64),
    #[error("{}", tr!("pack-error-more-than-files", most_files = MOST_FILES))]
    TooManyFiles,
    #[error("{}", tr!("pack-error-images-million-pixels", count = .found / 1_000_000, most = .most / 1_000_000))]
    TooManyPixels { found: u64, most: u64 },
    #[error("{}", tr!("pack-error-two-files-named", name = quoted(.0)))]
    TwoFiles(String),
    #[error("{}", tr!("pack-error-file-missing", detail = format!("{:.120}", .0)))]
    MissingFile(String),
    #[error("{}", tr!("pack-error-file-cannot-unpacked", path = format!("{:.120}", path), detail))]
    CannotUnpack { path: String, detail: String },
    #[error("{path:.120}: {detail}")]
    BadFile { path: String, detail: String },
    #[error("{detail}")]
    BreaksRule { detail: String },
    #[error("{}", tr!("pack-error-shader-which-pack", detail = format!("{:.120}", .0)))]
    Shader(String),
    #[error("{}", tr!("pack-error-holds-shader-which", detail = format!("{:.120}", .0)))]
    HoldsShader(String),
    #[error("{}", tr!("pack-error-kind-file-pack", detail = format!("{:.120}", .0)))]
    StrangeFile(String),
    #[error("{}", tr!("pack-error-level-not-scene", detail = .0))]
    LevelIsNoScene(String),
    #[error("{}", tr!("pack-error-manifest-no-proper", detail = format!("{:.120}", .0)))]
    NoId(String),
    #[error("{}", tr!("pack-error-same-id-another", detail = format!("{:.120}", .0)))]
    SameId(String),
    #[error("{}", tr!("pack-error-uses-asset-missing", detail = format!("{:.120}", .0), second = .1))]
    MissingAsset(String, Uuid),
    #[error("{}", tr!("pack-error-instance-file-no", detail = format!("{:.120}", .0)))]
    NoPrefab(String),
    #[error("{}", tr!("pack-error-prefab-contains-itself", detail = format!("{:.120}", .0)))]
    ContainsItself(String),
    #[error("{}", tr!("pack-error-lies-within-more", path = format!("{:.120}", path), most))]
    TooDeep { path: String, most: usize },
    #[error("{}", tr!("pack-error-more-than-nodes", path = format!("{:.120}", path), most))]
    TooManyNodes { path: String, most: usize },
}

impl From<PackError> for String {
    fn from(error: PackError) -> Self {
        error.to_string()
    }
}
