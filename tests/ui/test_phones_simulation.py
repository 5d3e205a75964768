from collections import Counter

import pytest

from game import record
from tests.support.simulation import Simulation, moves_by_version

SLOW = [pytest.param(range(n, n + 50), marks=pytest.mark.slow) for n in range(0, 1000, 50)]


@pytest.mark.parametrize("seeds", [range(-6, 0), *SLOW], ids=str)
def test_no_move_is_lost_or_made_twice_and_all_seats_end_on_one_record(seeds):
    faults = Counter()
    for seed in seeds:
        simulation = Simulation(seed)
        hosts, *guests = simulation.run()
        assert guests == [hosts] * len(simulation.guests), seed
        confirmed = {version: str(move) for version, move in simulation.confirmed.items()}
        assert moves_by_version(hosts) == confirmed, seed
        assert record.from_document(hosts).winners, seed
        faults.update(simulation.faults)
    assert min(faults.values()) > 0
