use super::{
    chart_layer::ChartLayer,
    ink::{Focus, Ink},
    Spellbook,
};
use crate::nodes;
use crate::nodes::{facing, Transient};
use crate::prelude::*;
use crate::sim::spells::SpellManager;
use crate::sim::world::{Action, Gaze, PlayerId, World};
use fyrox::scene::mesh::Mesh;
use spellcraft::glyph::{Glyph, Mark, Page, Spot, MARKS_PER_GLYPH};
use spellcraft::tower::Chart;

/// How near the cursor must be to pick a mark, where the ruling spans -1 to 1.
const PICK_REACH: f32 = 0.17;

const STILL_AGE: f32 = 1.0;

/// How much larger a page is shown to a finger. The cursor is given as if it were not, so that it names the same spot.
pub(crate) const TOUCH_ZOOM: f32 = 1.4;

#[derive(Default)]
struct PageState {
    reader: Option<PlayerId>,
    book: Option<Handle<Node>>,
    ink: Ink,
    dragged: Option<usize>,
    age: f32,
    /// No page is cast while a book is open, so it is made once.
    chart: Option<Chart>,
    layer: Option<ChartLayer>,
    /// The glyph that was last picked, drawn or dragged.
    last_glyph: Option<Glyph>,
    picked: Option<Glyph>,
    /// The age at which two marks last came to touch.
    joined_at: Option<f32>,
}

/// The page that floats above an open book: places, drags and erases marks under the cursor.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b426ad9b-f023-4085-a52d-07202ef7a58e")]
#[visit(optional)]
pub struct GlyphPlacement {
    /// The square mesh with the page's shader. It spans -1 to 1 in this node's X and Y.
    pub sheet: Field<Handle<Node>>,
    /// Half the sheet's side, in metres.
    #[reflect(min_value = 0.1, max_value = 2.0)]
    #[default(0.3.into())]
    pub half_size: Field<f32>,
    /// The share of the sheet's side that the ruling spans.
    #[reflect(min_value = 0.3, max_value = 1.0)]
    #[default(0.68.into())]
    pub ruled_share: Field<f32>,
    /// The share of the view's height that the sheet fills.
    #[reflect(min_value = 0.3, max_value = 1.0)]
    #[default(0.7.into())]
    pub view_share: Field<f32>,
    /// The book shuts when it is farther off than this, in metres.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    #[default(4.0.into())]
    pub farthest: Field<f32>,
    /// Heard when a mark is drawn.
    pub draw_sound: SoundField,
    /// Heard when a mark is erased.
    pub erase_sound: SoundField,
    /// Heard when two marks come to touch, and make a ligature.
    pub ligature_sound: SoundField,
    #[visit(skip)]
    #[reflect(hidden)]
    desk: Transient<PageState>,
}

/// A page starts where its book is.
fn reader_at(world: &World, page: Handle<Node>) -> PlayerId {
    let (players, at) = (world.players(), world.pose(page).translation.vector);
    let gaps =
        players.ids().filter_map(|id| Some((id, (world.pose(players[id].open_book?).translation.vector - at).norm())));
    gaps.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(PlayerId::LOCAL, |(id, _)| id)
}

