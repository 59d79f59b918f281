//! Python is not built, but its syntax is checked beforehand.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::site::Site;
use super::{Built, CompileError, NoCompiler, Order, Profile, find};
use crate::program::Language;
use crate::terminal::path_name;

const NAME: &str = "main.py";
const CHECK_SYNTAX: &str = "
import sys
try:
    compile(open('main.py', 'rb').read(), 'main.py', 'exec')
except (SyntaxError, ValueError) as error:
    text = 'failed at %s: %s' % (getattr(error, 'lineno', None), getattr(error, 'msg', error))
    sys.stderr.buffer.write(text.encode('utf-8', 'replace'))
    sys.exit(1)
";

/// What a launcher or a version manager's script would start: they can take longer than the run.
pub fn real_interpreter(launcher: &Path) -> Result<PathBuf> {
    let asked = Site::new(launcher)?
        .compile(["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"])?;
    let Ok(real) = asked else {
        let (name, remedy) = (path_name(launcher), find::remedy(Language::Python));
        return Err(NoCompiler(tr!(
            "{name} is not a working Python 3\n{remedy}",
            "{name} 不是可用的 Python 3\n{remedy}"
        ))
        .into());
    };
    Ok(Some(PathBuf::from(real)).filter(|real| real.is_file()).unwrap_or(launcher.into()))
}

pub fn build(site: Site, order: Order) -> Result<Built> {
    site.write(NAME, &without_coding(&order.source.text))?;
    if order.profile != Profile::Sanitized
        && let Err(refusal) = site.compile(["-S", "-c", CHECK_SYNTAX])?
    {
        let first_error = |log: &str| {
            let (line, message) = log.split_once("failed at ")?.1.split_once(": ")?;
            Some((line.parse().ok(), message.to_string()))
        };
        return Ok(Err(CompileError::new(refusal, order.source, first_error)));
    }
    site.write("start.py", include_str!("start.py"))?;
    let words = vec![site.compiler.clone().into(), "-S".into(), site.path("start.py").into()];
    Ok(Ok(site.into_program(words).with_variable("PYTHONUTF8", "1").with_variable("NO_COLOR", "1")))
}

/// The copy is in UTF-8, whatever a `# coding: gbk` in its first two lines says.
fn without_coding(text: &str) -> String {
    let line = |(index, line): (usize, &str)| match index < 2 && line.trim_start().starts_with('#') {
        true => line.replace("coding", "CODING"),
        false => line.into(),
    };
    text.split_inclusive('\n').enumerate().map(line).collect()
}
