//! Loading frees much more than it keeps, and glibc holds on to that unless it is asked.

pub(crate) fn give_back_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        extern "C" {
            fn malloc_trim(spare: usize) -> std::ffi::c_int;
        }
        // SAFETY: this is the signature in malloc.h, and it touches only memory that is free.
        unsafe { malloc_trim(0) };
    }
}
