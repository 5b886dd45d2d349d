#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| slide15::fuzz::saved_game(bytes));
