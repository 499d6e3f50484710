## Bodies and youth.

body-carried-by = 遗体由{ $mount }携带
error-no-youth = 少年年龄表中没有{ $race }。表中有：{ $races }。
body-title = 死者
body-borne = { $name }的遗体由{ $bearer }携带。
body-too-heavy = 没有人能携带{ $name }的遗体，队伍无法前进。
body-choices = 可用 /{ command-party } { command-party-ride } 交给别人携带，或用 /{ command-party } { command-party-remove } 将其留下。
wounds-harmed = **{ $n }名成员受到伤害。**
wounds-none = 没有人得到治疗。
wounds-left = 剩余生命值{ $n }
wounds-dying = ⚠ 生命值低于0：{ $names }。此处不掷稳定伤势的检定，失血伤害请自行结算。
lifespan-is-the-gms = 在你决定之前没有人会死。可用 /{ command-journey } { command-journey-harm } 造成致命伤害来记录。
wounds-no-hit-points = ⚠ 角色卡上没有生命值，伤害不会使其倒下或死亡：{ $names }

## The clock.

time-title = 时间
time-has-no-calendar = GM可用 /{ command-time } { command-time-set } 设定今天的日期。
time-running-out = 即将结束的效果
time-set-title = 已设定日期
time-was = 原为{ $moment }。时间没有流逝。
time-calendar = 历法：{ $calendar }
calendar-own = 自定义（{ $n }个月，{ $days }天）
time-passes = 时间流逝
time-bed-rest = 卧床休息
time-passed = 经过了{ $passed }。
time-stopped = 经过{ $passed }后停下，还剩{ $left }。
time-ended = **{ $effect }**已结束：{ $names }
time-lapsed = **{ $effect }**已结束，黎明时再施放：{ $names }
time-cast-again = 已重新施放**{ $effect }**：{ $names }
pace-is-timed = 已计入各效果的时长
time-died = ⚠ **死亡：{ $names }**
time-healing = 伤势
time-birthdays = 生日
time-birthday = 年满{ $age }岁
time-until = 直到{ $what }
button-time-on = 度过剩余时间
due-title = 到期事项
due-later = 之后
due-secrets = 秘密日期（仅GM可见）
due-in = { $wait }后
due-every = 每{ $interval }
due-next = 下一项：{ $due }
due-was = 原为：{ $due }
due-stops-time = 时间和旅程都会在那时停下。
due-is-secret = 只有GM能看到。时间会在那时停下，但不会公开原因。
due-cancelled-title = 已取消
due-cancelled = 已取消**{ $name }**
error-too-many-due = 每支队伍最多有{ $limit }个到期事项。请用 /{ command-time } { command-time-cancel } 取消一个。
error-too-far-off = 不能超过{ $limit }年。
error-not-due = 没有名为“{ $text }”的到期事项。
error-calendar-and-months = 历法和自定义月份只能选一个。
error-hour-on-a-journey = 旅程中不能更改时刻。请只写日期，或用 /{ command-time } { command-time-pass } 让时间流逝。
error-time-has-moved = 此后时间已有变动。请使用 /{ command-time } { command-time-pass }。
error-due-before-the-years = 在那之前有事项到期，而队伍正在旅程中。请先用 /{ command-journey } { command-journey-end } 结束旅程。

## What autocomplete offers, with a semicolon and a space between.

time-usual-passes = 10分钟; 1小时; 8小时; 到天亮; 1天; 3天; 1周; 2周; 1个月; 1年
time-usual-moments = 明天; 3天后; 1周后; 10天后; 1个月后; 1年后
time-usual-intervals = 1天; 1周; 1个月; 1年
time-usual-durations = 10分钟; 1小时; 8小时; 1天; 到天亮; 直到移除

## Commands.

choice-topic-time = 日期与休整
help-time =
    每支队伍都有一个时钟，随旅程前进；GM可以设定日期或让时间流逝。
    时间会治愈伤势、结束法术、带来生日，并在事项到期时停下。
    到期事项可带费用（如房租）或收入（如工钱），支付或办结之前会一直记着。
command-time = 时间
    .description = 队伍的日期、休整与期限
