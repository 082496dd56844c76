//! Leaves out the wording of panics, which WebAssembly has nowhere to print. The checks all stay.

use walrus::ir::{Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, Module};

pub fn silence(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut TrapAtOnce, function, function.entry_block());
    }
    blank_locations(module);
}

/// Drops the code between the last branch and a trap. Nothing that it writes is read, since a trap ends the instance.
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
fn blank_locations(module: &mut Module) {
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
