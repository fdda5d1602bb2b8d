//! The engine sets the swap interval once, and keeps the surface that could change it private.
//! So this asks the platform's OpenGL library, on the thread that owns the context.

#[cfg(windows)]
pub fn set_vsync(is_on: bool) {
    #[link(name = "opengl32")]
    extern "system" {
        fn wglGetProcAddress(name: *const std::ffi::c_char) -> Option<unsafe extern "system" fn(i32) -> i32>;
    }
    // SAFETY: this is the signature in WGL_EXT_swap_control, and the lookup gives null without it.
    unsafe {
        if let Some(set_interval) = wglGetProcAddress(c"wglSwapIntervalEXT".as_ptr()) {
            set_interval(is_on.into());
        }
    }
}

#[cfg(target_os = "linux")]
pub fn set_vsync(is_on: bool) {
    use libloading::Library;
    use std::ffi::{c_ulong, c_void};
    type GlDisplay = *mut c_void;

    // SAFETY: these are the signatures in the EGL and GLX headers. Only the library that has a
    // current context gives a display, and the engine keeps that one loaded.
    let through_egl = || unsafe {
        let egl = Library::new("libEGL.so.1").ok()?;
        let display = egl.get::<unsafe extern "C" fn() -> GlDisplay>(b"eglGetCurrentDisplay").ok()?();
        let set_interval = egl.get::<unsafe extern "C" fn(GlDisplay, i32) -> u32>(b"eglSwapInterval").ok()?;
        (!display.is_null()).then(|| _ = set_interval(display, is_on.into()))
    };
    let through_glx = || unsafe {
        let glx = Library::new("libGL.so.1").ok()?;
        let display = glx.get::<unsafe extern "C" fn() -> GlDisplay>(b"glXGetCurrentDisplay").ok()?();
        let drawable = glx.get::<unsafe extern "C" fn() -> c_ulong>(b"glXGetCurrentDrawable").ok()?();
        let set_interval = glx.get::<unsafe extern "C" fn(GlDisplay, c_ulong, i32)>(b"glXSwapIntervalEXT").ok()?;
        (!display.is_null()).then(|| set_interval(display, drawable, is_on.into()))
    };
    through_glx().or_else(through_egl);
}

/// A browser always waits for the display.
#[cfg(not(any(windows, target_os = "linux")))]
pub fn set_vsync(_: bool) {}
