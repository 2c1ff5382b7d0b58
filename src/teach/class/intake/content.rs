//! What a file holds, as far as judging goes.

use std::path::Path;

use super::paths::{ItemPath, ending};
use super::{notebook, online_text, sites};
use crate::locale::Locale;
use crate::teach::document::printable;
use crate::teach::judge::{Language, Problem, Source};

pub enum Content {
    Program(Result<Source, Problem>),
    /// A text file that looks like code. It may only be a note that quotes some.
    Text(Source),
    Other,
    Folder,
}

impl Content {
    /// What a file holds, going by its name. Its text is asked for only if it may be code.
    pub fn of(
        path: &ItemPath,
        locale: Locale,
        text: impl FnOnce() -> Result<String, Problem>,
    ) -> Self {
        let name = path.name();
        let source =
            |(text, language): (String, _)| Source::new(&printable(&path.text), text, language);
        let pasted = |code: String| Source::pasted(&printable(&path.text), code);
        match (Language::of_file(Path::new(name)), &*ending(name)) {
            (Some(language), _) => Self::Program(text().map(|text| source((text, language)))),
            (_, "ipynb") => Self::Program(text().and_then(|json| {
                notebook::code(&json, locale).map(source).map_err(Problem::NothingToRun)
            })),
            (_, "html") if path.parts.iter().any(|part| sites::is_online_text(part)) => {
                let source = text().map(|html| pasted(online_text::code(&html)));
                source.transpose().map_or(Self::Other, Self::Program)
            }
            (_, "txt") => text().ok().and_then(pasted).map_or(Self::Other, Self::Text),
            _ => Self::Other,
        }
    }
}