command-time-show = 查看
    .description = 日期、到期事项和即将结束的效果
command-time-set = 设定
    .description = GM：设定当前日期，时间不会流逝
    .example = date:4710年卡莉斯翠月24日
command-time-pass = 经过
    .description = GM：在城镇或营地度过一段时间
    .example = duration:3天
command-time-due = 到期
    .description = GM：设定期限或事件，时间会在那时停下
    .example = what:贡金 when:10天后 every:1个月
command-time-cancel = 取消
    .description = GM：取消一个到期事项
    .example = what:贡金
option-date = 日期
    .description = 如4710年2月24日、4710-02-24 14:00、第30天
    .example = 4710年卡莉斯翠月24日
option-calendar = 历法
    .description = 日期看不出历法时，指定历法
choice-calendar-golarion = 格拉利昂
choice-calendar-gregorian = 公历
choice-calendar-days = 只计天数
option-months = 月份
    .description = 自定义历法：每个月的名称和天数
    .example = 霜月 30、芽月 30、阳月 31、叶月 30
option-duration = 时长
    .description = 如10分钟、2周、到天亮、到3月1日
    .example = 3小时
option-rest = 卧床
    .description = 卧床休息，每满一天恢复量加倍
option-what = 事项
    .description = 到期事项的名称
option-when = 时间
    .description = 日期（如3月1日）或距今的时长（如10天后）
    .example = 10天后
option-every = 间隔
    .description = 每隔多久重复一次
    .example = 1个月
option-secret = 秘密
    .description = 是否只让GM知道

## The young, and saving a rolled person.

vitals-youth = 少年的年龄：{ $sum }
youth-modifiers = 成年前敏捷+2，力量、体质、感知−2
youth-build = 规则中没有少年的身高体重表，此处为成年后的数值。
youth-npc-only = 规则只允许少年选择NPC职业。
youth-classes = 非NPC职业若属直觉型则按平民掷骰，否则按武者掷骰。
button-save-person = 保存为角色
person-name = 名字
person-class = 职业（决定起始金币）
person-scores = 力 敏 体 智 感 魅（年龄调整前）
person-default-scores = 未填写属性值，各项均从10算起。可用 /{ command-character } { command-character-edit } 修改。
person-aged = 属性值已计入年龄调整：{ $category }。
person-gold = 已掷起始金币（{ $name }）：**{ $n } gp**。可用 /{ command-gear } { command-gear-buy } 购买装备。
person-no-gold = 没有起始金币：需要一个有起始财富骰的职业。可用 /{ command-gear } { command-gear-coins } 添加。
option-vitals-category =
    .description = 掷出属于这个年龄段的人（少年或年长者）
button-time-to-next = 到下一个到期日
time-died-on = 死于{ $date }
time-ago = { $time }前
due-at-dawn = 时刻为黎明06:00。
button-time-all = 越过重复的到期日，度过剩余时间
time-dues-moved = ⚠ 各到期事项的剩余时间不变，因此日期随之移动。若要保留原日期，请撤销并改用 /{ command-time } { command-time-pass }。

## Settling what is due.

command-time-done = 完成
    .description = 办结或支付一个到期事项，可提前也可补办
    .example = what:贡金
option-cost = 费用
    .description = 每次的金额：房租写10 gp，工钱等收入写+30 gp
    .example = 10 gp
option-times = 次数
    .description = 办结几期；不填则为所欠的全部，没有欠则为下一期
due-owed-title = 已到期，尚未办结
due-owed = { $n ->
        [1] { $since }到期
       *[other] 自{ $since }起共{ $n }期
    }
due-done = 已办结：{ $name }
due-times-done = { $n ->
        [1] { $first }到期
       *[other] 自{ $first }起共{ $n }期
    }
due-paid = { $name }支付了**{ $cost }**，还剩{ $left }。
due-no-coins-moved = 没有动用钱币。
button-due-done = 办结 · { $name }
button-pay-due = 用公款付{ $cost } · { $name }
error-due-only-once = { $name }只到期一次。
error-due-has-no-cost = { $name }没有费用。GM可用 /{ command-time } { command-time-due } 设定费用，或不填“钱袋”直接办结。
error-due-unaffordable = 需要{ $cost }，而{ $name }只有{ $held }。可在 /{ command-time } { command-time-done } 中换一个“钱袋”，或减少“次数”。
error-due-has-changed = 此后所欠的内容已有变动。请用 /{ command-time } { command-time-show } 查看。

