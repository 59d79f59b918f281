//! Slips that any program can have. They have no form in the runs: a repair, a sanitizer or a compiler finds them.

use super::{Definition, Effect, Goal};

macro_rules! slips {
    ($($name:ident $id:literal { title $title:tt symptom $symptom:tt fix $fix:tt $(elsewhere $general:tt)? $wrong:literal => $right:literal })*) => {$(
        pub struct $name;

        impl Definition for $name {
            entry! { $id title $title symptom $symptom fix $fix $(elsewhere $general)?
                example (6, 6, 3, 3) Effect::Other(t!("a wrong count or a crash", "错误的路径数，或者崩溃")), $wrong => $right
            }

            fn goals(&self) -> Vec<Goal> {
                Vec::new()
            }
        }
    )*};
}

slips! {
    WrongVariable "wrong-variable" {
        title ("A wrong variable", "变量写错了")
        symptom ("One variable or array stands where another was meant.", "该写这个变量的地方，写成了另一个。")
        fix ("Say what each name on the line stands for.", "把这一行每个名字的意思念一遍，看看对不对。")
        "for (int j = 0; j <= m; i++)" => "for (int j = 0; j <= m; j++)"
    }
    WrongValue "wrong-value" {
        title ("A wrong number or value", "有个值写错了")
        symptom ("A number, an index or a truth value is not the one that is needed.", "某个数字、下标或真假值写得不对。")
        fix ("Work the line through by hand on a small board.", "拿一个小棋盘，把这一行手算一遍。")
        "f[i][j] = f[i - 2][j] + f[i][j - 1];" => "f[i][j] = f[i - 1][j] + f[i][j - 1];"
    }
    WrongOperator "wrong-operator" {
        title ("A wrong operator", "运算符写错了")
        symptom ("One operator stands for another, such as = for +=.", "运算符用错了，例如把 += 写成了 =。")
        fix ("Read the line aloud, sign by sign.", "把这一行的符号一个一个念出来核对。")
        "f[i][j] =+ f[i - 1][j];" => "f[i][j] += f[i - 1][j];"
    }
    WrongCondition "wrong-condition" {
        title ("A wrong condition", "条件写错了")
        symptom ("A test is true where it should be false, or the reverse.", "条件在该成立的时候不成立，或者正好相反。")
        fix ("Try the test by hand on a closed point, an open one, and one on the edge.",
            "分别拿控制点、普通的点和边上的点代进条件试一试。")
        "if (i == x || j == y) continue;" => "if (i == x && j == y) continue;"
    }
    WrongBound "wrong-bound" {
        title ("A loop's range is wrong", "循环的范围不对")
        symptom ("A loop starts or ends in the wrong place, or runs the wrong way.", "循环的起点、终点或方向不对。")
        fix ("Write down the first and the last value that the loop should take.",
            "先写下循环应该取的第一个值和最后一个值，再对照。")
        "for (int k = 0; k <= 8; k++)  // dx has 8" => "for (int k = 0; k < 8; k++)"
    }
    AssignmentInTest "assignment-in-test" {
        title ("= in a test", "判断里把 == 写成了 =")
        symptom ("A test assigns a value instead of comparing.", "判断里的 = 是赋值，不是比较。")
        fix ("Compare with ==.", "判断相等要写 ==。")
        "if (closed[i][j] = 1) continue;" => "if (closed[i][j] == 1) continue;"
    }
    MissingBrackets "missing-brackets" {
        title ("Brackets are missing or misplaced", "括号少了或放错了")
        symptom ("An expression is worked out in another order than was meant.", "式子的计算顺序和想的不一样。")
        fix ("Put brackets round what must be worked out first.", "把要先算的部分用括号括起来。")
        "if (a == 1 || a == 2 && a + b == 3)" => "if ((a == 1 || a == 2) && a + b == 3)"
    }
    StraySemicolon "stray-semicolon" {
        title ("A stray semicolon", "多了一个分号")
        symptom ("A ; is the whole body of an if or a loop.", "if 或循环后面紧跟着分号，下面的语句就不归它管了。")
        fix ("Remove the ; after the bracket.", "删掉括号后面的分号。")
        "if (closed[i][j]); continue;" => "if (closed[i][j]) continue;"
    }
    MisplacedStatement "misplaced-statement" {
        title ("A statement in the wrong place", "语句的位置不对")
        symptom ("A statement runs too early, too late, or in the wrong block.", "某条语句执行得太早或太晚，或者放错了层次。")
        fix ("Check the braces, the indentation and the order of the steps.", "检查大括号、缩进和各个步骤的先后。")
        "if (closed[i][j]) f[i][j] = 0; continue;" => "if (closed[i][j]) { f[i][j] = 0; continue; }"
    }
    StrayStatement "stray-statement" {
        title ("A statement too many", "多了一条语句")
        symptom ("A statement spoils what the others get right.", "有一条语句起了反作用。")
        fix ("Remove it.", "删掉它。")
        "if (n < m) swap(n, m);\nmark(x, y);" => "mark(x, y);"
    }
    MissingStatement "missing-statement" {
        title ("A step is missing", "少了一步")
        symptom ("A call, a reset or another small step is left out.", "漏了一次调用、一次清零之类的步骤。")
        fix ("List the steps in words, and find each in the code.", "用自己的话列出步骤，再到程序里一步一步地找。")
        "cin >> n >> m >> x >> y;" => "cin >> n >> m >> x >> y;\nmark_horse();"
    }
    WrongJump "wrong-jump" {
        title ("A wrong or missing break, return or else", "break、return 或 else 没用对")
        symptom ("The program goes on where it should stop, or stops where it should go on.",
            "该停的地方没有停，或者该继续的地方停了。")
        fix ("continue skips one pass, break the whole loop, and return the function.",
            "continue 跳过这一次，break 结束整个循环，return 结束整个函数。")
        "if (closed[i][j]) break;" => "if (closed[i][j]) continue;"
    }
    MissingReturn "missing-return" {
        title ("A return is missing", "函数少了 return")
        symptom ("A function that promises a value ends without one.", "函数声明了返回值，却没有 return 就结束了。")
        fix ("Return a value on every way through it, or declare it void.", "每个分支都要 return；不需要返回值就声明成 void。")
        "int mark(int i, int j) { closed[i][j] = true; }" => "void mark(int i, int j) { closed[i][j] = true; }"
    }
    UnsetVariable "unset-variable" {
        title ("A first value is missing", "没有赋初值")
        symptom ("Something is used before it is given its first value.", "还没有赋初值，就拿来用了。")
        fix ("Give it a value where it is declared.", "定义的时候就给它一个值。")
        "bool is_closed;" => "bool is_closed = false;"
    }
    HiddenVariable "hidden-variable" {
        title ("Two variables, where one was meant", "用的不是同一个变量")
        symptom ("A value goes to a local or a copy, and the original stays as it was.",
            "值存进了同名的局部变量或副本，原来的变量没有变。")
        fix ("Declare each variable once, and pass by reference what is to be changed.",
            "同一个变量只定义一次；要修改的参数用引用传递。")
        "int n, m;\nint main() { int n, m; cin >> n >> m;" => "int n, m;\nint main() { cin >> n >> m;"
    }
    WrongType "wrong-type" {
        title ("A type or container is misused", "类型或容器没用对")
        symptom ("A type cannot hold its values, or a container works otherwise than was thought.",
            "类型存不下它的值，或者容器的用法和想的不一样。")
        fix ("Print the value just before it is used.", "在用到它之前，把它的值输出来看一看。")
        "unsigned i = x - 2;\nif (i >= 0)" => "int i = x - 2;\nif (i >= 0)"
    }
    WrongRecurrence "wrong-recurrence" {
        title ("A wrong recurrence", "递推式写错了")
        symptom ("A count is not the sum of its two neighbours.", "某个点的路径数，不是相邻两个点的和。")
        fix ("Add the paths from above and those from the left, and nothing else.",
            "上边来的路径数加左边来的路径数，不多也不少。")
        "f[i][j] = max(f[i - 1][j], f[i][j - 1]);" => "f[i][j] = f[i - 1][j] + f[i][j - 1];"
    }
    ClosedCounted "closed-counted" {
        title ("A closed point is counted", "控制点也算了路径数")
        symptom ("A point that the horse closes gets a count, or passes one on.", "马控制的点得到了路径数，或者把它传了下去。")
        fix ("Wherever a count is stored, a closed point must get 0.", "凡是存路径数的地方，控制点都必须是 0。")
        elsewhere { symptom ("A closed point gets a count, or passes one on.", "控制点得到了路径数，或者把它传了下去。") }
        "f[i][0] = f[i - 1][0];" => "if (!closed[i][0]) f[i][0] = f[i - 1][0];"
    }
    WrongCellPrinted "wrong-cell-printed" {
        title ("The wrong cell is printed", "输出的不是答案那一格")
        symptom ("The answer is worked out, but something else is printed.", "答案算出来了，输出的却是别的。")
        fix ("Print the target's cell, shifted as the board is.", "输出终点那一格；棋盘平移了的话，它也要跟着平移。")
        "cout << f[n - 1][m - 1];" => "cout << f[n][m];"
    }
    WordsForZero "words-for-zero" {
        title ("Something else in place of 0", "该输出 0 却输出了别的")
        symptom ("When there is no path, it prints a message or -1.", "没有路径的时候，程序输出的是一句话或者 -1。")
        fix ("Print 0, as for any other count.", "和别的答案一样，直接输出 0。")
        "if (f[n][m] == 0) cout << \"No\";" => "if (f[n][m] == 0) cout << 0;"
    }
    PointsCollide "points-collide" {
        title ("Two points share one number", "两个点用了同一个编号")
        symptom ("Different points get the same index or key.", "不同的点算出了相同的下标或键。")
        fix ("Leave room for 25 columns in each row.", "每一行至少留 25 个位置。")
        elsewhere { fix ("Leave room in each row for the widest board.", "每一行都要给最宽的棋盘留够位置。") }
        "int id = i * 10 + j;" => "int id = i * 25 + j;"
    }
    WrongDigits "wrong-digits" {
        title ("Digits are carried or printed wrongly", "逐位计算或输出时错了")
        symptom ("A number that is handled digit by digit loses a carry or a zero.", "一位一位处理的数丢了进位，或者丢了 0。")
        fix ("Every answer fits in 64 bits, so no big numbers are needed.", "答案都在 64 位整数的范围内，不需要高精度。")
        elsewhere { fix ("Work a carry through by hand, and a number with zeros in it.", "手算一次进位，再试一个带 0 的数。") }
        "while (a) { s[k++] = a % 10; a /= 10; }" => "do { s[k++] = a % 10; a /= 10; } while (a);"
    }
    OutOfBounds "out-of-bounds" {
        title ("Out of bounds", "越界了")
        symptom ("It uses a place outside an array, or off the board.", "程序用到了数组或棋盘外面的位置。")
        fix ("Test both indices before using them, or enlarge the array.", "使用前先判断两个下标的范围，或者把数组开大。")
        "if (closed[i][j] || i > n || j > m) return 0;" => "if (i > n || j > m || closed[i][j]) return 0;"
    }
    StackOverflow "stack-overflow" {
        title ("It runs out of stack", "栈溢出")
        symptom ("A recursion never stops, or a local array is huge.", "递归停不下来，或者局部数组太大。")
        fix ("Stop the recursion when it leaves the board, and make large arrays global.",
            "递归走出棋盘就要停下；大数组要定义在函数外面。")
        "return walk(i + 1, j) + walk(i, j + 1);" => "if (i > n || j > m) return 0;\nreturn walk(i + 1, j) + walk(i, j + 1);"
    }
    Crash "crash" {
        title ("It stops with an error", "运行到一半出错")
        symptom ("The program is stopped by an exception, a division by zero or a bad address.",
            "程序因为异常、除以 0 或访问了非法地址而停止。")
        fix ("Run it on this input, and print the values that the line uses.",
            "用这组数据运行，把那一行用到的值输出来看一看。")
        "ways = ways * (n + k) / k;  // k starts at 0" => "if (k > 0) ways = ways * (n + k) / k;"
    }
}
