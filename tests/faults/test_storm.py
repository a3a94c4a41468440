"""Two hundred racers, three hubs and every kind of fault. `--long-faults` runs the long storm."""

import random

import pytest

from tests.faults.storm import FAULTS, ClusterStorm, Storm, cut_off_a_master

PARTIES = 25
# Past 3 s a hub gives up on Redis, past 5 s it is an outage, and past 10 s a hub is taken for dead.
LENGTHS = [0.1, 0.2, 0.5, 0.5, 1, 2, 4, 6, 13]


async def weather(folder, seed, faults, kind=Storm):
    random.Random(seed).shuffle(faults)
    async with kind(folder, seed) as storm:
        findings = await storm.blow(faults, parties=PARTIES)
    assert not findings, "\n".join(f"{kind}: {detail[:300]}" for kind, detail in findings)
    races = sum(len(party.races) for party in storm.crowd.parties)
    print(f"{len(faults)} faults, {races} races, {storm.crowd.acks} acknowledgements")
    print(f"{len(storm.challengers.attempts)} attempts at challenges")
    print(f"{len(storm.organisers.clubs)} planned evenings")


async def test_nothing_is_lost_through_one_of_each_fault(tmp_path):
    await weather(tmp_path, 1, [(fault, 0.4) for fault in FAULTS])


@pytest.fixture
def seed(pytestconfig):
    if (given := pytestconfig.getoption("long_faults")) is None:
        pytest.skip("Takes minutes: --long-faults SEED")
    return given


@pytest.mark.timeout(1800)
async def test_nothing_is_lost_through_each_fault_at_every_length(tmp_path, seed):
    await weather(tmp_path, seed, [(fault, seconds) for fault in FAULTS for seconds in LENGTHS])


@pytest.mark.timeout(1800)
async def test_nothing_is_lost_when_a_cluster_master_is_cut_off(tmp_path, seed):
    await weather(tmp_path, seed, [(cut_off_a_master, each) for each in LENGTHS], ClusterStorm)
