"""The protocol over HTTP, and a page that plays through it. It needs the extra `server`."""
