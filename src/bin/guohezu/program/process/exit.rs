//! How a process ended, in numbers and in words.

use std::fmt;
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    Signal(i32),
}

impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Signal(signal);
        }
        Self::Code(status.code().unwrap_or(-1))
    }
}

impl Exit {
    pub const SUCCESS: Self = Self::Code(0);

    /// What a crash of this kind means. Windows reports one as an exit code.
    pub fn meaning(self) -> Option<&'static str> {
        const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
        let (signal, status) = match self {
            Self::Signal(signal) => (signal, 0),
            Self::Code(code) => (0, code as u32),
        };
        Some(match (signal, status) {
            (11 | SIGBUS, _) | (_, 0xC000_0005) => {
                t!("it touched memory that is not its own", "访问了不属于它的内存")
            }
            (_, 0xC000_00FD) => t!("it ran out of stack", "栈溢出：递归太深或局部数组太大"),
            (8, _) | (_, 0xC000_0094) => t!("it divided by zero", "除以了 0"),
            (6, _) | (_, 0xC000_0409) => {
                t!("it aborted, often for damaged memory", "程序异常中止，多半是内存被写坏了")
            }
            (_, 0xC000_0374) => t!("it damaged the heap", "堆内存被写坏了"),
            (4 | 5, _) | (_, 0xC000_001D) => t!("it reached code that cannot run", "执行到了非法指令"),
            (_, 0xC000_0135 | 0xC000_0139 | 0xC000_007B) => {
                t!("a DLL is missing or wrong; build with -static", "缺少 DLL 或版本不对；请加 -static 编译")
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = match *self {
            Self::Code(code @ ..-255) => tr!("exit code {code:#X}", "退出码 {code:#X}"),
            Self::Code(code) => tr!("exit code {code}", "退出码 {code}"),
            #[cfg(unix)]
            Self::Signal(signal) if let Ok(name) = nix::sys::signal::Signal::try_from(signal) => {
                name.to_string()
            }
            Self::Signal(signal) => tr!("signal {signal}", "信号 {signal}"),
        };
        match self.meaning() {
            Some(meaning) => f.write_str(&tr!("{number}: {meaning}", "{number}：{meaning}")),
            None => f.write_str(&number),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_crash_codes_of_windows_are_put_in_words() {
        // As Dev-C++ prints them.
        let words = |code: u32| Exit::Code(code as i32).to_string();
        assert_eq!(words(3_221_225_477), "exit code 0xC0000005: it touched memory that is not its own");
        assert_eq!(words(3_221_225_725), "exit code 0xC00000FD: it ran out of stack");
        assert_eq!(words(11), "exit code 11");
    }
}
