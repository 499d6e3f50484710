help-overview = 管理开拓者第一版战役的旅程、日期与财宝。入门：
help-more = 输入说明
help-licences =
    本机器人免费且非官方，未经 Paizo 认可。“Pathfinder”是 Paizo 的商标，依照其 Community Use Policy（paizo.com/licenses/communityuse）使用。
    代码采用 MIT 许可证，游戏表格采用 Open Game License 1.0a。两份许可证全文均随机器人提供。
help-age =
    起始年龄等于种族的成年年龄加上由职业决定的骰子。
    进入中年、老年和暮年后，力量、敏捷和体质累计降低1、3、6点，其余属性累计提高1、2、3点。
    身高和体重由同一次掷骰决定，所以个子越高越重。
help-load =
    力量、体型和腿数决定轻载、中载和重载三个上限。
    中载时最大敏捷加值为+3，检定减值−3，速度降低；重载时为+1和−6，奔跑为×3。
    盔甲与负重的影响不叠加，每一项取较差者。
help-movement =
    速度除以10就是每小时的英里数，一天按行走八小时计算。
    再乘以地形和道路的倍率。急行时速度加倍：第一小时没有代价，之后依次受到1、2、4……点非致命伤害。
    超过八小时后，每小时要进行 DC 12、14、16……的体质检定，失败则受到1d6点伤害。受到这类伤害就会疲乏。
help-chase =
    短程追逐中速度快的一方获胜，速度相同则进行敏捷对抗检定。
    长程追逐中所有人进行体质检定，逃跑方必须掷出最高的结果。
    /{ command-chase } { command-chase-start } 可进行一整场追逐：通过一个障碍前进一格，两个都闯过则前进三格。
    属性值写作 14，调整值写作 +2。列表中也可以写已保存的角色名或“队伍”。
help-alignment =
    善良与邪恶、守序与混乱两条轴，组成九个阵营。
    阶数沿横竖方向计算，所以斜向是两阶。牧师与其神祇最多相差一阶。
help-dice =
    按平时的写法输入即可：1d20+5、2d4×10、d%、(2d6+1)/2。
    4d6kh3 保留最高的三颗，2d20kl 保留最低的一颗。开头的 3# 表示重复，>=15 设定目标值，其后的文字是标签。
    以 .rh 或 S 开头则为暗骰。
help-characters =
    角色保存一次，之后的指令就不必再填力量。
    角色在一个服务器内归你所有。队友可以查看、给予物品和骑乘，只有你和队伍的 GM 可以修改。
    不写角色名时，指令作用于你的当前角色。
help-gear =
    装备可照角色卡原样输入：+1焰击长剑、朦胧术药水×2、神像 12磅。
    未携带的物品不计重量，次元袋只计自重，货车是拖曳的。五十枚钱币重一磅。
help-party =
    每个频道有一支队伍，脚程以步行者中最慢的为准。
    新玩家在GM按下“批准”后加入，此后可自由加入更多角色。用 /{ command-party } { command-party-set } 可让任何人加入。
    骑手的体重和装备算作坐骑的负重。/{ command-party } { command-party-balance } 会找出该由谁带什么，/{ command-travel }、/{ command-march } 和 /{ command-chase } 会使用队伍的数据。
help-journey =
    先用 /{ command-journey } { command-journey-plan } 比较各种走法，再在卡片上走完这段路。
    路线由若干路段组成，每段写明英里数，还可写地形、道路、交通工具和流速。
    GM 用按钮按天或按小时推进。伤害和疲乏会留在角色卡上，直到痊愈。
choice-topic-import = 导入角色卡
help-import =
    附上角色卡或粘贴其文字，核对预览后按“保存”。
    可读取玩家自己写的笔记、数据卡、表格，以及 Foundry、Hero Lab 和 PCGen 的文件。拿不准的地方会列在最前面，可当场确定。
choice-topic-shopping = 购物
help-shopping =
    按定价买入，按半价卖出，自动找零。
    /{ command-character } { command-character-create } 时填“{ option-gold }:掷骰”即可领取。
    药水、卷轴、魔杖和魔法武具按规则计价。讲价后在“{ option-price }”中填总额或 90% 这样的比例。
    /{ command-gear } { command-gear-buy } 也可支付住宿、路费、雇工和施法：上等旅店 3晚 4人。
choice-topic-places = 地点与道路
help-places =
    每条路只需保存一次，之后按地名出行。
    路线可写“到橡树村”或“经磨坊到橡树村”，会按队伍现状选出最快的路。“返回”则按原路走。
    还可加上“乘马车”“积雪”“避开磨坊”“在磨坊休息2天”。道路可以有浅滩、高山口、深雪。
    六角格可加标签，如“六角格 B3 森林”，并会记住是否已探索。
choice-topic-wounds = 伤势与死亡
help-wounds =
    伤害、疲乏和死亡都会留在角色卡上，无论是否在旅程中。
    未选“致命”的伤害是非致命伤害。任何人都能治疗队友，时间也会治愈伤势。
    治疗死者时可选择复活，并计入负向等级。/{ command-time } { command-time-show } 显示死亡天数，会扣除用 /{ command-effect } { command-effect-add } 施放遗体防腐的时间。
choice-topic-fund = 公款、仓库与账本
help-fund =
    公款随时可用，没人携带的东西可放进仓库。
    用 /{ command-gear } { command-gear-give } 存入，用 /{ command-gear } { command-gear-take } 取出，接收者或来源填仓库名、“公款”或“战利品堆”。
    账本列出所有收入、支出与转移。
    /{ command-stash } { command-stash-show } 会显示各人存了多少。
help-settings =
    设置回复的语言、公制单位和五条房规。
    拥有“管理服务器”权限的人可以设置整个服务器，队伍的 GM 可以设置所在频道。频道的设置优先。
help-about =
    Trailhand 是为《开拓者》第一版制作的自托管机器人。
    回复的第一行是答案，下面是计算过程。中文和日文文本由 AI 模型撰写。
help-typing = 名称可用中文（简繁均可）、英文或日文输入，数量也可用公制。
help-topics = 现在要做什么？
help-examples = 示例
help-commands = 指令
help-step-party-create = 创建队伍
help-step-character-create = 每位玩家保存角色
help-step-gear-add = 添加装备
help-step-party-add = 申请加入，由GM按下“批准”
help-step-journey-plan = 规划旅程，然后出发
help-in-play = 大家正在做什么？菜单里有各项的详细说明。
help-first-steps = 入门
help-doing-joining = 新角色加入
help-doing-town = 在城镇里
help-doing-road = 上路
help-doing-fight = 战斗之后
help-doing-downtime = 休整、房租与期限
help-doing-notes = 记下其他事情
