"""A chase as a picture: a lane for each runner, from the first card to the chequered finish.

It is drawn to be read 360 px wide, on its own pale ground. The sides differ in shape as well as
in colour, and match the marks in the card's text.
"""

import io
from functools import cache

from noto_cjk_sans_otc import FONT_PATH
from PIL import Image, ImageDraw, ImageFont

from bot.cards.chase_board import Board, Lane

# In pixels. A phone 360 px wide shows it at a third of this size.
_WIDTH = 720
_MARGIN = 22
_HEAD_HEIGHT = 54
_LANE_HEIGHT = 92
_LABEL_SIZE = 38
_NUMBER_SIZE = 34
_TOKEN_RADIUS = 19
_HALF_CARD_HEIGHT = 12

_PAPER = "#fbfaf6"
_INK = "#20242a"
_UNREACHED = "#dedbd2"
_DUE = "#fff0b8"
_OUT = "#77797d"
# From Okabe and Ito's palette for colour-blind readers: the token, and the cards behind it.
_QUARRY = ("#0072b2", "#a9d3ec")
_PURSUER = ("#c24f00", "#f3c6a3")

# Each face has every character. They differ in how some are written.
_JAPANESE_FACE = 0
_CHINESE_FACE = 2

_MOST_NUMBERED = 14
_CHEQUER_ROWS = 3


@cache
def _font(size: int, face: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(FONT_PATH), size, face)


class _Picture:
    def __init__(self, board: Board) -> None:
        self.cards = board.cards
        self.card_width = (_WIDTH - 2 * _MARGIN) / board.cards
        self.face = _CHINESE_FACE if board.language.startswith("zh") else _JAPANESE_FACE
        height = _HEAD_HEIGHT + len(board.lanes) * _LANE_HEIGHT + 8
        self.image = Image.new("RGB", (_WIDTH, height), _PAPER)
        self.pen = ImageDraw.Draw(self.image)

    def centre_of(self, card: float) -> float:
        """From the left. Half a card less or more gives its edges."""
        return _MARGIN + self.card_width * (card + 0.5)

    def draw_numbers(self) -> None:
        font = _font(_NUMBER_SIZE, self.face)
        for number in range(1, self.cards + 1):
            if self.cards <= _MOST_NUMBERED or number == 1 or number % 5 == 0:
                place = (self.centre_of(number - 1), _HEAD_HEIGHT / 2)
                self.pen.text(place, str(number), _INK, font, anchor="mm")

    def draw_lane(self, row: int, lane: Lane) -> None:
        top = _HEAD_HEIGHT + row * _LANE_HEIGHT
        bottom = top + _LANE_HEIGHT
        if lane.due:
            self.pen.rectangle((0, top, _WIDTH, bottom), _DUE)
        self._draw_label(lane.label, top)
        token_colour, trail_colour = _QUARRY if lane.flees else _PURSUER
        middle = bottom - _TOKEN_RADIUS - 4
        self._draw_cards(max(lane.cards, default=-1), middle, trail_colour)
        self._draw_finish(middle)
        for cards, colour in ((lane.out, _OUT), (lane.cards, token_colour)):
            for card in sorted(set(cards)):
                self._draw_token(card, middle, colour, flees=lane.flees)

    def _draw_label(self, label: str, top: float) -> None:
        font = _font(_LABEL_SIZE, self.face)
        while font.getlength(label) > _WIDTH - 2 * _MARGIN:
            label = label[:-2] + "…"
        self.pen.text((_MARGIN, top + 24), label, _INK, font, anchor="lm")

    def _draw_cards(self, reached: int, middle: float, trail_colour: str) -> None:
        top = middle - _HALF_CARD_HEIGHT
        bottom = middle + _HALF_CARD_HEIGHT
        for card in range(self.cards - 1):
            left = self.centre_of(card - 0.5) + 2
            right = self.centre_of(card + 0.5) - 2
            colour = trail_colour if card <= reached else _UNREACHED
            self.pen.rectangle((left, top, right, bottom), colour)

    def _draw_finish(self, middle: float) -> None:
        edge = self.centre_of(self.cards - 1.5) + 2
        side = _HALF_CARD_HEIGHT * 2 / _CHEQUER_ROWS
        for column in range(int((self.card_width - 4) / side)):
            for row in range(_CHEQUER_ROWS):
                left = edge + column * side
                top = middle - _HALF_CARD_HEIGHT + row * side
                colour = _PAPER if (row + column) % 2 else _INK
                self.pen.rectangle((left, top, left + side, top + side), colour)

    def _draw_token(self, card: int, middle: float, colour: str, *, flees: bool) -> None:
        centre = self.centre_of(card)
        if flees:
            self.pen.circle((centre, middle), _TOKEN_RADIUS, colour, outline=_PAPER, width=2)
            return
        base = middle + _TOKEN_RADIUS
        triangle = [
            (centre, middle - _TOKEN_RADIUS - 2),
            (centre + _TOKEN_RADIUS + 2, base),
            (centre - _TOKEN_RADIUS - 2, base),
        ]
        self.pen.polygon(triangle, colour, outline=_PAPER, width=2)


def draw_chase(board: Board) -> bytes:
    """A PNG."""
    picture = _Picture(board)
    picture.draw_numbers()
    for row, lane in enumerate(board.lanes):
        picture.draw_lane(row, lane)
    file = io.BytesIO()
    picture.image.save(file, "PNG", compress_level=3)
    return file.getvalue()
