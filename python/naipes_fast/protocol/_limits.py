"""What one request may ask for. `info` reports these."""

MAX_REQUEST_BYTES = 4 * 2**20
MAX_PLAYOUTS = 1_000_000
MAX_TIME_MS = 10_000
MAX_ID_LENGTH = 1000
