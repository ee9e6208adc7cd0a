//! The sentences about a tried fix, and about what a judge may refuse.

use super::advice::string_end;
use super::{list, verdict};
use crate::check::fixes::risks::Risk;
use crate::check::fixes::{Change, Effect, Fix, Slip, Tried};
use crate::terminal::{escape, tr};

pub fn reason(fix: &Fix) -> Vec<String> {
    let token = fix.token.iter().map(|edit| {
        tr!("Change `{}` to `{}`.", "把 `{}` 改成 `{}`。", escape(&edit.old), escape(&edit.new))
    });
    let sentences = fix.slips.iter().map(|row| slip(row.slip)).chain(token);
    sentences.map(|sentence| format!("Fix (tried): {sentence}")).collect()
}

pub fn suggestion() -> String {
    tr!(
        "To look for a small change that mends it, add `--find-fix`.",
        "加上 `--find-fix`，可以自动试一试哪处小改动能让它通过。"
    )
}

pub fn tried(tried @ Tried { edits, failed, cut_short }: Tried) -> String {
    if tried.count() < edits {
        return tr!(
            "The search stopped after {} of {edits} small changes, and found no fix.",
            "可以试的小改动有 {edits} 种，只试了 {} 种，还没有找到改法。",
            tried.count()
        );
    }
    let none = tr!(
        "None of {failed} small changes makes it Accepted.",
        "试了 {failed} 种小改动，都不能让它通过。"
    );
    if cut_short == 0 {
        return none;
    }
    tr!(
        "{none} With {cut_short} more it ran too long, and we did not wait.",
        "{none}另有 {cut_short} 种改完运行太久，没有等到结果。"
    )
}

