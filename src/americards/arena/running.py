"""A contest from start to end."""

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from itertools import islice

from americards.arena.contest import Contest, check_whole
from americards.arena.entrants import Entrant
from americards.arena.outside.guest import RESTARTS
from americards.arena.outside.program import check_loads
from americards.arena.pool import play_here, play_on
from americards.arena.referee import Outcome, load_kernels
from americards.arena.report import Report
from americards.arena.tally import Tally

_TASKS_A_RESTART = 20


def compete(contest: Contest, jobs: int = 1) -> Report:
    """Play it all. With more than one job, a script needs the usual `__main__` guard."""
    tally = Tally(contest)
    with closing(outcomes(contest, jobs)) as played:
        for outcome in played:
            tally.add(outcome)
    return tally.report()


def outcomes(contest: Contest, jobs: int = 1) -> Generator[Outcome, None, None]:
    """Each deal and match in a fixed order, whatever `jobs` is. Close it to stop early."""
    check_whole("jobs", jobs, 1)
    for entrant in contest.entrants:
        if entrant.is_outside:
            check_loads(entrant, contest.table, contest.timeout)
    load_kernels(contest)  # or every worker would compile them
    restarts: Counter[Entrant] = Counter()
    done = 0
    while left := contest.deals + contest.matches - done:
        tasks, jobs = islice(contest.tasks(), done, None), min(jobs, left)
        playing = play_here(contest, tasks) if jobs == 1 else play_on(jobs, contest, tasks)
        with closing(playing):
            for outcome in playing:
                yield outcome
                done += 1
                for entrant, notes in zip(contest.entrants, outcome.notes, strict=True):
                    restarts[entrant] += notes.restarts
                allowed = RESTARTS + done // _TASKS_A_RESTART
                failing = {entrant for entrant, times in restarts.items() if times >= allowed}
                if not failing <= contest.retired:
                    # What workers have played ahead is dropped, so that their number has no say.
                    contest = replace(contest, retired=contest.retired | failing)
                    break
