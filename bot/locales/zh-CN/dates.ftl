## Dates.

date = { $year }年{ $month }{ $day }日
date-plain = 第{ $day }天
date-and-hour = { $date } { $hour }
# yes or no: whether a date has its month's name. If not, it is month-numbered.
dates-name-months = no
month-numbered = { $n }月
span-years = { $n }年
span-months = { $n }个月
due-now = ⏰ 到期：**{ $name }**
month-january = 1月
month-february = 2月
month-march = 3月
month-april = 4月
month-may = 5月
month-june = 6月
month-july = 7月
month-august = 8月
month-september = 9月
month-october = 10月
month-november = 11月
month-december = 12月
weekday-gregorian-0 = 星期一
weekday-gregorian-1 = 星期二
weekday-gregorian-2 = 星期三
weekday-gregorian-3 = 星期四
weekday-gregorian-4 = 星期五
weekday-gregorian-5 = 星期六
weekday-gregorian-6 = 星期日

## Golarion's names are Paizo's, used under its Community Use Policy.

month-abadius = 阿巴达月
month-calistril = 卡莉斯翠月
month-pharast = 法莱斯月
month-gozran = 哥兹莱月
month-desnus = 黛丝娜月
month-sarenith = 莎伦莱月
month-erastus = 埃拉斯月
month-arodus = 奥罗登月
month-rova = 拉瓦古月
month-lamashan = 拉玛什月
month-neth = 内希斯月
month-kuthona = 库山月
weekday-golarion-0 = 月之日
weekday-golarion-1 = 劳之日
weekday-golarion-2 = 福之日
weekday-golarion-3 = 誓之日
weekday-golarion-4 = 火之日
weekday-golarion-5 = 星之日
weekday-golarion-6 = 阳之日

## Dates and durations that cannot be read.

error-not-a-duration = “{ $text }”不是时长。请写数字和单位，如10分钟、3天、1个月。
error-not-a-date = “{ $text }”不是日期或时刻。
error-no-such-month = 没有{ $month }月：一年只有{ $months }个月。
error-no-such-day = 该月没有{ $day }日：{ $year }年的该月只有{ $days }天。
error-no-such-hour = 没有{ $text }这个时刻。
error-no-time = 时长为零。
error-time-backwards = 时间不能倒流。可用“撤销”收回经过的时间，或用 /{ command-time } { command-time-set } 重设当前日期。
error-time-is-past = “{ $text }”已经到了或过了，时间不能倒流。可用 /{ command-time } { command-time-show } 查看当前时间。
error-past-or-next-year = 这可能指已经到了的{ $past }，也可能指明年。时间不能倒流；若指明年，请写{ $next }。
error-day-or-month-first = 这可能是{ $low }月{ $high }日，也可能是{ $high }月{ $low }日。请写{ $first }或{ $second }。
error-minutes-or-months = “m”可能是分钟，也可能是月。请写{ $n }分钟或{ $n }个月。
error-months-or-month = 这可能是{ $n }个月，也可能是到{ $n }月。请写{ $n }个月或到{ $n }月1日。
error-days-or-day = 这可能是{ $n }天后，也可能是{ $n }号。请写{ $n }天后或{ $n }号。
error-day-of-what = 第{ $n }天可能指某月的日期，也可能指旅程的天数。请写明月份，或写{ $n }天后。
error-duration-of-dice = “{ $dice }”可能是骰子，也可能是天数。骰子请先用 /{ command-roll } 掷出，天数请写“天”。
error-needs-calendar = 队伍的历法没有这样的月份或季节。请写“第30天”这样的日子或距今的时长，或先用 /{ command-time } { command-time-set } 设定今天的日期。
error-needs-weekday = 队伍的时钟还没有星期。请用 /{ command-time } { command-time-set } 设定今天是星期几。
error-needs-whole-date = 更换历法时须写出完整的年月日。
error-month-of-another-calendar = 该日期属于另一种历法。
error-not-a-month = “{ $text }”不是月份名称加天数。
error-month-twice = 有两个月份都叫{ $name }。
error-repeats-too-often = 重复的间隔至少为1小时。
error-every-or-between = 这可能是每{ $n }天一次，也可能是每{ $more }天一次。请直接写明是哪一种。
error-hours-or-hour = 这可能是时长，也可能是时刻。请写{ $hours }小时{ $minutes }分钟，或到{ $hours }:{ $minutes }。
error-repeats-on-another-day = 首次到期的日子与“{ $text }”不符。请调整首次日期，或只写间隔。
error-secret-in-public = 这里输入的内容所有人都能看到，因此不能写秘密事项。请填一段更长的时间，到时会自动停下。
span-to-month-end = { $span }（月底）
pace-while-it-lasts = { $change }（目前；{ $miles }）
error-morning-or-evening = 这可能是上午，也可能是下午。请写上午{ $hour }点或{ $later }:00。
error-repeats-twice = 两个选项给出的间隔不同。请只写一个。
error-due-before-dawn = 旅程将在下一个黎明出发，而{ $name }会在那之前到期。请先用 /{ command-time } { command-time-pass } 经过“到天亮”。
pace-from-now = 从现在起8小时可走{ $today }，下一个黎明起为{ $tomorrow }
error-not-that-weekday = 按队伍的时钟，{ $date }不是那个星期几。
error-no-such-weekday = 这个星期几在该月没有出现那么多次。
error-repeats-by-weekday = 无法按“每月第几个星期几”重复。请只设定下一次，或改为每4周一次。
due-meanwhile = ⏰ **{ $name }**到期{ $n }次（首次为{ $first }）
error-past-midnight = 现在已过午夜，这可能指{ $first }，也可能指{ $second }。请写明其中一个。