pub fn slip(slip: Slip) -> String {
    match slip {
        Slip::SyncOff => tr!(
            "Keep this `true` if you mix `cin` or `cout` with C's functions.",
            "把 `cin`、`cout` 和 `scanf`、`printf`、`getchar` 等 C 函数混用时，不能关闭同步。"
        ),
        Slip::NoFlush => tr!(
            "A `PrintWriter` holds its text back. `true` sends each line at once.",
            "`PrintWriter` 会把内容先存着。加上 `true`，每一行才会马上输出。"
        ),
        Slip::BareExcept => tr!(
            "This `except` hides every error. Catch only the end of the input.",
            "这个 `except` 把所有错误都藏起来了。请改成 `except EOFError`。"
        ),
        Slip::ShortString => string_end(),
        Slip::WholeLine => tr!(
            "Reading a whole line skips no spaces or line ends. The new code skips them before it reads.",
            "整行读入不会跳过空格和换行。改过的写法会先跳过它们，再读数据。"
        ),
        Slip::PercentC => {
            tr!("A space before `%c` skips the line end.", "在 `%c` 前面加一个空格，才能跳过换行。")
        }
        Slip::SlashN => tr!("A line end is `\\n`, not `/n`.", "换行要写成 `\\n`，不是 `/n`。"),
        Slip::FormatSigns => tr!(
            "This punctuation is not the judge's. Copy the statement's, in English signs.",
            "这里的标点和 OJ 的格式不一样，请照着题目写，并使用英文标点。"
        ),
        Slip::SplitAtSpace => tr!(
            "`split()` with nothing inside skips any white space.",
            "`split()` 的括号里不写东西，才能跳过任意多的空白。"
        ),
        Slip::LoopOnScanf => tr!(
            "At the end of the input `scanf` gives -1, which counts as true.",
            "输入结束时 `scanf` 返回 -1，而 -1 也算作真。"
        ),
        Slip::Freopen => tr!(
            "A judge uses standard input and output, so remove `freopen`.",
            "OJ 用的是标准输入和标准输出，请删掉 `freopen`。"
        ),
        Slip::Console => tr!(
            "A judge has no window to pause or to clear, so remove this `system`.",
            "OJ 上没有窗口，不需要暂停，也不需要清屏。请删掉这句 `system`。"
        ),
        Slip::FlushInput => tr!(
            "A judge's input is a file, so this call loses your place in it. Remove it.",
            "OJ 的输入来自文件，这样“清空缓冲区”会把输入读乱。请删掉这一句。"
        ),
        Slip::I64Format => tr!(
            "`%I64d` works only on Windows. Write `%lld`.",
            "`%I64d` 只能在 Windows 上用，请改成 `%lld`。"
        ),
        Slip::Prompt => tr!(
            "`input` prints its prompt, so leave the prompt out.",
            "`input` 会把提示语也输出来，请删掉提示语。"
        ),
        Slip::SecondScanner => tr!(
            "A `Scanner` reads ahead, so a second one finds nothing. Use only one.",
            "`Scanner` 会提前读走后面的输入，第二个就读不到了。请只用一个。"
        ),
        Slip::NextLine => tr!(
            "`nextInt` leaves the line end, so `nextLine` then reads an empty line.",
            "`nextInt` 不会读走换行，接着用 `nextLine` 就只读到一个空行。"
        ),
        Slip::NameY1 => tr!(
            "The maths library already uses the name `y1`.",
            "数学库里已经有 `y1` 这个名字了，请换一个。"
        ),
        Slip::MainName => tr!(
            "A program starts at `main`. Check its spelling.",
            "程序从 `main` 开始运行，这里拼错了。"
        ),
        Slip::MainStatus => tr!(
            "`main` must return 0. `true` or any other number means an error.",
            "`main` 必须返回 0。返回 `true` 或别的数都表示出错。"
        ),
        Slip::VoidMain => tr!("`main` must return `int`.", "`main` 的返回类型必须是 `int`。"),
        Slip::Getch => tr!("`getch` works only on Windows.", "`getch` 只能在 Windows 上用。"),
        Slip::WindowsHeader => tr!(
            "Most judges do not have the headers of Windows or Visual Studio.",
            "多数 OJ 没有 Windows 和 Visual Studio 的头文件。"
        ),
        Slip::ProjectHeader => tr!(
            "A judge does not get this file of Visual Studio. Include the headers yourself.",
            "OJ 收不到 Visual Studio 生成的这个文件，请直接包含要用的头文件。"
        ),
        Slip::Backslash => tr!(
            "A `\\` in a header's name works only on Windows. Write `/`.",
            "头文件名里的 `\\` 只能在 Windows 上用，请改成 `/`。"
        ),
        Slip::ScanfS => tr!(
            "`scanf_s` works only on Windows. Write `scanf`.",
            "`scanf_s` 只能在 Windows 上用，请改成 `scanf`。"
        ),
        Slip::Int64 => tr!(
            "`__int64` works only on Windows. Write `long long`.",
            "`__int64` 只能在 Windows 上用，请改成 `long long`。"
        ),
        Slip::Tmain => tr!(
            "`_tmain` works only on Windows. Write `main`.",
            "`_tmain` 只能在 Windows 上用，请改成 `main`。"
        ),
        Slip::IostreamH => tr!(
            "`iostream.h` is too old for today's compilers.",
            "`iostream.h` 太旧了，现在的编译器都没有它。"
        ),
        Slip::Python2 => tr!(
            "This is Python 2. The check uses Python 3.",
            "这是 Python 2 的写法，评测用的是 Python 3。"
        ),
        Slip::ChineseSigns => tr!(
            "This is Chinese punctuation, and code needs English signs.",
            "这里用了中文标点。代码里只能用英文标点。"
        ),
        Slip::Invisible => tr!(
            "The code holds characters that you cannot see, as text from a web page often does. They are shown here as `\\u{{...}}`.",
            "代码里有看不见的字符，从网页上复制时常会这样。下面把它们显示成了 `\\u{{...}}`。"
        ),
        Slip::ClassName => {
            tr!("A judge runs only the class `Main`.", "OJ 只运行名叫 `Main` 的类。")
        }
        Slip::Package => tr!(
            "A judge does not find a class inside a package.",
            "写了 `package`，OJ 就找不到你的类了。"
        ),
    }
}

