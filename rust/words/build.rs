//! Embeds every folder of `locales/` as a language, so that adding one needs no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// How many pieces each language's text is cut into.
const PIECES: usize = 12;

fn main() -> io::Result<()> {
    let locales = Path::new("../../locales");
    println!("cargo::rerun-if-changed={}", locales.display());
    // No terminal runs in a browser, where every kilobyte has to be downloaded.
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");

    let (mut codes, mut languages) = (Vec::new(), Vec::new());
    for folder in listed(locales)?.iter().filter(|path| path.is_dir()) {
        let mut source = Vec::new();
        for file in listed(folder)? {
            let is_fluent = file.extension().is_some_and(|extension| extension == "ftl");
            if is_fluent && !(is_wasm && file.ends_with("terminal.ftl")) {
                let text = fs::read_to_string(file)?;
                let lines = text.lines().filter(|line| !line.starts_with('#'));
                source.extend(lines.map(|line| format!("{line}\n")));
            }
        }
        codes.push(folder.file_name().unwrap_or_default().display().to_string());
        languages.push(source);
    }
    // The first piece of every language, then the second of each, and so on. Translations of one
    // message are then near enough for gzip to find what they share.
    let piece = |lines: &Vec<String>, at: usize| {
        lines[lines.len() * at / PIECES..lines.len() * (at + 1) / PIECES].concat()
    };
    let pieces = (0..PIECES).flat_map(|at| languages.iter().map(move |lines| piece(lines, at)));
    let text = pieces.collect::<Vec<_>>().join("\0");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("locales.rs"), format!("(&{codes:?}, {text:?})"))
}

/// What is in `folder`, in order of name, so that every build is the same.
fn listed(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
