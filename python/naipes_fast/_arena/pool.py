"""Worker processes for one arena.

They are plain interpreters fed through pipes. `multiprocessing` would either fork, which is unsafe
beside threads, or run the caller's script again, which needs a `__main__` guard and cannot find a
class defined in a notebook. loky avoids both, but cannot start from a daemon process or while the
interpreter shuts down, hangs when the caller forks, and leaves its workers behind a killed caller.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue

from naipes_fast._arena.contest import Contest
from naipes_fast._arena.failure import PlayerError
from naipes_fast._arena.parcel import Parcel
from naipes_fast._arena.tally import Tally
from naipes_fast._arena.worker import BROKEN_PIPE, is_serving, send, serve

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {serve.__module__} import serve; serve()"


class PoolUnavailableError(Exception):
    """Why a contest cannot be played in other processes."""


class Pool:
    """Processes that have each loaded a contest, and a thread to feed each."""

    def __init__(self, contest: Contest, processes: int) -> None:
        # A worker starts no workers. A player's module may run an arena as it is imported, and
        # then each worker would start more, without end.
        if is_serving.is_set() or getattr(sys, "frozen", False) or not sys.executable:
            raise PoolUnavailableError("no interpreter can be started from here")
        self._contest = contest
        self._tasks: SimpleQueue[tuple[range, Future[Tally]] | None] = SimpleQueue()
        self._workers: list[_Worker] = []
        self._feeders: list[threading.Thread] = []
        try:
            self._start(_packed(contest), processes)
        except BaseException as error:
            self.close()
            if isinstance(error, (*BROKEN_PIPE, RuntimeError)):
                raise PoolUnavailableError(f"a worker did not start ({error!r})") from error
            raise

    def _start(self, packed: bytes, processes: int) -> None:
        for _ in range(processes):
            self._workers.append(_Worker())
        for worker in self._workers:
            send(worker.requests, packed)
        for worker in self._workers:
            if refusal := pickle.load(worker.replies):
                raise PoolUnavailableError(f"a worker could not load the players ({refusal})")
            feeder = threading.Thread(target=self._feed, args=(worker,), daemon=True)
            feeder.start()
            self._feeders.append(feeder)

    def submit(self, deals: range) -> Future[Tally]:
        future: Future[Tally] = Future()
        self._tasks.put((deals, future))
        return future

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
            self._tasks.put(None)
        for worker in self._workers[len(self._feeders) :]:
            worker.release()
        for feeder in self._feeders:
            # A process that a player forked may keep the pipe open, so do not wait for ever.
            feeder.join(timeout=1)

    def _feed(self, worker: "_Worker") -> None:
        for deals, future in iter(self._tasks.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._ask(worker, deals))
                except BaseException as error:
                    future.set_exception(error)
        worker.release()

    def _ask(self, worker: "_Worker", deals: range) -> Tally:
        try:
            send(worker.requests, deals)
            reply: Tally | BaseException = pickle.load(worker.replies)
        except BROKEN_PIPE:
            first, last = map(self._contest.match_seed, (deals[0], deals[-1]))
            failure = PlayerError(
                f"a worker process died in the matches with seeds {first!r} to {last!r}; "
                f"the arena with seed {self._contest.seed!r} and one worker plays them in yours",
                "worker_died",
            )
            failure.seed = first
            raise failure from None
        if isinstance(reply, BaseException):
            raise reply
        return reply


class _Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Out of reach of the terminal's Ctrl-C, which is for the caller to handle.
            start_new_session=True,
        )
        assert self.process.stdin
        assert self.process.stdout
        self.requests, self.replies = self.process.stdin, self.process.stdout

    def kill(self) -> None:
        """Ends it, and any program that it has started as a player."""
        if sys.platform != "win32" and self.process.returncode is None:
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()

    def release(self) -> None:
        self.process.wait()
        self.replies.close()
        with suppress(OSError):  # It may hold a request that the process never read.
            self.requests.close()


def _packed(contest: Contest) -> bytes:
    if contest.uncopied:
        raise PoolUnavailableError(f"{contest.names[min(contest.uncopied)]!r} cannot be copied")
    try:
        return pickle.dumps(Parcel(contest))
    except Exception as error:  # Whatever a player's own code raises.
        raise PoolUnavailableError(f"a player cannot be pickled ({error!r})") from error
