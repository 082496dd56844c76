//! What every technique of the catalogue must have.

use std::fmt::Write;

use crate::common::checker::{fault, unproven};
use crate::common::positions::disguised;
use ergoku::technique::{CATALOGUE, Entry, Family};
use ergoku::{Format, Lesson, Marks, Pipeline, Puzzle, Step};
use fastrand::Rng;
use itertools::Itertools;

fn lessons() -> impl Iterator<Item = (&'static Entry, Lesson)> {
    let lesson = |entry: &Entry| {
        entry.lesson().unwrap_or_else(|| panic!("{entry:?} has no example on line 1"))
    };
    CATALOGUE.iter().map(move |entry| (entry, lesson(entry)))
}

fn assert_sound(step: &Step) {
    assert_eq!(fault(step, &Puzzle::from(step.board()).solve().unwrap()), None);
}

#[test]
fn every_technique_has_a_lesson_in_plain_paragraphs() {
    for (entry, lesson) in lessons() {
        assert!(lesson.paragraphs().count() >= 2, "{entry:?} says too little");
        assert!(lesson.summary().ends_with('.') && lesson.summary().len() < 240, "{entry:?}");
        assert!(!lesson.paragraphs().any(|text| text.contains(['*', '`', '#'])), "{entry:?}");
    }
}

#[test]
fn every_example_is_sound_and_reads_as_its_snapshot() {
    for (entry, lesson) in lessons() {
        let step = lesson.example();
        assert_eq!(step.technique, entry.id);
        assert_sound(&step);
        let notation = step.notation.iter().map(|notation| format!("\n{notation}")).join("");
        let text = format!("{}\n\n{}\n{}{notation}", lesson.position(), step.title, step.text);
        crate::common::assert_snapshot(&format!("technique-{}", entry.id), &text);
    }
}

#[test]
fn every_example_also_fires_when_relabelled_and_transposed() {
    let mut rng = Rng::with_seed(5);
    for ((entry, lesson), transposed) in lessons().flat_map(|row| [(row, false), (row, true)]) {
        let twin = disguised(&lesson.position().parse().unwrap(), transposed, &mut rng);
        let hint = Pipeline::new([*entry]).hint(&twin.validate().unwrap(), Marks::Shown).unwrap();
        assert_eq!(hint.steps[0].technique, entry.id, "in {}", Format::Hodoku.write(&twin));
        assert_sound(&hint.steps[0]);
    }
}

#[test]
fn examples_name_their_kinds() {
    let kinds = lessons().filter_map(|(entry, lesson)| {
        let step = lesson.example();
        Some(format!("{} {}: {}", entry.id, step.kind?, step.title))
    });
    crate::common::assert_snapshot("kinds", &kinds.format("\n").to_string());
}

#[test]
fn the_checker_rejects_corrupted_steps() {
    for step in lessons().map(|(_, lesson)| lesson.example()) {
        let solution = Puzzle::from(step.board()).solve().unwrap();
        let truth = solution.iter().find(|digit| step.board().open().contains(digit.cell));

        let mut false_step = step.clone();
        false_step.eliminations.extend(truth);
        assert!(fault(&false_step, &solution).unwrap().contains("removes the true"));
        assert!(unproven(&false_step).is_some(), "{}", step.technique);

        // Its conclusions are still true, but no longer follow.
        let lacks_proof = |n: usize| {
            let mut weakened = step.clone();
            weakened.premises.remove(n);
            fault(&weakened, &solution).is_some_and(|fault| fault.contains("doesn't prove"))
        };
        assert!((0..step.premises.len()).any(lacks_proof), "{}", step.technique);
    }
}

#[test]
fn the_reference_is_generated_from_the_lessons() -> std::fmt::Result {
    let anchor = |name: &str| name.to_lowercase().replace(' ', "-");
    let mut page = String::from(
        "# Techniques\n\n\
         The catalogue in the teaching order, easiest for a person first. `--techniques` and `--without` \
         take the ids and the families, and `ergoku learn ID` prints the same lessons in a terminal.\n\n\
         <!-- Generated from techniques/*/lessons by `INSTA_UPDATE=always cargo test`. -->\n\n\
         | Technique | Id | Family | Level |\n|---|---|---|---|\n",
    );
    for (Entry { id, name, family, level, .. }, _) in lessons() {
        let family = family.map(Family::id).unwrap();
        writeln!(page, "| [{name}](#{}) | `{id}` | `{family}` | {level} |", anchor(name))?;
    }
    for (entry, lesson) in lessons() {
        let step = lesson.example();
        writeln!(page, "\n## {}\n\n{}\n", entry.name, lesson.paragraphs().format("\n\n"))?;
        writeln!(page, "![{}](pictures/{}.svg)\n", step.title, entry.id)?;
        if step.text.contains('\n') {
            writeln!(page, "**{}.**\n\n```text\n{}\n```\n", step.title, step.text)?;
        } else {
            writeln!(page, "**{}.** {}\n", step.title, step.text)?;
        }
        writeln!(
            page,
            "```sh\nergoku hint --techniques {} '{}'\n```",
            entry.id,
            lesson.position()
        )?;
    }
    crate::common::assert_generated("docs/techniques.md", &page);
    Ok(())
}
