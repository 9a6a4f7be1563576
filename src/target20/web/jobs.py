"""Long work, done in other processes so that the table never waits for it."""

import os
import pickle
import signal
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from hashlib import sha256
from multiprocessing import get_context
from multiprocessing.pool import Pool
from threading import Event, Lock
from time import monotonic
from typing import Any

from target20.analysis.simulator import Run
from target20.analysis.workers import Workers
from target20.errors import Stale, TooBig

EACH = 2  # jobs for one person; a third stops their oldest
SHARED = 4  # with so many running, only the referee may start one
KEPT = 32  # jobs, so that going back to a result is instant
PATIENCE = 5.0  # seconds that a job goes on with nobody watching
GLANCE = 0.02  # seconds between looks at whether to stop


class Job:
    """One piece of `work`, for the holder of one key. `template` shows what it returns."""

    def __init__(self, owner: str, work: partial[Any], template: str) -> None:
        self.name = sha256(pickle.dumps((owner, work, template))).hexdigest()
        self.owner = owner
        self.work = work
        self.template = template
        self.done = self.planned = 0
        self.cancel = Event()
        self.future: Future[Any] = Future()
        self._watched = monotonic()

    def watch(self, seconds: float) -> bool:
        """Wait so long at most, and say whether it has ended."""
        self._watched = monotonic() + seconds
        return bool(wait([self.future], seconds).done)

    def progress(self, done: int, planned: int) -> None:
        self.done, self.planned = done, planned
        if monotonic() - self._watched > PATIENCE:
            self.cancel.set()


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._lock = Lock()
        self._threads = ThreadPoolExecutor(SHARED + EACH)
        self._fighters = Workers(apart=True)
        self._idle: list[Pool] = []

    def simulate(self, job: Job, referee: bool) -> Job:
        """Start work that takes a `run`, and that gives what it has counted if it is stopped."""
        run = Run(self._fighters, job.progress, job.cancel)
        return self._start(job, referee, partial(job.work, run=run))

    def calculate(self, job: Job, referee: bool) -> Job:
        """Start work that is all or nothing. It and its result are pickled."""
        return self._start(job, referee, partial(self._apart, job))

    def find(self, name: str, owner: str) -> Job:
        job = self._jobs.get(name)
        if job is None or job.owner != owner:
            raise Stale("That calculation has been forgotten. Ask again.")
        return job

    def forget(self, job: Job) -> None:
        with self._lock:
            self._jobs.pop(job.name, None)

    def running(self) -> list[Job]:
        """The oldest comes first."""
        jobs = list(self._jobs.values())
        return [job for job in jobs if not (job.future.done() or job.cancel.is_set())]

    def close(self) -> None:
        with self._lock:
            for job in self.running():
                job.cancel.set()
            self._threads.shutdown()
        self._fighters.close()
        for process in self._idle:
            process.terminate()

    def _start(self, job: Job, referee: bool, work: Callable[[], Any]) -> Job:
        with self._lock:
            same = self._jobs.get(job.name)
            if same and _still_good(same):
                return same
            own = [each for each in self.running() if each.owner == job.owner]
            if len(own) >= EACH:
                own[0].cancel.set()
            elif len(self.running()) >= SHARED and not referee:
                raise TooBig("The table is busy with other odds. Try again in a moment.")
            job.future = self._threads.submit(work)
            self._jobs.pop(job.name, None)
            self._jobs[job.name] = job
            for name in list(self._jobs)[:-KEPT]:
                if self._jobs[name].future.done():
                    del self._jobs[name]
        return job

    def _apart(self, job: Job) -> Any:
        # A process to itself, because ending it is the only way to stop such work.
        try:
            process = self._idle.pop()
        except IndexError:
            process = get_context("spawn").Pool(1, _give_way)
        pending = process.apply_async(job.work)
        while not pending.ready():
            job.progress(0, 0)
            if job.cancel.is_set():
                process.terminate()
                raise Stale("Stopped before there was an answer.")
            pending.wait(GLANCE)
        self._idle.append(process)
        return pending.get()


def _still_good(job: Job) -> bool:
    failed = job.future.done() and job.future.exception() is not None
    return not (failed or job.cancel.is_set())


def _give_way() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
