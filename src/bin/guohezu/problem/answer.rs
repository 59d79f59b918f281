//! How a judge compares answers.

/// Luogu's checker ignores trailing spaces, line ends and NULs, and nothing else.
pub fn without_ignored_ending(output: &[u8]) -> &[u8] {
    let ignored = output.iter().rev().take_while(|byte| b" \r\n\0".contains(byte)).count();
    &output[..output.len() - ignored]
}
