//! Tells a proof as an indented outline, with only the inferences that it needs.

use std::iter::once;

use itertools::Itertools;

use super::lemmas::{Inquiry, Source, suppose};
use super::linear;
use super::net::{Net, with_net};
use super::nodes::{Node, Statement};
use super::proof::{Argument, Claim, Links, Method, Proof};
use super::spare::with_spare;
use super::support::Record;
use super::trail::{ABSENT, Cause, Inference, Trail};
use crate::board::{Board, Candidate, CandidateSet, Premise};
use crate::step::words::{and, or, removals};
use crate::step::{Explanation, Finding, Link, Role};
use crate::techniques::Collector;
use crate::techniques::chains::Chain;

impl Proof {
    /// Explains it, on the board where it was found.
    pub(super) fn explain(&self, board: &Board, finding: &Finding) -> Explanation {
        with_net!(board, net => with_spare(|trail| match self.argument {
            Argument::Chain(links) | Argument::Cycle { links, .. } => self.chain(board, net, trail, links).explain(board, finding),
            _ => self.explain_branching(Inquiry::new(board, net, trail, self.method)),
        }))
    }

    fn chain<const W: usize>(
        &self,
        board: &Board,
        net: &Net<W>,
        trail: &mut Trail<W>,
        links: Links,
    ) -> Chain {
        trail.rules = linear::rules(links);
        let start = net.statement(self.conclusion);
        let (assumption, goal, closing) = match self.argument {
            Argument::Cycle { last_true, last_false, .. } => {
                let premise = net.strong_link(links, net.node(last_false), start.node());
                (start, Statement::new(net.node(last_true), true), Some((premise, start.node())))
            }
            _ => (start.opposite(), start, None),
        };
        trail.follow(net, assumption, ABSENT);
        let mut strong_links = Vec::from_iter(closing);
        Record { net, inferences: trail.inferences(), lemmas: &[] }.support(&[goal], |inference| {
            if let Cause::Last(premise) = inference.cause {
                strong_links.push((premise, inference.statement.node()));
            }
        });
        let strong_links = strong_links.into_iter().rev().filter_map(|(premise, to)| {
            let from = net.members(premise).find(|&option| option != to)?;
            Some((net.candidate(from), premise.premise(board.layout()), net.candidate(to)))
        });
        Chain::plain(strong_links, closing.is_some())
    }

    fn explain_branching<const W: usize>(&self, inquiry: Inquiry<W>) -> Explanation {
        let (net, layout) = (inquiry.net, inquiry.board.layout());
        let conclusion = net.statement(self.conclusion);
        let mut outline = Outline {
            inquiry,
            budget: self.size,
            lines: Vec::new(),
            told: Vec::new(),
            lemmas_told: 0,
            picture: Explanation::new("", ""),
        };
        let start = match self.argument {
            Argument::Double(candidate) => {
                outline
                    .lines
                    .push(format!("Either {} is {} or it isn't.", candidate.cell, candidate.digit));
                outline.cases(
                    [true, false].map(|is_true| Statement::new(net.node(candidate), is_true)),
                    conclusion,
                );
                candidate.to_string()
            }
            Argument::Cases(id) => {
                let options = || net.members(id).map(|node| net.candidate(node));
                let (line, start) = match id.premise(layout) {
                    Premise::Cell { cell } => (
                        format!("{cell} is {}.", or(options().map(|option| option.digit))),
                        cell.to_string(),
                    ),
                    Premise::Place { component, digit } => (
                        format!(
                            "In {component}, {digit} goes in {}.",
                            or(options().map(|option| option.cell))
                        ),
                        format!("{digit} in {component}"),
                    ),
                };
                outline.lines.push(line);
                outline.cases(net.members(id).map(|node| Statement::new(node, true)), conclusion);
                start
            }
            _ => {
                outline.contradiction(conclusion.opposite());
                self.conclusion.candidate.to_string()
            }
        };
        Explanation {
            title: format!("{} from {start}", self.name()),
            reason: outline.lines.join("\n"),
            ..outline.picture
        }
    }

