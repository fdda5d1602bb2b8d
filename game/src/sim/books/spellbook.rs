use super::GivenMark;
use crate::nodes;
use crate::nodes::ease;
use crate::prelude::*;
use crate::sim::{
    spells::{FixedSpell, SpellManager},
    world::World,
};
use fyrox::{material::MaterialResourceExtension, scene::mesh::Mesh};
use spellcraft::{glyph::Page, spell::Spell, tower::snapshot::Loan};

/// A book that holds a page of marks. It needs a Health script beside it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6fb669c9-5664-4278-a121-26bbc6e1695e")]
#[visit(optional)]
pub struct Spellbook {
    /// The name under which the tower keeps its marks. With none, the node's first name serves, whatever it is called later.
    pub id: Field<String>,
    /// The marks that it starts with. What they cast depends on the SpellManager's seed.
    pub marks: Field<Vec<GivenMark>>,
    /// A spell that it always casts. Such a book does not open.
    pub spell: FixedSpell,
    /// The colour of its cover.
    #[default(Color::opaque(170, 50, 40).into())]
    pub colour: Field<Color>,
    /// The meshes that take that colour.
    #[reflect(tag = "optional")]
    pub covers: Field<Vec<Handle<Node>>>,
    /// The node that turns about its Z axis when the book opens.
    pub hinge: Field<Handle<Node>>,
    /// How far the hinge turns, in degrees.
    #[reflect(min_value = -180.0, max_value = 180.0)]
    #[default((-172.0).into())]
    pub open_angle: Field<f32>,
    /// The node that shows while the book holds a spell.
    pub glow: Field<Handle<Node>>,
    /// The prefab of the floating page, with a GlyphPlacement script.
    pub page_prefab: Field<Option<ModelResource>>,
    /// Heard when it opens.
    pub open_sound: SoundField,
    /// Heard when it closes.
    pub close_sound: SoundField,
    /// A duplicate of the book inherits these marks.
    #[visit(skip)]
    #[reflect(hidden)]
    page: Page,
    #[visit(skip)]
    #[reflect(hidden)]
    fixed: Option<Spell>,
    /// Its place in the tower's list of books. A duplicate has none.
    #[visit(skip)]
    #[reflect(hidden)]
    shelf: Option<String>,
    /// Whose it is, if it stands for another level's book.
    #[visit(skip)]
    #[reflect(hidden)]
    loan: Option<Loan>,
    /// From 0, shut, to 1.
    #[visit(skip)]
    #[reflect(hidden)]
    openness: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    was_open: bool,
}

