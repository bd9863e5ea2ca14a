"""A property that is worked out once."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class remembered(Generic[T]):
    """For one that asks Prolog. Before Python 3.12, `functools.cached_property` holds a lock
    meanwhile, which a fork in another thread would leave locked for good.
    """

    def __init__(self, work: Callable[[Any], T]) -> None:
        self._work = work

    def __get__(self, owner: object, _type: object = None) -> T:
        value = vars(owner)[self._work.__name__] = self._work(owner)
        return value
