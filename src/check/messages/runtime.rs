//! What Python, Java, Rust and C++ write about an exception that nobody caught.

use super::{FEW, lines, owned};

/// First the line that names the exception, then the lines on the user's own code.
pub fn exception(stderr: &str) -> Option<Vec<String>> {
    let lines = lines(stderr);
    [python, java, rust, cpp].iter().find_map(|read| read(&lines))
}

/// Whether the exception says that there was nothing left to read.
pub fn reads_past_the_end(stderr: &str) -> bool {
    // An empty queue of Java's has the same exception as its readers.
    let is_a_readers = ["Scanner", "StringTokenizer"].iter().any(|name| stderr.contains(name));
    exception_says(stderr, &["EOFError"])
        || (is_a_readers && exception_says(stderr, &["NoSuchElementException"]))
}

/// After the last answer, an exception about empty text means the same. An index that is out
/// of range may have that reason too, but it may also have any other.
pub fn is_end_of_input(stderr: &str) -> bool {
    const EMPTY: [&str; 6] = [
        "StopIteration",
        "with base 10: ''",
        ", got 0)",
        "NumberFormatException: null",
        "Cannot parse null string",
        "kind: Empty",
    ];
    reads_past_the_end(stderr) || exception_says(stderr, &EMPTY)
}

pub fn is_recursion(stderr: &str) -> bool {
    exception_says(stderr, &["RecursionError", "StackOverflowError"])
        || stderr.contains("has overflowed its stack")
}

/// Whether Windows' C library says that the program has stopped itself.
pub fn is_abort(stderr: &str) -> bool {
    ["Assertion failed", "in an unusual way", "abnormal program termination"]
        .iter()
        .any(|mark| stderr.contains(mark))
}

fn exception_says(stderr: &str, marks: &[&str]) -> bool {
    let lines = exception(stderr).unwrap_or_default();
    lines.first().is_some_and(|name| marks.iter().any(|mark| name.contains(mark)))
}

/// The lines to show of a failed run.
pub fn last_words(stderr: &str) -> Vec<String> {
    let lines = lines(stderr);
    exception(stderr).unwrap_or_else(|| owned(&lines[lines.len().saturating_sub(FEW)..]))
}

/// The lines from the last one that holds `mark`.
fn from_last<'a>(lines: &'a [&'a str], mark: &str) -> Option<&'a [&'a str]> {
    Some(&lines[lines.iter().rposition(|line| line.contains(mark))?..])
}

fn python(lines: &[&str]) -> Option<Vec<String>> {
    const FRAME: &str = "  File \"";
    const LIBRARIES: [&str; 4] = ["/lib/python", r"\Lib\", r"\lib\", "File \"<frozen"];
    let trace =
        from_last(lines, "Traceback (most recent call last)").or(from_last(lines, FRAME))?;
    let is_own =
        |line: &&str| line.starts_with(FRAME) && !LIBRARIES.iter().any(|mark| line.contains(mark));
    let name = trace.iter().skip(1).find(|line| !line.starts_with(' '));
    let frame = &trace[trace.iter().rposition(is_own).unwrap_or(trace.len())..];
    let source = frame.get(1).filter(|line| line.starts_with("    "));
    Some(owned(name.into_iter().chain(frame.first()).chain(source)))
}

fn java(lines: &[&str]) -> Option<Vec<String>> {
    const LIBRARIES: [&str; 3] = ["\tat java.", "\tat jdk.", "\tat sun."];
    let (first, frames) = from_last(lines, "Exception in thread")?.split_first()?;
    let is_own = |line: &&&str| {
        line.starts_with("\tat ") && !LIBRARIES.iter().any(|start| line.starts_with(start))
    };
    let name = first.rsplit("Exception in thread \"main\" ").next()?;
    Some(owned([name].iter().chain(frames.iter().find(is_own))))
}

fn rust(lines: &[&str]) -> Option<Vec<String>> {
    let panic = from_last(lines, "' panicked at ").or(from_last(lines, ") panicked at "))?;
    let [location, message] = panic.first_chunk()?;
    Some(owned([message, location]))
}

fn cpp(lines: &[&str]) -> Option<Vec<String>> {
    // GCC's library writes two lines, and Clang's writes one.
    if let Some(gcc) = from_last(lines, "terminate called") {
        return Some(owned(gcc.iter().take(2)));
    }
    Some(owned(from_last(lines, "uncaught exception of type")?.first()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_gives_the_name_and_the_last_frame_outside_its_library() {
        let trace = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    f()\n  \
                     File \"a.py\", line 3, in f\n    choice([])\n  \
                     File \"/usr/lib/python3.11/random.py\", line 373\n    raise IndexError\nIndexError: empty\n";
        assert_eq!(
            exception(trace).unwrap(),
            ["IndexError: empty", "  File \"a.py\", line 3, in f", "    choice([])"]
        );
    }

    #[test]
    fn java_gives_the_name_and_the_first_frame_outside_its_library() {
        let trace = "n=Exception in thread \"main\" java.util.NoSuchElementException\r\n\
                     \tat java.base/java.util.Scanner.next(Scanner.java:1594)\r\n\tat Main.main(Main.java:8)\r\n";
        assert_eq!(
            exception(trace).unwrap(),
            ["java.util.NoSuchElementException", "    at Main.main(Main.java:8)"]
        );
    }

    #[test]
    fn only_a_reader_of_javas_reads_past_the_end() {
        let trace = |class| {
            format!("Exception in thread java.util.NoSuchElementException\n\tat java.util.{class}")
        };
        assert!(reads_past_the_end(&trace("Scanner")) && !reads_past_the_end(&trace("LinkedList")));
    }

    #[test]
    fn rust_gives_the_message_first() {
        for thread in ["thread 'main'", "thread 'main' (12)"] {
            let lines =
                exception(&format!("{thread} panicked at a.rs:2:5:\nno way\nnote: run with"))
                    .unwrap();
            assert_eq!(lines, ["no way".to_owned(), format!("{thread} panicked at a.rs:2:5:")]);
        }
    }

    #[test]
    fn cpp_gives_the_type_and_its_message() {
        let gnu =
            "terminate called after throwing an instance of 'std::out_of_range'\n  what():  stoi\n";
        assert_eq!(exception(gnu).unwrap(), Vec::from_iter(gnu.lines()));
        for words in ["libc++abi: terminating due to", "terminating with"] {
            let line = format!("{words} uncaught exception of type std::out_of_range: stoi");
            assert_eq!(exception(&format!("log\n{line}\n")).unwrap(), [line]);
        }
    }

    #[test]
    fn other_text_is_no_exception_and_shows_its_end() {
        let log = "1\n2\nerror: 3\n\n4\nException 5\n";
        assert_eq!(exception(log), None);
        assert_eq!(last_words(log), ["2", "error: 3", "4", "Exception 5"]);
    }
}
