## Bodies and youth.

body-carried-by = 遺体は{ $mount }が運ぶ
error-no-youth = 若年の年齢表に{ $race }はありません。あるのは{ $races }です。
body-title = 死者
body-borne = { $name }の遺体は{ $bearer }が運びます。
body-too-heavy = { $name }の遺体を運べる者がいないため、パーティーは進めません。
body-choices = /{ command-party } { command-party-ride } で別の者に運ばせ、/{ command-party } { command-party-remove } で置いていけます。
wounds-harmed = **{ $n }人がダメージを受けました。**
wounds-none = 回復した者はいません。
wounds-left = 残りhp { $n }
wounds-dying = ⚠ hpが0未満：{ $names }。容態安定化の判定は行わないため、出血のダメージはGMが与えてください。
lifespan-is-the-gms = GMが決めるまで誰も死にません。/{ command-journey } { command-journey-harm } の致傷ダメージで記録できます。
wounds-no-hit-points = ⚠ シートにhpがないため、ダメージで倒れることも死ぬこともありません：{ $names }

## The clock.

time-title = 日時
time-has-no-calendar = GMは /{ command-time } { command-time-set } で今日の日付を決められます。
time-running-out = 残り時間
time-set-title = 日時を設定
time-was = これまでは{ $moment }でした。時間は経過していません。
time-calendar = 暦：{ $calendar }
calendar-own = 独自の暦（{ $n }か月、{ $days }日）
time-passes = 時間の経過
time-bed-rest = 安静
time-passed = { $passed }が経過しました。
time-stopped = { $passed }で止まりました。残りは{ $left }です。
time-ended = **{ $effect }**が切れました：{ $names }
time-lapsed = **{ $effect }**が夜明けまで切れています：{ $names }
time-cast-again = **{ $effect }**をかけ直しました：{ $names }
pace-is-timed = 効果の持続時間を反映
time-died = ⚠ **死亡：{ $names }**
time-healing = 傷の状態
time-birthdays = 誕生日
time-birthday = { $age }歳になった
time-until = { $what }まで
button-time-on = 残りを進める
due-title = 期日
due-later = その後
due-secrets = 秘密の期日（GMのみ）
due-in = あと{ $wait }
due-every = { $interval }ごと
due-next = 次の期日：{ $due }
due-was = 変更前：{ $due }
due-stops-time = 時間の経過も旅も、そこで止まります。
due-is-secret = GMにだけ見えます。時間はそこで止まりますが、理由は公開されません。
due-cancelled-title = 期日の取り消し
due-cancelled = **{ $name }**の期日を取り消しました
error-too-many-due = 期日はパーティーごとに{ $limit }件までです。/{ command-time } { command-time-cancel } で減らしてください。
error-too-far-off = { $limit }年より先は指定できません。
error-not-due = 「{ $text }」という期日はありません。
error-calendar-and-months = 暦と独自の月は、どちらか一方だけ指定してください。
error-hour-on-a-journey = 旅の途中は時刻を変えられません。日付だけを指定するか、/{ command-time } { command-time-pass } で時間を進めてください。
error-time-has-moved = その後に時間が動いています。/{ command-time } { command-time-pass } を使ってください。
error-due-before-the-years = それより前に期日があり、パーティーは旅の途中です。先に /{ command-journey } { command-journey-end } で旅を終えてください。

## What autocomplete offers, with a semicolon and a space between.

time-usual-passes = 10分; 1時間; 8時間; 夜明けまで; 1日; 3日; 1週間; 2週間; 1か月; 1年
time-usual-moments = 明日; 3日後; 1週間後; 10日後; 1か月後; 1年後
time-usual-intervals = 1日; 1週間; 1か月; 1年
time-usual-durations = 10分; 1時間; 8時間; 1日; 夜明けまで; 解除するまで

## Commands.

choice-topic-time = 日付と休息期間
help-time =
    パーティーごとに時計があり、旅で進みます。GMは日付を決めたり、時間を進めたりできます。
    時間がたつと傷が治り、呪文が切れ、誕生日が来ます。期日が来るとそこで止まります。
    期日には家賃などの費用や給金などの収入も付けられ、支払うか完了にするまで残ります。
command-time = 時間
    .description = パーティーの日付、休息期間、期日
command-time-show = 表示
    .description = 日時、期日、効果の残り時間
