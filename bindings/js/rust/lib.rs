//! The WebAssembly module. It holds nothing of a caller's, so it can be replaced after a trap.

use std::cell::RefCell;
use std::io::{self, Write};

use ergoku_shared::{Asker, Puzzle};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(all(target_family = "wasm", not(target_feature = "simd128")))]
compile_error!("RUSTFLAGS, if it is set, must include `-C target-feature=+simd128`.");

thread_local! {
    /// The last question, since the next is often the same.
    static LAST: RefCell<Option<(String, Asker)>> = const { RefCell::new(None) };
}

/// Answers a question in JSON. Its puzzle may come apart from it, as text or as JSON.
#[wasm_bindgen]
pub fn ask(question: String, text: Option<String>, json: Option<String>) -> String {
    let answer = LAST.with_borrow_mut(|last| {
        last.take_if(|(asked, _)| *asked != question);
        let (_, asker) = last.get_or_insert_with(|| (question.clone(), Asker::new(&question)));
        let puzzle = text.map(Puzzle::Text).or(json.map(Puzzle::Json));
        puzzle.map_or_else(|| asker.answer(), |puzzle| asker.answer_about(&puzzle))
    });
    written(&answer)
}

/// Starts a game.
#[wasm_bindgen]
pub fn open(input: &str) -> String {
    written(&ergoku_shared::open(input))
}

/// Makes a move in a saved game.
#[wasm_bindgen]
pub fn play(saved: &str, action: &str) -> String {
    written(&ergoku_shared::play(saved, action))
}

/// Everything is written in this one way, since each further way is compiled anew.
fn written(value: &impl Serialize) -> String {
    let mut json = Output(Vec::with_capacity(2048));
    serde_json::to_writer(&mut json, value).expect("keys are strings");
    String::from_utf8(json.0).expect("JSON is UTF-8")
}

/// JSON is written a few bytes at a time, for which `memory.copy` is much slower than a loop.
struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(never)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match bytes.len() {
            ..16 => bytes.iter().for_each(|&byte| self.0.push(byte)),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
