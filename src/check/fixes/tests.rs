//! What each slip's edits make of an example, and what they leave alone.

use super::{Source, TABLE, apply};
use crate::check::source::Language::{self, C, Cpp, Java, Python};

/// In the order of the table.
const EXAMPLES: &[(Language, &str, &str)] = &[
    (Cpp, "ios::sync_with_stdio(0), cin.tie(0);", "ios::sync_with_stdio(true), cin.tie(0);"),
    (
        Java,
        "o = new PrintWriter(new Writer(System.out));",
        "o = new PrintWriter(new Writer(System.out), true);",
    ),
    (Python, "except: pass\nexcept KeyError:", "except EOFError: pass\nexcept KeyError:"),
    (C, "char a[2], b[2][20], c[9][2]; int d[2];", "char a[3], b[2][20], c[9][3]; int d[2];"),
    (
        Cpp,
        "fgets(s, 6, stdin); n = atoi(s); gets(s); x = s[3]; getline(cin, t);",
        r#"scanf(" %[^\n]", s); n = atoi(s); scanf("%s%s", s, s + 3); x = s[3]; getline(cin >> std::ws, t);"#,
    ),
    (
        C,
        r#"scanf("%c%d%c%d"); scanf("%c%c%c%c"); printf("%c");"#,
        r#"scanf(" %c%d %c%d"); scanf(" %c%c %c%c"); printf("%c");"#,
    ),
    (
        C,
        r#"printf("0/n1/n", a/n, "\n"); putchar('/n'); cout << "a" << "/n"; path = "a/new";"#,
        r#"printf("0\n1\n", a/n, "\n"); putchar('\n'); cout << "a" << "\n"; path = "a/new";"#,
    ),
    (
        C,
        r#"scanf("%s，%s"); scanf("%d,%d"); puts("Case 1："); puts("请输入："); path = "a（1）";"#,
        r#"scanf("%s %s"); scanf("%d %d"); puts("Case 1:"); puts("请输入："); path = "a（1）";"#,
    ),
    (Python, r#"a.split(' ') + a.split(",")"#, r#"a.split() + a.split(",")"#),
    (
        C,
        r#"while(scanf("%d",&n)) while(scanf("%d",&n)==1)"#,
        r#"while(scanf("%d",&n) > 0) while(scanf("%d",&n)==1)"#,
    ),
    (
        C,
        r#"freopen("in", "r", stdin);freopen("log", "w", stderr);"#,
        r#"freopen("log", "w", stderr);"#,
    ),
    (C, r#"system("PAUSE");system("cls");system("a");"#, r#"system("a");"#),
    (C, "fflush(stdin);fflush(stdout);", "fflush(stdout);"),
    (C, r#"printf("%I64d %3I64u\n");"#, r#"printf("%lld %3llu\n");"#),
    (
        Python,
        r#"input('a'); int(input("第%d组 (n)：" % i)); fileinput.input("in.txt"); my_input("a")"#,
        r#"input(); int(input()); fileinput.input("in.txt"); my_input("a")"#,
    ),
    (
        Java,
        "a = new Scanner(System.in);\nb = new Scanner(System.in);",
        "a = new Scanner(System.in);\nb = a;",
    ),
    (Java, "a.nextInt();\na.nextLine();", "Integer.parseInt(a.nextLine().trim());\na.nextLine();"),
    (Cpp, "int y1, y10, my1; y1 = 0;", "int y_1, y10, my1; y_1 = 0;"),
    (
        C,
        "int mian() int min() int Main(void) int mini(int a)",
        "int main() int min() int main(void) int mini(int a)",
    ),
    (C, "void main() void main_loop()", "int main() void main_loop()"),
    (
        Cpp,
        "int main() {\n if (a) return 1;\n\n return true;\n}\nbool f() {\n return true;\n}",
        "int main() {\n if (a) return 1;\n\n return 0;\n}\nbool f() {\n return true;\n}",
    ),
    (C, "_getch(); getchar();", "getchar(); getchar();"),
    (C, "#include<conio.h>\n", "\n"),
    (
        C,
        "#include <pch.h>",
        "#include <stdio.h>\r#include <stdlib.h>\r#include <string.h>\r#include <math.h>",
    ),
    (Cpp, "#include \"StdAfx.h\"", "#include <bits/stdc++.h>"),
    (Cpp, r"#include<bits\stdc++.h>", "#include<bits/stdc++.h>"),
    (
        C,
        r#"scanf_s("%s%*c%c%d", a, (unsigned)sizeof(a), &c, N, &n); scanf_s("%s%s", a, b);"#,
        r#"scanf("%s%*c%c%d", a, &c, &n); scanf("%s%s", a, b);"#,
    ),
    (C, "__int64 a; __int64_t b;", "long long a; __int64_t b;"),
    (Cpp, "int _tmain(int c, _TCHAR *v[])", "int main(int c, char *v[])"),
    (
        Cpp,
        "#include<iostream.h>\n#include <iomanip.h>",
        "#include<iostream>\rusing namespace std;\n#include <iomanip>",
    ),
    (
        Python,
        "for i in xrange(2): print raw_input(), i\nprint (1)\nprint '#', # a\nprint",
        "for i in range(2): print(input(), i)\nprint (1)\nprint('#', end=\" \") # a\nprint()",
    ),
    (C, "puts（“a”）； puts(\"好，\"); // 对。", "puts(\"a\"); puts(\"好，\"); // 对。"),
    (C, "\u{a0}int\u{200b} a; // \u{a0}", " int a; // \u{a0}"),
    (
        Java,
        "class A {}\npublic class B { void main() { new B(); } }\nclass C {}",
        "class A {}\npublic class Main { void main() { new Main(); } }\nclass C {}",
    ),
    (Java, "package home.work;\n", "\n"),
];

#[test]
fn each_slip_has_an_example_that_it_fixes() {
    assert_eq!(EXAMPLES.len(), TABLE.len());
    for (slip, &(language, old, new)) in TABLE.iter().zip(EXAMPLES) {
        let source = Source { name: String::new(), language, text: old.to_owned() };
        assert!(slip.languages.contains(&language), "{old}");
        assert_eq!(apply(&source, &[slip]).unwrap().text, new);
    }
}

#[test]
fn each_chinese_sign_becomes_its_english_one() {
    let fixed = super::computed::NARROW.apply("a【0】。b《‘c’》\u{3000}“d”！", C);
    assert_eq!(fixed.unwrap(), "a[0].b<'c'> \"d\"!");
}

#[test]
fn comments_and_strings_are_left_alone() {
    let c = "// y1\n/* void main()\n y1 */ s = \"y1 \\\" y1\"; c = '\"';\n";
    let python = "# raw_input\n'''\nexcept:\n'''\ns = '（xrange）'\n#input('a')\n\"input('a')\"\n";
    for (language, text) in [(C, c), (Python, python)] {
        let slips = Vec::from_iter(TABLE.iter().filter(|slip| slip.languages.contains(&language)));
        let source = Source { name: String::new(), language, text: text.to_owned() };
        assert_eq!(apply(&source, &slips).unwrap().text, text);
    }
}