pub fn risk(risk: Risk) -> String {
    match risk {
        Risk::WindowsOnly(one) => tr!(
            "{} HUSTOJ, QingdaoU, Hydro and DOMjudge run Linux.",
            "{}HUSTOJ、青岛大学 OJ、Hydro 和 DOMjudge 用的都是 Linux。",
            slip(one)
        ),
        Risk::NewProcess => tr!(
            "HUSTOJ and QingdaoU forbid `system`: a call gives Runtime Error. Remove it.",
            "HUSTOJ 和青岛大学 OJ 禁止调用 `system`，会判运行错误。请删掉它。"
        ),
        Risk::CodeForHome => tr!(
            "Hydro and DOMjudge do not define `ONLINE_JUDGE`, so they get this line too. Remove it.",
            "Hydro 和 DOMjudge 不定义 `ONLINE_JUDGE`，所以这一行在那里也会生效。请删掉它。"
        ),
        Risk::Gets => tr!(
            "C++14 and later have no `gets`, so a judge may give Compile Error. Use `fgets` or `scanf`.",
            "从 C++14 起就没有 `gets` 了，OJ 可能判编译错误。请改用 `fgets` 或 `scanf`。"
        ),
        Risk::JavaProperty => tr!(
            "HUSTOJ, QingdaoU, Hydro and DOMjudge do not set `ONLINE_JUDGE` for Java, so any code for home runs there.",
            "HUSTOJ、青岛大学 OJ、Hydro 和 DOMjudge 都不给 Java 设置 `ONLINE_JUDGE`，如果有本地调试用的代码，在那里也会执行。"
        ),
        Risk::JavaMain => tr!(
            "Java before 25 starts only `public static void main(String[] args)` in the class `Main`, and many judges are older.",
            "Java 25 以前只能从 `Main` 类的 `public static void main(String[] args)` 启动，而很多 OJ 的版本更旧。"
        ),
        Risk::JavaIo => tr!(
            "Java before 25 has no class `IO`, and many judges are older. Print with `System.out`, and read with a `Scanner`.",
            "Java 25 以前没有 `IO` 这个类，而很多 OJ 的版本更旧。请用 `System.out` 输出，用 `Scanner` 读入。"
        ),
        Risk::JavaModule => tr!(
            "Java before 25 has no `import module`, and many judges are older. Import each package, as in `import java.util.*;`.",
            "Java 25 以前不能写 `import module`，而很多 OJ 的版本更旧。请逐个引入用到的包，比如 `import java.util.*;`。"
        ),
        Risk::PythonExit => tr!(
            "QingdaoU has no `exit()` or `quit()`. Import `sys`, and write `sys.exit()`.",
            "青岛大学 OJ 上没有 `exit()` 和 `quit()`。请先 `import sys`，再写 `sys.exit()`。"
        ),
        Risk::MissingReturn => tr!(
            "This function has no `return`, so a judge's compiler may make it crash. Add one, or make it `void`.",
            "这个函数没有 `return`，用 OJ 的编译器编译后可能崩溃。请加上 `return`，或者把返回类型改成 `void`。"
        ),
        Risk::ShortString => tr!(
            "An array of 2 is too short for a square such as `a1`. {}",
            "长度为 2 的数组装不下 `a1` 这样的字符串。{}",
            string_end()
        ),
    }
}

pub fn same_change(changes: &[&Change]) -> String {
    tr!(
        "Make the same change in these lines too: {}.",
        "第 {} 行也要同样修改。",
        line_numbers(changes)
    )
}

pub fn other_changes(changes: &[&Change]) -> String {
    tr!(
        "These lines need other changes, which do not fit here: {}.",
        "第 {} 行还有别的改动，这里写不下了。",
        line_numbers(changes)
    )
}

fn line_numbers(changes: &[&Change]) -> String {
    list(changes.iter().map(|change| change.line))
}

pub fn effect(fix: &Fix) -> String {
    match &fix.effect {
        Effect::Accepted if fix.token.is_some() => tr!(
            "With this change it is Accepted, but it may not be what you meant.",
            "已经试过：这样改能通过测试，但不一定是你原来的意思，请再想一想。"
        ),
        Effect::Accepted => tr!("With this change it is Accepted.", "已经试过：这样改就能通过。"),
        Effect::PassesSoFar => tr!(
            "With this change it passes so far. The time ran out before the last test.",
            "已经试过：这样改以后暂时没有出错，但时间不够，没能做完所有测试。"
        ),
        Effect::FailsMoreMildly | Effect::Cures | Effect::CuresEverywhere => {
            tr!("With this change it gets further.", "已经试过：这样改有用，但还有别的错误。")
        }
        Effect::MendsAnother => tr!(
            "This mends a second mistake. The failure above stays.",
            "已经试过：这样改解决的是另一个问题，上面的错误还在。"
        ),
        Effect::Builds(one) => tr!(
            "With this change it builds, and the sample gets {}.",
            "已经试过：这样改能通过编译，样例的结果是 {}。",
            verdict(*one)
        ),
        Effect::ShowsError(_) => tr!(
            "With this change it shows its error:",
            "已经试过：这样改以后，就能看到真正的错误："
        ),
    }
}
