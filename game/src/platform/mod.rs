//! What differs between the desktop and the web: the page, the clipboard, dialogs and the disk.

mod clipboard;
mod dialogs;
mod disk;
mod freed_memory;
#[cfg(target_arch = "wasm32")]
pub(crate) mod host;
mod vsync;

pub use clipboard::Clipboard;
pub(crate) use dialogs::Dialogs;
pub use disk::{find_data, read_text};
pub(crate) use freed_memory::give_back_freed_memory;
pub(crate) use vsync::set_vsync;
