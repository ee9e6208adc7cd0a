//! A function that stands in for a program, and the report that it gets.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use crate::check::judge::Program;
use crate::check::run::{Ending, Limits, Output};
use crate::check::{Checker, Mebibytes, Settings, Statement};
use crate::input::Format;
use crate::suite::{Kibibytes, Suite, distance};
use crate::terminal::Locale;

pub const SETTINGS: Settings = Settings {
    time: Duration::from_secs(2),
    memory: Mebibytes(1024),
    threads: 1,
    is_only_check: true,
};

/// A function as a program, with the time of all its runs. It gets one input at a time.
pub struct Timed<F> {
    function: Mutex<F>,
    pub total: Mutex<Duration>,
}

impl<F: FnMut(&str) -> Output + Send> Timed<F> {
    pub fn new(function: F) -> Self {
        Timed { function: Mutex::new(function), total: Mutex::default() }
    }
}

impl<F: FnMut(&str) -> Output + Send> Program for Timed<F> {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output> {
        let output = within(limits, self.function.lock().unwrap()(str::from_utf8(input)?));
        *self.total.lock().unwrap() += output.time;
        Ok(output)
    }
}

/// Stops a run that would take longer than the limit.
pub fn within(limits: Limits, output: Output) -> Output {
    if output.time > limits.time {
        return Output { ending: Ending::TimedOut, time: limits.time, ..output };
    }
    output
}

/// The output of a program that prints this and ends well, in a millisecond.
pub fn prints(text: impl Into<String>) -> Output {
    let ending = Ending::Exited(ExitStatus::default());
    let (time, memory) = (Duration::from_millis(1), Kibibytes(0));
    Output { ending, time, memory, stdout: text.into(), stderr: String::new() }
}

impl Output {
    pub fn taking(self, seconds: f64) -> Output {
        Output { time: Duration::from_secs_f64(seconds), ..self }
    }

    pub fn hanging(self) -> Output {
        self.taking(1e6)
    }

    pub fn exiting(self, status: i32, stderr: &str) -> Output {
        let ending = Ending::Exited(ExitStatus::from_raw(status << 8));
        Output { ending, stderr: stderr.to_owned(), ..self }
    }

    pub fn killed(self, signal: i32) -> Output {
        Output { ending: Ending::Exited(ExitStatus::from_raw(signal)), ..self }
    }
}

/// The right answers to distance, as far as the input is that problem's.
pub fn right(input: &str) -> String {
    let mut out = Vec::new();
    if let Ok(mut pairs) = crate::distance::Pairs::new(&mut input.as_bytes(), Format::Forgiving) {
        let _ = crate::distance::solve(&mut pairs, &mut out);
    }
    String::from_utf8(out).unwrap()
}

/// The right answers to distance, with each line changed.
pub fn edited(input: &str, edit: impl Fn(&str) -> String) -> Output {
    prints(String::from_iter(right(input).lines().map(|line| edit(line) + "\n")))
}

pub struct Text(pub String);

pub fn checked<P: Statement>(suite: &Suite<P>, program: impl FnMut(&str) -> Output + Send) -> Text {
    report_on(suite, &Timed::new(program))
}

pub fn report_on<P: Statement>(suite: &Suite<P>, program: &dyn Program) -> Text {
    let report = Checker { suite, settings: SETTINGS, finds_fix: false, progress: &|_| () }
        .check_program(program, None);
    let report = report.unwrap();
    let [_, english] = [Locale::Zh, Locale::En].map(|locale| {
        locale.speak();
        let text = anstream::adapter::strip_str(&report.text()).to_string();
        assert!(
            text.lines().count() <= 45 && text.lines().all(|line| line.width() <= 80),
            "{text}"
        );
        text
    });
    Text(english)
}

/// Checks a program for distance in POJ's form.
pub fn distance(program: impl FnMut(&str) -> Output + Send) -> Text {
    checked(&Suite::new(distance::Form::Counted, 0), program)
}

impl Text {
    #[track_caller]
    pub fn gets(self, cause: &str) -> Text {
        self.says(&format!("\nCause ({cause}): "))
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Text {
        assert!(self.0.contains(text), "{text:?} is not in:\n{}", self.0);
        self
    }

    #[track_caller]
    pub fn lacks(self, text: &str) -> Text {
        assert!(!self.0.contains(text), "{text:?} is in:\n{}", self.0);
        self
    }
}
