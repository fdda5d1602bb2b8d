//! An lzip reader for `page/bundles.js`. Browsers unpack only gzip, which leaves the game half as large again.

use std::{cell::RefCell, io::Read};

thread_local! {
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Returns where the page is to put the packed bytes.
#[no_mangle]
pub extern "C" fn make_room(length: usize) -> *const u8 {
    BYTES.set(vec![0; length]);
    address()
}

/// Puts what they hold in their place, and returns its length. That is 0 if they are damaged.
#[no_mangle]
pub extern "C" fn unpack() -> usize {
    let packed = BYTES.take();
    BYTES.with_borrow_mut(|bytes| lzma_rust2::LzipReader::new(&packed[..]).read_to_end(bytes).unwrap_or(0))
}

#[no_mangle]
pub extern "C" fn address() -> *const u8 {
    BYTES.with_borrow(|bytes| bytes.as_ptr())
}
