use super::Reading;
use crate::spell::{Event, Part, PartId, PartKind, Spell, Stage, Trigger};

/// Builds a reading's spell. The first stage has the first shape and every effect before the
/// second; each later shape opens a stage that starts where the one before hits.
pub fn chain(reading: &Reading, default_shape: &PartId) -> Option<Spell> {
    if reading.parts.is_empty() {
        return None;
    }
    let mut earlier = Vec::new();
    let mut stage = harmless_stage();
    for (nth, chosen) in reading.parts.iter().enumerate() {
        let id = chosen.id.clone();
        match chosen.kind {
            PartKind::Effect => {
                stage.effects.push(Part::at_levels(id, reading.strengthened(nth, reading.levels.for_part(nth))))
            }
            PartKind::Shape => {
                if stage.shape.is_some() {
                    earlier.push(std::mem::replace(&mut stage, harmless_stage()));
                }
                stage.shape =
                    Some(Part::at_levels(id, reading.strengthened(nth, reading.levels.for_shape(nth, earlier.len()))));
            }
        }
    }
    stage.shape.get_or_insert_with(|| {
        Part::at_levels(default_shape.clone(), reading.levels.for_shape(reading.parts.len(), 0))
    });
    let first = earlier.into_iter().rfold(stage, |child, mut parent| {
        parent.triggers.push(Trigger {
            part: Part { id: "on-hit".into(), levels: None, amount: None },
            event: Event::Hit,
            child: child.into(),
        });
        parent
    });
    Some(Spell { first: first.into() })
}

/// A glyph stage hurts only through its effects.
fn harmless_stage() -> Stage {
    let mut stage = Stage::default();
    stage.modifiers.damage = 0.0;
    stage
}
