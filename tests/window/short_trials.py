"""The time trials over small boards only, in a module that the worker's processes can import."""

from functools import partial
from unittest.mock import patch

from game.flood_it import jobs


def graph_short_trials(path, progress):
    with patch.object(jobs, "run_trials", partial(jobs.run_trials, last=6)):
        return jobs.graph_time_trials(path, progress)
