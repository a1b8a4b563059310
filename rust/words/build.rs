//! Embeds every folder of `locales/` as a language, so that adding one needs no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let locales = Path::new("../../locales");
    println!("cargo::rerun-if-changed={}", locales.display());
    // No terminal runs in a browser, where every kilobyte has to be downloaded.
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");

    let mut languages = Vec::new();
    for folder in listed(locales)?.iter().filter(|path| path.is_dir()) {
        let mut source = String::new();
        for file in listed(folder)? {
            let is_fluent = file.extension().is_some_and(|extension| extension == "ftl");
            if is_fluent && !(is_wasm && file.ends_with("terminal.ftl")) {
                let text = fs::read_to_string(file)?;
                let lines = text.lines().filter(|line| !line.starts_with('#'));
                source.extend(lines.flat_map(|line| [line, "\n"]));
            }
        }
        languages.push((folder.file_name().unwrap_or_default().display().to_string(), source));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("locales.rs"), format!("&{languages:?}"))
}

/// What is in `folder`, in order of name, so that every build is the same.
fn listed(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
