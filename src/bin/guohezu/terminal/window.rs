//! The window that Windows opens for a double-clicked program, and closes as soon as it ends.

use std::io::{self, IsTerminal, Write};

/// After an error: if the window is about to vanish, says how the program is used and waits for Enter.
pub fn hold_own_window() {
    if !io::stdin().is_terminal() || !was_started_by_explorer() {
        return;
    }
    let advice = t!(
        "guohezu is used by typing commands, not by double-clicking.
  1. Put guohezu.exe in the folder that holds your program, such as sol.cpp.
  2. Click that folder's address bar, type cmd, and press Enter.
  3. Type one of these, and press Enter:
       guohezu check sol.cpp
       guohezu play
Press Enter to close this window.",
        "guohezu 要在命令行里使用，不能直接双击。
  1. 把 guohezu.exe 放到你的程序（例如 sol.cpp）所在的文件夹里。
  2. 点一下这个文件夹的地址栏，输入 cmd，按回车。
  3. 输入下面的一条命令，按回车：
       guohezu check sol.cpp
       guohezu play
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
