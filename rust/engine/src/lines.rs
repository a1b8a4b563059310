//! JSON Lines: one request a line in, one reply a line out.

use std::io::{self, BufRead, Read, Write};

use naipes_protocol::limits::REQUEST_BYTES;

const LONGEST_LINE: usize = REQUEST_BYTES + "\r\n".len();
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Answers each line of `requests` until they end. Blank lines are skipped, and each reply is
/// flushed before the next line is read.
///
/// ```
/// let requests = "{\"op\": \"deadwood\", \"hand\": \"4c\"}\r\n\r\n";
/// let mut replies = Vec::new();
/// naipes_engine::answer_lines(requests.as_bytes(), &mut replies)?;
/// assert_eq!(replies, b"{\"points\":4}\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn answer_lines(mut requests: impl BufRead, mut replies: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    while requests.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? > 0 {
        let is_cut_short = line.len() == LONGEST_LINE && !line.ends_with(b"\n");
        if is_cut_short {
            // What has been read is enough to be refused as too large, so the rest is not kept.
            requests.skip_until(b'\n')?;
        } else {
            line.pop_if(|byte| *byte == b'\n');
            line.pop_if(|byte| *byte == b'\r');
        }
        if is_cut_short || !is_blank(&line) {
            replies.write_all((crate::handle(&line) + "\n").as_bytes())?;
            replies.flush()?;
        }
        line.clear();
    }
    Ok(())
}

fn is_blank(line: &[u8]) -> bool {
    line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii().is_empty()
}