## A character's own dates.

command-time-birthday = 生日
    .description = 设定角色的生日，到那天长一岁
    .example = date:30天后
option-time-birthday-date =
    .description = 月和日，如9月12日
birthday-next = { $name }将在**{ $date }**年满{ $age }岁
birthday-no-age = { $name }的下一个生日是**{ $date }**。要计算岁数，请用 /{ command-character } { command-character-edit } 填写年龄。
unused-birth-year = ⚠ 只保留月和日，年龄请用 /{ command-character } { command-character-edit } 设定。未使用：{ $figures }
error-birthday-too-far = 下一个生日应在一年之内。
time-dead-but-for-repose = 扣除遗体防腐的时间后为**{ $time }**
moving-to-a-later-date = ⚠ 原队伍的日期是{ $date }，落后{ $time }。换队不会让时间流逝；要让伤势和法术跟上，请先在那边使用 /{ command-time } { command-time-pass }。
moving-to-an-earlier-date = ⚠ 原队伍的日期是{ $date }，领先{ $time }。换队不会让时间流逝；在这里使用 /{ command-time } { command-time-pass } 即可对齐。

## Raising the dead.

wounds-dead = **{ $name }已死亡**，治疗无效。GM可以将其复活。
wounds-raising-spells =
    死者复活：5,000 gp的钻石，死后每施法者等级1天之内。两个负向等级，生命值等于生命骰数。
    复生术：10,000 gp，一个负向等级，生命值全满。
button-raise-dead = 死者复活
button-resurrection = 复生术
button-true-resurrection = 无损复活
wounds-raise-costs = 此按钮不扣费用。若尚未付费，可用 /{ command-gear } { command-gear-buy } 购买“死者复活施法服务”。
wounds-negative-levels = 攻击、豁免和检定−{ $n }
error-too-drained-to-raise = { $name }被吸取得太多，用{ $spell }无法复活。请先用 /{ command-effect } { command-effect-remove } 减少负向等级或属性吸取。
sleep-broken = 睡眠被打断（当夜不恢复）
wounds-restoration = ⚠ 负向等级将达到生命骰数，须在下一轮施放复原术（1,000 gp钻石粉末）。此处视为已施放。
wounds-restoration-ahead = ⚠ { $spell }之后还须立即施放复原术（1,000 gp钻石粉末）。
option-purse = 钱袋
    .description = 由谁付款或收款：公款、仓库或角色；填队伍则均摊
due-income = 收入{ $gold }
due-collected = { $name }收到**{ $cost }**，现有{ $left }。
due-whose-purse = 使用公款吗？若是某个角色或仓库，请填在“钱袋”里。
due-whose-income = 存入公款吗？若是某个角色或仓库，请填在“钱袋”里。
button-collect-due = 把{ $cost }收入公款 · { $name }
error-heal-needs-amount = 请填写治疗量或骰子。只有复活死者时可以不填。
error-amount-or-dice = 请填写 `{ option-amount }:5` 或 `{ option-dice }:1d8+1` 其中之一。
error-dice-not-a-sum = 请填写一次公开的掷骰，不带重复次数或目标值。所有指定的角色共用这一结果。
error-lethal-is-an-option = 请只填写骰子。未设置 `{ option-lethal }` 时为非致命伤害。
error-dice-out-of-range = 掷骰结果为{ $total }，只能记录1至{ $limit }，因此没有任何改动。
option-journey-heal-dice =
    .description = 改为掷骰，例如 1d8+1；所有指定的角色共用一次结果
    .example = 1d8+1
option-journey-harm-dice =
    .description = 改为掷骰，例如 2d6+3；所有指定的角色共用一次结果
    .example = 2d6+3
wounds-most = 生命值上限{ $before } → { $after }
route-overloaded = ⚠ 超载，正在拖慢队伍：{ $names }。可用 /{ command-party } { command-party-balance } 重新分配装备。
