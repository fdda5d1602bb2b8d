use super::{
    caption::{Caption, HEIGHT, WIDTH},
    encoding::{self, ClipFrame},
    keeping,
};
use crate::prelude::*;
use crate::sim::world::Clock;
use fyrox::core::{math::Rect, parking_lot::Mutex};
use fyrox::graphics::{
    error::FrameworkError,
    framebuffer::{Attachment, GpuFrameBuffer, ReadTarget},
    gpu_texture::PixelKind,
};
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use std::{any::TypeId, cell::RefCell, collections::VecDeque, rc::Rc, sync::Arc};

/// Eight seconds, at ten frames a second.
const LENGTH_TICKS: u64 = 480;
const FRAME_TICKS: u64 = 6;
/// How many frames are read back with each one that is drawn. The web has no other thread to encode them on.
const READS: usize = if cfg!(target_arch = "wasm32") { 1 } else { 4 };

/// A clip that is being saved.
struct Job {
    stem: String,
    caption: Arc<Caption>,
    frames: Arc<Mutex<Vec<Option<ClipFrame>>>>,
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
}

impl Reel {
    fn record(&mut self, ctx: &SceneRenderPassContext) -> Result<(), FrameworkError> {
        let is_due = self.frames.back().is_none_or(|(tick, _)| self.ticks / FRAME_TICKS > tick / FRAME_TICKS);
        if !std::mem::take(&mut self.is_rolling) || !is_due {
            return Ok(());
        }
        let stale = self.frames.iter().take_while(|(tick, _)| tick + LENGTH_TICKS <= self.ticks).count();
        let frame = match self.frames.drain(..stale).next() {
            Some((_, reused)) => reused,
            None => {
                let texture = ctx.server.create_2d_render_target("Clip", PixelKind::RGBA8, WIDTH, HEIGHT)?;
                ctx.server.create_frame_buffer(None, vec![Attachment::color(texture)])?
            }
        };
        let (view, own) = (ctx.observer.viewport, Vec2::new(WIDTH as f32, HEIGHT as f32));
        let whole = view.size.cast::<f32>();
        let crop = own * whole.component_div(&own).min();
        let [from, to] = [-0.5, 0.5].map(|side| (whole / 2.0 + crop * side).map(|pixels| pixels as i32));
        // This also lifts the scissor, which would cut the copy.
        frame.clear(Rect::new(0, 0, WIDTH as i32, HEIGHT as i32), None, None, None);
        ctx.framebuffer.blit_to(
            &frame,
            from.x,
            from.y,
            to.x,
            to.y,
            0,
            HEIGHT as i32,
            WIDTH as i32,
            0,
            true,
            false,
            false,
        );
        self.frames.push_back((self.ticks, frame));
        Ok(())
    }

    fn read_back(&mut self, ctx: &SceneRenderPassContext) {
        let Some(job) = &mut self.job else { return };
        let hundredths = |tick: u64| (tick as f64 * f64::from(Clock::TICK_SECONDS) * 100.0).round() as u64;
        for (place, (tick, frame)) in self.frames.iter().enumerate().skip(job.read).take(READS) {
            let end = self.frames.get(place + 1).map_or(tick + FRAME_TICKS, |next| next.0);
            let delay = (hundredths(end) - hundredths(*tick)).clamp(2, 1000) as u16;
            let (pixels, caption, frames) =
                (frame.read_pixels(ReadTarget::Color(0)), job.caption.clone(), job.frames.clone());
            ctx.resource_manager.task_pool().spawn_task(async move {
                let encoded = encoding::frame(pixels.unwrap_or_default(), delay, &caption);
                frames.lock()[place] = Some(encoded);
            });
            job.read += 1;
        }
    }
}

/// The application's end of the recording.
#[derive(Clone, Default)]
pub(crate) struct Clips(Rc<RefCell<Reel>>);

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

    pub fn is_saving(&self) -> bool {
        self.0.borrow().job.is_some()
    }

    pub fn save(&self, name: &str, sentence: &str) -> Result<(), &'static str> {
        let reel = &mut *self.0.borrow_mut();
        match (reel.is_on, reel.frames.len(), &reel.job) {
            (.., Some(_)) => return Err("A clip is being saved already."),
            (false, ..) => return Err("Recording for clips is off. The settings can turn it on."),
            (_, 0, _) => return Err("Nothing has been recorded yet."),
            _ => {}
        }
        let stem = spellcraft::pack::id_of(&format!("marginalia {name}"));
        let frames = Arc::new(Mutex::new(vec![None; reel.frames.len()]));
        reel.job = Some(Job { stem, caption: Caption::new(name, sentence).into(), frames, read: 0 });
        Ok(())
    }

    /// Once a clip is finished: where it is, or why it is lost.
    pub fn take_outcome(&self) -> Option<Result<String, String>> {
        let job = self.0.borrow_mut().job.take_if(|job| job.frames.lock().iter().all(Option::is_some))?;
        let frames: Vec<_> = job.frames.lock().drain(..).flatten().collect();
        Some(
            encoding::file(&frames)
                .map_err(|error| error.to_string())
                .and_then(|bytes| keeping::keep(&job.stem, &bytes)),
        )
    }
}

/// The renderer's end.
pub(crate) struct Film(pub Clips);

impl SceneRenderPass for Film {
    fn on_ldr_render(&mut self, ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let mut reel = self.0 .0.borrow_mut();
        match reel.job {
            Some(_) => reel.read_back(&ctx),
            // The proving glass draws into a picture.
            None if ctx.scene.rendering_options.render_target.is_none() => reel.record(&ctx)?,
            None => {}
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
