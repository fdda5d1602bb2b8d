use crate::language::{named, Fixed};
use crate::spell::PartId;
use crate::tr;

/// Why a node does nothing. Where a shape is named, none means a stage with no shape.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Idle {
    #[error("{}", tr!("library-no-nodes-does"))]
    NoNodes,
    #[error("{}", tr!("library-does-nothing-without", name = named("part", .0)))]
    Lacks(String),
    #[error("{}", tr!("library-only-first-stage"))]
    NotCastByWand,
    #[error("{}", tr!("library-counts-triggers-events"))]
    NotAfterTrigger,
    #[error("{}", tr!("library-means-nothing", subject = subject(.0)))]
    Meaningless(Option<PartId>),
    #[error("{}", tr!("library-means-nothing-which-no", subject = subject(.0)))]
    NeverStopped(Option<PartId>),
    #[error("{}", tr!("library-means-nothing-which-stays", subject = subject(.0)))]
    StaysPut(Option<PartId>),
    #[error("{}", tr!("library-means-nothing-which", subject = subject(.0)))]
    CannotMove(Option<PartId>),
    #[error("{}", tr!("library-stage-no-effect"))]
    NoEffect,
    #[error("{}", tr!("library-after-trigger-acts"))]
    ActsAsInstant,
    #[error("{}", tr!("library-nothing-follows-starts"))]
    NoChild,
    #[error("{}", tr!("library-never-fires-which", subject = subject(.0)))]
    NeverFires(Option<PartId>),
    #[error("{}", tr!("library-lasts-never-fires", shape = subject(.shape), life = Fixed(*life, 1)))]
    TooBrief { shape: Option<PartId>, life: f32 },
}

fn subject(shape: &Option<PartId>) -> String {
    shape.as_ref().map_or(tr!("library-stage-no-shape").into(), |id| tr!("library-the-shape", name = named("part", id)))
}
