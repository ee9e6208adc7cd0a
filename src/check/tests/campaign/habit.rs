//! The faults of reading, printing and kept state that a generated program may have.

use signal_hook::consts::SIGSEGV;

use crate::check::run::{Ending, Output};
use crate::check::tests::stand_in::prints;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    // Each problem's model has these three.
    OtherCount,
    KeptState,
    /// Distance stops after equal squares. Liuzichong reads one move too few.
    ShortRead,

    LastLost,
    FirstOnly,
    LastOnly,
    RoomForTen,
    OneMore,
    Endless,
    HangsAtTheEnd,
    RaisesAtTheEnd,
    Reversed,
    Twice,
    Prompt,
    DebugPair,
    DebugRow,
    NoSpaces,
    NoLineEnds,
    Tabs,
    LowerCase,
    BadStatus,
    CrashesOnCr,
}

/// Each habit with its cause, as the manual's table of causes defines them.
pub fn all(short_read: &'static str, last_lost: &'static str) -> [(Habit, &'static str); 22] {
    [
        (Habit::OtherCount, "count-line"),
        (Habit::KeptState, "kept-state"),
        (Habit::ShortRead, short_read),
        (Habit::LastLost, last_lost),
        (Habit::FirstOnly, "stops-early"),
        (Habit::LastOnly, "misplaced-answers"),
        (Habit::RoomForTen, "long-input"),
        (Habit::OneMore, "does-not-stop"),
        (Habit::Endless, "does-not-stop"),
        (Habit::HangsAtTheEnd, "does-not-stop"),
        (Habit::RaisesAtTheEnd, "does-not-stop"),
        (Habit::Reversed, "misplaced-answers"),
        (Habit::Twice, "misplaced-answers"),
        (Habit::Prompt, "extra-text"),
        (Habit::DebugPair, "extra-text"),
        (Habit::DebugRow, "extra-text"),
        (Habit::NoSpaces, "spacing"),
        (Habit::NoLineEnds, "spacing"),
        (Habit::Tabs, "spacing"),
        (Habit::LowerCase, "wording"),
        (Habit::BadStatus, "exit-status"),
        (Habit::CrashesOnCr, "input-spacing"),
    ]
}

/// What a program with this habit makes of its answers.
pub fn output(habit: Option<Habit>, input: &str, mut answers: Vec<String>) -> Output {
    let (text, last) = (answers.concat(), answers.last().cloned().unwrap_or_default());
    let each =
        |change: &dyn Fn(&String) -> String| prints(String::from_iter(answers.iter().map(change)));
    let Some(habit) = habit else { return prints(text) };
    match habit {
        Habit::OtherCount | Habit::KeptState | Habit::ShortRead => prints(text),
        Habit::LastLost => prints(&text[..text.len() - last.len()]),
        Habit::FirstOnly => prints(answers.first().cloned().unwrap_or_default()),
        Habit::LastOnly => prints(last),
        Habit::RoomForTen if answers.len() > 10 => prints("").killed(SIGSEGV),
        Habit::OneMore => prints(text + &last),
        Habit::Endless => {
            Output { ending: Ending::TooMuchOutput, ..prints(text + &last.repeat(99)) }
        }
        Habit::HangsAtTheEnd => prints(text).hanging(),
        Habit::RaisesAtTheEnd => {
            prints(text).exiting(1, "Traceback (most recent call last):\nEOFError\n")
        }
        Habit::Reversed => {
            answers.reverse();
            prints(answers.concat())
        }
        Habit::Twice => each(&|answer| answer.repeat(2)),
        Habit::Prompt => prints(format!("Enter the count: {text}")),
        Habit::DebugPair => each(&|answer| format!("x=3 y=5\n{answer}")),
        Habit::DebugRow => each(&|answer| format!("97 49 3 3\n{answer}")),
        Habit::NoSpaces => prints(text.replace(' ', "")),
        Habit::NoLineEnds => prints(text.replace('\n', "")),
        Habit::Tabs => prints(text.replace(' ', "\t")),
        Habit::LowerCase => prints(text.to_lowercase()),
        Habit::BadStatus => prints(text).exiting(1, ""),
        Habit::CrashesOnCr if input.contains('\r') => prints("").killed(SIGSEGV),
        Habit::RoomForTen | Habit::CrashesOnCr => prints(text),
    }
}
