//! `locals MODULE` renumbers the locals of each function, so that like code has like bytes for gzip to find.
//!
//! Locals are numbered on from the parameters, and so differently in each function. With some spare ones
//! between, each type starts at the same number everywhere.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::error::Error;
use std::{fs, iter, vec};

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, Function, Module, ValType};
use wasmparser::{FunctionBody, Operator, Parser};

/// The count of the last type is rounded up to a multiple of this, so that the declarations are alike too.
const ROUND: usize = 32;

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("give a module")?;
    let bytes = fs::read(&file)?;
    let old = walrus::Module::from_buffer(&bytes)?;
    let parameters: Vec<_> = old.funcs.iter_local().map(|(_, it)| it.args.len()).collect();
    let mut module = Module::new();
    Renumber(parameters.into_iter()).parse_core_module(&mut module, Parser::new(0), &bytes)?;
    Ok(fs::write(file, module.finish())?)
}

/// Holds the count of parameters of each function still to come.
struct Renumber(vec::IntoIter<usize>);

impl Reencode for Renumber {
    type Error = Infallible;

    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        body: FunctionBody,
    ) -> Result<(), reencode::Error> {
        let parameters = self.0.next().expect("each function has a type");
        let mut kinds = vec![None; parameters];
        for run in body.get_locals_reader()? {
            let (count, kind) = run?;
            kinds.extend(iter::repeat_n(Some(self.val_type(kind)?), count as usize));
        }
        let mut operators: Vec<_> =
            body.get_operators_reader()?.into_iter().collect::<Result<_, _>>()?;
        let ranked = ranked(&mut operators, kinds.len());
        let mut own: Vec<_> =
            ranked.into_iter().filter_map(|local| Some((local, kinds[local]?))).collect();
        own.sort_by_key(|&(_, kind)| first_number(kind));

        let mut numbers: Vec<_> = (0..kinds.len()).collect();
        let mut declared = Vec::new();
        for (local, kind) in own {
            let number = first_number(kind).max(parameters + declared.len());
            declared.resize(number - parameters, *declared.last().unwrap_or(&ValType::I32));
            declared.push(kind);
            numbers[local] = number;
        }
        if let Some(&last) = declared.last() {
            let run = declared.iter().rev().take_while(|&&kind| kind == last).count();
            declared.extend(iter::repeat_n(last, run.next_multiple_of(ROUND) - run));
        }

        let mut function = Function::new_with_locals_types(declared);
        for mut operator in operators {
            if let Some(local) = local_of(&mut operator) {
                *local = numbers[*local as usize] as u32;
            }
            function.instruction(&self.instruction(operator)?);
        }
        code.function(&function);
        Ok(())
    }
}

/// Few functions have more than six parameters. 32 and 54 are also common opcodes, which gzip gives short codes.
fn first_number(kind: ValType) -> usize {
    match kind {
        ValType::I32 => 6,
        ValType::I64 => 32,
        ValType::V128 => 54,
        _ => 55,
    }
}

/// The locals that are used: first the one that points to the frame on the stack, and then the commonest.
fn ranked(operators: &mut [Operator], count: usize) -> Vec<usize> {
    let mut uses = vec![0; count];
    operators.iter_mut().filter_map(local_of).for_each(|local| uses[*local as usize] += 1);
    let frame = operators.windows(2).find_map(|pair| match pair {
        [Operator::LocalTee { local_index }, Operator::GlobalSet { .. }] => {
            Some(*local_index as usize)
        }
        _ => None,
    });
    let mut locals: Vec<_> = (0..count).filter(|&local| uses[local] > 0).collect();
    locals.sort_by_key(|&local| Reverse((Some(local) == frame, uses[local])));
    locals
}

fn local_of<'a>(operator: &'a mut Operator) -> Option<&'a mut u32> {
    use Operator::{LocalGet, LocalSet, LocalTee};

    match operator {
        LocalGet { local_index } | LocalSet { local_index } | LocalTee { local_index } => {
            Some(local_index)
        }
        _ => None,
    }
}
