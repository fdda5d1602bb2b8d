use crate::{
    engine::prelude::*,
    world::{
        laws::{auras, copies, endings, harm, reactions, upkeep},
        motion, Agent, Harm, Influence, LevelState, LookId, Session, Source, State, Status, Substance, Thing, Touch,
        World,
    },
};
use fyrox::scene::sound::SoundBufferResource;
use std::ops::{Deref, DerefMut};

pub use crate::world::{LookPool as Looks, OutOfHealth as Ending, PlaySettings as Comfort, WorkCounter as Effort};

/// The usual value of [`crate::world::Mechanics::abyss`].
pub const ABYSS: f32 = -40.0;

/// `session.player` is `session.level.player`, and so on.
impl Deref for Session {
    type Target = LevelState;

    fn deref(&self) -> &LevelState {
        &self.level
    }
}

impl DerefMut for Session {
    fn deref_mut(&mut self) -> &mut LevelState {
        &mut self.level
    }
}

/// Each passes the call to its subject.
impl World<'_> {
    pub fn afflict(&mut self, target: Option<Handle<Node>>, status: Status) {
        harm::afflict(self, target, status)
    }

    pub fn centre(&self, node: Handle<Node>) -> Vec3 {
        self.things().centre(node)
    }

    pub fn destroy(&mut self, node: Handle<Node>) -> GameResult {
        endings::destroy(self, node)
    }

    pub fn drag(&mut self, node: Handle<Node>, velocity: Vec3) -> GameResult {
        motion::drag(self, node, velocity)
    }

    pub fn draw_crowd(&mut self) {
        self.sights().draw_crowd(1.0)
    }

    pub fn duplicate(&mut self, node: Handle<Node>, count: usize) -> Result<Vec<Vec3>, GameError> {
        copies::duplicate(self, node, count)
    }

    pub fn expose(&mut self, node: Handle<Node>, agent: Agent, source: Option<&Source>) -> Result<bool, GameError> {
        reactions::expose(self, node, agent, source)
    }

    pub fn fits(&self, node: Handle<Node>, middle: Vec3, ignored: Handle<Node>) -> bool {
        self.physics().fits(node, middle, ignored)
    }

    pub fn flash(&mut self, prefab: &ModelResource, at: Pose, size: f32) -> GameResult {
        self.sights().flash(prefab, at, size)
    }

    pub fn flash_on(&mut self, prefab: Option<&ModelResource>, node: Handle<Node>) -> GameResult {
        auras::flash_on(self, prefab, node)
    }

    pub fn flash_stretched(&mut self, prefab: &ModelResource, at: Pose, size: Vec3) -> GameResult {
        self.sights().flash_stretched(prefab, at, size)
    }

    pub fn foot(&self, node: Handle<Node>) -> Vec3 {
        self.things().foot(node)
    }

    pub fn heal(&mut self, node: Handle<Node>, amount: f32) {
        harm::heal(self, node, amount)
    }

    pub fn hold(&mut self, node: Handle<Node>) -> GameResult {
        motion::hold(self, node)
    }

    pub fn hurt(&mut self, node: Handle<Node>, harm: Harm) {
        harm::hurt(self, node, harm)
    }

    pub fn influence_on(&self, node: Handle<Node>) -> Influence {
        self.things().influence_on(node)
    }

    pub fn is_exposed_to(&self, node: Handle<Node>, point: Vec3) -> bool {
        self.physics().is_exposed_to(node, point)
    }

    pub fn is_free(&self, at: Pose, half_extents: Vec3, counts: impl Fn(Option<Handle<Node>>) -> bool) -> bool {
        self.physics().is_free(at, half_extents, counts)
    }

    pub fn is_in_state(&self, node: Handle<Node>, state: State) -> bool {
        self.things().is_in_state(node, state)
    }

    pub fn is_lit(&self, node: Handle<Node>) -> Option<bool> {
        self.things().is_lit(node)
    }

    pub fn knock(&mut self, node: Handle<Node>, speed: f32, cause: &str) {
        harm::knock(self, node, speed, cause)
    }

    pub fn let_go(&mut self, node: Handle<Node>) -> GameResult {
        motion::let_go(self, node)
    }

    pub fn loose_props(&self) -> usize {
        self.things().loose_props()
    }

    pub fn mix(&mut self) {
        self.sounds().tune()
    }

    pub fn move_look(&mut self, id: LookId, at: Pose, size: Vec3) {
        self.sights().move_look(id, at, size)
    }

    pub fn move_near(&mut self, node: Handle<Node>, point: Vec3, ignored: Handle<Node>) -> Result<bool, GameError> {
        motion::move_near(self, node, point, ignored)
    }

    pub fn nearest_loose(
        &self,
        point: Vec3,
        reach: f32,
        dummies: bool,
    ) -> impl Iterator<Item = (Handle<Node>, &Thing)> {
        self.things().nearest_loose(point, reach, dummies)
    }

    pub fn nearest_point(&self, node: Handle<Node>, point: Vec3) -> Vec3 {
        self.things().nearest_point(node, point)
    }

    pub fn neighbours(&self, node: Handle<Node>, reach: f32) -> Vec<Handle<Node>> {
        self.physics().neighbours(node, reach)
    }

    pub fn play(&mut self, sound: &Option<SoundBufferResource>, point: Vec3, gain: f32) {
        self.sounds().play(sound, point, gain)
    }

    pub fn play_here(&mut self, sound: &Option<SoundBufferResource>) {
        self.sounds().play_here(sound)
    }

    pub fn ray(
        &self,
        from: Vec3,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        self.physics().ray(from, direction, length, counts)
    }

    pub fn reassemble(&mut self, point: Vec3, radius: f32) -> Result<Vec<Handle<Node>>, GameError> {
        endings::reassemble(self, point, radius)
    }

    pub fn rewind(&mut self, node: Handle<Node>, seconds: f32) {
        _ = motion::rewind_while(self, node, seconds, None)
    }

    pub fn set_spin(&mut self, node: Handle<Node>, spin: Vec3) -> GameResult {
        motion::set_spin(self, node, spin)
    }

    pub fn set_velocity(&mut self, node: Handle<Node>, velocity: Vec3) -> GameResult {
        motion::set_velocity(self, node, velocity)
    }

    pub fn show(
        &mut self,
        prefab: &ModelResource,
        tint: Option<Color>,
        at: Pose,
        size: Vec3,
    ) -> Result<LookId, GameError> {
        self.sights().show(prefab, tint, at, size)
    }

    pub fn stand_at(&mut self, node: Handle<Node>, middle: Vec3) -> GameResult {
        motion::stand_at(self, node, middle)
    }

    pub fn substance_of(&self, node: Handle<Node>) -> Option<&Substance> {
        self.things().substance_of(node)
    }

    pub fn sweep(
        &self,
        radius: f32,
        from: Vec3,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        self.physics().sweep(radius, from, direction, length, counts)
    }

    pub fn sweep_stretched(
        &self,
        half_extents: Vec3,
        from: Pose,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        self.physics().sweep_stretched(half_extents, from, direction, length, counts)
    }

    pub fn teleport(&mut self, node: Handle<Node>, to: Pose) -> GameResult {
        motion::teleport(self, node, to)
    }

    pub fn things_around(&self, point: Vec3, radius: f32) -> impl Iterator<Item = Handle<Node>> + '_ {
        self.things().around(point, radius)
    }

    pub fn things_in_box(&self, at: Pose, half_extents: Vec3) -> Vec<Handle<Node>> {
        self.physics().things_in_box(at, half_extents)
    }

    pub fn things_within(&self, centre: Vec3, radius: f32) -> Vec<Touch> {
        self.physics().things_within(centre, radius)
    }

    pub fn throw(&mut self, node: Handle<Node>, velocity: Vec3) -> GameResult {
        motion::throw(self, node, velocity)
    }

    pub fn upkeep(&mut self) {
        upkeep::upkeep(self)
    }

    pub fn velocity(&self, node: Handle<Node>) -> Vec3 {
        self.things().velocity(node)
    }

    pub fn wall_along(&self, from: Vec3, direction: Vec3, length: f32) -> Option<Touch> {
        self.physics().wall_along(from, direction, length)
    }

    pub fn wall_between(&self, from: Vec3, to: Vec3) -> Option<Touch> {
        self.physics().wall_between(from, to)
    }
}
