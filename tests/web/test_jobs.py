"""Long work is bounded, given up when nobody wants it, and tells no secrets."""

import re
import time
from functools import partial
from multiprocessing import active_children

import pytest

from target20.errors import Stale, TooBig
from target20.web import jobs
from target20.web.jobs import Job, Jobs


@pytest.fixture
def pool():
    pool = Jobs()
    yield pool
    pool.close()


def until_stopped(number, run):
    while not run.cancel.wait(0.01):
        run.progress(1, 2)
    return number


def endless(pool, owner, number=0, referee=False):
    return pool.simulate(Job(owner, partial(until_stopped, number), ""), referee)


def test_asking_again_joins_the_job_and_a_third_question_stops_the_first(pool):
    first, second = endless(pool, "Sam", 1), endless(pool, "Sam", 2)
    assert endless(pool, "Sam", 1) is first
    third = endless(pool, "Sam", 3)
    assert first.future.result(5) == 1
    assert pool.running() == [second, third]
    with pytest.raises(Stale):
        pool.find(third.name, "Kit")


def test_players_cannot_crowd_out_the_referee(pool):
    for owner in "abcd":
        endless(pool, owner)
    with pytest.raises(TooBig):
        endless(pool, "e")
    assert endless(pool, "referee", referee=True) in pool.running()


def test_a_job_that_nobody_watches_is_given_up(pool, monkeypatch):
    monkeypatch.setattr(jobs, "PATIENCE", 0.05)
    job = pool.calculate(Job("Sam", partial(time.sleep, 600), ""), referee=False)
    assert isinstance(job.future.exception(10), Stale)
    assert endless(pool, "Sam", 7).future.result(10) == 7


def test_closing_ends_every_process(pool):
    before = set(active_children())
    job = pool.calculate(Job("Sam", partial(time.sleep, 600), ""), referee=False)
    assert not job.watch(0.1)
    pool.close()
    assert set(active_children()) <= before


def answer(client, address):
    reply = client.get(address)
    while job := re.search(r'data-job="(\w+)"', reply.text):
        reply = client.post(f"/odds/watch?{address.partition('?')[2]}", data={"_job": job[1]})
    return reply


def test_a_player_learns_nothing_of_the_bestiary(table):
    sam, referee = table.client("Sam"), table.client()
    address = "/odds/attack?attacker=orc&defender=troll"
    assert "Orc attacks Troll" in answer(referee, address).text
    assert answer(sam, address).status_code == 422
    assert answer(sam, f"{address}&game=runic").status_code == 403
    assert "Wyvern" in referee.get("/odds/attack").text
    for query in ("", "?game=runic"):
        assert "Wyvern" not in sam.get(f"/odds/attack{query}").text
