//! The engine keeps a megabyte of letters for each size that it ever drew, so dragging a window's edge would use gigabytes.

use fyrox::gui::{
    font::{BOLD_ITALIC, BUILT_IN_BOLD, BUILT_IN_FONT, BUILT_IN_ITALIC},
    UserInterface,
};

/// At a scale of 1, this holds the largest letter, or the whole alphabet at a common size.
const PAGE_PIXELS: usize = 256;

/// Forgets the letters of the old scale, and has every text ask for its own again.
pub fn rescale_fonts(ui: &UserInterface, scale: f32) {
    for font in [&BUILT_IN_FONT, &BUILT_IN_BOLD, &BUILT_IN_ITALIC, &BOLD_ITALIC] {
        let mut font = font.resource.data_ref();
        font.atlases.clear();
        font.page_size = PAGE_PIXELS * scale.ceil() as usize;
    }
    ui.nodes().iter().for_each(|widget| widget.invalidate_layout());
}
