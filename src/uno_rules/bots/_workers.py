"""Running work on an executor, with a clear error if the work cannot be pickled."""

import pickle
import secrets
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent import futures
from typing import TypeVar

from uno_rules import UnoError
from uno_rules._base.wording import brief

_IN_FLIGHT = 256
_PICKLING_ERRORS = (pickle.PicklingError, AttributeError, TypeError)

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def in_order(
    work: Callable[[_Task], _Result],
    tasks: Iterator[_Task],
    executor: futures.Executor | None,
    user_objects: Mapping[str, object],
) -> Generator[_Result, None, None]:
    """Like `executor.map`, but without submitting every task at once.

    `user_objects` has the user's objects that are sent with `work`, by name.
    """
    if executor is None:
        yield from map(work, tasks)
        return
    if isinstance(executor, futures.ProcessPoolExecutor):
        _check_pickles(user_objects)
    try:
        yield from _submitted(work, tasks, executor)
    except _PICKLING_ERRORS:
        _check_pickles(user_objects)  # Not earlier: threads do not pickle, and Dask pickles more.
        raise
    except futures.BrokenExecutor as error:
        error.add_note(
            "A worker also dies if it cannot import a bot, a custom effect or a mod, "
            "as when it was defined in a notebook: move it to a module."
        )
        raise


def _submitted(
    work: Callable[[_Task], _Result], tasks: Iterator[_Task], executor: futures.Executor
) -> Iterator[_Result]:
    run = secrets.token_hex(16)
    pending: deque[futures.Future[_Result]] = deque()
    try:
        for task in tasks:
            pending.append(executor.submit(_perform, work, task, run))
            if len(pending) == _IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _perform(work: Callable[[_Task], _Result], task: _Task, _run: str) -> _Result:
    """`_run` makes the call unique, because Dask caches the results of calls, including errors."""
    return work(task)


def _check_pickles(user_objects: Mapping[str, object]) -> None:
    for name, value in user_objects.items():
        try:
            pickle.dumps(value)
        except Exception as error:
            raise UnoError(
                f"{name}, {brief(value)}, cannot be pickled for another process ({error}): define "
                "functions and classes at the top level of a module, use functools.partial in place "
                "of a lambda, and hold no open file or lock; or leave out executor="
            ) from error
