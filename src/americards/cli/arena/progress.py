"""Running a contest in a terminal: the progress bar, and Ctrl-C."""

import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeElapsedColumn,
    TimeRemainingColumn,
)

from americards.arena import Contest, Report, Tally, outcomes
from americards.core.errors import AmericardsError


def watch(contest: Contest, jobs: int) -> tuple[Report, BaseException | None]:
    """The report on what was finished, and what stopped the rest."""
    tally, progress, begun = Tally(contest), _progress(), False
    totals = {"deal": ("Deals", contest.deals), "match": ("Matches", contest.matches)}
    bars = {
        kind: progress.add_task(title, total=total, start=False)
        for kind, (title, total) in totals.items()
        if total
    }
    try:
        with _Stopping() as stopping, progress, closing(outcomes(contest, jobs)) as played:
            for outcome in played:
                with stopping.put_off():
                    tally.add(outcome)
                begun = True
                progress.start_task(bars[outcome.task.kind])
                progress.advance(bars[outcome.task.kind])
    except (KeyboardInterrupt, AmericardsError) as error:
        if isinstance(error, AmericardsError) and not begun:
            raise
        return tally.report(), error
    return tally.report(), None


def _progress() -> Progress:
    return Progress(
        TextColumn("{task.description}"),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        disable=sys.stderr is None or not sys.stderr.isatty(),
        transient=True,
        refresh_per_second=2,
        speed_estimate_period=3600,  # one match between slow bots takes minutes
        redirect_stdout=False,
    )


class _Stopping:
    """Any signal to stop interrupts once. A second one would only cut the tidying up short."""

    def __enter__(self) -> "_Stopping":
        self._asked = self._waits = False
        known = [getattr(signal, name, None) for name in ("SIGINT", "SIGTERM", "SIGHUP")]
        heeded = [each for each in known if each and signal.getsignal(each) != signal.SIG_IGN]
        self._usual = {each: signal.signal(each, self._stop) for each in heeded}
        return self

    def __exit__(self, *_: object) -> None:
        for each, handler in self._usual.items():
            signal.signal(each, handler)

    @contextmanager
    def put_off(self) -> Iterator[None]:
        """For work that must not be left half done."""
        self._waits = True
        yield
        self._waits = False
        if self._asked:
            raise KeyboardInterrupt

    def _stop(self, *_: object) -> None:
        again, self._asked = self._asked, True
        if not (again or self._waits):
            raise KeyboardInterrupt
