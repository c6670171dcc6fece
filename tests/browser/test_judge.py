import json
from collections import Counter
from random import Random

import pytest
from scipy.stats import binomtest

from generator.cards.deck import members
from generator.cards.notation import in_order
from generator.counting.checks.audit import misdealt
from generator.counting.derived.one_hand.dealer import Dealer
from generator.counting.sampler import holdings
from generator.events.judge import judge
from generator.events.question import Question
from generator.events.tree import is_about_a_deal
from generator.files import TEMPLATES
from generator.frontends import api
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from generator.report.load import read_report
from generator.site.markdown.prose import references_in
from generator.site.script_data import game_data, trial_data
from generator.textbook.commands import POKER_REPORT
from generator.working.book import BOOK
from tests.conftest import EXAMPLES, ROOT
from tests.random_deals import random_deal, random_mulligan
from tests.random_dice import random_quantity
from tests.random_draws import SORTS, random_draws
from tests.random_orders import SORTS as ORDERS
from tests.random_orders import RandomOrder
from tests.random_questions import random_table
from tests.random_stages import event, random_game

# Large values go to and fro as JSON, which is many times as quick as Playwright's own way.
JUDGE_ALL = """(given) => {
  const [game, hands] = JSON.parse(given);
  const judges = judgesFor(game);
  const judged = hand => judges.map(judge => judge(Int32Array.from(hand), hand.length)).join();
  return hands.map(judged).join(" ");
}"""
DEAL_SOME = """(given) => {
  const [trial, number] = JSON.parse(given);
  const deal = dealerFor(trial);
  return JSON.stringify(Array.from({length: number}, () => {
    const dealt = deal();
    const copies = {cards: [...dealt.cards.slice(0, dealt.size)], outcome: [...dealt.outcome]};
    return {...dealt, ...copies, holdings: dealt.holdings()};
  }));
}"""
OUTCOMES = """([trial, number]) => {
  const deal = dealerFor(trial);
  return Array.from({length: number}, () => deal().outcome[0]).join(" ");
}"""
SEEDED = """() => {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""


def assert_judges_agree(page, game, roots, hands):
    expected = [",".join(str(judge(root, game, hand)) for root in roots) for hand in hands]
    assert (
        page.evaluate(JUDGE_ALL, json.dumps([game_data(game, *roots), hands])).split() == expected
    )


def random_hands(game, random, number):
    known, stock = members(game.known), members(game.stock)
    return [known + random.sample(stock, game.draws) for _ in range(number)]


@pytest.fixture
def scripts(page):
    for name in ("page", "judge", "trial"):
        page.add_script_tag(path=TEMPLATES / "static" / f"{name}.js")
    page.evaluate(SEEDED)
    return page


def assert_lawful(game, cards):
    if not game.weighted:
        assert len(set(cards)) == len(cards) and not set(cards) & set(members(game.dead))
        return
    assert all(game.source_at(place).cards >> kind & 1 for place, kind in enumerate(cards))
    for source in (source for source in game.sources if not source.put_back):
        assert all(cards.count(kind) <= game.deck.weights[kind] for kind in members(source.cards))


def assert_trials_agree(page, asked, number):
    """Each deal of the script is a lawful one, and Python judges it and lays it out alike."""
    game, mulligan = asked.game, asked.mulligan
    deals = json.loads(page.evaluate(DEAL_SOME, json.dumps([trial_data(asked), number])))
    ended = [dealt for dealt in deals if dealt["ended"]]
    assert ended or game.weighted, asked.text  # only a wait for draws can be given up
    for dealt in ended:
        cards = dealt["cards"]
        assert_lawful(game, cards)
        assert {place: cards[place] for place in game.known_at} == game.known_at
        kept = not mulligan or dealt["tries"] == mulligan.tries or judge(mulligan.keep, game, cards)
        assert dealt["met"] == bool(kept and judge(asked.given, game, cards)), asked.text
        if dealt["met"]:
            assert dealt["outcome"] == [judge(part, game, cards) for part in asked.key], asked.text
        if isinstance(asked, Question) and not game.weighted:
            whole = game.several or dealt["holdings"][0]["label"]
            rest = [card for card in members(game.stock) if whole and card not in cards]
            expected = holdings(asked, cards + rest)
            assert [line["label"] for line in dealt["holdings"]] == [h.label for h in expected]
            for line, holding in zip(dealt["holdings"], expected, strict=True):
                arranged = line["cards"] if line["inOrder"] else in_order(game.deck, line["cards"])
                assert arranged == holding.cards, asked.text


def test_javascript_and_python_judge_every_published_event_alike(scripts):
    random = Random(1)
    paths = [POKER_REPORT, *(ROOT / "examples" / name / "report.toml" for name in EXAMPLES)]
    reports = [read_report(path, references_in) for path in paths]
    questions = [read_question(worked.ask, worked.game) for worked in BOOK.values()]
    for question in questions + [asked.question for r in reports for asked in r.questions]:
        assert_trials_agree(scripts, question, 100)
        if not is_about_a_deal([question.event]):
            dealer = Dealer(question.game, question.event)  # so that rare events are met too
            hands = [dealer.deal(random) for _ in range(100)]
            assert_judges_agree(scripts, question.game, [question.event, question.given], hands)
    for tabled in (tabled for report in reports for tabled in report.tables):
        assert_trials_agree(scripts, tabled.question, 300)


def test_javascript_and_python_judge_random_events_alike(scripts, tmp_path):
    random = Random(2)
    for _ in range(60):
        table = random_table(random, tmp_path)
        game = table.game
        events = [read_question(table.event()[0], game).event for _ in range(3)]
        assert_judges_agree(scripts, game, events, random_hands(game, random, 40))


def test_javascript_and_python_play_random_deals_alike(scripts, tmp_path):
    random = Random(3)
    for _ in range(60):
        deal = random_deal(random, tmp_path)
        if random.random() < 0.3:
            random_mulligan(deal, deal.shuffles)
        question = read_question(f"({deal.event()[0]}) given ({deal.event(1)[0]})", deal.game)
        assert_trials_agree(scripts, question, 15)
        assert_trials_agree(scripts, read_table(deal.subject()[0], deal.game), 15)


def test_javascript_plays_stages_lawfully_and_with_the_right_chances(scripts):
    for seed in range(12):
        settings, names, plays, random = random_game(seed)
        text, holds = event(random, names)
        asked = read_question(text, make_game(**settings))
        deals = json.loads(scripts.evaluate(DEAL_SOME, json.dumps([trial_data(asked), 1_500])))
        for dealt in deals[:100]:
            assert not misdealt(asked.game, dealt["cards"], None)
            assert dealt["outcome"] == [judge(asked.event, asked.game, dealt["cards"])]
            assert all(card >= 0 for line in dealt["holdings"] for card in line["cards"])
        chance = float(sum(chance for drawn, chance in plays if holds(drawn)))
        assert sum(d["outcome"][0] for d in deals) / 1_500 == pytest.approx(chance, abs=0.06)


def test_javascript_and_python_play_random_draws_alike(scripts, tmp_path):
    random = Random(4)
    for sort in SORTS * 6:
        drawn = random_draws(random, tmp_path, sort, waits=sort == "dice")
        question = read_question(f"({drawn.event()[0]}) given ({drawn.event(1)[0]})", drawn.game)
        assert_trials_agree(scripts, question, 10)
        assert_trials_agree(scripts, read_table(drawn.subject()[0], drawn.game), 10)


def test_javascript_and_python_judge_random_orders_alike(scripts):
    random = Random(5)
    for sort in ORDERS * 12:
        drawn = RandomOrder(random, sort)
        game = make_game(**drawn.settings)
        assert_trials_agree(scripts, read_question(drawn.event()[0], game), 15)
        assert_trials_agree(scripts, read_table(drawn.quantity()[0], game), 15)


def test_javascript_and_python_judge_random_dice_alike(scripts):
    random = Random(5)
    for number in range(60):
        text, _ = random_quantity(random, explodes=number % 4 == 0)
        assert_trials_agree(scripts, read_table(text, make_game()), 15)


def test_a_wait_that_may_never_end_is_given_up_and_not_judged(scripts):
    asked = read_table("until(count(heads) == 0)", make_game(deck="99% heads, rest tails"))
    script = "trial => { const {ended, met} = dealerFor(trial)(); return [ended, met]; }"
    scripts.evaluate("() => { Math.random = () => 0.5; }")
    assert scripts.evaluate(script, trial_data(asked)) == [False, False]


@pytest.mark.parametrize(
    ("quantity", "settings"),
    [
        ("count(aces)", {"known": "AS", "dead": "AH KD"}),
        (
            "count(land)",
            {"deck": "24 land, 36 other", "hand": 5, "keep": "count(land) >= 3", "tries": 3},
        ),
        ("count(aces)", {"keep": "has(ace)"}),
        (
            "2 * (you: count(aces)) - (card 9: count(aces))",
            {"hands": "me=3, you=4", "known": "you: AS"},
        ),
        ("until(has(ace))", {"deck": "euchre", "known": "KS"}),
        ("sum(rank)", {"deck": "3d6", "keep": "ranks > 1", "tries": 2}),
        ("ranks", {"deck": "d12", "hand": 30}),
        ("count(red & face)", {"hand": 9, "replace": True}),
        ("count(up)", {"deck": "10% ill (0.9 up, rest down), rest well (1/3 up, rest down)"}),
        ("count(bad)", {"deck": "4 bad, 1000 good", "hand": 200}),
        ("a+b: count(red)", {"draw": ["a = 3 from 4 red, 2 blue", "b = 2 from 1 red, 2 green"]}),
        ("until(count(6) == 2)", {"deck": "d6"}),
        ("streak", {"deck": "coin", "hand": 12}),
        ("matches", {"deck": "1..6", "hand": "all"}),
        ("neighbours(boys, girls)", {"deck": "4 boys, 3 girls", "hand": "all", "circle": True}),
        ("until(in_a_row(heads, tails, heads) >= 1)", {"deck": "coin"}),
        ("until(has(bad))", {"deck": "400 bad, 601 good"}),
    ],
)
def test_the_script_deals_fairly(scripts, quantity, settings):
    asked, trials = read_table(quantity, make_game(**settings)), 40_000
    seen = Counter(map(int, scripts.evaluate(OUTCOMES, [trial_data(asked), trials]).split()))
    exact = api.table(quantity, method="derive", **settings)
    if "more" in exact:
        seen["more"] = sum(seen.pop(value) for value in set(seen) - set(exact))
    assert set(seen) <= set(exact)
    for value, chance in exact.items():
        assert binomtest(seen[value], trials, float(chance)).pvalue > 1e-5, value
