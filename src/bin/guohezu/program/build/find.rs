//! Where a language's compiler is.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::program::Language;
use crate::terminal::path_name;

/// Under `Program Files`, `Program Files (x86)` or the root of a drive. A `*` ends a name of any ending.
const C_FOLDERS: [&str; 10] = [
    "RedPanda-Cpp/mingw64/bin",
    "RedPanda-Cpp/mingw32/bin",
    "RedPanda-Cpp/llvm-mingw/bin",
    "Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
    "CodeBlocks/MinGW/bin",
    "Dev-Cpp/MinGW64/bin",
    "Dev-Cpp/MinGW32/bin",
    "msys64/ucrt64/bin",
    "mingw64/bin",
    "MinGW/bin",
];

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoCompiler(pub(super) String);

pub fn compiler(language: Language, given: Option<&Path>) -> Result<PathBuf> {
    let variable = match language {
        Language::Cpp => Some("CXX"),
        Language::C => Some("CC"),
        Language::Python | Language::Java | Language::Pascal => None,
    };
    let from_variable =
        variable.and_then(|name| Some((name, env::var_os(name).filter(|value| !value.is_empty())?)));
    let chosen = given.map(|path| ("--compiler", path.into())).or(from_variable);
    if let Some((origin, name)) = chosen {
        let shown = path_name(&name);
        let problem = tr!(
            "{origin} names {shown}, which is not a program that can be run\n{}",
            "{origin} 指定的 {shown} 不是可以运行的程序\n{}",
            remedy(language)
        );
        return Ok(which::which(name).map_err(|_| NoCompiler(problem))?);
    }
    let names = names(language);
    let on_path = names.iter().flat_map(|name| which::which_all_global(name).into_iter().flatten());
    let roots = if cfg!(windows) { windows_roots() } else { Vec::new() };
    let (store, others): (Vec<_>, Vec<_>) = on_path.partition(|path| is_store_alias(path));
    let found = others.into_iter().chain(in_usual_folders(language, &roots)).chain(store).next();
    let problem = || tr!("found no {}\n{}", "没有找到 {}\n{}", names[0], remedy(language));
    Ok(found.and_then(|path| std::path::absolute(path).ok()).ok_or_else(|| NoCompiler(problem()))?)
}

fn names(language: Language) -> &'static [&'static str] {
    match language {
        Language::Cpp => &["g++", "clang++", "c++"],
        Language::C => &["gcc", "clang", "cc"],
        Language::Python if cfg!(windows) => &["python", "py", "python3"],
        Language::Python => &["python3", "python"],
        Language::Java => &["javac"],
        Language::Pascal => &["fpc"],
    }
}

/// Windows has a `python.exe` that only offers to install Python, so it comes last.
fn is_store_alias(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("WindowsApps"))
}

fn windows_roots() -> Vec<PathBuf> {
    let named = ["ProgramFiles", "ProgramFiles(x86)"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let own = env::var_os("LOCALAPPDATA").map(|folder| Path::new(&folder).join("Programs"));
    let drives = ["C", "D", "E"].into_iter().flat_map(|drive| {
        ["Program Files", "Program Files (x86)", ""]
            .map(|folder| PathBuf::from(format!("{drive}:\\{folder}")))
    });
    named.chain(own).chain(drives).collect()
}

fn in_usual_folders(language: Language, roots: &[PathBuf]) -> Option<PathBuf> {
    let patterns: &[&str] = match language {
        Language::Cpp | Language::C => &C_FOLDERS,
        Language::Python => &["Python/Python3*", "Python3*", "Thonny"],
        Language::Java => &["Java/jdk*/bin", "Eclipse Adoptium/jdk*/bin"],
        Language::Pascal => &["FPC/*/bin/*", "lazarus/fpc/*/bin/*"],
    };
    let folders = patterns.iter().flat_map(|pattern| roots.iter().flat_map(|root| matching(root, pattern)));
    let in_folder =
        |folder: PathBuf| names(language).iter().map(move |name| folder.join(format!("{name}.exe")));
    folders.flat_map(in_folder).find(|path| path.is_file())
}

fn matching(root: &Path, pattern: &str) -> Vec<PathBuf> {
    pattern.split('/').fold(vec![root.into()], |folders, part| {
        let inside = |folder: &PathBuf| -> Vec<PathBuf> {
            let Some(start) = part.strip_suffix('*') else { return vec![folder.join(part)] };
            let entries = folder.read_dir().into_iter().flatten().flatten();
            entries
                .filter(|entry| entry.file_name().to_string_lossy().starts_with(start))
                .map(|entry| entry.path())
                .collect()
        };
        folders.iter().flat_map(inside).collect()
    })
}

pub fn remedy(language: Language) -> String {
    let (windows, mac, debian) = match language {
        Language::Cpp | Language::C => {
            (t!("Dev-C++ or Red Panda C++", "Dev-C++ 或小熊猫 C++"), "xcode-select --install", "g++")
        }
        Language::Python => ("Python (python.org)", "brew install python", "python3"),
        Language::Java => ("JDK (adoptium.net)", "brew install openjdk", "default-jdk"),
        Language::Pascal => ("Free Pascal (freepascal.org)", "brew install fpc", "fp-compiler"),
    };
    let install = match env::consts::OS {
        "windows" => tr!("Install {windows}.", "请安装 {windows}。"),
        "macos" => tr!("To install one: {mac}", "安装方法：{mac}"),
        _ => tr!(
            "To install one on Debian or Ubuntu: sudo apt install {debian}",
            "在 Debian 或 Ubuntu 上安装：sudo apt install {debian}"
        ),
    };
    tr!(
        "{install}\nIf you have one, give its path with --compiler.",
        "{install}\n如果已经装了，请用 --compiler 给出它的路径。"
    )
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn compilers_are_found_where_windows_installers_put_them() {
        for (language, path) in [
            (Language::Cpp, "Dev-Cpp/MinGW64/bin/g++.exe"),
            (Language::C, "Embarcadero/Dev-Cpp/TDM-GCC-64/bin/gcc.exe"),
            (Language::Cpp, "RedPanda-Cpp/llvm-mingw/bin/clang++.exe"),
            (Language::Python, "Python/Python312/python.exe"),
            (Language::Pascal, "FPC/3.2.2/bin/i386-win32/fpc.exe"),
        ] {
            let root = tempfile::tempdir().unwrap();
            let (roots, path) = ([root.path().into()], root.path().join(path));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            assert_eq!(in_usual_folders(language, &roots), None);
            fs::write(&path, "").unwrap();
            assert_eq!(in_usual_folders(language, &roots), Some(path));
        }
    }
}
