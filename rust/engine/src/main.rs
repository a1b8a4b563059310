//! The program `naipes-engine`: the protocol as JSON Lines, with no Python.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Write};
use std::process::ExitCode;

use naipes_engine::{answer_lines, check_processor};

const USAGE: &str = r#"usage: naipes-engine [FILE | --version | --help]

Reads one JSON request a line, from FILE or else from standard input, and writes one reply a line.
It stops at the end of its input. Try the line {"op": "info"}."#;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    match run(&arguments) {
        Ok(status) => status,
        // Whoever started the engine has stopped listening, so there is nobody to tell.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("naipes-engine: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[OsString]) -> io::Result<ExitCode> {
    check_processor().map_err(io::Error::other)?;
    let mut output = io::stdout().lock();
    match arguments {
        [] => answer_lines(io::stdin().lock(), output)?,
        [flag] if flag == "--version" => {
            writeln!(output, "naipes-engine {}", env!("CARGO_PKG_VERSION"))?;
        }
        [flag] if flag == "--help" || flag == "-h" => writeln!(output, "{USAGE}")?,
        [path] if !path.as_encoded_bytes().starts_with(b"-") => {
            let named = |error| io::Error::other(format!("{}: {error}", path.display()));
            answer_lines(BufReader::new(File::open(path).map_err(named)?), output)?;
        }
        _ => {
            eprintln!("{USAGE}");
            return Ok(ExitCode::from(2));
        }
    }
    Ok(ExitCode::SUCCESS)
}