command-time-set = 設定
    .description = GM：時間を進めずに、現在の日時を決める
    .example = date:4710年カリストリル24日
command-time-pass = 経過
    .description = GM：町や野営地で時間を進める
    .example = duration:3日
command-time-due = 期日
    .description = GM：期限や出来事を決める。時間はそこで止まる
    .example = what:貢ぎ物 when:10日後 every:1か月
command-time-cancel = 取り消し
    .description = GM：期日を取り消す
    .example = what:貢ぎ物
option-date = 日付
    .description = 例：4710年2月24日、4710-02-24 14:00、30日目
    .example = 4710年カリストリル24日
option-calendar = 暦
    .description = 日付から分からないときに使う暦
choice-calendar-golarion = ゴラリオン
choice-calendar-gregorian = グレゴリオ暦
choice-calendar-days = 日数だけ
option-months = 月
    .description = 独自の暦：各月の名前と日数
    .example = 霜月 30、芽月 30、陽月 31、葉月 30
option-duration = 長さ
    .description = 例：10分、2週間、夜明けまで、3月1日まで
    .example = 3時間
option-rest = 安静
    .description = 安静にする。丸1日ごとに回復量が2倍になる
option-what = 内容
    .description = 期日の名前
option-when = 日時
    .description = 3月1日のような日付か、10日後のような長さ
    .example = 10日後
option-every = 間隔
    .description = 繰り返す間隔
    .example = 1か月
option-secret = 秘密
    .description = GMだけに見せるかどうか

## The young, and saving a rolled person.

vitals-youth = 若年の年齢：{ $sum }
youth-modifiers = 成年まで【敏】+2、【筋】【耐】【判】−2
youth-build = 若年の表がないため、身長と体重は成長後のものです。
youth-npc-only = ルールでは若年はNPCクラスに限られます。
youth-classes = NPCクラス以外は、直感型ならコモナー、ほかはウォリアーとして振ります。
button-save-person = キャラクターとして保存
person-name = 名前
person-class = クラス（初期所持金が決まります）
person-scores = 筋 敏 耐 知 判 魅（年齢修正の前）
person-default-scores = 能力値の指定がないため、すべて10から始めました。/{ command-character } { command-character-edit } で変更できます。
person-aged = 能力値には年齢（{ $category }）の修正が入っています。
person-gold = 初期所持金（{ $name }）を振りました：**{ $n } gp**。/{ command-gear } { command-gear-buy } で買い物ができます。
person-no-gold = 初期所持金の表にあるクラスではないため、所持金はありません。/{ command-gear } { command-gear-coins } で追加できます。
option-vitals-category =
    .description = この年齢段階の人物（若年や年長者）を作ります
button-time-to-next = 次の期日まで
time-died-on = { $date }に死亡
time-ago = { $time }前
due-at-dawn = 時刻は夜明けの06:00です。
button-time-all = 繰り返しの期日を越えて残りを進める
time-dues-moved = ⚠ 期日までの残り時間は変わらないため、その日付は動きました。日付を保つには「取り消す」を押し、/{ command-time } { command-time-pass } を使ってください。

## Settling what is due.

command-time-done = 完了
    .description = 期日の用事を済ませる、または支払う。前払いも後払いも可
    .example = what:貢ぎ物
option-cost = 費用
    .description = 1回ごとの金額。家賃なら10 gp、給金などの収入なら+30 gp
    .example = 10 gp
option-times = 回数
    .description = 何回分か。省くと未済の全部、なければ次の1回
due-owed-title = 期日が来て、まだ済んでいないもの
due-owed = { $n ->
        [1] 期日は{ $since }
       *[other] { $since }から{ $n }回分
    }
due-done = 完了：{ $name }
due-times-done = { $n ->
        [1] 期日は{ $first }
       *[other] { $first }から{ $n }回分
    }
due-paid = { $name }から**{ $cost }**を支払いました。残りは{ $left }です。
due-no-coins-moved = 貨幣は動かしていません。
button-due-done = 完了 · { $name }
button-pay-due = 共有資金から{ $cost }払う · { $name }
error-due-only-once = { $name }の期日は1回だけです。
error-due-has-no-cost = { $name }には費用がありません。GMは /{ command-time } { command-time-due } で費用を決めるか、「財布」なしで完了にできます。
error-due-unaffordable = 費用は{ $cost }ですが、{ $name }には{ $held }しかありません。/{ command-time } { command-time-done } で「財布」を変えるか、「回数」を減らしてください。
error-due-has-changed = その後に未済の内容が変わっています。/{ command-time } { command-time-show } で確認してください。

