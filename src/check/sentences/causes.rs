//! The words for each cause.

use std::fmt;

use crate::check::compile::{BuildError, LIMITS};
use crate::check::messages::FindingKind;
use crate::check::{Cause, Language};
use crate::suite::Layout;
use crate::terminal::{escape, shorten};

const QUOTE_WIDTH: usize = 24;

/// One sentence, then the mend on lines of its own.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use Language::{C, Cpp, Java, Python, Rust};

        let quote = |text: &str| format!("`{}`", shorten(&escape(text), QUOTE_WIDTH));
        let (sentence, mend): (&str, &str) = match self {
            Cause::Compile { error, language } => (
                "The source does not build.",
                &format!(
                    "Mend this error first.{}\n\n{}",
                    if *language == Java {
                        " Judges need a class named Main, in no package."
                    } else {
                        ""
                    },
                    match error {
                        BuildError::Compiler(lines) =>
                            Vec::from_iter(lines.iter().map(escape)).join("\n"),
                        BuildError::Stopped =>
                            format!("The compiler ran past {:?}, or out of memory.", LIMITS.time),
                        BuildError::NoMainClass => "There is no class Main.".to_owned(),
                    }
                ),
            ),
            Cause::MemoryError { finding } => (
                &finding.to_string(),
                if finding.kind == FindingKind::MissingReturn {
                    "End that function with a `return`, or make it `void`."
                } else if finding.kind == FindingKind::OutsideArray {
                    "This may pass at home and fail on a judge. Check that line's indexes and sizes:\n\
                     `a[n]` ends at `a[n - 1]`, and a string needs one more `char` than it shows."
                } else {
                    "This may pass at home and fail on a judge. Check the values on that line."
                },
            ),
            Cause::Unsteady => (
                "The same input gives different results.",
                "Give every variable and array a value before you read it: `int n = 0;`",
            ),
            Cause::TooMuchMemory => (
                "The program takes more memory than the limit.",
                "Look for a list that insert_all for ever. A search must mark what it has visited.",
            ),
            Cause::TooSlow => (
                "The program was stopped before it gave all its answers.",
                "Look for a loop that never ends, such as one that misses the end of the input.\n\
                 If the program is only slow, allow more time with `--time-limit SECONDS`.",
            ),
            Cause::Crash { what, language } => (
                &format!("It crashed: {}", escape(what)),
                match language {
                    Java => {
                        "Look at the line named below. If it reads input, use one Scanner, with only\n\
                             `next()` and `nextInt()`: a `nextLine()` after them gives the old line's rest."
                    }
                    Python | Rust => {
                        "Look at the line named below, and try it by hand on this input."
                    }
                    C | Cpp => {
                        "Run it on this input in a debugger, or print its values to find the line."
                    }
                },
            ),
            Cause::ExitStatus(language) => (
                "The answers are right, but the exit status is not 0.",
                match language {
                    C | Cpp => "Write `int main()`, not `void main()`, and end it with `return 0;`",
                    Rust | Python | Java => {
                        "Let the program reach its end, or leave it with `exit(0)`."
                    }
                },
            ),
            Cause::DoesNotStop(looping) => (
                "The answers are right, but it goes on after them.",
                &format!("Stop after the last case, by looping like this:\n  {looping}"),
            ),
            Cause::StopsEarly(looping) => (
                "The first answers are right, and then the program stops.",
                &format!(
                    "To finish one case, use `continue`, not `break` or `return`. Loop over them all:\n  {looping}"
                ),
            ),
            Cause::NoOutput(language) => (
                "The program prints nothing.",
                match language {
                    C | Cpp => {
                        "Remove any `freopen`, or put it between `#ifndef ONLINE_JUDGE` and `#endif`\n\
                                and build with `-DONLINE_JUDGE`, as judges do."
                    }
                    Rust | Python | Java => {
                        "Print to standard output, not to a file, and flush any buffer at the end.\n\
                                             Check that your main code is really called."
                    }
                },
            ),
            Cause::IgnoresInput(language) => (
                "The program prints the same for different inputs.",
                match language {
                    C | Cpp => {
                        "Read with `scanf` or `cin`. Remove any `freopen`, and any sample in the code."
                    }
                    Rust | Python | Java => {
                        "Read standard input, not a file. Remove any sample in the code."
                    }
                },
            ),
            Cause::CountLine { counted: true, advice } => {
                ("The program is right only when the count is left out.", advice)
            }
            Cause::CountLine { counted: false, advice } => {
                ("The program is right only when a count comes first.", advice)
            }
            Cause::ExtraText { text, language } => (
                &format!("It prints {} besides the answers.", quote(text)),
                match language {
                    Python => {
                        "Remove debugging lines and prompts: write `input()` with nothing inside."
                    }
                    C | Cpp => {
                        "Print only the answers. Remove prompts, debugging lines and `system(\"pause\")`."
                    }
                    Rust | Java => "Print only the answers. Remove prompts and debugging lines.",
                },
            ),
            Cause::Wording { expected, actual } => (
                &format!("It prints {} for {}.", quote(actual), quote(expected)),
                "The values are right. Copy the words, capitals and signs exactly, typed with an\n\
                 English keyboard, and count any cases from 1.",
            ),
            Cause::Spacing(printing) => {
                ("The values are right, but spaces or line ends differ.", printing)
            }
            Cause::InputSpacing { layout, language } => (
                &format!(
                    "It is right on clean input, fails with {}.",
                    layout.map_or("this layout", Layout::name)
                ),
                match language {
                    C | Cpp => {
                        "Skip any white space: read a letter with `scanf(\" %c\", &c)`, with the space,\n\
                                and a number with `%d`. Do not rely on `getchar()`, `feof` or a line's length."
                    }
                    Python => {
                        "Skip any white space: use `split()`, not `split(' ')` or fixed positions."
                    }
                    Java => {
                        "Skip any white space: use `next()` and `nextInt()`, not `split(\" \")`."
                    }
                    Rust => "Skip any white space: use `split_whitespace()`, not `split(' ')`.",
                },
            ),
            Cause::KeptState(language) => (
                "Each case is right alone, but wrong after another.",
                match language {
                    C | Cpp => {
                        "Set every variable and array again at the start of each case.\n\
                                If you read with `%c`, write `\" %c\"` to pass the last case's line end."
                    }
                    Python => {
                        "Set every variable again at the start of each case. `b = a` does not copy a\n\
                               list: write `b = [row[:] for row in a]`."
                    }
                    Rust | Java => "Set every variable and array again at the start of each case.",
                },
            ),
            Cause::LongInput => (
                "The program fails only on a long input.",
                "Look for an array or a counter that is too small. Leave some room to spare.",
            ),
            Cause::Rule { fault, sample_fails: false, .. } => {
                (fault, "Follow your code by hand on this input.")
            }
            Cause::Rule { fault, sample_fails: true, .. } => (
                fault,
                "Even the sample fails, so the input may have been misread. Print what you read.",
            ),
        };
        write!(f, "Cause ({}): {sentence}\n{mend}", self.name())
    }
}
