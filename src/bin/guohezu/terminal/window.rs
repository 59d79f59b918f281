//! The window that Windows opens for a double-clicked program, and closes as soon as it ends.

use std::io::{self, IsTerminal, Write};

/// After an error: if the window is about to vanish, says how the program is used and waits for Enter.
pub fn hold_own_window() {
    if !io::stdin().is_terminal() || !was_started_by_explorer() {
        return;
    }
    let advice = t!(
        "To check your program, drag its file, such as sol.cpp, onto guohezu.exe.
For anything else, click the address bar of guohezu's folder, type cmd and press
Enter, and then type a command, such as: guohezu play
Press Enter to close this window.",
        "要检查程序，把它的源文件（例如 sol.cpp）拖到 guohezu.exe 上就行。
要用别的功能，点一下 guohezu 所在文件夹的地址栏，输入 cmd，按回车，
再输入命令，例如：guohezu play
按回车键关闭这个窗口。"
    );
    let _ = writeln!(io::stderr(), "\n{advice}");
    let _ = io::stdin().read_line(&mut String::new());
}

#[cfg(windows)]
fn was_started_by_explorer() -> bool {
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

    let Ok(mut system) = System::new() else { return false };
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, ProcessRefreshKind::nothing());
    let parent =
        system.process(Pid::from_u32(std::process::id())).and_then(|own| system.process(own.parent()?));
    parent.is_some_and(|parent| parent.name().eq_ignore_ascii_case("explorer.exe"))
}

#[cfg(not(windows))]
fn was_started_by_explorer() -> bool {
    false
}