## A character's own dates.

command-time-birthday = 誕生日
    .description = キャラクターの誕生日を決める。その日に1つ年をとる
    .example = date:30日後
option-time-birthday-date =
    .description = 月と日。例：9月12日
birthday-next = { $name }は**{ $date }**に{ $age }歳になります
birthday-no-age = { $name }の次の誕生日は**{ $date }**です。年を数えるには /{ command-character } { command-character-edit } で年齢を設定してください。
unused-birth-year = ⚠ 残すのは月と日だけです。年齢は /{ command-character } { command-character-edit } で設定します。使わなかった値：{ $figures }
error-birthday-too-far = 次の誕生日は1年以内にしてください。
time-dead-but-for-repose = ジェントル・リポウズの間を除くと**{ $time }**
moving-to-a-later-date = ⚠ 元のパーティーは{ $date }で、{ $time }遅れています。移っても時間は進みません。傷や呪文を追いつかせるには、先に向こうで /{ command-time } { command-time-pass } を使ってください。
moving-to-an-earlier-date = ⚠ 元のパーティーは{ $date }で、{ $time }進んでいます。移っても時間は進みません。こちらで /{ command-time } { command-time-pass } を使うと日付がそろいます。

## Raising the dead.

wounds-dead = **{ $name }は死亡しています**。治癒は効きません。GMは蘇生できます。
wounds-raising-spells =
    レイズ・デッド：5,000 gpのダイヤモンド、死後は術者レベルごとに1日まで。負のレベル2、hpはHDと同じ。
    リザレクション：10,000 gp。負のレベル1、hpは全快。
button-raise-dead = レイズ・デッド
button-resurrection = リザレクション
button-true-resurrection = 代償なしで蘇生
wounds-raise-costs = このボタンでは費用を引きません。未払いなら /{ command-gear } { command-gear-buy } で「レイズ・デッドの発動」を買えます。
wounds-negative-levels = 攻撃、セーヴ、判定に−{ $n }
error-too-drained-to-raise = { $name }は吸収が重く、{ $spell }では生き返れません。先に /{ command-effect } { command-effect-remove } で負のレベルや吸収を減らしてください。
sleep-broken = 睡眠中断（その夜の回復なし）
wounds-restoration = ⚠ 負のレベルがHDに達するため、次のラウンドにレストレーション（ダイヤモンドの粉1,000 gp）が必要です。かけたものとして扱いました。
wounds-restoration-ahead = ⚠ { $spell }の後は、すぐにレストレーション（ダイヤモンドの粉1,000 gp）も必要になります。
option-purse = 財布
    .description = 払う（受け取る）先：共有資金、保管場所、キャラクター。全員なら頭割り
due-income = 収入{ $gold }
due-collected = { $name }に**{ $cost }**が入り、{ $left }になりました。
due-whose-purse = 共有資金を使いますか？ キャラクターや保管場所なら「財布」に指定してください。
due-whose-income = 共有資金に入れますか？ キャラクターや保管場所なら「財布」に指定してください。
button-collect-due = { $cost }を共有資金に入れる · { $name }
error-heal-needs-amount = 回復する量かダイスを指定してください。省略できるのは死者の蘇生だけです。
error-amount-or-dice = `{ option-amount }:5` か `{ option-dice }:1d8+1` のどちらか一方を指定してください。
error-dice-not-a-sum = 繰り返しや目標値のない、公開のロールを1つ指定してください。指定した全員に同じ出目を使います。
error-lethal-is-an-option = ダイスだけを指定してください。`{ option-lethal }` を設定しなければ非致傷ダメージです。
error-dice-out-of-range = 出目の合計は{ $total }でした。記録できるのは1～{ $limit }のため、何も変えていません。
option-journey-heal-dice =
    .description = 量の代わりに振るダイス（例：1d8+1）。全員に同じ出目を使う
    .example = 1d8+1
option-journey-harm-dice =
    .description = 量の代わりに振るダイス（例：2d6+3）。全員に同じ出目を使う
    .example = 2d6+3
wounds-most = 最大hp { $before } → { $after }
route-overloaded = ⚠ 超過荷重で一行を遅らせています：{ $names }。/{ command-party } { command-party-balance } で荷物を分けられます。