    fn name(&self) -> &'static str {
        match (self.method, &self.argument) {
            (Method::Nishio, _) => "Nishio",
            (Method::Dynamic(2..), _) => "Nested forcing chain",
            (Method::Dynamic(_), _) => "Dynamic forcing chain",
            (_, Argument::Cases(premise)) if premise.is_cell() => "Cell forcing chain",
            _ => "Region forcing chain",
        }
    }
}

struct Outline<'a, const W: usize> {
    inquiry: Inquiry<'a, W>,
    budget: u32,
    lines: Vec<String>,
    /// The present branch's lemmas that have been told, with their labels.
    told: Vec<(u16, usize)>,
    lemmas_told: usize,
    picture: Explanation,
}

impl<const W: usize> Outline<'_, W> {
    fn contradiction(&mut self, assumption: Statement) {
        self.lines.push(format!("Suppose that {}.", self.claim(assumption)));
        self.follow(assumption);
        let clash = self.record().clash();
        self.branch(&clash, Role::True);
        let denial = Statement::new(clash[0].node(), false);
        self.lines.push(format!("But {}. That is a contradiction.", self.denials([denial.node()])));
    }

    fn cases(&mut self, assumptions: impl IntoIterator<Item = Statement>, conclusion: Statement) {
        let colours = [Role::SetA, Role::SetB, Role::SetC, Role::SetD].into_iter().cycle();
        for (assumption, colour) in assumptions.into_iter().zip(colours) {
            let is_direct = assumption == conclusion;
            self.lines.push(format!(
                "If {}{}",
                self.claim(assumption),
                if is_direct { ", there is nothing more to show." } else { ":" }
            ));
            self.follow(assumption);
            self.branch(&[conclusion], colour);
            if !is_direct && !conclusion.is_true() {
                self.lines.push(format!("  So {}.", self.denials([conclusion.node()])));
            }
        }
        self.lines.push("Every case ends the same way.".to_owned());
    }

    fn follow(&mut self, assumption: Statement) {
        // The search did this same work within its limit.
        let _ = self.inquiry.follow(
            assumption,
            self.budget,
            &mut Collector::new(false, u64::MAX, None),
        );
        self.told.clear();
    }

    /// A line for each true candidate and each lemma on the way to `goals`. False ones are told where they are used.
    fn branch(&mut self, goals: &[Statement], colour: Role) {
        let mut needed = Vec::new();
        self.record().support(goals, |inference| needed.push(inference));
        needed.reverse();
        for &inference in &needed {
            self.draw(inference, colour);
            match inference.cause {
                Cause::Last(premise) => {
                    let line = self.last_option(
                        premise.premise(self.inquiry.board.layout()),
                        inference.statement.node(),
                    );
                    self.lines.push(line);
                }
                Cause::Lemma(lemma) if self.label(lemma).is_none() => self.lemma(lemma, &needed),
                _ => {}
            }
        }
    }

    fn last_option(&self, premise: Premise, node: Node) -> String {
        let net = self.net();
        let Candidate { cell, digit } = net.candidate(node);
        let lost = net.members(premise.into()).filter(|&option| option != node);
        match premise {
            Premise::Cell { .. } => {
                let lost = lost.map(|option| {
                    format!("{}{}", net.candidate(option).digit, self.because(option))
                });
                format!("  {cell} can't be {}, so it is {digit}.", or(lost))
            }
            Premise::Place { component, .. } => {
                let alike = lost
                    .map(|option| (self.because(option), net.candidate(option).cell))
                    .chunk_by(|(why, _)| why.clone());
                let lost = alike
                    .into_iter()
                    .map(|(why, cells)| or(cells.map(|(_, cell)| cell)) + &why)
                    .join(" or ");
                format!("  In {component}, {digit} can't go in {lost}, so {cell} is {digit}.")
            }
        }
    }

    fn lemma(&mut self, number: u16, needed: &[Inference]) {
        let (net, lemma) = (self.net(), &self.inquiry.lemmas[usize::from(number)]);
        let victims = needed.iter().filter(|inference| inference.cause == Cause::Lemma(number));
        let victims: CandidateSet =
            victims.map(|inference| net.candidate(inference.statement.node())).collect();
        let finding = Finding::eliminating(victims);
        // A pattern is shown with only the losses that it needs, and a chain is found again with them all.
        let mut board = self.inquiry.board.clone();
        match lemma.source {
            Source::Chain(_) => suppose(net, &mut board, &self.record().inferences[..lemma.after]),
            _ => {
                board.eliminate(&lemma.parents.iter().map(|parent| net.candidate(parent)).collect())
            }
        }
        let Explanation { title, reason, .. } = match &lemma.source {
            Source::Locked(locked) => locked.explain(&board),
            Source::HiddenPair(pair) => pair.explain_hidden(&board),
            Source::NakedPair(pair) => pair.explain_naked(&board, &finding),
            Source::XWing(fish) => fish.explain(&board, &finding),
            Source::Chain(proof) => proof.explain(&board, &finding),
        };
        self.lemmas_told += 1;
        let opening = format!("  Now {}.", self.denials(lemma.parents.iter()));
        let heading = format!("  [{}] {title}:", self.lemmas_told);
        let closing = format!("That removes {}.", removals(&victims));
        let argument = match lemma.source {
            Source::Chain(_) => format!("{reason}\n{closing}"),
            _ => format!("{reason} {closing}"),
        };
        self.lines.extend(
            [opening, heading]
                .into_iter()
                .chain(argument.lines().map(|line| format!("    {line}"))),
        );
        self.told.push((number, self.lemmas_told));
    }

    /// "r1c2 can't be 3 (r1c7 is 3) and r4c2 can't be 5 (by [1])"
    fn denials(&self, nodes: impl IntoIterator<Item = Node>) -> String {
        and(nodes.into_iter().map(|node| {
            let Candidate { cell, digit } = self.net().candidate(node);
            format!("{cell} can't be {digit}{}", self.because(node))
        }))
    }

    /// Why a candidate is false, in brackets.
    fn because(&self, node: Node) -> String {
        let denial = Statement::new(node, false);
        match self
            .record()
            .inferences
            .iter()
            .find(|inference| inference.statement == denial)
            .map(|inference| inference.cause)
        {
            Some(Cause::Rival(rival)) => format!(" ({})", self.claim(Statement::new(rival, true))),
            Some(Cause::Lemma(lemma)) => {
                self.label(lemma).map_or_else(String::new, |label| format!(" (by [{label}])"))
            }
            _ => " (as supposed)".to_owned(),
        }
    }

    fn label(&self, lemma: u16) -> Option<usize> {
        self.told.iter().find(|&&(told, _)| told == lemma).map(|&(_, label)| label)
    }

    fn draw(&mut self, Inference { statement, cause }: Inference, colour: Role) {
        let net = self.inquiry.net;
        let to = net.candidate(statement.node());
        let role = match cause {
            Cause::Assumed => Role::Pivot,
            _ if statement.is_true() => colour,
            _ => Role::False,
        };
        let from = match cause {
            Cause::Rival(rival) => vec![net.candidate(rival)],
            Cause::Last(premise) => net
                .members(premise)
                .map(|node| net.candidate(node))
                .filter(|&lost| lost != to)
                .collect(),
            Cause::Assumed | Cause::Lemma(_) => Vec::new(),
        };
        let link =
            (!from.is_empty()).then(|| Link { from, to: vec![to], strong: statement.is_true() });
        let picture = std::mem::replace(&mut self.picture, Explanation::new("", ""));
        self.picture = picture.mark(role, once(to)).links(link);
    }

    fn claim(&self, statement: Statement) -> String {
        let Claim { candidate, is_true } = self.net().claim(statement);
        format!("{} {} {}", candidate.cell, if is_true { "is" } else { "isn't" }, candidate.digit)
    }

    fn net(&self) -> &Net<W> {
        self.inquiry.net
    }

    fn record(&self) -> Record<'_, W> {
        Record {
            net: self.net(),
            inferences: self.inquiry.trail.inferences(),
            lemmas: &self.inquiry.lemmas,
        }
    }
}
