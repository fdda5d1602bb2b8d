//! The engine makes a draw call for each of a frame's nine pieces, and for each border that cannot be seen.

use fyrox::gui::{
    brush::Brush,
    draw::{Command, CommandTexture},
    UserInterface,
};

/// Call between an update and its frame. The picture is the same.
pub(crate) fn batch_widgets(ui: &mut UserInterface) {
    let commands = &mut ui.drawing_context.render_data.command_buffer;
    commands.retain(|command| !matches!(command.brush, Brush::Solid(colour) if colour.a == 0));
    commands.dedup_by(|next, first| {
        let joins = first.triangles.end == next.triangles.start && are_alike(first, next);
        if joins {
            first.triangles.end = next.triangles.end;
        }
        joins
    });
}

fn are_alike(first: &Command, next: &Command) -> bool {
    let looks = |command: &Command| match (&command.brush, &command.texture, &command.clipping_geometry) {
        (Brush::Solid(colour), CommandTexture::Texture(texture), None) => Some((
            *colour,
            texture.key(),
            command.material.key(),
            command.opacity,
            command.clip_bounds,
            command.transform,
        )),
        _ => None,
    };
    looks(first).is_some_and(|own| Some(own) == looks(next))
}
