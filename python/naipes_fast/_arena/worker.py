"""A worker process of the pool. It loads a contest, and plays the deals that it is sent."""

import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from naipes_fast._arena.parcel import Parcel
from naipes_fast._arena.tally import Tally

BROKEN_PIPE = (OSError, EOFError, pickle.UnpicklingError)

is_serving = threading.Event()


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve() -> None:
    is_serving.set()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes arrive as standard input and output. Move them to other descriptors, so that a
    # player that prints or reads cannot disturb them.
    incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing if sys.stderr is None else 2, 1)
    sys.stdout = sys.stderr or sys.stdout
    with suppress(*BROKEN_PIPE), replies:  # The caller has gone.
        packed = pickle.load(incoming)
        try:
            parcel = pickle.loads(packed)
        except (Exception, SystemExit) as error:
            send(replies, repr(error))
            return
        requests: SimpleQueue[range] = SimpleQueue()
        threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()
        send(replies, None)
        while True:
            send(replies, _reply(parcel, requests.get()))


def _listen(incoming: IO[bytes], requests: SimpleQueue[range]) -> None:
    """Ends the process, even in the middle of a batch, if the caller has been killed."""
    with suppress(*BROKEN_PIPE):
        while True:
            requests.put(pickle.load(incoming))
    os._exit(0)


def _reply(parcel: Parcel, deals: range) -> Tally | BaseException:
    try:
        return parcel.play(deals)
    except (Exception, KeyboardInterrupt) as error:
        # Pickling drops the cause and the traceback, but keeps notes.
        trace = "".join(traceback.format_exception(error.__cause__ or error))
        error.add_note(f"In the worker process:\n{trace.rstrip()}")
        return error
