//! Blueprints: making an ordinary level of one, and showing one while it is built.

mod assembly;
mod fields;
mod form;
mod site;

pub use assembly::{assemble, rotation_of, DAIS};
pub use fields::{inputs_of, setting_of};
pub use form::{Block, Form};
pub use site::{Site, SiteView};
