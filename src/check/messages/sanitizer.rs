//! What the sanitizers write to their log.

use super::line_numbers;

/// With so many calls of the user's own functions on a full stack, recursion has filled it.
const MANY_CALLS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub kind: FindingKind,
    /// The name of the user's source, and the line in it.
    pub file: String,
    pub line: Option<u32>,
    /// The sanitizer's own words.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FindingKind {
    /// The program used memory just outside an array.
    OutsideArray,
    /// The same, in a function for strings.
    OutsideString,
    /// It used other memory that is not its own.
    BadAddress,
    /// It could not go on, as after a division by zero.
    Fatal,
    MissingReturn,
    /// The stack was full, with the name of the function that filled it by calling itself.
    FullStack(Option<String>),
    /// An index was outside its range, but the run went on.
    Index,
    /// C does not define something else that the program did, but the run went on.
    Undefined,
}

impl FindingKind {
    pub fn may_be_harmless(&self) -> bool {
        matches!(self, FindingKind::Index | FindingKind::Undefined)
    }
}

/// The worst thing in the log of a run of `file`.
///
/// With GCC, the details of undefined behaviour go to standard error. The program may write
/// anything there, so we only look there for the details of what the log has already said.
pub fn finding(log: &str, stderr: &str, file: &str) -> Option<Finding> {
    let undefined =
        Vec::from_iter(log.lines().filter_map(|line| undefined(line, [log, stderr], file)));
    let Some(mut finding) = address_error(log, file) else {
        let fatal = undefined.iter().find(|finding| !finding.kind.may_be_harmless());
        let index = undefined.iter().find(|finding| finding.kind == FindingKind::Index);
        return fatal.or(index).or(undefined.first()).cloned();
    };
    // "index 8 out of bounds" says more than "global-buffer-overflow".
    let is_index =
        |other: &&Finding| other.line == finding.line && other.kind == FindingKind::Index;
    if let Some(index) = undefined.iter().find(is_index) {
        finding.words = index.words.clone();
    }
    Some(finding)
}

/// What GCC's library writes where it checks the index of a `vector`, an `array` or a `string`.
pub fn failed_index_check(stderr: &str) -> Option<Finding> {
    let words = &stderr[stderr.rfind("Assertion '__")?..];
    let words = words.lines().next().filter(|words| words.contains("size()"))?.to_owned();
    Some(Finding { kind: FindingKind::Index, file: String::new(), line: None, words })
}

/// Whether a text holds the value with which the second build fills a variable that is not set.
pub fn has_fill_value(text: &str) -> bool {
    // These are GCC's and Clang's. The program may have counted on from there.
    const FILLS: [i64; 2] = [-16_843_010, -1_431_655_766];
    let mut numbers = text.split(|c: char| c != '-' && !c.is_ascii_digit()).flat_map(str::parse);
    numbers.any(|number: i64| FILLS.iter().any(|fill| fill.abs_diff(number) < 1000))
}

fn undefined(line: &str, texts: [&str; 2], file: &str) -> Option<Finding> {
    let (check, place) =
        line.strip_prefix("SUMMARY: UndefinedBehaviorSanitizer: ")?.split_once(' ')?;
    // What follows the place differs between compilers.
    let mark = format!(
        "{}: runtime error: ",
        place.split(" in ").next()?.trim_end().trim_end_matches(" in")
    );
    let details = texts.iter().find_map(|text| text.split_once(&mark)?.1.lines().next());
    let kind = match check {
        "missing-return" => FindingKind::MissingReturn,
        "out-of-bounds-index" => FindingKind::Index,
        // A division by zero gives 0 on Arm, but ends the program on a judge.
        "unreachable-call" | "integer-divide-by-zero" => FindingKind::Fatal,
        _ => FindingKind::Undefined,
    };
    let words = details.unwrap_or(check).to_owned();
    Some(Finding { kind, file: file.to_owned(), line: line_numbers(place, file).next(), words })
}

fn address_error(log: &str, file: &str) -> Option<Finding> {
    let (_, report) = log.split_once("ERROR: AddressSanitizer: ")?;
    // The rest of the first line is addresses.
    let name = report.lines().next()?.split(" on ").next()?.split(':').next()?;
    let has_any = |marks: &[&str]| marks.iter().any(|mark| name.contains(mark));
    let kind = match name {
        "stack-overflow" => FindingKind::FullStack(recursive_function(report, file)),
        _ if has_any(&["-buffer-"]) && is_about_a_string(report) => FindingKind::OutsideString,
        _ if has_any(&["-buffer-", "unknown-crash"]) => FindingKind::OutsideArray,
        _ if has_any(&["SEGV", "BUS", "use-after", "free", "negative-size"]) => {
            FindingKind::BadAddress
        }
        "FPE" => FindingKind::Fatal,
        // The rest are no bad access: copying between ranges that overlap, for example.
        _ => FindingKind::Undefined,
    };
    let mut words = name.replace("SEGV", "use of a bad address").replace("FPE", "division by zero");
    let names_variable =
        |line: &&str| line.contains("<== Memory access") || line.contains("global variable '");
    let variable = report.lines().find(names_variable).and_then(|line| line.split('\'').nth(1));
    if let Some(variable) = variable {
        words += &format!(" at `{variable}`");
    }
    Some(Finding { kind, file: file.to_owned(), line: line_numbers(report, file).next(), words })
}

