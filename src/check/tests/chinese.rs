//! Every cause, lead and slip, shown once in Chinese.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::english::assert_chinese;
use super::stand_in::{SETTINGS, prints};
use crate::check::compile::BuildError;
use crate::check::diagnose::{
    Cause, Crashed, Diagnosis, Lead, Leads, Misplaced, Rule, Shared, Unsteady, capture, pair,
};
use crate::check::fixes::{Change, Effect, Fix, TABLE};
use crate::check::judge::{FormFault, Run, Value};
use crate::check::messages::{Finding, FindingKind};
use crate::check::outcome::{Failure, Outcome, Report};
use crate::distance::rules::Piece;
use crate::suite::distance::Form;
use crate::suite::{Layout, Problem, Test};
use crate::terminal::Locale;

/// Requires a report in Chinese that fits the screen, and returns the name of its cause.
fn shown(outcome: Outcome<Form>, fix: Option<Fix>) -> &'static str {
    Locale::Zh.speak();
    let report = Report { fix, ..Report::new(Form::Counted, SETTINGS, outcome) };
    let text = anstream::adapter::strip_str(&report.text()).to_string();
    assert_chinese(&text);
    let (cause, second_line) = (report.summary().cause, text.lines().nth(1).unwrap());
    assert!(
        second_line.starts_with(&format!("Cause ({cause}): ")) && !second_line.is_ascii(),
        "{text}"
    );
    assert!(text.lines().all(|line| line.width() <= 80), "{text}");
    for locale in [Locale::Zh, Locale::En] {
        locale.speak();
        // The table of a class shows no input and no change.
        let sentence = report.summary().sentence;
        let points_elsewhere =
            ["change below", "this input", "this one", "照下面", "像下面", "这份输入"];
        assert!(!points_elsewhere.iter().any(|words| sentence.contains(words)), "{sentence}");
    }
    cause
}

fn failed(cause: Cause, list: Vec<Lead>) -> Outcome<Form> {
    failed_with(Some(Layout::Clean), cause, list)
}

fn failed_with(layout: Option<Layout>, cause: Cause, list: Vec<Lead>) -> Outcome<Form> {
    let sample = Arc::into_inner(Test::new(Form::Counted, &Form::sample(), Layout::Clean)).unwrap();
    let run = Run::new(Arc::new(Test { layout, ..sample }), prints("9 9 9 9"));
    let diagnosis = Diagnosis {
        cause: Some(cause),
        run,
        leads: Leads { list, tried: 9 },
        undefined: None,
        is_complete: true,
    };
    Outcome::Failed(Box::new(Failure { diagnosis, file: None, form: None, is_shrunk: true }))
}

#[test]
fn every_cause() {
    let finding = Finding {
        kind: FindingKind::Index,
        file: "a.c".into(),
        line: Some(7),
        words: "index".into(),
    };
    let causes = [
        Cause::MemoryError(finding),
        Cause::Unsteady(Unsteady::BetweenRuns),
        Cause::TooMuchMemory,
        Cause::TooSlow,
        Cause::Crash(Crashed::Recursion),
        Cause::ExitStatus,
        Cause::DoesNotStop,
        Cause::StopsEarly,
        Cause::NoOutput,
        Cause::IgnoresInput,
        Cause::WrongProblem,
        Cause::CountLine,
        Cause::Form(FormFault::ExtraText("n=".into())),
        Cause::Form(FormFault::Wording { expected: "Inf".into(), actual: "inf".into() }),
        Cause::Form(FormFault::Spacing),
        Cause::Misplaced(Misplaced::Cases(vec![2, 1])),
        Cause::InputSpacing,
        Cause::KeptState,
        Cause::LongInput,
        Cause::InputOutput,
        Cause::Rule(Rule::Case(1)),
    ];
    let outcomes = [Outcome::NotBuilt(BuildError::Stopped)]
        .into_iter()
        .chain(causes.map(|cause| failed(cause, Vec::new())));
    assert_eq!(
        Vec::from_iter(outcomes.map(|outcome| shown(outcome, None))),
        super::manual::causes()
    );
}

#[test]
fn input_spacing_claims_only_right_values_on_clean_input() {
    for (layout, english, chinese) in [
        (Some(Layout::CrLf), "CRLF line ends", "输入的换行符是 CRLF 时，你的"),
        (Some(Layout::TrailingSpaces), "trailing spaces", "输入的行末多了空格时，你的"),
        (Some(Layout::DoubledSpaces), "doubled spaces", "输入里的一个空格变成两个时，你的"),
        (Some(Layout::NoFinalNewline), "no final newline", "输入的最后一行没有换行时，你的"),
        (None, "the layout of your file", "按你的文件的格式输入时，"),
    ] {
        let sentence = |locale: Locale| {
            locale.speak();
            let outcome = failed_with(layout, Cause::InputSpacing, Vec::new());
            Report::new(Form::Counted, SETTINGS, outcome).summary().sentence
        };
        assert_eq!(
            sentence(Locale::En),
            format!("It fails with {english}. With clean input, the same cases get right values.")
        );
        assert_eq!(
            sentence(Locale::Zh),
            format!("{chinese}程序会出错。 同样的数据写成标准格式，答案的数值是对的。")
        );
    }
}

#[test]
fn every_lead() {
    let pair = pair::Feature::NoneOfThese;
    let capture = Shared { feature: capture::Feature::Place(0), wrong_part: 0.5 };
    let leads = [
        Lead::Swaps(Piece::Queen, Piece::Rook),
        Lead::Never(Piece::Bishop, Value::from(2)),
        Lead::Impossible(Piece::King, Value::from(9)),
        Lead::Wrong(Some(Piece::King), Shared { feature: pair, wrong_part: 1.0 }),
        Lead::StopsAfter(pair),
        Lead::FailsOn(pair),
        Lead::CountIsZero,
        Lead::CapturesLate,
        Lead::MissesAll,
        Lead::Misses(capture),
        Lead::Removes(capture),
    ];
    let variants = include_str!("../diagnose/leads.rs")
        .split("enum Lead {")
        .nth(1)
        .unwrap()
        .split('}')
        .next()
        .unwrap();
    let variants =
        variants.lines().filter(|line| line.trim_start().starts_with(char::is_uppercase));
    assert_eq!(HashSet::<_>::from_iter(leads.iter().map(discriminant)).len(), variants.count());
    for lead in leads {
        shown(failed(Cause::StopsEarly, vec![lead]), None);
    }
}

#[test]
fn every_slip() {
    for row in TABLE {
        let fix = Fix {
            slips: vec![row],
            token: None,
            changes: Change::all("a", "b"),
            effect: Effect::Accepted,
        };
        shown(failed(Cause::InputOutput, Vec::new()), Some(fix));
    }
}
