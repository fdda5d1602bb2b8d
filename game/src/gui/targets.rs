//! Makes every button and text box large enough for a finger, and puts them back.

use crate::prelude::*;
use fyrox::core::parking_lot::Mutex;
use fyrox::gui::{
    border::Border,
    button::Button,
    grid::{Grid, GridDimension, SizeMode},
    scroll_bar::ScrollBar,
    text_box::TextBox,
    UiNode, UserInterface,
};
use std::sync::Arc;

/// In the screens' units. Across a phone of 844 CSS pixels, that is 44.
pub(crate) const TARGET: f32 = 60.0;

/// A widget's own sizes. It carries them, so that a list's new rows have their pattern's.
struct Sizes {
    fixed: Vec2,
    least: Vec2,
    lines: Option<[Vec<GridDimension>; 2]>,
}

pub(super) fn grow(ui: &mut UserInterface) {
    let is_target = |widget: &UiNode| {
        (widget.cast::<Button>().is_some() || widget.cast::<TextBox>().is_some())
            && ui.find_up(widget.handle(), &mut |above| above.cast::<ScrollBar>().is_some()).is_none()
    };
    let targets: Vec<_> = ui.pair_iter().filter(|(_, widget)| is_target(widget)).map(|(target, _)| target).collect();
    for target in targets {
        let (mut node, mut room, mut cell) = (target, Vec2::repeat(TARGET), None::<[usize; 2]>);
        while let Ok(widget) = ui.try_get_node_mut(node) {
            remember(widget);
            if node == target {
                *widget.min_size = widget.min_size.sup(&room);
            }
            room += widget.cast::<Border>().map_or(Vec2::zeros(), |border| border.stroke_thickness.axes_margin());
            // Without a size of its own it is NaN, and stays so.
            *widget.width = if *widget.width < room.x { room.x } else { *widget.width };
            *widget.height = if *widget.height < room.y { room.y } else { *widget.height };
            if let Some((grid, cell)) = widget.cast::<Grid>().zip(cell) {
                for ((lines, place), room) in [&grid.columns, &grid.rows].into_iter().zip(cell).zip(room.iter()) {
                    if let Some(line) =
                        lines.borrow_mut().get_mut(place).filter(|line| line.size_mode == SizeMode::Strict)
                    {
                        line.desired_size = line.desired_size.max(*room);
                    }
                }
            }
            (node, room, cell) =
                (widget.parent(), room + widget.margin().axes_margin(), Some([widget.column(), widget.row()]));
        }
    }
}

fn remember(widget: &mut UiNode) {
    let lines = widget.cast::<Grid>().map(|grid| [grid.columns.borrow().clone(), grid.rows.borrow().clone()]);
    let sizes = Sizes { fixed: Vec2::new(*widget.width, *widget.height), least: *widget.min_size, lines };
    widget.user_data.get_or_insert_with(|| Arc::new(Mutex::new(sizes)));
}

pub(super) fn shrink(ui: &mut UserInterface) {
    for widget in ui.linear_iter_mut() {
        let Some(kept) = widget.user_data.take_if(|kept| kept.lock().is::<Sizes>()) else { continue };
        let kept = kept.lock();
        let Some(sizes) = kept.downcast_ref::<Sizes>() else { continue };
        (*widget.width, *widget.height, *widget.min_size) = (sizes.fixed.x, sizes.fixed.y, sizes.least);
        if let Some((grid, [columns, rows])) = widget.cast::<Grid>().zip(sizes.lines.clone()) {
            (*grid.columns.borrow_mut(), *grid.rows.borrow_mut()) = (columns, rows);
        }
    }
}