fn is_about_a_string(report: &str) -> bool {
    const FOR_STRINGS: [&str; 7] = [
        "interceptor_str",
        "in strlen",
        "in strcpy",
        "in strcmp",
        "gets",
        "in printf_common",
        "scanf",
    ];
    let first_frame = report.lines().find(|line| line.contains("#0 ")).unwrap_or_default();
    let is_for_strings = FOR_STRINGS.iter().any(|name| first_frame.contains(name));
    // Where the whole array has room for the string, it is an index that is wrong.
    let access = number_after(report, " of size ");
    is_for_strings && access.zip(size_of_array(report)).is_none_or(|(access, array)| access > array)
}

/// The size of the array beside a bad access, which is on the stack, global, or on the heap.
fn size_of_array(report: &str) -> Option<u64> {
    let line = report.lines().find(|line| {
        ["<== Memory access", "global variable '", "-byte region"]
            .iter()
            .any(|mark| line.contains(mark))
    })?;
    let on_stack = || number_after(line, ", ")?.checked_sub(number_after(line, "[")?);
    let on_heap = || line.split_once("-byte region")?.0.rsplit(' ').next()?.parse().ok();
    number_after(line, " of size ").or_else(on_heap).or_else(on_stack)
}

fn number_after(text: &str, mark: &str) -> Option<u64> {
    text.split_once(mark)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// A frame reads `#7 0x55b8 in walk(int, int) main.cpp:3`.
fn recursive_function(report: &str, file: &str) -> Option<String> {
    let frame = report.lines().filter(|line| line.contains(file)).nth(MANY_CALLS)?;
    Some(frame.split_once(" in ")?.1.split(['(', ' ']).next()?.to_owned())
}

#[cfg(test)]
mod tests {
    use super::FindingKind::*;
    use super::*;

    const INDEX: &str = "SUMMARY: UndefinedBehaviorSanitizer: out-of-bounds-index a.c:7:10 in \n";
    const DETAILS: &str = "a.c:7:10: runtime error: index 8 out of bounds\n";
    const OVERFLOW: &str = "==1==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x7f\n\
                            #0 0x1 in scanf lib.inc:5\n#1 0x2 in main /tmp/a.c:7\n\
                            [32, 34) 'from' (line 5) <== Memory access at offset 34 overflows\n";

    #[track_caller]
    fn finds(log: &str, stderr: &str, kind: FindingKind, words: &str) {
        assert_eq!(
            finding(log, stderr, "a.c"),
            Some(Finding { kind, file: "a.c".to_owned(), line: Some(7), words: words.to_owned() })
        );
    }

    #[test]
    fn a_bad_access_has_its_line_and_the_clearest_words() {
        let log = format!("{OVERFLOW}WRITE of size 1 at 0x7f");
        finds(&log, "", OutsideArray, "stack-buffer-overflow at `from`");
        finds(&[INDEX, &log].concat(), DETAILS, OutsideArray, "index 8 out of bounds");
    }

    #[test]
    fn scanf_overflows_a_string_unless_the_array_has_room_for_it() {
        let words = "stack-buffer-overflow at `from`";
        let write = |size| format!("{OVERFLOW}WRITE of size {size} at 0x7f");
        finds(&write(3), "", OutsideString, words);
        finds(&write(6), "", OutsideString, words);
        finds(&write(3).replace("34)", "92)"), "", OutsideArray, words);
        finds(&write(4).replace("34)", "36)"), "", OutsideArray, words);
        finds(&write(3).replace("scanf", "memcpy"), "", OutsideArray, words);
    }

    #[test]
    fn the_summary_may_end_in_any_way() {
        for end in [" in \n", " in\n", " in main\n", " \n", "\n"] {
            finds(&INDEX.replace(" in \n", end), DETAILS, Index, "index 8 out of bounds");
        }
    }

    #[test]
    fn undefined_behaviour_takes_its_details_from_either_text() {
        finds(INDEX, DETAILS, Index, "index 8 out of bounds");
        finds(&[DETAILS, INDEX].concat(), "", Index, "index 8 out of bounds");
        finds(INDEX, "log: runtime error: none", Index, "out-of-bounds-index");
    }

    #[test]
    fn a_missing_return_counts_before_harmless_findings() {
        let log = INDEX.to_owned() + &INDEX.replace("out-of-bounds-index", "missing-return");
        finds(&log, "", MissingReturn, "missing-return");
    }

    #[test]
    fn standard_error_alone_is_no_finding() {
        assert_eq!(finding("", &[DETAILS, INDEX, OVERFLOW].concat(), "a.c"), None);
    }

    #[test]
    fn only_many_calls_are_recursion() {
        let log = |calls| {
            "ERROR: AddressSanitizer: stack-overflow on 0x7\n".to_owned()
                + &"#1 0x2 in walk(int) a.c:7\n".repeat(calls)
        };
        finds(&log(200), "", FullStack(Some("walk".to_owned())), "stack-overflow");
        finds(&log(2), "", FullStack(None), "stack-overflow");
    }
}
