#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| _ = fuzz::readers::spell_file(text));
