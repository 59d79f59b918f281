use std::ffi::OsStr;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::help::examples;
use crate::diagnosis::Mistake;
use crate::render::mistakes;
use crate::terminal::Console;
use crate::terminal::lang::{Lang, list};

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("mistakes", t!("the whole list", "列出全部")),
    (t!("mistakes \"long long\"", "mistakes 没开"), t!("one, by words from its title", "按标题里的几个字查找")),
    ("mistakes edge-not-cut", t!("one, with wrong and right code", "讲解一种，附错误和正确的写法")),
]))]
pub struct Args {
    #[arg(value_name = "ID", value_parser = IdOrTitle, hide_possible_values = true,
        help = t!("The mistake to explain: its id, or words from its title", "要讲解的错误：它的英文名称，或者标题里的几个字"))]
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

/// Shells complete the ids, and an error suggests the nearest.
#[derive(Clone)]
struct IdOrTitle;

impl TypedValueParser for IdOrTitle {
    type Value = Mistake;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<Mistake, clap::Error> {
        let id = PossibleValuesParser::new(Mistake::ALL.map(Mistake::id)).parse_ref(command, arg, text);
        match (id, &titled(&text.to_string_lossy())[..]) {
            (Ok(id), _) => {
                Ok(Mistake::ALL.into_iter().find(|mistake| mistake.id() == id).expect("clap has checked it"))
            }
            (Err(_), &[only]) => Ok(only),
            (Err(error), []) => Err(error),
            (Err(_), several) => {
                let choices =
                    list(several.iter().map(|mistake| format!("{mistake} ({})", mistake.title())), 5);
                let message = tr!(
                    "several mistakes have that in their title: {choices}",
                    "好几种错误的标题里都有这几个字：{choices}"
                );
                (move |_: &str| Err(message.clone())).parse_ref(command, arg, text)
            }
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Mistake::ALL.into_iter().map(|mistake| mistake.id().into())))
    }
}

/// The mistake with this title in either language, or else all that have these words in theirs.
fn titled(text: &str) -> Vec<Mistake> {
    let plain = |text: &str| text.to_lowercase().split_whitespace().collect::<String>();
    let (wanted, chosen) = (plain(text), Lang::current());
    let mut titles = Vec::new();
    for language in [Lang::En, Lang::Zh] {
        language.select();
        titles.extend(Mistake::ALL.map(|mistake| (mistake, plain(mistake.title()))));
    }
    chosen.select();
    let is_whole = titles.iter().any(|(_, title)| *title == wanted);
    titles.retain(|(_, title)| if is_whole { *title == wanted } else { title.contains(&wanted) });
    Mistake::by_id(titles.into_iter().map(|(mistake, _)| mistake))
}
