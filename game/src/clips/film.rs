use super::{
    caption::Caption,
    encoding::ClipEncoder,
    keeping,
    packing::{self, HEIGHT, PACKED, WIDTH},
};
use crate::prelude::*;
use crate::render::ScreenShader;
use crate::sim::world::Clock;
use fyrox::core::{algebra::Vector4, math::Rect, parking_lot::Mutex};
use fyrox::graphics::{
    error::FrameworkError,
    framebuffer::{Attachment, GpuFrameBuffer, ReadTarget},
    gpu_texture::PixelKind,
};
use fyrox::renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext};
use image::{imageops::thumbnail, ImageFormat, RgbImage};
use std::{any::TypeId, cell::RefCell, collections::VecDeque, io::Cursor, rc::Rc, sync::Arc};

/// Eight seconds, at twenty frames a second.
const LENGTH_TICKS: u64 = 480;
const FRAME_TICKS: u64 = 3;
/// How many frames are read back at a time. The web has no other thread to encode them on.
const READS: usize = if cfg!(target_arch = "wasm32") { 1 } else { 8 };

/// Of a level's picture, in pixels.
const STILL: [u32; 2] = [256, 144];

/// A clip that is being saved.
struct Job {
    stem: String,
    caption: Arc<Caption>,
    /// None while a task has it. Each frame is encoded against the one before, so one task works at a time.
    encoder: Arc<Mutex<Option<Result<ClipEncoder, String>>>>,
    read: usize,
}

#[derive(Default)]
struct Reel {
    is_on: bool,
    /// Whether a tick of play has passed since the last frame was drawn, and how many have in all.
    is_rolling: bool,
    ticks: u64,
    /// Each with its tick, oldest first. They are never read unless a clip is asked for, which is why recording is cheap.
    frames: VecDeque<(u64, GpuFrameBuffer)>,
    job: Option<Job>,
    /// Whether the next frame is wanted as a level's picture, and that picture as a JPEG.
    wants_still: bool,
    still: Option<Vec<u8>>,
}

fn pack_frame(
    reused: Option<GpuFrameBuffer>,
    shader: &ScreenShader,
    ctx: &mut SceneRenderPassContext,
) -> Result<GpuFrameBuffer, FrameworkError> {
    let frame = match reused {
        Some(reused) => reused,
        None => {
            let texture = ctx.server.create_2d_render_target("Clip", PixelKind::RGBA8, PACKED[0], PACKED[1])?;
            ctx.server.create_frame_buffer(None, vec![Attachment::color(texture)])?
        }
    };
    let own = Vec2::new(WIDTH as f32, HEIGHT as f32);
    let shares = own.component_div(&ctx.observer.viewport.size.cast());
    let (crop, area) = (shares / shares.max(), Rect::new(0, 0, PACKED[0] as i32, PACKED[1] as i32));
    shader.draw(ctx, [ctx.framebuffer, &frame], area, &[Vector4::new(own.x, own.y, crop.x, crop.y)]).map(|()| frame)
}

impl Reel {
    fn record(&mut self, shader: &ScreenShader, ctx: &mut SceneRenderPassContext) -> Result<(), FrameworkError> {
        let is_due = self.frames.back().is_none_or(|(tick, _)| self.ticks / FRAME_TICKS > tick / FRAME_TICKS);
        if !std::mem::take(&mut self.is_rolling) || !is_due {
            return Ok(());
        }
        let stale = self.frames.iter().take_while(|(tick, _)| tick + LENGTH_TICKS <= self.ticks).count();
        let reused = self.frames.drain(..stale).next().map(|(_, frame)| frame);
        self.frames.push_back((self.ticks, pack_frame(reused, shader, ctx)?));
        Ok(())
    }

    fn take_still(&mut self, shader: &ScreenShader, ctx: &mut SceneRenderPassContext) -> Result<(), FrameworkError> {
        let texels = pack_frame(None, shader, ctx)?.read_pixels(ReadTarget::Color(0));
        let pixels = texels.and_then(|texels| packing::unpack(&texels)).unwrap_or_default().into_flattened();
        self.still = RgbImage::from_raw(WIDTH as u32, HEIGHT as u32, pixels).and_then(|whole| {
            let mut file = Cursor::new(Vec::new());
            thumbnail(&whole, STILL[0], STILL[1])
                .write_to(&mut file, ImageFormat::Jpeg)
                .ok()
                .map(|()| file.into_inner())
        });
        Ok(())
    }

