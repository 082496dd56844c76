//! Gives short copies and fills to small functions of the module's own.
//!
//! `memory.copy` and `memory.fill` leave the module for the engine's runtime, which takes far longer than
//! moving a few bytes does. A call is also shorter than either.

use std::collections::BTreeMap;

use walrus::ir::{
    BinaryOp, Call, Const, ExtendedLoad, Instr, InstrSeq, LoadKind, MemArg, StoreKind, UnaryOp,
    Value, VisitorMut, dfs_pre_order_mut,
};
use walrus::{FunctionBuilder, FunctionId, InstrSeqBuilder, LocalId, MemoryId, Module, ValType};

/// In bytes. So many fit in a processor's vector registers.
const LONGEST: i32 = 256;

/// The pieces in which memory is moved, widest first.
const PIECES: [(LoadKind, StoreKind); 5] = [
    (LoadKind::V128, StoreKind::V128),
    (LoadKind::I64 { atomic: false }, StoreKind::I64 { atomic: false }),
    (LoadKind::I32 { atomic: false }, StoreKind::I32 { atomic: false }),
    (LoadKind::I32_16 { kind: ExtendedLoad::ZeroExtend }, StoreKind::I32_16 { atomic: false }),
    (LoadKind::I32_8 { kind: ExtendedLoad::ZeroExtend }, StoreKind::I32_8 { atomic: false }),
];

/// There is a function for every length, and those that nothing calls are dropped later.
pub fn shorten(module: &mut Module) -> walrus::Result<()> {
    let memory = module.get_memory_id()?;
    let callers: Vec<_> = module.funcs.iter_local().map(|(id, _)| id).collect();
    let mut helpers = Helpers {
        copies: (1..=LONGEST).map(|length| (length, copy(module, memory, length))).collect(),
        fills: (16..=LONGEST).map(|length| (length, fill(module, memory, length))).collect(),
        any_copy: any_copy(module, memory),
    };
    for caller in callers {
        let function = module.funcs.get_mut(caller).kind.unwrap_local_mut();
        dfs_pre_order_mut(&mut helpers, function, function.entry_block());
    }
    Ok(())
}

struct Helpers {
    copies: BTreeMap<i32, FunctionId>,
    fills: BTreeMap<i32, FunctionId>,
    any_copy: FunctionId,
}

impl VisitorMut for Helpers {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        for (instruction, place) in std::mem::take(&mut sequence.instrs) {
            let length = match sequence.instrs.last() {
                Some((Instr::Const(Const { value: Value::I32(length) }), _)) => Some(length),
                _ => None,
            };
            let helper = match (&instruction, length) {
                (Instr::MemoryCopy(_), Some(length)) => self.copies.get(length),
                (Instr::MemoryCopy(_), None) => Some(&self.any_copy),
                (Instr::MemoryFill(_), Some(length)) => self.fills.get(length),
                _ => None,
            };
            if helper.is_some() && length.is_some() {
                sequence.instrs.pop();
            }
            sequence.instrs.push((helper.map_or(instruction, |&func| Call { func }.into()), place));
        }
    }
}

/// All is loaded before any is stored, since the two places may overlap.
fn copy(module: &mut Module, memory: MemoryId, length: i32) -> FunctionId {
    // A short value was often just written in words, and a wider load would have to wait for those.
    let widest = if length <= 64 { length.min(8) } else { 16 } as u32;
    let (load, store) =
        PIECES.into_iter().find(|it| it.0.width() <= widest).expect("one is a byte");
    let pieces = pieces(length, load.width());
    function(module, |code, [to, from]| {
        for piece in pieces.clone() {
            code.local_get(to).local_get(from).load(memory, load, piece);
        }
        for piece in pieces.rev() {
            code.store(memory, store, piece);
        }
    })
}

fn fill(module: &mut Module, memory: MemoryId, length: i32) -> FunctionId {
    function(module, |code, [to, byte]| {
        for piece in pieces(length, 16) {
            code.local_get(to).local_get(byte).unop(UnaryOp::I8x16Splat);
            code.store(memory, StoreKind::V128, piece);
        }
    })
}

/// Up to 32 bytes are moved as a first piece and a last one.
fn any_copy(module: &mut Module, memory: MemoryId) -> FunctionId {
    function(module, |code, [to, from, length]| {
        let mut from_length = |least: u32, then: &dyn Fn(&mut InstrSeqBuilder)| {
            code.local_get(length).i32_const(least as i32).binop(BinaryOp::I32GeU);
            code.if_else(None, |code| _ = (then(code), code.return_()), |_| ());
        };
        from_length(33, &|code| {
            code.local_get(to).local_get(from).local_get(length).memory_copy(memory, memory);
        });
        for (load, store) in PIECES {
            from_length(load.width(), &|code| {
                code.local_get(to).local_get(from).load(memory, load, at(0));
                for start in [to, from] {
                    code.local_get(start).local_get(length).binop(BinaryOp::I32Add);
                    code.i32_const(load.width() as i32).binop(BinaryOp::I32Sub);
                }
                code.load(memory, load, at(0));
                code.store(memory, store, at(0)).store(memory, store, at(0));
            });
        }
    })
}

/// The last piece may overlap the one before it.
fn pieces(length: i32, width: u32) -> impl DoubleEndedIterator<Item = MemArg> + Clone {
    let length = length as u32;
    (0..length.div_ceil(width)).map(move |n| at((n * width).min(length - width)))
}

fn at(offset: u32) -> MemArg {
    MemArg { align: 1, offset: offset.into() }
}

/// Adds a function of some numbers, which returns nothing.
fn function<const N: usize>(
    module: &mut Module,
    write: impl FnOnce(&mut InstrSeqBuilder, [LocalId; N]),
) -> FunctionId {
    let parameters = [ValType::I32; N].map(|kind| module.locals.add(kind));
    let mut builder = FunctionBuilder::new(&mut module.types, &[ValType::I32; N], &[]);
    write(&mut builder.func_body(), parameters);
    builder.finish(parameters.into(), &mut module.funcs)
}
