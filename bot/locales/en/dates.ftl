## Dates.

date = { $day } { $month } { $year }
date-plain = Day { $day }
date-and-hour = { $date }, { $hour }
# yes or no: whether a date has its month's name. If not, it is month-numbered.
dates-name-months = yes
month-numbered = month { $n }
span-years = { $n } { $one ->
        [yes] year
       *[no] years
    }
span-months = { $n } { $one ->
        [yes] month
       *[no] months
    }
due-now = ⏰ Due: **{ $name }**
month-january = January
month-february = February
month-march = March
month-april = April
month-may = May
month-june = June
month-july = July
month-august = August
month-september = September
month-october = October
month-november = November
month-december = December
weekday-gregorian-0 = Monday
weekday-gregorian-1 = Tuesday
weekday-gregorian-2 = Wednesday
weekday-gregorian-3 = Thursday
weekday-gregorian-4 = Friday
weekday-gregorian-5 = Saturday
weekday-gregorian-6 = Sunday

## Golarion's names are Paizo's, used under its Community Use Policy.

month-abadius = Abadius
month-calistril = Calistril
month-pharast = Pharast
month-gozran = Gozran
month-desnus = Desnus
month-sarenith = Sarenith
month-erastus = Erastus
month-arodus = Arodus
month-rova = Rova
month-lamashan = Lamashan
month-neth = Neth
month-kuthona = Kuthona
weekday-golarion-0 = Moonday
weekday-golarion-1 = Toilday
weekday-golarion-2 = Wealday
weekday-golarion-3 = Oathday
weekday-golarion-4 = Fireday
weekday-golarion-5 = Starday
weekday-golarion-6 = Sunday

## Dates and durations that cannot be read.

error-not-a-duration = “{ $text }” is not a length of time. Give a number and a unit, such as 10 minutes, 3 days or 1 month.
error-not-a-date = “{ $text }” is not a date or an hour.
error-no-such-month = There is no month { $month }: the year has { $months }.
error-no-such-day = There is no day { $day } in that month: in { $year } it has { $days } days.
error-no-such-hour = There is no such hour as { $text }.
error-no-time = That is no time at all.
error-time-backwards = Time does not run backwards. Undo takes back a pass, and /time set renames the present.
error-time-is-past = “{ $text }” has already come, and time does not run backwards. /time show gives the present.
error-past-or-next-year = That could be { $past }, which has already come, or next year's. Time does not run backwards; for next year's, write { $next }.
error-day-or-month-first = That could be day { $high } of month { $low }, or day { $low } of month { $high }. Write { $first } or { $second }.
error-minutes-or-months = “m” could be minutes or months. Write { $n } min or { $n } months.
error-months-or-month = That could be { $n } months, or until month { $n }. Write { $n } months or until { $n }月1日.
error-days-or-day = That could be in { $n } days, or on day { $n }. Write in { $n } days or day { $n }.
error-day-of-what = Day { $n } could be of a month, of a journey, or from now. Give its month too, or write in { $n } days.
error-duration-of-dice = “{ $dice }” could be dice, or a number of days. Roll dice with /roll first, and write days out in full.
error-needs-calendar = The party's calendar has no such months or seasons. Give a day, such as day 30, or a time from now; or first name today with /time set.
error-needs-weekday = The party's clock has no weekdays yet. Give today's with /time set.
error-needs-whole-date = A new calendar needs a whole date: the day, the month and the year.
error-month-of-another-calendar = That date is of another calendar.
error-not-a-month = “{ $text }” is not a month's name followed by its days.
error-month-twice = Two months are called { $name }.
error-repeats-too-often = Nothing can fall due more than once an hour.
error-every-or-between = That could be every { $n } days, or every { $more } days. Write the one that you mean.
error-hours-or-hour = That could be a length or an hour. Write { $hours } hours { $minutes } minutes, or until { $hours }:{ $minutes }.
error-repeats-on-another-day = The first time does not fall on that day (“{ $text }”). Have it fall there, or give only the interval.
error-secret-in-public = Everyone can see what is typed here, so a secret cannot be named. Pass a longer time: it will stop there by itself.
span-to-month-end = { $span }, on the month's last day
pace-while-it-lasts = { $change } for now ({ $miles })
error-morning-or-evening = That could be in the morning or later. Write { $hour } am, or { $later }:00.
error-repeats-twice = The two options give different intervals. Give only one.
error-due-before-dawn = A journey sets out at the next dawn, and { $name } falls due before then. Go on to it first, with /time pass duration:until dawn.
pace-from-now = { $today } in the next 8 hours, { $tomorrow } from the next dawn
error-not-that-weekday = By the party's clock, { $date } is not that day of the week.
error-no-such-weekday = That weekday does not come so often in that month.
error-repeats-by-weekday = Nothing can repeat by its weekday's place in the month. Set the next one alone, or repeat it every 4 weeks.
due-meanwhile = ⏰ **{ $name }** fell due { $n ->
        [one] on { $first }
       *[other] { $n } times, first on { $first }
    }
error-past-midnight = It is past midnight, so that could be { $first } or { $second }. Write the one that you mean.
