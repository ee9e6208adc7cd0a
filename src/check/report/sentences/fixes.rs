//! The sentences about a tried fix.

use super::causes::STRING_END;
use super::list;
use crate::check::fixes::risks::Risk;
use crate::check::fixes::{Change, Effect, Reason, Search, Slip};
use crate::terminal::escape;

pub fn reason(reason: &Reason) -> Vec<String> {
    let sentences = match reason {
        Reason::Slips(rows) => Vec::from_iter(rows.iter().map(|row| about(row.slip).to_owned())),
        Reason::Token(edit) => {
            vec![format!("Change `{}` to `{}`.", escape(&edit.old), escape(&edit.new))]
        }
    };
    sentences.iter().map(|sentence| format!("Fix (tried): {sentence}")).collect()
}

pub fn search(search: &Search) -> Option<String> {
    Some(match *search {
        Search::Found(_) => return None,
        Search::NotAsked => "To look for a small change that mends it, add `--find-fix`.".into(),
        Search::Nothing { tried, edits } if tried == edits => {
            format!("None of {edits} small changes makes it Accepted.")
        }
        Search::Nothing { tried, edits } => {
            format!("The search stopped after {tried} of {edits} small changes, and found no fix.")
        }
    })
}

fn about(slip: Slip) -> &'static str {
    match slip {
        Slip::SyncOff => "Keep this `true` if you mix `cin` or `cout` with C's functions.",
        Slip::NoFlush => "A `PrintWriter` holds its text back. `true` sends each line at once.",
        Slip::ShortString => STRING_END,
        Slip::SecondScanner => {
            "A `Scanner` reads ahead, so a second one finds nothing. Use only one."
        }
        Slip::NextLine => "`nextInt` leaves the line end, so `nextLine` then reads an empty line.",
        Slip::Invisible => {
            "Text copied from a web page holds characters that you cannot see. They are shown here as `\\u{...}`."
        }
        Slip::BareExcept => "This `except` hides every error. Catch only the end of the input.",
        Slip::PercentC => "A space before `%c` skips the line end.",
        Slip::SplitAtSpace => "`split()` with nothing inside skips any white space.",
        Slip::LoopOnScanf => "At the end of the input `scanf` gives -1, which counts as true.",
        Slip::Freopen => "A judge uses standard input and output, so remove `freopen`.",
        Slip::I64Format => "`%I64d` works only on Windows. Write `%lld`.",
        Slip::Prompt => "`input` prints its prompt, so leave the prompt out.",
        Slip::NameY1 => "The maths library already uses the name `y1`.",
        Slip::VoidMain => "`main` must return `int`.",
        Slip::Getch => "`getch` works only on Windows.",
        Slip::WindowsHeader => "Most judges do not have the headers of Windows or Visual Studio.",
        Slip::ScanfS => "`scanf_s` works only on Windows. Write `scanf`.",
        Slip::Int64 => "`__int64` works only on Windows. Write `long long`.",
        Slip::Tmain => "`_tmain` works only on Windows. Write `main`.",
        Slip::IostreamH => "`iostream.h` is too old for today's compilers.",
        Slip::Python2 => "This is Python 2. The check uses Python 3.",
        Slip::ChineseSigns => "Code needs English punctuation. This was typed in Chinese mode.",
        Slip::ClassName => "A judge runs only the class `Main`.",
        Slip::Package => "A judge does not find a class inside a package.",
    }
}

pub fn risk(risk: Risk) -> String {
    match risk {
        Risk::WindowsOnly(slip) => format!("{} HUSTOJ, QingdaoU, Hydro and DOMjudge run Linux.", about(slip)),
        Risk::NewProcess => "HUSTOJ and QingdaoU forbid `system`, and give Runtime Error. Remove it.".into(),
        Risk::FileAtHome => "Hydro and DOMjudge do not define `ONLINE_JUDGE`, so this `freopen` runs there. Remove it.".into(),
        Risk::JavaProperty => "HUSTOJ, QingdaoU, Hydro and DOMjudge do not set `ONLINE_JUDGE` for Java, so your code for home runs there.".into(),
        Risk::PythonExit => "QingdaoU has no `exit()` or `quit()`. Import `sys`, and write `sys.exit()`.".into(),
        Risk::ShortString => format!("An array of 2 is too short for a square such as `a1`. {STRING_END}"),
    }
}

pub fn same_change(changes: &[&Change]) -> String {
    format!("Make the same change in these lines too: {}.", line_numbers(changes))
}

pub fn other_changes(changes: &[&Change]) -> String {
    format!("These lines need other changes, which do not fit here: {}.", line_numbers(changes))
}

fn line_numbers(changes: &[&Change]) -> String {
    list(changes.iter().map(|change| change.line))
}

pub fn effect(effect: &Effect) -> String {
    match effect {
        Effect::Accepted => "With this change it is Accepted.".into(),
        Effect::PassesSoFar => {
            "With this change it passes so far. The time ran out before the last test.".into()
        }
        Effect::GetsFurther => "With this change it gets further.".into(),
        Effect::Builds(verdict) => {
            format!("With this change it builds, and the sample gets {verdict}.")
        }
        Effect::ShowsError(_) => "With this change it shows its error:".into(),
    }
}