impl Spellbook {
    pub fn of<'a>(world: &'a World, book: Handle<Node>) -> Result<&'a Self, GameError> {
        Ok(world.scene.graph.try_get_script_of::<Self>(book)?)
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    pub(crate) fn cover(&self) -> [u8; 3] {
        [self.colour.r, self.colour.g, self.colour.b]
    }

    pub(crate) fn shelf(&self) -> Option<&str> {
        self.shelf.as_deref()
    }

    pub(crate) fn loan(&self) -> Option<&Loan> {
        self.loan.as_ref()
    }

    /// Sets up a book that the designer did not place. One on loan shares its marks with the book that it stands for,
    /// so that neither can overwrite the other's. Any other has its marks kept with its level's world.
    pub(crate) fn stand_in(world: &mut World, book: Handle<Node>, page: Page, loan: Option<Loan>) -> GameResult {
        let book = world.scene.graph.try_get_script_of_mut::<Self>(book)?;
        book.shelf = loan.as_ref().and_then(|loan| loan.shelf.clone());
        book.page = book.shelf.as_ref().and_then(|shelf| world.session.tower.books.get(shelf)).cloned().unwrap_or(page);
        book.loan = loan;
        Ok(())
    }

    /// Whether it holds a designer's spell in place of a page.
    pub fn is_fixed(&self) -> bool {
        self.fixed.is_some()
    }

    /// What it casts. An empty page casts nothing.
    pub fn casts(&self, world: &World) -> Result<Option<Spell>, GameError> {
        self.fixed.clone().map_or_else(|| SpellManager::of(world)?.spell_of(&self.page), |spell| Ok(Some(spell)))
    }

    /// Replaces a book's marks. Every stroke comes through here, so none is lost however the book is closed.
    pub fn write(world: &mut World, book: Handle<Node>, page: Page) -> GameResult {
        let book = world.scene.graph.try_get_script_of_mut::<Self>(book)?;
        if let Some(shelf) = &book.shelf {
            world.session.tower.books.insert(shelf.clone(), page.clone());
        }
        book.page = page;
        Ok(())
    }

    fn begin(&mut self, world: &mut World, node: Handle<Node>) -> GameResult {
        let thing = world.thing(node).ok_or_else(|| GameError::str("a Spellbook needs a Health script too"))?;
        if thing.copied_at.is_some() {
            self.shelf = None;
            self.loan = None;
            self.was_open = false;
            return Ok(());
        }
        let name = world.lasting_name(node, &self.id);
        // Two books with one name must not share their marks.
        let books = || world.scene.graph.linear_iter().filter_map(|node| node.try_get_script::<Self>());
        let mut shelf = world.level.place.scoped(&name);
        while books().any(|other| other.shelf.as_ref() == Some(&shelf)) {
            shelf.push('+');
        }
        let kept = world.session.tower.books.get(&shelf).cloned();
        self.shelf = Some(shelf);

        for &cover in self.covers.iter() {
            let cover = world.require("Covers", cover)?;
            for surface in world.scene.graph.try_get_mut_of_type::<Mesh>(cover)?.surfaces_mut() {
                let material = surface.material().deep_copy_as_embedded();
                material.data_ref().set_property("diffuseColor", *self.colour);
                surface.set_material(material);
            }
        }
        self.page = kept.map_or_else(|| GivenMark::page(&self.marks), Ok).map_err(GameError::str)?;
        self.fixed = self.spell.compile(SpellManager::of(world)?.catalogue().words()).map_err(GameError::str)?;
        Ok(())
    }

    fn update(&mut self, world: &mut World, node: Handle<Node>) -> GameResult {
        let mut reader = world.players().find(|player| player.open_book == Some(node));
        if let Some(id) = reader.take_if(|_| self.is_fixed()) {
            world.level.players[id].close_book();
            world.hint(tr!("book-book-clasped-shut"));
        }
        let is_open = reader.is_some();
        if let Some(id) = reader.filter(|_| !self.was_open) {
            let prefab = self.page_prefab.as_ref().ok_or_else(|| GameError::str("the field \"Page Prefab\" is empty"));
            let at = world.pose(node);
            if let Err(error) = prefab.and_then(|prefab| nodes::spawn(prefab, world.scene, at)) {
                world.level.players[id].close_book();
                return Err(error);
            }
        }
        if std::mem::replace(&mut self.was_open, is_open) != is_open {
            let point = world.things().centre(node);
            world.sounds().play(if is_open { &self.open_sound } else { &self.close_sound }, point, 1.0);
        }

        let glow = world.require("Glow", *self.glow)?;
        let glows = (self.is_fixed() || !self.page.is_empty()) && !is_open;
        if world.scene.graph[glow].is_enabled() != glows {
            world.scene.graph[glow].set_enabled(glows);
        }
        let gap = f32::from(is_open) - self.openness;
        if gap.abs() > 1e-4 {
            self.openness += gap * ease(9.0, world.session.clock.real_dt());
            let turn = Rotation::from_axis_angle(&Vec3::z_axis(), self.open_angle.to_radians() * self.openness);
            let hinge = world.require("Hinge", *self.hinge)?;
            world.scene.graph[hinge].local_transform_mut().set_rotation(turn);
        }
        Ok(())
    }
}

impl ScriptTrait for Spellbook {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| self.begin(world, node))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| self.update(world, node))
    }
}
