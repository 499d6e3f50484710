## Bodies and youth.

body-carried-by = body carried by { $mount }
error-no-youth = The table of young ages has no { $race }. It has: { $races }.
body-title = The dead
body-borne = { $bearer } carries the body of { $name }.
body-too-heavy = Nobody can carry the body of { $name }, so it stops the party.
body-choices = /party ride gives a body to another, and /party remove leaves it behind.
wounds-harmed = **{ $n } members are hurt.**
wounds-none = Nobody is healed.
wounds-left = { $n } hp left
wounds-dying = ⚠ Below 0 hp: { $names }. Nothing here rolls to stabilise, so deal any bleeding yourself.
lifespan-is-the-gms = Nobody dies until you say so. Lethal damage from /journey harm records it.
wounds-no-hit-points = ⚠ With no hp on the sheet, no damage can fell or kill: { $names }

## The clock.

time-title = Time
time-has-no-calendar = The GM can name today's date with /time set.
time-running-out = Running out
time-set-title = The date is set
time-was = It was called { $moment }. No time has passed.
time-calendar = Calendar: { $calendar }
calendar-own = your own, of { $n } months and { $days } days
time-passes = Time passes
time-bed-rest = Bed rest
time-passed = Time passed: { $passed }
time-stopped = Stopped after { $passed }, with { $left } to go.
time-ended = **{ $effect }** has ended: { $names }
time-lapsed = **{ $effect }** has ended until dawn: { $names }
time-cast-again = **{ $effect }** is cast again: { $names }
pace-is-timed = counting each effect's hours
time-died = ⚠ **Died: { $names }**
time-healing = Wounds
time-birthdays = Birthdays
time-birthday = turns { $age }
time-until = until { $what }
button-time-on = Pass the rest
due-title = Due
due-later = Later
due-secrets = Secret dates, for the GM alone
due-in = in { $wait }
due-every = every { $interval }
due-next = Next: { $due }
due-was = It was { $due }
due-stops-time = Time and journeys will stop there.
due-is-secret = Only GMs see it. Time will stop there, without saying why in public.
due-cancelled-title = Cancelled
due-cancelled = **{ $name }** is no longer due
error-too-many-due = A party can have { $limit } things due. Remove one with /time cancel.
error-too-far-off = That is more than { $limit } years off.
error-not-due = Nothing called “{ $text }” is due.
error-calendar-and-months = Give a calendar or your own months, not both.
error-hour-on-a-journey = A journey keeps its own hours. Give the date alone, or let time go by with /time pass.
error-time-has-moved = The clock has moved since then. Use /time pass.
error-due-before-the-years = Something falls due before then, and the party is on a journey. Close that first with /journey end.

## What autocomplete offers, with a semicolon and a space between.

time-usual-passes = 10 minutes; 1 hour; 8 hours; until dawn; 1 day; 3 days; 1 week; 2 weeks; 1 month; 1 year
time-usual-moments = tomorrow; in 3 days; in 1 week; in 10 days; in 1 month; in 1 year
time-usual-intervals = 1 day; 1 week; 1 month; 1 year
time-usual-durations = 10 minutes; 1 hour; 8 hours; 1 day; until dawn; until removed

## Commands.

choice-topic-time = Dates and downtime
help-time =
    Each party has a clock, which journeys move and the GM can name or let run.
    Time heals wounds, ends spells and brings birthdays. It stops at whatever is due.
    A due can have a cost, such as rent, or an income, such as wages. It stays owed until it is paid or ticked off.
command-time = time
    .description = The party's date, downtime and deadlines
command-time-show = show
    .description = The date, what is due, and which effects are running out
command-time-set = set
    .description = GM: name the present moment, without any time passing
    .example = date:24 Calistril 4710
command-time-pass = pass
    .description = GM: let time go by, in town or in camp
    .example = duration:3 days
command-time-due = due
    .description = GM: set a deadline or an event, at which time will stop
    .example = what:Tribute when:in 10 days every:1 month
command-time-cancel = cancel
    .description = GM: remove something that is due
    .example = what:Tribute
option-date = date
    .description = Such as 24 Calistril 4710, 4710-02-24 14:00 or day 30
    .example = 24 Calistril 4710
option-calendar = calendar
    .description = Which calendar, where the date does not show it
choice-calendar-golarion = Golarion
choice-calendar-gregorian = Gregorian
choice-calendar-days = A count of days
option-months = months
    .description = Your own calendar: each month's name and days
    .example = Frost 30, Thaw 30, Sun 31, Leaf 30
option-duration = duration
    .description = Such as 10 minutes, 2 weeks, until dawn or until 1 Pharast
    .example = 3 hours
option-rest = rest
    .description = Bed rest, of which each full day heals twice as much
option-what = what
    .description = What is due
option-when = when
    .description = A date, such as 1 Pharast, or a wait, such as in 10 days
    .example = in 10 days
option-every = every
    .description = How often it comes again
    .example = 1 month
option-secret = secret
    .description = Whether only GMs may know of it

## The young, and saving a rolled person.

