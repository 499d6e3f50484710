## Dates.

date = { $year }年{ $month }{ $day }日
date-plain = { $day }日目
date-and-hour = { $date } { $hour }
# yes or no: whether a date has its month's name. If not, it is month-numbered.
dates-name-months = no
month-numbered = { $n }月
span-years = { $n }年
span-months = { $n }か月
due-now = ⏰ 期日：**{ $name }**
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
weekday-gregorian-0 = 月曜日
weekday-gregorian-1 = 火曜日
weekday-gregorian-2 = 水曜日
weekday-gregorian-3 = 木曜日
weekday-gregorian-4 = 金曜日
weekday-gregorian-5 = 土曜日
weekday-gregorian-6 = 日曜日

## Golarion's names are Paizo's, used under its Community Use Policy.

month-abadius = アバディウス
month-calistril = カリストリル
month-pharast = ファラスト
month-gozran = ゴズラン
month-desnus = デズナス
month-sarenith = サレニス
month-erastus = エラストゥス
month-arodus = アローダス
month-rova = ロヴァ
month-lamashan = ラマシャン
month-neth = ネス
month-kuthona = クーソーナ
weekday-golarion-0 = ムーンデイ
weekday-golarion-1 = トイルデイ
weekday-golarion-2 = ウィールデイ
weekday-golarion-3 = オースデイ
weekday-golarion-4 = ファイアデイ
weekday-golarion-5 = スターデイ
weekday-golarion-6 = サンデイ

## Dates and durations that cannot be read.

error-not-a-duration = 「{ $text }」は時間の長さとして読めません。10分、3日、1か月のように数と単位を書いてください。
error-not-a-date = 「{ $text }」は日付や時刻として読めません。
error-no-such-month = { $month }月はありません。1年は{ $months }か月です。
error-no-such-day = その月に{ $day }日はありません。{ $year }年には{ $days }日までです。
error-no-such-hour = { $text }という時刻はありません。
error-no-time = 時間の長さが0です。
error-time-backwards = 時間は巻き戻せません。経過は「取り消す」で戻せ、/{ command-time } { command-time-set } で現在の日付を付け直せます。
error-time-is-past = 「{ $text }」はもう来ています。時間は巻き戻せません。現在の日時は /{ command-time } { command-time-show } で確認できます。
error-past-or-next-year = すでに来た{ $past }とも、来年の同じ日とも読めます。時間は巻き戻せません。来年なら{ $next }と書いてください。
error-day-or-month-first = { $low }月{ $high }日とも{ $high }月{ $low }日とも読めます。{ $first }か{ $second }と書いてください。
error-minutes-or-months = 「m」は分とも月とも読めます。{ $n }分か{ $n }か月と書いてください。
error-months-or-month = { $n }か月間とも、{ $n }月までとも読めます。{ $n }か月か、{ $n }月1日までと書いてください。
error-days-or-day = { $n }日後とも、日付の{ $n }日とも読めます。{ $n }日後と書くか、月も付けてください。暦がなければ{ $n }日目です。
error-day-of-what = { $n }日目は、月の日付とも旅の日数とも読めます。月も書くか、{ $n }日後と書いてください。
error-duration-of-dice = 「{ $dice }」はダイスとも日数とも読めます。ダイスなら先に /{ command-roll } で振り、日数なら「日」で書いてください。
error-needs-calendar = パーティーの暦にその月や季節はありません。「30日目」のような日か、今からの時間を書くか、先に /{ command-time } { command-time-set } で今日の日付を決めてください。
error-needs-weekday = パーティーの時計にはまだ曜日がありません。/{ command-time } { command-time-set } で今日の曜日を決めてください。
error-needs-whole-date = 暦を変えるときは年月日をすべて書いてください。
error-month-of-another-calendar = その日付は別の暦のものです。
error-not-a-month = 「{ $text }」は月の名前と日数の組として読めません。
error-month-twice = { $name }という月が2つあります。
error-repeats-too-often = 繰り返しの間隔は1時間以上にしてください。
error-every-or-between = { $n }日ごととも{ $more }日ごととも読めます。どちらかを「ごと」で書いてください。
error-hours-or-hour = 長さとも時刻とも読めます。{ $hours }時間{ $minutes }分か、{ $hours }:{ $minutes }までと書いてください。
error-repeats-on-another-day = 最初の期日が「{ $text }」に当たりません。最初の期日を合わせるか、間隔だけを書いてください。
error-secret-in-public = ここに入力した内容は全員に見えるため、秘密の期日は指定できません。長めに進めれば、そこで自動的に止まります。
span-to-month-end = { $span }（月末）
pace-while-it-lasts = { $change }（現時点。{ $miles }）
error-morning-or-evening = 午前とも午後とも読めます。午前{ $hour }時か{ $later }:00と書いてください。
error-repeats-twice = 2つのオプションで間隔が違います。どちらか一方にしてください。
error-due-before-dawn = 旅は次の夜明けに出発しますが、その前に{ $name }の期日が来ます。先に /{ command-time } { command-time-pass } で「夜明けまで」進めてください。
pace-from-now = 今から8時間なら{ $today }、次の夜明けからは{ $tomorrow }
error-not-that-weekday = パーティーの時計では、{ $date }はその曜日ではありません。
error-no-such-weekday = その月には、その曜日がその回数だけありません。
error-repeats-by-weekday = 「第何曜日」での繰り返しはできません。次の1回だけを設定するか、4週間ごとにしてください。
due-meanwhile = ⏰ **{ $name }**の期日が{ $n ->
        [1] { $first }に来ました
       *[other] { $n }回ありました（初回は{ $first }）
    }
error-past-midnight = すでに日付が変わっているので、{ $first }とも{ $second }とも読めます。どちらかを書いてください。
