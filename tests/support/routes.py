"""Roads and routes, as a table types them."""


def csv(text):
    return ("roads.csv", text.encode())


async def travel(person, route, **options):
    return await person.run("travel", distance=route, **options)


async def log_of(person):
    return (await (await person.run("journey log")).files[0].read()).decode("utf-8-sig")