vitals-youth = Age of a youth: { $sum }
youth-modifiers = Dex +2; Str, Con and Wis −2, until adulthood
youth-build = Height and weight are as when grown: the book has none for the young.
youth-npc-only = The book allows the young only NPC classes.
youth-classes = A class that is not an NPC class rolls as a commoner if it is intuitive, or else as a warrior.
button-save-person = Save as character
person-name = Name
person-class = Class, which gives starting gold
person-scores = Str Dex Con Int Wis Cha, before age
person-default-scores = No scores were given, so each began at 10. /character edit sets them.
person-aged = The scores count its age: { $category }.
person-gold = Starting gold rolled ({ $name }): **{ $n } gp**. Spend it with /gear buy.
person-no-gold = No starting gold, which needs a class that has dice for it. /gear coins adds some.
option-vitals-category =
    .description = Roll people of this age category: the young, or those who are older
button-time-to-next = To the next due date
time-died-on = died { $date }
time-ago = { $time } ago
due-at-dawn = That is at dawn, 06:00.
button-time-all = Pass the rest, past what repeats
time-dues-moved = ⚠ What is due is as far off as it was, so its dates have moved. To keep them, *Undo* and use /time pass.

## Settling what is due.

command-time-done = done
    .description = Tick off something that is due, or pay it, early or late
    .example = what:Tribute
option-cost = cost
    .description = What it costs each time, such as 10 gp of rent; +30 gp is an income
    .example = 10 gp
option-times = times
    .description = How many of its dates; if left out, all that are owed, or else the next
due-owed-title = Fallen due, and not yet done
due-owed = { $n ->
        [one] fell due { $since }
       *[other] { $n } times, since { $since }
    }
due-done = Done: { $name }
due-times-done = { $n ->
        [one] due { $first }
       *[other] { $n } times, from { $first }
    }
due-paid = { $name } paid **{ $cost }**, and has { $left } left.
due-no-coins-moved = No coins have moved.
button-due-done = Done · { $name }
button-pay-due = Pay { $cost } from the fund · { $name }
error-due-only-once = { $name } falls due only once.
error-due-has-no-cost = { $name } has no cost to pay. A GM can give it one with /time due, or tick it off without `purse`.
error-due-unaffordable = { $name }: { $held } will not pay { $cost }. /time done takes another payer in `purse`, or fewer `times`.
error-due-has-changed = What is owed has changed since then. /time show has it as it stands.

## A character's own dates.

command-time-birthday = birthday
    .description = Give a character's birthday, on which it grows a year older
    .example = date:in 30 days
option-time-birthday-date =
    .description = A day and a month, such as 12 Rova
birthday-next = { $name } turns { $age } on **{ $date }**
birthday-no-age = { $name }'s next birthday is **{ $date }**. To count the years, give an age with /character edit.
unused-birth-year = ⚠ Only the day and month are kept, and /character edit sets the age. Not used: { $figures }
error-birthday-too-far = The next birthday comes within a year.
time-dead-but-for-repose = **{ $time }** not counting gentle repose
moving-to-a-later-date = ⚠ The old party is { $time } behind, at { $date }. A move makes no time pass: for wounds and spells to catch up, use /time pass there first.
moving-to-an-earlier-date = ⚠ The old party is { $time } ahead, at { $date }. A move makes no time pass: /time pass here brings this party level.

## Raising the dead.

wounds-dead = **{ $name } is dead**, and healing does nothing. The GM can raise the dead.
wounds-raising-spells =
    Raise dead: 5,000 gp of diamond, within a day a caster level. Two negative levels, and 1 hp a Hit Die.
    Resurrection: 10,000 gp, one negative level and full hp.
button-raise-dead = Raise dead
button-resurrection = Resurrection
button-true-resurrection = Raise unharmed
wounds-raise-costs = This button charges nothing. If it is not paid for yet, /gear buy takes “casting of raise dead”.
wounds-negative-levels = −{ $n } on attacks, saves and checks
error-too-drained-to-raise = { $name } is too drained to live after { $spell }. Take off negative levels or drain with /effect remove first.
sleep-broken = woken, so no night's healing
wounds-restoration = ⚠ Its negative levels would equal its Hit Dice, so it needs a restoration the next round, with 1,000 gp of diamond dust. That is taken as cast.
wounds-restoration-ahead = ⚠ After { $spell }, it would also need a restoration at once, with 1,000 gp of diamond dust.
option-purse = purse
    .description = Who pays it or gets it: the fund, a stash, a character, or party to share it
due-income = income of { $gold }
due-collected = { $name } received **{ $cost }**, and now has { $left }.
due-whose-purse = Use the fund? For a character or a stash, name it in `purse`.
due-whose-income = Put it in the fund? For a character or a stash, name it in `purse`.
button-collect-due = Collect { $cost } into the fund · { $name }
error-heal-needs-amount = Give the amount that is healed, or its dice. Only raising the dead needs neither.
error-amount-or-dice = Give either `{ option-amount }:5` or `{ option-dice }:1d8+1`.
error-dice-not-a-sum = Give one open roll, with no repeats and no target. It counts for everyone who is named.
error-lethal-is-an-option = Give the dice alone. Damage is nonlethal unless you set `{ option-lethal }`.
error-dice-out-of-range = The dice came to { $total }, and only 1 to { $limit } can be recorded. Nothing has changed.
option-journey-heal-dice =
    .description = Roll it instead, such as 1d8+1; one roll counts for all who are named
    .example = 1d8+1
option-journey-harm-dice =
    .description = Roll it instead, such as 2d6+3; one roll counts for all who are named
    .example = 2d6+3
wounds-most = most hp { $before } → { $after }
route-overloaded = ⚠ Overloaded, and slowing the party: { $names }. /party balance shares out the gear.
