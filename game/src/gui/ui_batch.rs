//! The engine makes a draw call for each text, each picture, each of a frame's nine pieces and each unseen border.

use crate::prelude::*;
use fyrox::core::{algebra::Matrix3, math::Rect};
use fyrox::gui::{
    brush::Brush,
    draw::{Command, CommandTexture, RenderData},
    UserInterface,
};

/// A command looks for its like among this many earlier batches.
const LOOK_BACK: usize = 48;

/// Commands that are drawn in one call.
struct Batch {
    members: Vec<Command>,
    /// What they cover on the screen, each by itself.
    areas: Vec<Rect<f32>>,
    /// None if no other command can join.
    key: Option<Key>,
}

/// The texture or the font, with its size and page, then the shader and the opacity.
type Key = ((u64, u32, usize), u64, f32);

fn key_of(command: &Command, area: Rect<f32>) -> Option<Key> {
    let clip = command.clip_bounds.inflate(1.0, 1.0);
    let is_whole = clip.contains(area.left_top_corner()) && clip.contains(area.right_bottom_corner());
    let material = command.material.data_ref();
    let material = material.as_loaded_ref().filter(|material| material.bindings().is_empty())?;
    let texture = match &command.texture {
        CommandTexture::None => (0, 0, 0),
        CommandTexture::Texture(texture) => (texture.key(), 0, 0),
        CommandTexture::Font { font, height, page_index } => (font.key(), height.0.to_bits(), *page_index),
    };
    let is_plain = matches!(command.brush, Brush::Solid(_)) && command.clipping_geometry.is_none() && is_whole;
    is_plain.then(|| (texture, material.shader().key(), command.opacity))
}

/// Call between an update and its frame. The picture is the same: a command moves only past those that it does not overlap.
pub(crate) fn batch_widgets(ui: &mut UserInterface) {
    let screen = Rect::new(0.0, 0.0, ui.screen_size().x, ui.screen_size().y);
    let (data, mut batches) = (&mut ui.drawing_context.render_data, Vec::<Batch>::new());
    let is_seen = |command: &Command| !matches!(command.brush, Brush::Solid(colour) if colour.a == 0);
    for command in data.command_buffer.drain(..).filter(is_seen) {
        let area = command.bounds.transform(&command.transform);
        let key = key_of(&command, area);
        let stops = |batch: &&mut Batch| batch.key == key || batch.areas.iter().any(|other| other.intersects(area));
        let nearest = batches.iter_mut().rev().take(LOOK_BACK).find(stops);
        match nearest.filter(|batch| key.is_some() && batch.key == key) {
            Some(batch) => {
                batch.members.push(command);
                batch.areas.push(area);
            }
            None => batches.push(Batch { members: vec![command], areas: vec![area], key }),
        }
    }
    for Batch { mut members, areas, .. } in batches {
        let start = data.triangle_buffer.len();
        if members.len() > 1 {
            members.iter().for_each(|member| bake(member, data));
            let whole = areas.into_iter().reduce(|mut whole, area| {
                whole.extend_to_contain(area);
                whole
            });
            let first = &mut members[0];
            first.triangles = start..data.triangle_buffer.len();
            first.bounds = whole.unwrap_or_default();
            first.clip_bounds = screen;
            first.transform = Matrix3::identity();
            first.brush = Brush::Solid(Color::WHITE);
        }
        data.command_buffer.extend(members.into_iter().next());
    }
}

/// Adds a copy of a command's triangles, with its place and its colour in their vertices.
fn bake(command: &Command, data: &mut RenderData) {
    let Brush::Solid(brush) = command.brush else { return };
    for nth in command.triangles.clone() {
        let mut triangle = data.triangle_buffer[nth];
        for corner in &mut triangle.0 {
            let mut vertex = data.vertex_buffer[*corner as usize];
            vertex.pos = command.transform.transform_point(&vertex.pos.into()).coords;
            vertex.color = vertex.color.as_frgba().component_mul(&brush.as_frgba()).into();
            *corner = data.vertex_buffer.len() as u32;
            data.vertex_buffer.push(vertex);
        }
        data.triangle_buffer.push(triangle);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::gui::{border::BorderBuilder, canvas::CanvasBuilder, widget::WidgetBuilder, Thickness};

    /// Squares by their left edges and whether each has a gradient, which nothing can join. Returns the count of calls.
    fn calls(squares: &[(f32, bool)]) -> usize {
        let size = Vec2::new(400.0, 100.0);
        let mut ui = UserInterface::new(size);
        let ctx = &mut ui.build_ctx();
        let square = |&(x, has_gradient): &(f32, bool)| {
            let gradient = Brush::LinearGradient { from: Vec2::zeros(), to: Vec2::x(), stops: Vec::new() };
            let brush = if has_gradient { gradient } else { Brush::Solid(Color::opaque(x as u8, 0, 0)) };
            let widget =
                WidgetBuilder::new().with_desired_position(Vec2::new(x, 0.0)).with_width(20.0).with_height(20.0);
            let widget = widget.with_background(brush.into()).with_foreground(Brush::Solid(Color::TRANSPARENT).into());
            BorderBuilder::new(widget).with_stroke_thickness(Thickness::zero().into()).build(ctx).to_base()
        };
        let children: Vec<_> = squares.iter().map(square).collect();
        CanvasBuilder::new(WidgetBuilder::new().with_width(size.x).with_height(size.y).with_children(children))
            .build(ctx);
        for _ in 0..2 {
            while ui.poll_message().is_some() {}
            ui.update(size, 0.0, &Default::default());
        }
        batch_widgets(&mut ui);
        ui.drawing_context.render_data.command_buffer.len()
    }

    #[test]
    fn widgets_share_a_call_unless_one_between_them_would_change_sides() {
        assert_eq!(calls(&[(0.0, false), (50.0, true), (100.0, false), (200.0, false)]), 2);
        assert_eq!(calls(&[(0.0, false), (50.0, true), (60.0, false), (200.0, false)]), 3);
    }
}
