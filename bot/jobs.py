"""Work for the worker process, whose heavy libraries the bot's own process never loads."""

from rules.planning import Plan


def picture_of(plan: Plan) -> bytes:
    from bot.chart import draw_plan

    return draw_plan(plan)
