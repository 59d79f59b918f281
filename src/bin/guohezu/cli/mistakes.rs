use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::help::examples;
use crate::diagnosis::Mistake;
use crate::render::mistakes;
use crate::terminal::Console;
use crate::terminal::lang::Lang;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("mistakes", t!("the whole list", "列出全部")),
    ("mistakes edge-not-cut", t!("one, with wrong and right code", "讲解一种，附错误和正确的写法")),
]))]
pub struct Args {
    #[arg(value_name = "ID", value_parser = ids(), hide_possible_values = true,
        help = t!("The mistake to explain, as check names it", "要讲解的错误，即 check 报告里的名称"))]
    id: Option<Mistake>,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        if console.json {
            // JSON is never translated.
            Lang::En.select();
            let chosen = Mistake::ALL.into_iter().filter(|&mistake| self.id.is_none_or(|id| id == mistake));
            return Ok(chosen.map(mistakes::json).try_for_each(|line| console.json_line(&line))?);
        }
        Ok(match self.id {
            Some(mistake) => mistakes::write_one(console, mistake),
            None => mistakes::write_list(console),
        }?)
    }
}

fn ids() -> impl TypedValueParser<Value = Mistake> {
    let with_id = |id: String| Mistake::ALL.into_iter().find(|mistake| mistake.id() == id);
    PossibleValuesParser::new(Mistake::ALL.map(Mistake::id))
        .map(move |id| with_id(id).expect("clap has checked it"))
}
