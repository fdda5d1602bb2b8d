use crate::spell::PartId;

/// Why a node does nothing. Where a shape is named, none means a stage with no shape.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Idle {
    #[error("it has no nodes, so it does nothing")]
    NoNodes,
    #[error("it does nothing without {0}; add that")]
    Lacks(String),
    #[error("only the first stage is cast with the wand, so it does nothing here")]
    NotCastByWand,
    #[error("it counts a trigger's events, so it does nothing in the first stage")]
    NotAfterTrigger,
    #[error("it means nothing for {}", subject(.0))]
    Meaningless(Option<PartId>),
    #[error("it means nothing for {}, which no thing stops", subject(.0))]
    NeverStopped(Option<PartId>),
    #[error("it means nothing for {}, which stays put; give it a path", subject(.0))]
    StaysPut(Option<PartId>),
    #[error("it means nothing for {}, which cannot move", subject(.0))]
    CannotMove(Option<PartId>),
    #[error("this stage has no effect to give you; add one")]
    NoEffect,
    #[error("after a trigger, it acts as self-instant")]
    ActsAsInstant,
    #[error("nothing follows it, so it starts nothing")]
    NoChild,
    #[error("it never fires for {}, which does not stay in the world", subject(.0))]
    NeverFires(Option<PartId>),
    #[error("{} lasts {life:.1} s, so it never fires; shorten the timer or add duration", subject(.shape))]
    TooBrief { shape: Option<PartId>, life: f32 },
}

fn subject(shape: &Option<PartId>) -> String {
    shape.as_ref().map_or("a stage with no shape".into(), |id| format!("the shape {id:?}"))
}
