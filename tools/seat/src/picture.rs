//! Drawing one frame on request. Between requests a seat draws nothing, and so runs at full speed.

use crate::Seat;
use fyrox::dpi::PhysicalSize;
use fyrox::engine::{GraphicsContext, GraphicsContextParams};
use fyrox::event_loop::ActiveEventLoop;
use fyrox::graphics::{
    framebuffer::{Attachment, ReadTarget},
    gpu_texture::PixelKind,
};
use fyrox::gui::{border::BorderBuilder, brush::Brush, text::TextBuilder, widget::WidgetBuilder, UserInterface};
use fyrox::window::WindowAttributes;
use image::{DynamicImage, RgbImage, RgbaImage};
use marginalia::{prelude::*, sim::commands::Command, Quality};
use std::error::Error;

impl Seat {
    /// Gives the seat a window of its screens' size, so that it can take pictures.
    pub fn open_window(&mut self, events: &ActiveEventLoop, quality: Quality) -> Result<(), Box<dyn Error>> {
        let size = self.ui.screen_size();
        let window =
            WindowAttributes::default().with_inner_size(PhysicalSize::new(size.x, size.y)).with_resizable(false);
        let engine = self.simulation.engine_mut();
        engine.graphics_context = GraphicsContext::Uninitialized(GraphicsContextParams {
            window_attributes: window,
            vsync: false,
            ..Default::default()
        });
        engine.initialize_graphics_context(events).map_err(|error| format!("cannot draw: {error:?}"))?;
        let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
        renderer.set_quality_settings(&quality.settings())?;
        marginalia::render::mend_ambient_light(renderer).map_err(|error| error.kind.to_string())?;
        marginalia::render::add_ripples(renderer).map_err(|error| error.kind.to_string())?;
        self.simulation.send(Command::Extras(quality.extras()))?;
        // With no sound device, the engine has just logged an error that is no fault of the game's.
        _ = self.simulation.settle();
        Ok(())
    }

    /// From now on, what is drawn can be saved as a clip.
    pub fn record_clips(&mut self) -> Result<(), String> {
        let renderer = &mut self.simulation.engine_mut().graphics_context.as_initialized_mut().renderer;
        self.screens.clips().record_from(renderer).map_err(|error| error.kind.to_string())
    }

    /// Draws the level, and keeps no picture.
    pub fn draw(&mut self) -> Result<(), Box<dyn Error>> {
        self.simulation.present(1.0, self.ui.screen_size());
        Ok(self.simulation.engine_mut().render()?)
    }

    /// The level alone, with no screens.
    pub fn scenery(&mut self) -> Result<RgbImage, Box<dyn Error>> {
        let empty = UserInterface::new(self.ui.screen_size());
        let screens = std::mem::replace(&mut self.ui, empty);
        let picture = self.picture("");
        self.ui = screens;
        picture
    }

    /// What the player sees now, with a caption in its corner.
    pub fn picture(&mut self, caption: &str) -> Result<RgbImage, Box<dyn Error>> {
        let size = self.ui.screen_size();
        let engine = self.simulation.engine_mut();
        let screens = engine.user_interfaces.add(std::mem::replace(&mut self.ui, UserInterface::new(size)));
        let label = engine.user_interfaces.add(label(caption, size));
        // Twice, so that whichever buffer is at the back holds this frame, and portals have their pictures.
        let drawn = self.draw().and_then(|()| self.draw());
        let engine = self.simulation.engine_mut();
        std::mem::swap(&mut self.ui, &mut engine.user_interfaces[screens]);
        // In this order, the label has the later slot next time too, and so is drawn on top.
        [label, screens].into_iter().for_each(|ui| engine.user_interfaces.remove(ui));
        drawn?;

        // The engine cannot read the window's own buffer.
        let server = engine.graphics_context.as_initialized_ref().renderer.graphics_server();
        let (width, height) = (size.x as i32, size.y as i32);
        let texture = server.create_2d_render_target("Picture", PixelKind::RGBA8, width as usize, height as usize)?;
        let copy = server.create_frame_buffer(None, vec![Attachment::color(texture)])?;
        server.back_buffer().blit_to(&copy, 0, 0, width, height, 0, height, width, 0, true, false, false);
        let pixels = copy.read_pixels(ReadTarget::Color(0));
        let picture = pixels.and_then(|pixels| RgbaImage::from_raw(width as u32, height as u32, pixels));
        Ok(DynamicImage::from(picture.ok_or("the frame cannot be read")?).into_rgb8())
    }
}

impl Drop for Seat {
    /// The engine would close the window before its surface, and X11 then fails the next window.
    fn drop(&mut self) {
        let closed = GraphicsContext::Uninitialized(Default::default());
        if let GraphicsContext::Initialized(graphics) =
            std::mem::replace(&mut self.simulation.engine_mut().graphics_context, closed)
        {
            drop(graphics.renderer);
        }
    }
}

fn label(caption: &str, size: Vec2) -> UserInterface {
    let mut ui = UserInterface::new(size);
    let ctx = &mut ui.build_ctx();
    let words = WidgetBuilder::new()
        .with_foreground(Brush::Solid(Color::WHITE).into())
        .with_max_size(Vec2::new(size.x, size.y / 20.0));
    let text = TextBuilder::new(words).with_text(caption).with_font_size((size.y / 26.0).round().into()).build(ctx);
    let plate = WidgetBuilder::new().with_background(Brush::Solid(Color::BLACK).into()).with_child(text);
    BorderBuilder::new(plate.with_visibility(!caption.is_empty())).build(ctx);
    for _ in 0..2 {
        while ui.poll_message().is_some() {}
        ui.update(size, 0.0, &Default::default());
    }
    ui
}
