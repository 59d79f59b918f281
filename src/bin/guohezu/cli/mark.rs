use anyhow::Result;

use crate::terminal::Console;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _: &mut Console) -> Result<()> {
        fail!("mark is not built yet", "mark 还没有实现")
    }
}
