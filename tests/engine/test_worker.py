import os
import sys
import traceback
from functools import partial
from unittest.mock import Mock

import pytest

from game.engine.worker import Worker
from tests.engine import jobs
from tests.support import wait_for


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def answer(worker, task, **options):
    answers = []
    worker.submit(task, answers.append, answers.append, **options)
    wait_for(lambda: worker.deliver() or answers)
    return answers[0]


def test_a_job_whose_process_dies_is_started_again(worker, tmp_path):
    assert answer(worker, partial(jobs.die_until_try, 3, tmp_path / "tally")) == "done"


def test_a_job_that_always_kills_its_process_fails_in_plain_words_and_the_next_runs(worker, tmp_path):
    assert "helper process stopped" in str(
        answer(worker, partial(jobs.die_until_try, 99, tmp_path / "tally"))
    )
    assert answer(worker, partial(jobs.die_until_try, 1, tmp_path / "tally")) == "done"


def test_a_cancelled_job_that_never_looks_up_does_not_block_the_next(worker, tmp_path, monkeypatch):
    monkeypatch.setattr("game.engine.helper_process.STUCK_SECONDS", 0.1)
    stuck = worker.submit(partial(jobs.loop_for_ever, tmp_path / "started"), pytest.fail, pytest.fail)
    wait_for((tmp_path / "started").exists)
    stuck.cancel()
    assert answer(worker, partial(jobs.die_until_try, 1, tmp_path / "tally")) == "done"


def test_only_work_that_nobody_waits_for_has_a_low_priority(worker, monkeypatch):
    # Not for real, since beside other tests there may be no idle time.
    monkeypatch.setattr("os.sched_setscheduler", policies := Mock(), raising=False)
    assert answer(worker, jobs.priority, awaited=False) < answer(worker, jobs.priority) == jobs.priority(None)
    if sys.platform == "linux":
        assert [call.args[1] for call in policies.mock_calls] == [os.SCHED_IDLE]


def test_a_failure_arrives_with_where_it_happened(worker):
    error = answer(worker, jobs.fail)
    assert isinstance(error, KeyError) and "in fail" in "".join(traceback.format_exception(error))
