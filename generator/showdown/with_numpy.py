"""The three methods on NumPy's arrays, with their counts as Python's integers."""

from generator.showdown.arrays.enumeration import enumerate_deals
from generator.showdown.arrays.lead import pots_taken
from generator.showdown.arrays.simulation import count_deals, simulate
from generator.showdown.derived.count import derive
from generator.showdown.methods import Methods
from generator.showdown.pots import tally_of

METHODS = Methods(
    lambda showdown, quick: tally_of(derive(showdown, quick)),
    lambda showdown, quick: tally_of(enumerate_deals(showdown, quick)),
    lambda showdown, plan: tally_of(simulate(showdown, plan.trials, plan.seed, plan.stream)),
    count_deals,
    pots_taken,
    lead_seatings=2_000_000,
)
