"""The steps of a game of Dixit, done through the window."""

from random import Random

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from dixitdesk.bots.players import any_legal_move
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.entries import Tell
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.games.dixit.rule_sets import RULE_SETS
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.ui.dixit.wording import rules_name
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.pawns import PlayerTile
from dixitdesk.ui.shell.open_game import start_game
from tests.support.drivers import NAMES


def gold(app):
    [button] = [pill for pill in app.all(PushButton) if pill.button_style is ButtonStyle.PRIMARY]
    return button


def set_up(app, names=NAMES[:4]):
    app.press(app.tr("Home", "New game of {game}").format(game="Dixit"))
    app.seat(names)


def start(app, names=NAMES[:4]):
    set_up(app, names)
    app.press(gold(app))


def view(app, player=None):
    return app.page.session.view(player)


def cards(app):
    return [card for card in app.all(CardButton) if card.isEnabled()]


def tile(app, player):
    """On the table, to which it first goes back from any curtain."""
    someone_else(app)
    return app.find(app.page.controller.people[player].name, PlayerTile)


def someone_else(app):
    """From whoever has been called, back to the table."""
    app.settle()
    if app.page.controller.active_player is not None:
        language = app.page.scene.language
        captions = language.translate("DixitTable", "Someone else"), language.translate("Command", "Back")
        app.press(next(button for button in app.all(PushButton) if button.accessibleName() in captions))


def step_up(app, player):
    """Ends with that player's cards showing."""
    app.settle()
    if app.page.controller.active_player != player:
        app.press(tile(app, player))
    app.press(gold(app))


def end_pause(app):
    """The pause before a step that the table takes by itself."""
    app.settle()
    clock = app.page.controller.auto_step.clock
    assert clock.isActive()
    clock.timeout.emit()
    app.settle()


def count_down(app):
    app.press(gold(app))
    while (clock := app.page.controller.hands.clock).isActive():
        clock.timeout.emit()
    app.settle()


def show_hands(app, choose):
    """Counts down, and enters one card for each voter. `choose` gets those that the voter may vote for."""
    hands = app.page.controller.hands
    if hands.secret_voters:
        vote(app, view(app).storyteller, choose)
    if hands.voters:
        count_down(app)
    while hands.voter is not None:
        barred = view(app, hands.voter).own.barred
        app.press(choose([card for card in cards(app) if card.number not in barred]))
        if hands.first_card is not None:
            app.press(gold(app))


def choose_rules(app, rules):
    app.press(app.page.findChild(PushButton, "rules"))
    sizes = RULE_SETS[rules]
    app.press(f"{rules_name(app.context.language, rules)} ({sizes.fewest_players}–{sizes.most_players})")


def tell(app, clue=""):
    if not view(app).seating.rules.party:
        step_up(app, view(app).storyteller)
        app.press(cards(app)[1])
    if clue:
        app.fill(app.all(QLineEdit)[0], clue)
    app.press(gold(app))


def give(app, player):
    step_up(app, player)
    for card in cards(app)[: view(app).seating.cards_from(player)]:
        app.press(card)
    app.press(gold(app))


def give_all(app):
    """In the order in which the curtain calls them. Ends before the cards are turned over."""
    while view(app).waiting_for:
        give(app, app.page.controller.active_player or view(app).waiting_for[0])


def lay_out(app):
    app.press(app.tr("DixitRoom", "Turn the cards over"))


def vote(app, player, choose):
    """Behind the curtain, which any player may ask for."""
    step_up(app, player)
    # A party's storyteller then sets the trap in the same way.
    while player in view(app).waiting_for:
        app.press(choose(cards(app)))
        app.press(gold(app))


def play_turn(app, random, clue=""):
    """Ends on the reveal."""
    tell(app, clue)
    give_all(app)
    lay_out(app)
    vote_all(app, random.choice)
    app.press(gold(app))


def vote_all(app, choose):
    """In the table's own way. Ends before the votes are revealed."""
    if app.page.controller.votes_by_hands:
        show_hands(app, choose)
    while waiting := view(app).waiting_for:
        vote(app, app.page.controller.active_player or waiting[0], choose)


def play_to_podium(app, random):
    while view(app).outcome is None:
        play_turn(app, random, clue="Far from home" if len(view(app).history) % 2 else "")
        app.press(gold(app))


def play_the_rest(app, random, until=lambda view: False):
    """Of either game, at random and without the window, which then opens at that point."""
    saved = app.page.session.snapshot()
    match = saved.match
    while match.outcome is None and not until(match.view(None)):
        match = match.play(any_legal_move(match.game, match.view(match.awaited[0]), random), random)
    start_game(app.context, SavedGame(match, saved.people))


def let_others_choose(app):
    """All but the last two, without the window. They fall into four camps, so that votes pile up."""
    session = app.page.session
    while len(waiting := view(app).waiting_for) > 2:
        game, camp = session.snapshot().match.game, Random(len(waiting) % 4)
        session.play(any_legal_move(game, view(app, waiting[0]), camp))


def enter_turn(app, votes, owners):
    """With real cards and open votes: a tap for each vote, and one for each owner but the last."""
    for number in votes:
        app.press(cards(app)[number - 1])
    for name in owners:
        app.press(app.find(name, PlayerTile))


def claim_in_seat_order(app):
    while tiles := [tile for tile in app.all(PlayerTile) if tile.isEnabled()]:
        app.press(tiles[0])


def new_game(players, names=NAMES, **options):
    """A saved game that has just been dealt."""
    options = Options(cards=tuple(built_in_deck().cards), **options)
    match = Match.begin(DIXIT, options, seat_ids(players), Random(0))
    return SavedGame(match, dict(zip(match.players, map(Person, names, Rabbit), strict=False)))


def before_the_reveal(names, seed=0, turn=1, clue="", **options):
    """A saved game, played at random until one more move will score that turn."""
    random = Random(seed)
    options = Options(cards=() if "real_cards" in options else tuple(built_in_deck().cards), **options)
    match = Match.begin(DIXIT, options, seat_ids(len(names)), random)
    while True:
        move = _any_move(match, random)
        after = match.play(replace(move, clue=clue) if isinstance(move, Tell) else move, random)
        if len(after.view(None).history) == turn:
            break
        match = after
    return SavedGame(match, dict(zip(match.players, map(Person, names, Rabbit), strict=False)))


def start_the_reveal(app, saved):
    """Gives the reveal's timeline, paused at its start."""
    start_game(app.context, saved)
    app.settle()
    app.context.settings.change(animations=True)
    app.page.session.play(_any_move(saved.match, Random(0)))
    app.page.controller.redraw_now()
    app.page.scene.timeline.pause()
    for appearing in app.page.scene.result.spread.findChildren(Timeline):
        appearing.skip()
    return app.page.scene.timeline


def _any_move(match, random):
    return any_legal_move(DIXIT, match.view(match.awaited[0]), random)
