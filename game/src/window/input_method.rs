//! Lets an input method compose while a text box has the keys. At any other time it would swallow the keys that play.

use fyrox::{core::math::Rect, window::Window};

#[derive(Default)]
pub struct InputMethod {
    #[cfg(not(target_arch = "wasm32"))]
    area: Option<Rect<f32>>,
}

impl InputMethod {
    /// Call each tick, with the pixels of that box. What is composed comes as the window's events, so this returns nothing.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn follow(&mut self, window: &Window, area: Option<Rect<f32>>) -> Option<String> {
        use fyrox::dpi::{PhysicalPosition, PhysicalSize};
        let before = std::mem::replace(&mut self.area, area);
        if before.is_some() != area.is_some() {
            window.set_ime_allowed(area.is_some());
        }
        if let Some(Rect { position, size }) = area.filter(|_| before != area) {
            // The composed text is below the box. Windows lists the candidates below this area, and X11 at its corner.
            window.set_ime_cursor_area(
                PhysicalPosition::new(position.x, position.y + size.y),
                PhysicalSize::new(size.x, size.y),
            );
        }
        None
    }

    /// winit has no input method on the web, so the page has a field of its own. Returns what has been composed there.
    #[cfg(target_arch = "wasm32")]
    pub fn follow(&mut self, window: &Window, area: Option<Rect<f32>>) -> Option<String> {
        let size = window.inner_size().cast::<f32>();
        let corner = area.map(|area| vec![area.x() / size.width, (area.y() + area.h()) / size.height]);
        crate::platform::host::compose_at(corner)
    }
}