impl GlyphPlacement {
    fn update(&mut self, world: &mut World, node: Handle<Node>) -> GameResult {
        let id = *self.desk.reader.get_or_insert_with(|| reader_at(world, node));
        let Some(book) = self.open_book(world, id) else {
            world.level.players[id].gaze = None;
            world.level.players[id].picked_glyph = None;
            world.level.players[id].charted = None;
            world.scene.graph.remove_node(node);
            return Ok(());
        };
        let dt = world.session.clock.real_dt();
        // The shader's marks hover and glitch by this age, once the page has unrolled.
        self.desk.age = (self.desk.age + dt).min(if world.settings().reduced_motion { STILL_AGE } else { f32::MAX });
        let cursor = self.float(world, id, node, book)?;

        let mut page = Spellbook::of(world, book)?.page().clone();
        let hovered = cursor.and_then(|cursor| self.desk.ink.nearest(cursor, PICK_REACH));
        self.edit(world, id, &mut page, cursor, hovered);
        let (before, has_maps) = (Spellbook::of(world, book)?.page(), SpellManager::of(world)?.net()?.has_maps());
        if page != *before {
            if has_maps && page.ligatures().count() > before.ligatures().count() {
                self.desk.joined_at = Some(self.desk.age).filter(|_| !world.settings().reduced_motion);
                world.sounds().play_here(&self.ligature_sound);
            }
            Spellbook::write(world, book, page.clone())?;
        }

        let ghost = world.level.players[id].picked_glyph.filter(|_| hovered.is_none());
        let focus = Focus { cursor, hovered, dragged: self.desk.dragged, ghost };
        self.desk.ink.flow(&page, &focus, dt);
        let is_new_layer = self.follow_chart(world, id, &page, &focus)?;
        let knots = if has_maps { self.desk.ink.knots(&page) } else { Vec::new() };
        let sheet = world.scene.graph.try_get_of_type::<Mesh>(world.require("Sheet", *self.sheet)?)?;
        for surface in sheet.surfaces() {
            if let Some(material) = surface.material().state().data() {
                self.desk.ink.paint(material, &page, &focus);
                self.desk.layer.iter().filter(|_| is_new_layer).for_each(|layer| layer.paint(material));
                material.set_property("knotCount", knots.len() as i32);
                material.set_property("knots", knots.clone());
                material
                    .set_property("sinceJoining", self.desk.joined_at.map_or(STILL_AGE, |then| self.desk.age - then));
                material.set_property("time", self.desk.age);
                material.set_property("ruledShare", *self.ruled_share);
            }
        }
        Ok(())
    }

    /// Keeps to the chart of the glyph that is pointed at, or was last in use. Returns whether that has changed.
    fn follow_chart(
        &mut self,
        world: &mut World,
        id: PlayerId,
        page: &Page,
        &Focus { cursor, hovered, .. }: &Focus,
    ) -> Result<bool, GameError> {
        let (desk, manager, picked) = (&mut *self.desk, SpellManager::of(world)?, world.level.players[id].picked_glyph);
        let net = manager.net()?;
        let chart = desk.chart.get_or_insert_with(|| Chart::of(net, world.journal()));
        let newly_picked = picked.filter(|_| desk.picked != picked);
        let dragged = desk.dragged.and_then(|nth| page.marks().get(nth)).map(|mark| mark.glyph);
        let newest = page.marks().last().map(|mark| mark.glyph);
        let glyph = dragged.or(newly_picked).or(desk.last_glyph).or(newest).unwrap_or(Glyph::Ember);
        (desk.last_glyph, desk.picked) = (Some(glyph), picked);
        // A mark covers its spot, so pointing at it is the way to read that.
        let hovered = hovered.and_then(|nth| page.marks().get(nth)).filter(|_| picked.is_none() && dragged.is_none());
        let glyph = hovered.map_or(glyph, |mark| mark.glyph);
        let is_new = desk.layer.as_ref().is_none_or(|layer| layer.glyph != glyph);
        if is_new {
            desk.layer = Some(ChartLayer::new(chart, glyph, manager));
        }
        let pointed =
            cursor.and_then(|cursor| chart.spots.get(&Mark { glyph, spot: Spot::nearest(cursor.x, cursor.y) }));
        world.level.players[id].charted = Some((glyph, pointed.cloned()));
        Ok(is_new)
    }

    /// The book that this page belongs to, while it is open and still at hand.
    fn open_book(&mut self, world: &mut World, id: PlayerId) -> Option<Handle<Node>> {
        let player = &world.level.players[id];
        let book = player.open_book.filter(|&book| *self.desk.book.get_or_insert(book) == book)?;
        let size = world.thing(player.body).map_or(1.0, |wizard| wizard.size.max(1.0));
        let distance = (world.things().nearest_point(book, world.things().centre(player.eye))
            - world.things().centre(player.eye))
        .norm();
        if world.thing(book).is_none() || player.death.is_some() || distance > *self.farthest * size {
            world.level.players[id].close_book();
        }
        world.level.players[id].open_book
    }

