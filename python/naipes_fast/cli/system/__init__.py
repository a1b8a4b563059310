"""Where the command meets the operating system: files, streams and its own name."""

PROGRAM = "naipes-fast"
