"""Declining an offer of another protocol, such as the `Upgrade: h2c` of Java's client.

httptools takes the offer as accepted, and drops the body. So the request is read again without it.
"""

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class DecliningProtocol(HttpToolsProtocol):
    _plain_head = b""

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        while data:
            try:
                self.parser.feed_data(data)
                return
            except HttpParserError:
                self.send_400_response("Invalid HTTP request received.")
                return
            except HttpParserUpgrade as offer:
                data, self._plain_head = self._plain_head + data[offer.args[0] :], b""
                self.parser = HttpRequestParser(self)

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade() and b"upgrade" in dict(self.headers):
            start = b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)
            kept = (b"%s: %s" % header for header in self.headers if header[0] != b"upgrade")
            self._plain_head = b"\r\n".join([start, *kept, b"\r\n"])
        else:
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._plain_head:
            super().on_message_complete()
