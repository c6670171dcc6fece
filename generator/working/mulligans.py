"""Mulligans: how the chances of the tries add up."""

from generator.working.recipe import Recalled, Recipe, added, certain, product


def over_tries(tries: int, kept: Recipe, anyhow: Recipe, failing: Recipe, every: Recipe) -> Recipe:
    """From the chances for one deal: that it is kept and has the event, that it has the event at
    all, and that it is shuffled back. `every` is the number of deals."""
    cases = []
    for before in range(tries):
        last = before == tries - 1
        deals = "the first deal is" if before == 1 else f"{before} deals are"
        start = f"{deals} shuffled back, and the next" if before else "the first deal"
        end = "must be kept, and has the event" if last else "is kept and has the event"
        unused = certain(Recalled(every, times=tries - 1 - before))
        this = Recalled(anyhow if last else kept)
        saying = f"Try {before + 1}: {start} {end}."
        cases.append(product(Recalled(failing, times=before), this, unused, saying=saying))
    return added(cases, "The hand comes from exactly one of the tries, so their chances add up.")