    fn read_back(&mut self, ctx: &SceneRenderPassContext) {
        let Some(job) = self.job.as_mut().filter(|job| job.read < self.frames.len()) else { return };
        let Some(Ok(mut encoder)) = job.encoder.lock().take_if(|encoder| encoder.is_ok()) else { return };
        let hundredths = |tick: u64| (tick as f64 * f64::from(Clock::TICK_SECONDS) * 100.0).round() as u64;
        let read = |(place, (tick, frame)): (usize, &(u64, GpuFrameBuffer))| {
            let end = self.frames.get(place + 1).map_or(tick + FRAME_TICKS, |next| next.0);
            (frame.read_pixels(ReadTarget::Color(0)), (hundredths(end) - hundredths(*tick)).clamp(2, 1000) as u16)
        };
        let frames: Vec<_> = self.frames.iter().enumerate().skip(job.read).take(READS).map(read).collect();
        job.read += frames.len();
        let (caption, slot) = (job.caption.clone(), job.encoder.clone());
        ctx.resource_manager.task_pool().spawn_task(async move {
            let added = frames.into_iter().try_for_each(|(texels, delay)| {
                let pixels = texels.and_then(|texels| packing::unpack(&texels));
                let mut pixels = pixels.ok_or(tr!("clips-graphics-card-did"))?;
                caption.stamp(&mut pixels);
                encoder.add(&pixels, delay).map_err(|error| error.to_string())
            });
            *slot.lock() = Some(added.map(|()| encoder));
        });
    }
}

/// The application's end of the recording.
#[derive(Clone, Default)]
pub struct Clips(Rc<RefCell<Reel>>);

impl Clips {
    /// Call each tick. Turning it off frees the frames.
    pub fn tick(&self, is_on: bool, is_playing: bool) {
        let reel = &mut *self.0.borrow_mut();
        let rolls = is_on && is_playing && reel.job.is_none();
        (reel.is_on, reel.is_rolling, reel.ticks) = (is_on, reel.is_rolling || rolls, reel.ticks + u64::from(rolls));
        if !is_on && reel.job.is_none() {
            reel.frames.clear();
        }
    }

    /// Call each tick, with whether a picture of the view is wanted. Returns it as a JPEG once a frame has been drawn.
    pub fn still(&self, is_wanted: bool) -> Option<Vec<u8>> {
        let reel = &mut *self.0.borrow_mut();
        let still = reel.still.take().filter(|_| is_wanted);
        reel.wants_still = is_wanted && still.is_none();
        still
    }

    pub fn is_saving(&self) -> bool {
        self.0.borrow().job.is_some()
    }

    pub fn save(&self, name: &str, sentence: &str) -> Result<(), &'static str> {
        let reel = &mut *self.0.borrow_mut();
        match (reel.is_on, reel.frames.len(), &reel.job) {
            (.., Some(_)) => return Err(tr!("clips-clip-being-saved")),
            (false, ..) => return Err(tr!("clips-recording-clips-off")),
            (_, 0, _) => return Err(tr!("clips-nothing-been-recorded")),
            _ => {}
        }
        let stem = spellcraft::pack::id_of(&format!("marginalia {name}"));
        let encoder =
            Arc::new(Mutex::new(Some(ClipEncoder::new(reel.frames.len()).map_err(|error| error.to_string()))));
        reel.job = Some(Job { stem, caption: Caption::new(name, sentence).into(), encoder, read: 0 });
        Ok(())
    }

    /// Once a clip is finished: where it is, or why it is lost.
    pub fn take_outcome(&self) -> Option<Result<String, String>> {
        let is_over = |encoder: &Result<ClipEncoder, String>| encoder.as_ref().map_or(true, ClipEncoder::is_full);
        let job = self.0.borrow_mut().job.take_if(|job| job.encoder.lock().as_ref().is_some_and(is_over))?;
        let file = job.encoder.lock().take()?.and_then(|encoder| encoder.finish().map_err(|error| error.to_string()));
        Some(file.and_then(|bytes| keeping::keep(&job.stem, &bytes)))
    }

    /// Call once for each new renderer, after the passes that a clip should show.
    pub fn record_from(&self, renderer: &mut Renderer) -> GameResult {
        let shader = ScreenShader::new(&*renderer.server, packing::SHADER)?;
        renderer.add_render_pass(Rc::new(RefCell::new(Film { clips: self.clone(), shader })));
        Ok(())
    }
}

/// The renderer's end.
struct Film {
    clips: Clips,
    shader: ScreenShader,
}

impl SceneRenderPass for Film {
    fn on_ldr_render(&mut self, mut ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let mut reel = self.clips.0.borrow_mut();
        // The proving glass and the portals draw into pictures.
        let is_the_view = ctx.scene.rendering_options.render_target.is_none() && ctx.observer.render_target.is_none();
        if is_the_view && std::mem::take(&mut reel.wants_still) {
            reel.take_still(&self.shader, &mut ctx)?;
        }
        match reel.job {
            Some(_) => reel.read_back(&ctx),
            None if is_the_view => reel.record(&self.shader, &mut ctx)?,
            None => {}
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
