#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| _ = fuzz::readers::share_text(text));
