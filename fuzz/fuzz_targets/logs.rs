#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| grid_core::fuzz::logs(bytes).unwrap());