    /// Hangs the sheet above the book, facing the wizard, and returns where the cursor is on its ruling.
    fn float(
        &self,
        world: &mut World,
        id: PlayerId,
        node: Handle<Node>,
        book: Handle<Node>,
    ) -> Result<Option<Vec2>, GameError> {
        let (player, eye) = (&world.level.players[id], world.things().centre(world.level.players[id].eye));
        let anchor = match player.held_book == Some(book) {
            true => {
                eye + player.heading()
                    * Vec3::new(0.0, -0.45, 1.0)
                    * world.thing(player.body).map_or(1.0, |wizard| wizard.size)
            }
            false => world.things().centre(book),
        };
        let half = self.half_size.min((anchor - eye).norm() * 0.35).max(0.01);
        let above = facing(anchor - eye) * Vec3::y();
        let middle = anchor + above * half * 1.4;
        let rotation = facing(middle - eye);
        nodes::place(&mut world.scene.graph, node, Pose::from_parts(middle.into(), rotation))?;
        world.scene.graph[node].local_transform_mut().set_scale(Vec3::repeat(half));

        let distance = (middle - eye).norm();
        let zoom = if world.session.is_touched { TOUCH_ZOOM } else { 1.0 };
        let field_of_view = 2.0 * libm::atanf(half / distance / (self.view_share.max(0.1) * zoom));
        // A little below the middle, to keep the book in view.
        world.level.players[id].gaze = Some(Gaze { point: middle - above * half * 0.25, field_of_view });

        let sight =
            rotation.inverse() * world.level.players[id].sight_through(world.level.players[id].input.cursor() * zoom);
        let cursor = Vec2::new(-sight.x, sight.y) * distance / (sight.z * half * *self.ruled_share);
        Ok(Some(cursor).filter(|cursor| sight.z > 0.0 && cursor.abs().max() <= Page::REACH))
    }

    fn edit(&mut self, world: &mut World, id: PlayerId, page: &mut Page, cursor: Option<Vec2>, hovered: Option<usize>) {
        let input = &world.level.players[id].input;
        if let (Some(index), Some(cursor)) = (self.desk.dragged, cursor) {
            page.shift(index, Spot::nearest(cursor.x, cursor.y));
        }
        self.desk.dragged = self.desk.dragged.filter(|_| input.held(Action::Cast));

        match (input.pressed(), hovered, world.level.players[id].picked_glyph) {
            (Some(Action::Draw(glyph)), ..) => self.draw(world, page, glyph, cursor),
            (Some(Action::Cast), Some(_), _) => self.desk.dragged = hovered,
            (Some(Action::Cast), None, Some(glyph)) if cursor.is_some() => self.draw(world, page, glyph, cursor),
            (Some(Action::Carry), Some(index), _) => {
                page.erase(index);
                world.sounds().play_here(&self.erase_sound);
                self.desk.ink.remove(index);
                self.desk.dragged = None;
            }
            (Some(Action::Carry), None, _) => world.level.players[id].picked_glyph = None,
            // A gamepad has no key for each glyph.
            (Some(turn @ (Action::NextSpell | Action::PreviousSpell)), _, picked) => {
                let known = world.glyphs();
                let stride = if turn == Action::NextSpell { 1 } else { known.len().saturating_sub(1) };
                let place = picked.map_or(0, |glyph| (glyph.index() + stride) % known.len().max(1));
                world.level.players[id].picked_glyph = known.get(place).copied();
            }
            _ => {}
        }
    }

    fn draw(&mut self, world: &mut World, page: &mut Page, glyph: Glyph, cursor: Option<Vec2>) {
        if !world.glyphs().contains(&glyph) {
            return world.hint(match world.riddle() {
                Some(_) => tr!("book-riddle-only-first"),
                None => tr!("book-not-learnt-glyph"),
            });
        }
        let Some(cursor) = cursor else {
            return world.hint(tr!("book-point-page-draw"));
        };
        match page.place(glyph, Spot::nearest(cursor.x, cursor.y)) {
            Ok(()) => {
                self.desk.ink.add(cursor);
                self.desk.last_glyph = Some(glyph);
                world.sounds().play_here(&self.draw_sound);
            }
            Err(_) => {
                world.hint(tr!("book-page-holds-only", marks_per_glyph = MARKS_PER_GLYPH, name = glyph.shown_name()))
            }
        }
    }
}

impl ScriptTrait for GlyphPlacement {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| self.update(world, node))
    }
}
