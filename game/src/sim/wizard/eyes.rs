use crate::nodes::{ease, Transient};
use crate::prelude::*;
use crate::sim::world::{PlaySettings, Player, World};
use fyrox::scene::camera::{Camera, Projection};
use spellcraft::view_track::VIEW_STEPS;

/// Just short of straight up or down, in radians.
const STEEPEST: f32 = 1.56;

/// Turns the camera that it is on: with the mouse, or toward an open page.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6b4b010e-2e32-413f-89aa-0c8abd20c400")]
#[visit(optional)]
pub struct Eyes {
    /// Degrees of turn for each pixel that the mouse moves.
    #[reflect(min_value = 0.01, max_value = 1.0, step = 0.01)]
    #[default(0.12.into())]
    pub sensitivity: Field<f32>,
    /// From the top of the view to the bottom, in degrees.
    #[reflect(min_value = 40.0, max_value = 120.0)]
    #[default(70.0.into())]
    pub field_of_view: Field<f32>,
    /// How quickly the view settles on a page, per second.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    #[default(12.0.into())]
    pub gaze_rate: Field<f32>,
    /// How far the view sinks when the wizard dies, in metres.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    #[default(1.1.into())]
    pub slump: Field<f32>,
    /// How much of that has happened, from 0 to 1.
    #[visit(skip)]
    #[reflect(hidden)]
    slumped: Transient<f32>,
    /// How far a page has drawn the view, in yaw and pitch. It turns back when the book shuts, so that the book is under the crosshair again.
    #[visit(skip)]
    #[reflect(hidden)]
    drawn: Vec2,
    /// The yaw and pitch at the end of the last tick.
    #[visit(skip)]
    #[reflect(hidden)]
    left_at: Vec2,
    /// The part of the mouse's turn that was less than a step.
    #[visit(skip)]
    #[reflect(hidden)]
    unspent: Vec2,
}

impl Eyes {
    /// The yaw and pitch that a movement of the mouse adds.
    fn angles(&self, pixels: Vec2, settings: &PlaySettings) -> Vec2 {
        let turn = pixels * self.sensitivity.to_radians() * settings.sensitivity;
        Vec2::new(-turn.x, if settings.invert { -turn.y } else { turn.y })
    }

    pub(crate) fn turn_for(world: &World, pixels: Vec2) -> Vec2 {
        let eyes = world.scene.graph.try_get_script_of::<Self>(world.player().eye);
        eyes.map(|eyes| eyes.angles(pixels, &world.settings())).unwrap_or_default()
    }

    /// The view as the next tick will have it, with the mouse's movement so far. None if the mouse does not turn it.
    pub(crate) fn coming_view(world: &World) -> Option<Rotation> {
        let player = world.player();
        let eyes = world.scene.graph.try_get_script_of::<Self>(player.eye).ok()?;
        let turn = eyes.angles(player.input.turn_to_come(), &world.settings());
        let (yaw, pitch) = (player.yaw + turn.x, (player.pitch + turn.y).clamp(-STEEPEST, STEEPEST));
        (player.is_free() && player.gaze.is_none()).then(|| Player { yaw, pitch, ..Player::default() }.view())
    }

    fn look(&mut self, world: &mut World, eye: Handle<Node>) -> GameResult {
        let id = world.owner_of(eye);
        let (dt, position) = (world.session.clock.real_dt(), world.pose(eye).translation.vector);
        let (settings, player) = (world.settings(), &mut world.level.players[id]);
        let share = if settings.reduced_motion { 1.0 } else { ease(*self.gaze_rate, dt) };
        let before = Vec2::new(player.yaw, player.pitch);
        // Something else has turned the view, and knows better.
        if before != self.left_at {
            self.drawn = Vec2::zeros();
        }
        if let Some(gaze) = player.gaze {
            player.turn_toward(gaze.point - position, share);
            self.drawn += Vec2::new(player.yaw, player.pitch) - before;
        } else if player.is_free() {
            let (turn, back) = (self.angles(player.input.turn(), &settings), self.drawn * share);
            self.drawn -= back;
            player.yaw += turn.x - back.x;
            player.pitch += turn.y - back.y;
            if turn != Vec2::zeros() {
                let exact = Vec2::new(player.yaw, player.pitch) + self.unspent;
                let stepped = exact.map(|angle| (angle * VIEW_STEPS).round() / VIEW_STEPS);
                self.unspent = exact - stepped;
                (player.yaw, player.pitch) = (stepped.x, stepped.y);
            }
        }
        if let Some([yaw, pitch]) = (dt > 0.0).then(|| player.input.views.pop_front()).flatten() {
            (player.yaw, player.pitch) = (yaw, pitch);
        }
        player.pitch = player.pitch.clamp(-STEEPEST, STEEPEST);
        self.left_at = Vec2::new(player.yaw, player.pitch);
        let usual = settings.field_of_view.unwrap_or(*self.field_of_view);
        let wanted = player.gaze.map_or(usual.to_radians(), |gaze| gaze.field_of_view);
        player.field_of_view += (wanted - player.field_of_view) * share;

        let sinking = if player.death.is_some() && !settings.reduced_motion {
            (1.0 - *self.slumped) * ease(4.0, dt)
        } else {
            0.0
        };
        *self.slumped += sinking;
        let camera = world
            .scene
            .graph
            .try_get_mut_of_type::<Camera>(eye)
            .map_err(|_| GameError::str("Eyes must be on a camera"))?;
        if let Projection::Perspective(lens) = camera.projection_mut() {
            lens.fov = player.field_of_view;
        }
        let roll = Rotation::from_axis_angle(&Vec3::z_axis(), *self.slumped * 0.5);
        let size = camera.local_transform().scale().y;
        camera
            .local_transform_mut()
            .set_rotation(player.view() * roll)
            .offset(-Vec3::y() * sinking * *self.slump * size);
        Ok(())
    }
}

impl ScriptTrait for Eyes {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, eye| {
            let id = world.owner_of(eye);
            world.level.players[id].eye = eye;
            world.level.players[id].field_of_view = self.field_of_view.to_radians();
            Ok(())
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, eye| self.look(world, eye))
    }
}
