//! Rounds up the functions' frames on the stack, so that they begin and end with the same bytes for gzip to find.

use walrus::ir::{
    BinaryOp, Binop, Const, Instr, InstrSeq, Value, Visitor, VisitorMut, dfs_in_order,
    dfs_pre_order_mut,
};
use walrus::{InstrLocId, Module};

/// In bytes. The few frames that are larger stay as they are.
const SIZES: [i32; 3] = [256, 1024, 4096];

pub fn round(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        let mut is_usual = IsUsual(true);
        dfs_in_order(&mut is_usual, function, function.entry_block());
        if is_usual.0 {
            dfs_pre_order_mut(&mut Round, function, function.entry_block());
        }
    }
}

/// Where the frame's size is, if this code ends by taking that from the stack pointer or by adding it back.
/// The stack pointer is the only global that Rust changes.
fn size_in(code: &[(Instr, InstrLocId)]) -> Option<usize> {
    use BinaryOp::{I32Add, I32Sub};
    use Instr::{GlobalGet, GlobalSet, LocalTee};

    match code[code.len().saturating_sub(5)..].iter().map(|it| &it.0).collect::<Vec<_>>()[..] {
        [
            GlobalGet(_),
            Instr::Const(_),
            Instr::Binop(Binop { op: I32Sub }),
            LocalTee(_),
            GlobalSet(_),
        ] => Some(code.len() - 4),
        [.., Instr::Const(_), Instr::Binop(Binop { op: I32Add }), GlobalSet(_)] => {
            Some(code.len() - 3)
        }
        _ => None,
    }
}

/// Whether a function moves the stack pointer in no other way, so that its beginning and its ends will still agree.
struct IsUsual(bool);

impl Visitor<'_> for IsUsual {
    fn start_instr_seq(&mut self, code: &InstrSeq) {
        self.0 &= moves(code).all(|end| size_in(&code[..=end]).is_some());
    }
}

struct Round;

impl VisitorMut for Round {
    fn start_instr_seq_mut(&mut self, code: &mut InstrSeq) {
        for place in Vec::from_iter(moves(code).filter_map(|end| size_in(&code[..=end]))) {
            if let Instr::Const(Const { value: Value::I32(size) }) = &mut code[place].0 {
                *size = SIZES.into_iter().find(|rounded| *rounded >= *size).unwrap_or(*size);
            }
        }
    }
}

fn moves(code: &InstrSeq) -> impl Iterator<Item = usize> {
    (0..code.len()).filter(|&place| code[place].0.is_global_set())
}
