//! `bindgen MODULE FOLDER` writes the module and its JavaScript glue into the folder, and prints the schema.
//!
//! It stands in for wasm-bindgen's command, so that the lock file keeps the two halves of wasm-bindgen at one version.

use std::error::Error;

use walrus::ir::{Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, Module};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("give a module and a folder".into()) };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("ergoku")
        .web(true)?
        .typescript(true)
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    for (_, function) in output.wasm_mut().funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut TrapAtOnce, function, function.entry_block());
    }
    blank_panic_locations(output.wasm_mut());
    output.emit(folder)?;
    println!("{}", ergoku::api::schema());
    Ok(())
}

/// Drops the code between the last branch and a trap. It words a panic's message, which WebAssembly has
/// nowhere to print, and nothing that it writes is read, since a trap ends the instance. The checks all stay.
struct TrapAtOnce;

impl VisitorMut for TrapAtOnce {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        use Instr::{Block, Br, BrIf, BrTable, IfElse, Loop, Return, Unreachable};

        let [ahead @ .., (Unreachable(_), _)] = &sequence.instrs[..] else { return };
        let last_branch = ahead.iter().rposition(|(it, _)| {
            matches!(it, Block(_) | Br(_) | BrIf(_) | BrTable(_) | IfElse(_) | Loop(_) | Return(_))
        });
        let doomed = last_branch.map_or(0, |last| last + 1)..ahead.len();
        sequence.instrs.drain(doomed);
    }
}

/// Zeroes the records of where in the source each panic is, which only the dropped code read, and the files' names.
/// Such a record is four words: the address and the length of a file's name, a line and a column.
fn blank_panic_locations(module: &mut Module) {
    let Some(constants) = module.data.iter().next().map(|data| data.id()) else { return };
    let data = module.data.get_mut(constants);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind else {
        return;
    };
    let (bytes, start, mut blanks) = (&mut data.value, start as usize, Vec::new());
    for at in (0..bytes.len().saturating_sub(15)).step_by(4) {
        let (words, _) = bytes[at..].as_chunks();
        let [address, length, line, column] =
            [0, 1, 2, 3].map(|n| u32::from_le_bytes(words[n]) as usize);
        let name = address.checked_sub(start).and_then(|name| bytes.get(name..)?.get(..=length));
        if name.is_some_and(|name| name.ends_with(b".rs\0") && !name[..length].contains(&0))
            && length < 256
            && [line, column].iter().all(|number| (1..1 << 16).contains(number))
        {
            blanks.extend([at..at + 16, address - start..address - start + length]);
        }
    }
    blanks.into_iter().for_each(|blank| bytes[blank].fill(0));
}
