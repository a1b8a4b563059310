"""uvicorn's connections, with a time limit on sending a request."""

from asyncio import TimerHandle
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

SECONDS_TO_SEND = 30.0


class _Timed:
    """Closes a connection that is too long in sending a request. uvicorn times only idle ones."""

    cycle: Any
    loop: Any
    transport: Any
    _timer: TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)  # type: ignore[misc]
        self._time(is_sending=True)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)  # type: ignore[misc]
        cycle = self.cycle
        self._time(is_sending=cycle is None or cycle.more_body or cycle.response_complete)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)  # type: ignore[misc]
        self._time(is_sending=False)

    def _time(self, is_sending: bool) -> None:
        if is_sending and self._timer is None:
            self._timer = self.loop.call_later(SECONDS_TO_SEND, self.transport.close)
        elif not is_sending and self._timer is not None:
            self._timer.cancel()
            self._timer = None


def connection_type() -> Any:
    try:
        from naipes_fast._server.upgrades import DecliningProtocol as Base
    except ModuleNotFoundError:  # httptools is optional.
        Base = H11Protocol  # type: ignore[assignment,misc]
    return type("Connection", (_Timed, Base), {})
