//! Takes a scene's picture. A level's is what the wizard sees at the start.

use designer::{export::PICTURE_SIZE, files};
use fyrox::core::futures::executor::block_on;
use fyrox::engine::{Engine, GraphicsContext};
use fyrox::graphics::framebuffer::ReadTarget;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use image::{imageops::FilterType, DynamicImage, ImageFormat, RgbImage, RgbaImage};
use marginalia::levels::LevelCard;
use marginalia::prelude::*;
use marginalia::sim::{gameplay::Loader, wizard::Wand, world::Daylight};
use std::{io::Cursor, path::Path};

/// Writes it beside the level, unless the level's card has one of its own.
pub fn take(level: &Path, engine: &mut Engine) -> Result<(), String> {
    let mut scene = block_on(Loader::of(engine).scene(level))?;
    if scene
        .graph
        .linear_iter()
        .filter_map(|node| node.try_get_script::<LevelCard>())
        .any(|card| card.picture.is_some())
    {
        return Ok(());
    }
    scene
        .graph
        .linear_iter_mut()
        .filter(|node| node.has_script::<Wand>())
        .for_each(|wand| _ = wand.set_visibility(false));
    let sky = scene.graph.linear_iter().find_map(|node| node.try_get_script::<Daylight>()).cloned();
    sky.into_iter().for_each(|sky| sky.fill(&mut scene));
    let mut file = Cursor::new(Vec::new());
    render(scene, PICTURE_SIZE, engine)?.write_to(&mut file, ImageFormat::Jpeg).map_err(|error| error.to_string())?;
    files::write(&level.with_extension("jpg"), &file.into_inner())
}

/// Through its camera.
pub fn render(mut scene: Scene, size: [u32; 2], engine: &mut Engine) -> Result<RgbImage, String> {
    // Twice the size, so that its edges come out smooth.
    let [width, height] = size.map(|side| side * 2);
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(width, height));
    // Long enough for flames to have grown.
    (0..30).for_each(|_| scene.update(Vec2::new(width as f32, height as f32), 1.0 / 60.0, Default::default()));
    let (time, spare) = (engine.elapsed_time(), Handle::new(u32::MAX - 1, u32::MAX));
    let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context else {
        return Err("the editor has no window".into());
    };
    let drawn = graphics
        .renderer
        .render_scene(spare, &scene, time, 0.0, &engine.resource_manager)
        .map_err(|error| error.to_string())?;
    let pixels = drawn.scene_data.ldr_scene_framebuffer.read_pixels(ReadTarget::Color(0));
    graphics.renderer.scene_data_map.remove(&spare);
    let picture = pixels
        .and_then(|pixels| RgbaImage::from_raw(width, height, pixels))
        .ok_or("the picture could not be read back")?;
    Ok(DynamicImage::from(picture).flipv().resize_exact(size[0], size[1], FilterType::Triangle).into_rgb8())
}
