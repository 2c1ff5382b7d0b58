//! What the command says round any of its jobs.

use std::io;

use super::{Language, Say, grouped};
use crate::Backtracking;

/// The word that opens a message.
pub enum Label {
    Error,
    Note,
    Help,
}

impl Say for Label {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Error => say!(language, "error", "오류"),
            Self::Note => say!(language, "note", "참고"),
            Self::Help => say!(language, "help", "도움말"),
        }
    }
}

pub enum Message {
    TypeABoard,
    TooManySteps { limit: u64 },
    FasterThan(Backtracking),
    CannotOpen { name: String, error: io::Error },
    IsAFolder { name: String },
    TooLargeToDraw { rows: usize, columns: usize, limit: usize },
}

impl Say for Message {
    fn say(&self, language: Language) -> String {
        match self {
            Self::TypeABoard => {
                let key = if cfg!(windows) { "Ctrl-Z Enter" } else { "Ctrl-D" };
                say!(
                    language,
                    "type or paste a board, its size first; {key} ends the input (see also --help)",
                    "체스판을 크기부터 입력하거나 붙여 넣으세요. 끝내려면 {key}를 누릅니다(사용법: --help)",
                )
            }
            Self::TooManySteps { limit } => {
                let limit = grouped(limit);
                say!(
                    language,
                    "the search would take more than {limit} steps",
                    "탐색이 {limit}단계를 넘습니다"
                )
            }
            Self::FasterThan(Backtracking::Plain) => say!(
                language,
                "--method split is faster, and --method matching faster still; or raise --max-steps",
                "--method split이 더 빠르고 --method matching은 훨씬 빠릅니다. --max-steps를 늘려도 됩니다",
            ),
            Self::FasterThan(Backtracking::Split) => say!(
                language,
                "--method matching is faster; or raise --max-steps",
                "--method matching이 훨씬 빠릅니다. --max-steps를 늘려도 됩니다",
            ),
            Self::CannotOpen { name, error } => say!(
                language,
                "cannot open {name}: {error}",
                "{name} 파일을 열 수 없습니다: {error}"
            ),
            Self::IsAFolder { name } => {
                say!(language, "{name} is a folder, not a file", "{name}: 파일이 아니라 폴더입니다")
            }
            Self::TooLargeToDraw { rows, columns, limit } => say!(
                language,
                "the board is {rows} × {columns}, but a picture takes at most {limit} a side",
                "체스판이 {rows} × {columns}인데, 그림은 한 변이 {limit}칸 이하일 때만 그릴 수 있습니다",
            ),
        }
    }
}
