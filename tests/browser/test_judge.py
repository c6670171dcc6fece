from random import Random

from generator.cards.deck import members
from generator.counting.derived.dealer import Dealer
from generator.events.judge import judge
from generator.language.reading import read_question
from generator.render.prose import references_in
from generator.render.script_data import game_data
from generator.report.load import read_report
from generator.textbook.commands import POKER_REPORT
from generator.working.book import BOOK
from tests.conftest import EXAMPLES, ROOT
from tests.random_questions import random_table

JUDGE_ALL = """([game, hands]) => {
  const judges = judgesFor(game);
  return hands.map(hand => judges.map(judge => judge(Int32Array.from(hand), hand.length)).join());
}"""


def assert_judges_agree(page, game, roots, hands):
    expected = [",".join(str(judge(root, game, hand)) for root in roots) for hand in hands]
    assert page.evaluate(JUDGE_ALL, [game_data(game, *roots), hands]) == expected


def random_hands(game, random, number):
    known, stock = members(game.known), members(game.stock)
    return [known + random.sample(stock, game.draws) for _ in range(number)]


def test_javascript_and_python_judge_every_published_event_alike(visit):
    page, random = visit("poker/hands/flush.html"), Random(1)
    paths = [POKER_REPORT, *(ROOT / "examples" / name / "report.toml" for name in EXAMPLES)]
    reports = [read_report(path, references_in) for path in paths]
    questions = [read_question(worked.ask, worked.game) for worked in BOOK.values()]
    for question in questions + [asked.question for r in reports for asked in r.questions]:
        dealer = Dealer(question.game, question.event)  # so that rare events are met too
        hands = random_hands(question.game, random, 1800) + [
            dealer.deal(random) for _ in range(200)
        ]
        assert_judges_agree(page, question.game, [question.event, question.given], hands)
    for table in (tabled.table for report in reports for tabled in report.tables):
        assert_judges_agree(page, table.game, table.key, random_hands(table.game, random, 2000))


def test_javascript_and_python_judge_random_events_alike(visit, tmp_path):
    page, random = visit("poker/hands/flush.html"), Random(2)
    for _ in range(60):
        table = random_table(random, tmp_path)
        game = table.game
        events = [read_question(table.event()[0], game).event for _ in range(3)]
        assert_judges_agree(page, game, events, random_hands(game, random, 40))
